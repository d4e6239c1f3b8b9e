"""Find the damage in a JPEG that decoders only warn about.

With bytes lost from its middle a JPEG still decodes, to a picture whose lower part has slid sideways.
"""

from __future__ import annotations

import io
import math
import re

import numpy as np
import simplejpeg
from numpy.typing import NDArray
from PIL import Image

_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_END_OF_SCAN = re.compile(rb"\xff+[^\x00\xd0-\xd7\xff]")
_START_OF_SCAN, _END_OF_IMAGE, _RESTART_INTERVAL = 0xDA, 0xD9, 0xDD
_DAMAGE = re.compile(r"Corrupt JPEG data|Inconsistent progression")  # in libjpeg's warnings
_SPARE_BYTES = re.compile(r"(\d+) extraneous bytes before marker 0x(\w\w)")
# With none, the blocks past the data are grey. Two fillers could both give blocks that clip to black.
_FILLERS = (b"", b"\x55" * 256)
_ROW_EVIDENCE, _SLIDE_EVIDENCE = 0.5, 2.0  # log ratios: the most that one row of MCUs gives, and what proves a slide


def is_whole(jpeg: bytes) -> bool:
    """libjpeg is the judge. It tells only its first warning, so after a harmless one the rest is still in doubt."""
    try:
        with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
            is_progressive = "progressive" in image.info
            mcu = _mcu_size(image)
        tidy = _with_filler(jpeg, b"")
        if not (warning := _first_warning(tidy)):
            return True
        if _is_damage(warning, tidy, is_progressive):
            return False
        # A decoder skips filler behind each run of coded blocks, unless the run ends too soon. Then it shows.
        first, second = (_decode(_with_filler(jpeg, filler)) for filler in _FILLERS)
        return np.array_equal(first, second) and not _has_slid(first[..., 0], *mcu)
    except (OSError, ValueError, IndexError, Image.DecompressionBombError):
        return False


def _first_warning(jpeg: bytes) -> str:
    try:
        simplejpeg.decode_jpeg(jpeg, "GRAY", min_height=1, min_width=1, strict=True)  # small, yet it reads every block
    except ValueError as error:
        return str(error)
    return ""


def _is_damage(warning: str, jpeg: bytes, is_progressive: bool) -> bool:
    """Webcams leave spare bytes behind their blocks. They send no progressive files, where only final zeros pass."""
    if spare := _SPARE_BYTES.search(warning):
        return is_progressive and (int(spare[2], 16) != _END_OF_IMAGE or any(jpeg[-2 - int(spare[1]) : -2]))
    return bool(_DAMAGE.search(warning))


def _has_slid(pixels: NDArray[np.uint8], across: int, down: int) -> bool:
    """Spare bytes prove nothing: they may be blocks that a loss pushed out, or padding that made up for lost ones.

    Below such a loss the rows of MCUs wrap at the wrong place. So the right edge of the H×W picture continues in the
    left edge one row lower, better than in any row nearby (unlike a pattern), and the true edge is a seam inside.
    """
    height, width = pixels.shape
    rows = pixels[: height - height % down].reshape(-1, down, width)[::-1]  # from the bottom up
    lefts, rights = rows[..., ::across].astype(np.float32), rows[..., across - 1 : -1 : across]
    edges = np.stack([np.roll(rows[..., -1], -up, axis=0) for up in (1, 0, 2, 3, -1, -2, -3)], axis=-1)
    edge_gaps, seam_gaps = (np.abs(gap).mean(axis=1) + 1 for gap in (lefts[..., :1] - edges, lefts[..., 1:] - rights))
    worse_edges, worse_seams = (
        np.log(gaps / edge_gaps[:, :1]).clip(max=_ROW_EVIDENCE).cumsum(axis=0) > _SLIDE_EVIDENCE
        for gaps in (edge_gaps[:, 1:], seam_gaps)
    )
    return bool((worse_edges.all(axis=1) & worse_seams.any(axis=1)).any())


def _with_filler(jpeg: bytes, filler: bytes) -> bytes:
    """Also drops stray bytes between the headers, and ends with the last marker."""
    pieces, offset, interval = [jpeg[:2]], 2, 0
    while (marker := jpeg[(offset := _next_marker(jpeg, offset)) + 1]) != _END_OF_IMAGE:
        end = offset + 2 + int.from_bytes(jpeg[offset + 2 : offset + 4], "big")
        pieces.append(jpeg[offset:end])
        if marker == _RESTART_INTERVAL:
            interval = int.from_bytes(jpeg[offset + 4 : end], "big")
        elif marker == _START_OF_SCAN:
            following = _END_OF_SCAN.search(jpeg, end)
            scan = jpeg[end : following.start() if following else None]
            if interval:
                _check_restarts(jpeg, scan, interval)
            pieces += [_RESTART.sub(lambda restart: filler + restart[0], scan), filler]
            if not following:  # some webcams leave out the last marker
                break
            end = following.start()
        offset = end
    return b"".join([*pieces, bytes([0xFF, _END_OF_IMAGE])])


def _next_marker(jpeg: bytes, offset: int) -> int:
    offset = jpeg.index(0xFF, offset)
    while jpeg[offset + 1] == 0xFF:
        offset += 1
    return offset


def _check_restarts(jpeg: bytes, scan: bytes, interval: int) -> None:
    """Whole runs may be missing, so their markers are counted."""
    numbers = [marker[1] % 8 for marker in _RESTART.findall(scan)]
    with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
        across, down = _mcu_size(image)
        runs = math.ceil(math.ceil(image.width / across) * math.ceil(image.height / down) / interval)
    if len(numbers) < runs - 1 or any(number != index % 8 for index, number in enumerate(numbers)):
        raise ValueError("restart markers are missing")


def _mcu_size(image: Image.Image) -> tuple[int, int]:
    """The width and height of an MCU, the group of blocks that is coded together."""
    layers = image.layer  # type: ignore[attr-defined]
    return 8 * max(layer[1] for layer in layers), 8 * max(layer[2] for layer in layers)


def _decode(jpeg: bytes) -> NDArray[np.uint8]:
    """H×W×C. Brightness alone is quicker, and reads every block."""
    with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
        if not image.info.get("progressive"):  # its colour has scans of its own
            image.draft("L", None)
        return np.atleast_3d(np.asarray(image))

"""Find the damage in a JPEG that decoders only warn about.

With bytes lost from its middle a JPEG still decodes, to a picture whose lower part has slid sideways.
"""

from __future__ import annotations

import io
import math
import re

from PIL import Image

_RESTART = re.compile(rb"\xff[\xd0-\xd7]")
_END_OF_SCAN = re.compile(rb"\xff+[^\x00\xd0-\xd7\xff]")
_START_OF_SCAN, _END_OF_IMAGE, _RESTART_INTERVAL = 0xDA, 0xD9, 0xDD
_DAMAGE = re.compile(r"Corrupt JPEG data|Inconsistent progression")  # in libjpeg's warnings
_SPARE_BYTES = re.compile(r"(\d+) extraneous bytes before marker 0x(\w\w)")
# With none, the blocks past the data are grey. Two fillers could both give blocks that clip to black.
_FILLERS = (b"", b"\x55" * 256)


def is_whole(jpeg: bytes) -> bool:
    """libjpeg is the judge. It tells only its first warning, so after a harmless one the rest is still in doubt."""
    try:
        with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
            is_progressive = "progressive" in image.info
        tidy = _with_filler(jpeg, b"")
        if not (warning := _first_warning(tidy)):
            return True
        return not _is_damage(warning, tidy, is_progressive) and _no_run_ends_early(jpeg)
    except (OSError, ValueError, IndexError, Image.DecompressionBombError):
        return False


def _first_warning(jpeg: bytes) -> str:
    try:
        import simplejpeg
    except ImportError:  # it has no wheels for the newest Python
        return "libjpeg's warnings cannot be read"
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


def _no_run_ends_early(jpeg: bytes) -> bool:
    """A decoder skips filler behind each run of coded blocks, unless the run ends too soon. Then it shows."""
    first, second = (_preview(_with_filler(jpeg, filler)) for filler in _FILLERS)
    return first == second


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
        layers = image.layer  # type: ignore[attr-defined]
        across, down = (8 * max(layer[axis] for layer in layers) for axis in (1, 2))
        runs = math.ceil(math.ceil(image.width / across) * math.ceil(image.height / down) / interval)
    if len(numbers) < runs - 1 or any(number != index % 8 for index, number in enumerate(numbers)):
        raise ValueError("restart markers are missing")


def _preview(jpeg: bytes) -> bytes:
    """At an eighth of the size, which reads every block and costs little else."""
    with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
        if not image.info.get("progressive"):  # its later scans do not show at that size
            image.draft(None, (1, 1))
        return image.tobytes()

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
_START_OF_SCAN, _END_OF_IMAGE, _RESTART_INTERVAL, _QUANTISATION = 0xDA, 0xD9, 0xDD, 0xDB
# Four tables that leave out each block's mean. After damage it drifts until pixels saturate, which would hide filler.
_DETAIL_ONLY = b"\xff\xdb\x01\x06" + b"".join(bytes([table, 0, *[8] * 63]) for table in range(4))
_FILLERS = (b"\x55" * 32, b"\xd3" * 32)


def is_whole(jpeg: bytes) -> bool:
    """A decoder skips filler behind each run of coded blocks, unless the run ends too soon. Then it shows."""
    try:
        first, second = (_pixels(_with_filler(jpeg, filler)) for filler in _FILLERS)
    except (OSError, ValueError, IndexError, Image.DecompressionBombError):
        return False
    return first == second


def _with_filler(jpeg: bytes, filler: bytes) -> bytes:
    pieces, offset, interval = [jpeg[:2]], 2, 0
    while (marker := jpeg[(offset := _next_marker(jpeg, offset)) + 1]) != _END_OF_IMAGE:
        end = offset + 2 + int.from_bytes(jpeg[offset + 2 : offset + 4], "big")
        pieces.append(_DETAIL_ONLY if marker == _QUANTISATION else jpeg[offset:end])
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


def _pixels(jpeg: bytes) -> bytes:
    with Image.open(io.BytesIO(jpeg), formats=["JPEG"]) as image:
        image.draft("YCbCr", None)
        return image.tobytes()

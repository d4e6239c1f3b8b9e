"""Image files in and out."""

import re
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps

from ..errors import InputError
from . import jpeg

MAX_PIXELS = 64_000_000
_DEEP = re.compile(r";16|65535")  # in how Pillow means to decode a file
_MAX_UNIT_PEAK = 8  # highlights overshoot a white of 1


def check_frame(rgb: np.ndarray) -> None:
    if not isinstance(rgb, np.ndarray) or rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        got = f"{rgb.dtype} of shape {rgb.shape}" if isinstance(rgb, np.ndarray) else type(rgb).__name__
        raise InputError(f"a frame must be an H×W×3 uint8 RGB array, not {got}")
    _check_size(*rgb.shape[:2])


def _check_size(height: int, width: int) -> None:
    if height * width > MAX_PIXELS:
        raise InputError(f"the image is {width}×{height}; the limit is {MAX_PIXELS // 1_000_000} megapixels")


def _open_upright(path: Path) -> Image.Image:
    try:
        with Image.open(path) as image:
            _check_size(image.height, image.width)
            if image.format in ("JPEG", "MPO") and not jpeg.is_whole(Path(path).read_bytes()):
                raise ValueError("the JPEG is corrupt or truncated")
            is_deep_colour = image.mode in ("RGB", "RGBA") and _DEEP.search(str(image.tile))
            upright = ImageOps.exif_transpose(image)
        if is_deep_colour and (deep := _open_deep(path)):
            if upright.mode == "RGBA":
                deep.putalpha(upright.getchannel("A"))
            return deep
        return upright
    except Image.UnidentifiedImageError as error:
        if path.suffix.lower() in (".tif", ".tiff") and (deep := _open_deep(path)):
            return deep
        raise InputError(f"cannot read {path}: not an image") from error
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"cannot read {path}: {getattr(error, 'strerror', None) or error}") from error


def _open_deep(path: Path) -> Image.Image | None:
    """Of 16-bit colour Pillow keeps only the high byte, and float colour it cannot open."""
    try:
        pixels = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    except cv2.error:
        return None
    if pixels is None:
        return None
    _check_size(*pixels.shape[:2])
    return Image.fromarray(_eight_bits(pixels[..., ::-1]))


def _eight_bits(pixels: np.ndarray) -> np.ndarray:
    """Files seldom say how many of their bits are used, so the brightest pixel decides. Floats may run to 1 instead."""
    values = np.nan_to_num(pixels.astype(np.float32), nan=0, posinf=0, neginf=0).clip(min=0)
    peak = float(values.max())
    if pixels.dtype.kind == "f" and peak < _MAX_UNIT_PEAK:
        return np.asarray((values.clip(max=1) * 255).round(), np.uint8)
    top = next((2**bits for bits in (8, 10, 12, 14, 16) if peak < 2**bits), peak + 1)
    return np.asarray((values * (256 / top)).clip(max=255), np.uint8)


def read_image(path: Path) -> np.ndarray:
    """H×W×3 uint8 RGB as a viewer shows it: upright, and on white where it is transparent."""
    image = _open_upright(path)
    if image.mode.startswith(("I", "F")):  # deep grey, which Pillow would clip
        image = Image.fromarray(_eight_bits(np.asarray(image)))
    white = Image.new("RGBA", image.size, "white")
    return np.array(Image.alpha_composite(white, image.convert("RGBA")).convert("RGB"))


def read_mask(path: Path) -> np.ndarray:
    """H×W bool: the pixels that are neither zero nor transparent."""
    if path.suffix.lower() in (".jpg", ".jpeg"):
        raise InputError(f"{path}: JPEG blurs a mask's values; save it as PNG")
    image = _open_upright(path)
    if image.mode == "P":
        # Programs order a palette as they like, so black need not be entry 0. With no black, entry 0 is the background.
        coloured = _marked(image.convert("RGBA"))
        if coloured.any() and not coloured.all():
            return coloured
    elif image.mode in ("L", "RGB") and "transparency" in image.info:  # one colour stands for it
        image = image.convert("RGBA")
    return _marked(image)


def _marked(image: Image.Image) -> np.ndarray:
    values = np.atleast_3d(np.asarray(image))
    if image.mode.endswith("A"):
        return values[..., :-1].any(axis=2) & (values[..., -1] > 0)
    return np.asarray(values.any(axis=2))


def write_image(path: Path, pixels: np.ndarray) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        Image.fromarray(pixels).save(path)
    except ValueError as error:  # an ending that names no format
        raise InputError(f"cannot write {path}: {error}") from error

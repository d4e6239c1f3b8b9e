"""Endless frames from an image, a folder, a video or a webcam."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np

from segworld_core import InputError
from segworld_core.images import read_image

_PHOTOS = {".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
_DEPTH_ENCODINGS = {"uint16": "16UC1", "float32": "32FC1"}

Shot = tuple[np.ndarray, np.ndarray | None]  # H×W×3 RGB, and H×W depth if there is any


def play(source: str, depth: str | None, repeats: int) -> Iterator[Shot]:
    """Each photo comes `repeats` times in a row. `source` and `depth` may be glob patterns."""
    if source.isdigit() or source.startswith("/dev/video") or _is_video(Path(source)):
        if depth:
            raise InputError("depth goes with photos, not with a video or a webcam")
        return ((rgb, None) for rgb in _capture(source))
    colours = _files(source)
    depths = _files(depth) if depth else None
    if depths and len(depths) != len(colours):
        raise InputError(f"{source} has {len(colours)} images but {depth} has {len(depths)}")
    load: Callable[[int], Shot] = lru_cache(maxsize=1)(
        lambda index: (read_image(colours[index]), _read_depth(depths[index]) if depths else None)
    )
    return (load(tick // repeats % len(colours)) for tick in itertools.count())


def depth_encoding(depth: np.ndarray) -> str:
    return _DEPTH_ENCODINGS[depth.dtype.name]


def _is_video(path: Path) -> bool:
    return path.is_file() and path.suffix.lower() not in _PHOTOS


def _files(pattern: str) -> list[Path]:
    path = Path(pattern)
    if path.is_file():
        return [path]
    found = path.iterdir() if path.is_dir() else path.parent.glob(path.name)
    if files := sorted(file for file in found if file.suffix.lower() in _PHOTOS):
        return files
    raise InputError(f"no image at {pattern}")


def _read_depth(path: Path) -> np.ndarray:
    depth = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
    if depth is None or depth.ndim != 2 or depth.dtype.name not in _DEPTH_ENCODINGS:
        raise InputError(f"{path} is not a depth image: 16-bit millimetres or 32-bit float metres, in one channel")
    return depth


def _capture(source: str) -> Iterator[np.ndarray]:
    while True:
        capture = cv2.VideoCapture(int(source)) if source.isdigit() else cv2.VideoCapture(source)
        ok, bgr = capture.read()
        if not ok:
            raise InputError(f"cannot read a frame from {source}")
        while ok:
            yield cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)
            ok, bgr = capture.read()
        capture.release()

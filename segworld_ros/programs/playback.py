"""Endless frames from photos, a video or a webcam."""

from __future__ import annotations

import glob
import itertools
import re
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from segworld_core import InputError
from segworld_core.imaging.images import read_image

_PHOTOS = {".bmp", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"}
_DEPTH_ENCODINGS = {"uint16": "16UC1", "float32": "32FC1"}

Pixels = tuple[np.ndarray, np.ndarray | None]  # H×W×3 RGB, and H×W depth if there is any


def play(source: str, depth: str | None, rate: float, hold: float) -> Iterator[Pixels]:
    """To be read `rate` times a second. A photo lasts `hold` seconds, and a video keeps its own speed."""
    path = Path(source).expanduser()
    if source.startswith("/dev/video") or (source.isdecimal() and not path.exists()):
        if depth:
            raise InputError("depth goes with photos or a video, not with a webcam")
        return _webcam(source)
    depths = _images(depth) if depth else []
    if path.is_file() and path.suffix.lower() not in _PHOTOS:
        if depths:
            _require_one_each(source, int(_open(path).get(cv2.CAP_PROP_FRAME_COUNT)), depths)
        return _video(path, depths, rate)
    photos = [photo for photo in _images(source) if photo not in depths]  # one folder often holds both
    if depths:
        _require_one_each(source, len(photos), depths)
    return _photos(photos, depths, max(1.0, hold * rate))


def depth_encoding(depth: np.ndarray) -> str:
    return _DEPTH_ENCODINGS[depth.dtype.name]


def _photos(photos: list[Path], depths: list[Path], repeats: float) -> Iterator[Pixels]:
    for turn, ticks in itertools.groupby(itertools.count(), lambda tick: int(tick / repeats)):
        index = turn % len(photos)
        shot = read_image(photos[index]), read_depth(depths[index]) if depths else None
        yield from (shot for _ in ticks)


def _video(path: Path, depths: list[Path], rate: float) -> Iterator[Pixels]:
    owed = 0.0  # shots; a frame is passed over or repeated to keep time
    while True:
        capture = _open(path)
        shots_a_frame = rate / (capture.get(cv2.CAP_PROP_FPS) or rate)
        for rgb, depth in zip(_frames(capture, path), depths or itertools.repeat(None), strict=False):
            owed += shots_a_frame
            while owed > 0:
                owed -= 1
                yield rgb, read_depth(depth) if depth else None


def _webcam(device: str) -> Iterator[Pixels]:
    capture = cv2.VideoCapture(int(device) if device.isdecimal() else device)
    if not capture.isOpened():
        raise InputError(f"cannot open the webcam {device}: it is absent or in use, or you are not in the video group")
    capture.set(cv2.CAP_PROP_BUFFERSIZE, 1)  # queued frames would be stamped as new
    yield from ((rgb, None) for rgb in _frames(capture, f"the webcam {device}"))
    raise InputError(f"the webcam {device} has stopped")


def _open(video: Path) -> cv2.VideoCapture:
    capture = cv2.VideoCapture(str(video))
    if not capture.isOpened():
        raise InputError(f"{video} is neither a video nor a photo ({', '.join(sorted(_PHOTOS))})")
    return capture


def _frames(capture: cv2.VideoCapture, name: Path | str) -> Iterator[np.ndarray]:
    ok, bgr = capture.read()
    if not ok:
        raise InputError(f"cannot read a frame from {name}")
    while ok:
        yield cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB)
        ok, bgr = capture.read()


def _images(pattern: str) -> list[Path]:
    """A file, or the images in a folder or under a glob pattern, with 2.png before 10.png."""
    path = Path(pattern).expanduser().absolute()
    if path.is_file():
        return [path]
    found = path.iterdir() if path.is_dir() else map(Path, glob.glob(str(path)))
    # macOS leaves a hidden ._ file beside each photo that it copies.
    images = [file for file in found if file.suffix.lower() in _PHOTOS and not file.name.startswith(".")]
    if not images:
        raise InputError(f"no image at {pattern}")
    return sorted(images, key=lambda file: re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(file)))


def _require_one_each(source: str, count: int, depths: list[Path]) -> None:
    if count != len(depths):
        raise InputError(f"{source} has {count} images, but the depth has {len(depths)}")


def read_depth(path: Path) -> np.ndarray:
    depth = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
    if depth is None or depth.ndim != 2 or depth.dtype.name not in _DEPTH_ENCODINGS:
        raise InputError(f"{path} is not a depth image: 16-bit millimetres or 32-bit float metres, in one channel")
    return depth

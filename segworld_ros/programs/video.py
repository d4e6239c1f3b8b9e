"""An MP4 file of frames that come at an uneven pace."""

from __future__ import annotations

import time
from pathlib import Path

import cv2
import numpy as np

from segworld_core import SegWorldError

_RATE = 15


class Video:
    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.frames = 0
        self._path = path
        self._writer = cv2.VideoWriter()

    def add(self, rgb: np.ndarray) -> None:
        """A frame is repeated or passed over to keep time."""
        if not self.frames:
            self._size, self._started = rgb.shape[1::-1], time.monotonic()
            if not self._writer.open(str(self._path), cv2.VideoWriter.fourcc(*"mp4v"), _RATE, self._size):
                raise SegWorldError(f"cannot write a video to {self._path}")
        bgr, due = cv2.resize(rgb[..., ::-1], self._size), (time.monotonic() - self._started) * _RATE
        while self.frames <= due:
            self._writer.write(bgr)
            self.frames += 1

    def close(self) -> None:
        self._writer.release()

"""The camera's frames for tracking: each at most once, with its depth and pose, and never a backlog."""

from __future__ import annotations

import math
import time
from collections import deque

from segworld_ros.sensors.camera import Camera, Shot
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.sensors.transforms import TF_POLL

_PERIOD = 1 / 30  # seconds, at least on average


class Feed:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._awaiting_tf: deque[ColourFrame] = deque()  # waiting for each in turn would slow the stream to tf's lag
        self._newest = -math.inf
        self._due = 0.0

    def next(self) -> Shot | None:
        """None after a moment's wait, if there is no new frame."""
        time.sleep(max(self._due - time.monotonic(), 0))
        frame = self._camera.newest_with_depth()
        if frame and frame.arrived > self._newest:
            self._newest = frame.arrived
            self._awaiting_tf.append(frame)
        ready = None
        while self._awaiting_tf and not self._camera.transforms.is_awaited(self._awaiting_tf[0]):
            ready = self._awaiting_tf.popleft()
        if ready is None:
            self._camera.wait(TF_POLL if self._awaiting_tf else _PERIOD)
            return None
        self._due = max(self._due + _PERIOD, time.monotonic())
        return self._camera.shot(ready)

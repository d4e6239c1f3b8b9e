"""The thread that keeps the camera's trail. It needs no model, so the trail has no gap during inference."""

from __future__ import annotations

import threading
import time
import traceback
from typing import TYPE_CHECKING

from segworld_core.motion.trail import Trail
from segworld_ros.sensors.camera import Camera
from segworld_ros.settings import Settings

if TYPE_CHECKING:
    from rclpy.impl.rcutils_logger import RcutilsLogger

_QUICK, _SLOW = 0.125, 0.25  # seconds between looks, while something moves and while nothing does


class Watcher(threading.Thread):
    def __init__(self, camera: Camera, settings: Settings, logger: RcutilsLogger) -> None:
        super().__init__(name="watching", daemon=True)
        self.trail = Trail()
        self._camera = camera
        self._settings = settings
        self._logger = logger
        self._stopping = threading.Event()
        self._looked_at = 0.0  # the arrival of the last frame

    def stop(self) -> None:
        self._stopping.set()

    def run(self) -> None:
        due = 0.0
        while not self._stopping.wait(max(due - time.monotonic(), 0)):
            started = time.monotonic()
            try:
                self._look()
            except Exception:
                self._logger.error(f"Watching failed:\n{traceback.format_exc()}", throttle_duration_sec=60)
            due = started + (_QUICK if self.trail.is_stirred else _SLOW)

    def _look(self) -> None:
        if frame := self._camera.newest(lambda frame: frame.arrived > self._looked_at):
            self._looked_at = frame.arrived
            self.trail.add(frame.arrived, frame.thumbnail, self._settings.change_threshold)

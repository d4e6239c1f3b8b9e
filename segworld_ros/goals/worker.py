"""The inference thread: goals and lessons first, and observation in the time that they leave."""

from __future__ import annotations

import threading
import time
import traceback
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from segworld_core import InputError, Interrupted
from segworld_ros.goals.background import Background
from segworld_ros.goals.goal import GoalError, cause_of
from segworld_ros.goals.job import Job
from segworld_ros.goals.scene import Scene, View
from segworld_ros.outputs.display import Display
from segworld_ros.sensors.camera import Camera
from segworld_ros.settings import Settings

if TYPE_CHECKING:
    from rclpy.impl.rcutils_logger import RcutilsLogger

J = TypeVar("J", bound=Job)
_LOOK_PERIOD = 0.5  # seconds between looks for a change, and the lull after a goal, since goals come in bursts
_REPLY = 0.05  # seconds for which a reply has the processor to itself, before the answer is drawn
_MAX_DISPLAY_LAG = 0.5  # seconds, while goals leave no such gap
_RETRY_AFTER = 5.0  # seconds after a failed observation


class Worker(threading.Thread):
    def __init__(
        self,
        camera: Camera,
        scene: Scene,
        correct_tracks: Callable[[View], None],
        display: Display,
        settings: Settings,
        logger: RcutilsLogger,
    ) -> None:
        super().__init__(name="inference", daemon=True)
        self.failure = ""  # of the last inference, if it failed
        self._background = Background(camera, scene, settings, self._next_job, lambda: self._stopping)
        self._scene = scene
        self._correct_tracks = correct_tracks
        self._display = display
        self._logger = logger
        self._jobs: deque[tuple[Job, Callable[[], None]]] = deque()
        self._wake = threading.Event()
        self._stopping = False
        self._retry_at = 0.0

    def submit(self, work: Callable[[J], None], job: J) -> None:
        self._jobs.append((job, partial(work, job)))
        self._wake.set()

    def stop(self) -> None:
        self._stopping = True
        self._wake.set()

    def run(self) -> None:
        while not self._stopping:
            if self._jobs:
                self._do(*self._jobs.popleft())
                self._guarded(self._display.flush, _MAX_DISPLAY_LAG)
            elif not self._is_woken(_REPLY):
                self._guarded(self._display.flush)
                if not self._is_woken(_LOOK_PERIOD - _REPLY):
                    self._observe_if_due()
                    self._guarded(self._correct)
        self._guarded(self._display.flush)

    def _is_woken(self, timeout: float) -> bool:
        if woken := self._wake.wait(timeout):
            self._wake.clear()
        return woken

    def _do(self, job: Job, work: Callable[[], None]) -> None:
        try:
            job.raise_if_ended()
            work()
            self.failure = ""
        except Interrupted:
            pass  # the server has ended the job already
        except Exception as error:
            if not isinstance(error, GoalError | InputError):
                self._note_failure(error)
            job.fail(error)

    def _next_job(self) -> Job | None:
        return next((job for job, _ in self._jobs.copy() if not job.ended.is_set()), None)

    def _observe_if_due(self) -> None:
        try:
            if time.monotonic() >= self._retry_at and (frame := self._background.due_frame()):
                self._background.observe(frame)
                self.failure = ""
        except Interrupted:
            pass
        except Exception as error:
            self._note_failure(error)
            self._retry_at = time.monotonic() + _RETRY_AFTER

    def _correct(self) -> None:
        if self._scene.latest and not self._jobs and not self._stopping:
            self._correct_tracks(self._scene.latest)

    def _guarded(self, work: Callable[..., None], *arguments: object) -> None:
        try:
            work(*arguments)
        except Exception as error:
            self._note_failure(error)

    def _note_failure(self, error: Exception) -> None:
        self.failure = cause_of(error)
        self._logger.error(f"Inference failed:\n{traceback.format_exc()}")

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
from segworld_core.imaging.change import Change
from segworld_ros.goals.goal import GoalError, cause_of
from segworld_ros.goals.job import Job
from segworld_ros.goals.scene import Scene, View
from segworld_ros.sensors.camera import Camera
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.settings import Settings

if TYPE_CHECKING:
    from rclpy.impl.rcutils_logger import RcutilsLogger

J = TypeVar("J", bound=Job)
_LOOK_PERIOD = 0.5  # seconds between looks for a change, and the lull after a goal, since goals come in bursts
_RETRY_AFTER = 5.0  # seconds after a failed observation


class Worker(threading.Thread):
    def __init__(
        self,
        camera: Camera,
        scene: Scene,
        correct_tracks: Callable[[View], None],
        settings: Settings,
        logger: RcutilsLogger,
    ) -> None:
        super().__init__(name="inference", daemon=True)
        self.failure = ""  # of the last inference, if it failed
        self._camera = camera
        self._scene = scene
        self._correct_tracks = correct_tracks
        self._settings = settings
        self._logger = logger
        self._jobs: deque[tuple[Job, Callable[[], None]]] = deque()
        self._wake = threading.Event()
        self._stopping = False
        self._observed_until = self._observed_for = self._retry_at = 0.0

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
            elif self._wake.wait(_LOOK_PERIOD):
                self._wake.clear()
            else:
                self._observe_if_due()
                self._correct()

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

    def _observe_if_due(self) -> None:
        rest = self._observed_for * (1 / self._settings.max_duty_cycle - 1)
        if self._settings.paused or time.monotonic() < max(self._observed_until + rest, self._retry_at):
            return
        try:
            if (frame := self._camera.newest()) and self._is_due(frame):
                self._observe(frame)
                self.failure = ""
        except Interrupted:
            pass
        except Exception as error:
            self._note_failure(error)
            self._retry_at = time.monotonic() + _RETRY_AFTER

    def _correct(self) -> None:
        try:
            if self._scene.view and not self._jobs and not self._stopping:
                self._correct_tracks(self._scene.view)
        except Exception as error:
            self._note_failure(error)

    def _is_due(self, frame: ColourFrame) -> bool:
        view = self._scene.view
        if view is None or view.described.age > self._settings.refresh_period:
            return True
        return self._settings.observe_on_change and self._scene.change_since_description(frame) is not Change.NONE

    def _observe(self, frame: ColourFrame) -> None:
        started = time.monotonic()
        try:
            self._scene.observe(frame, lambda: self._should_give_way(frame))
        finally:
            self._observed_until = time.monotonic()
            self._observed_for = self._observed_until - started

    def _should_give_way(self, observed: ColourFrame) -> bool:
        job = next((job for job, _ in self._jobs.copy() if not job.ended.is_set()), None)
        if self._stopping or job is None:
            return self._stopping or self._settings.paused
        # A job that would have to start this very observation again is served sooner by letting it finish.
        newest = self._camera.newest()
        needs_it = (
            job.image is None
            and newest is not None
            and self._scene.change_since_description(newest) is Change.WHOLE
            and self._scene.change(observed, newest) is not Change.WHOLE
        )
        return not needs_it

    def _note_failure(self, error: Exception) -> None:
        self.failure = cause_of(error)
        self._logger.error(f"Inference failed:\n{traceback.format_exc()}")

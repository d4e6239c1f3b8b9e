"""Observation in the time that jobs leave: when it is due, and when it gives way."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

from segworld_ros.goals.job import Job
from segworld_ros.goals.scene import Scene
from segworld_ros.sensors.camera import Camera
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.settings import Settings

_NEARLY_DONE = 0.2  # seconds that a job waits for an observation's end: interrupting one takes about as long
_WORTH_FINISHING = 0.5  # of an observation: what a job waits for if it would otherwise have to start one
_DESCRIBE_EVERY = 15.0  # seconds, while the scene is in motion


class Background:
    """`next_job` gives the job that waits, if one does."""

    def __init__(
        self,
        camera: Camera,
        scene: Scene,
        settings: Settings,
        next_job: Callable[[], Job | None],
        is_stopping: Callable[[], bool],
    ) -> None:
        self._camera = camera
        self._scene = scene
        self._settings = settings
        self._next_job = next_job
        self._is_stopping = is_stopping
        self._started = self._ended = 0.0
        self._seconds: dict[bool, float] = {}  # of the last whole observation, by whether it wrote a context

    def due_frame(self) -> ColourFrame | None:
        settings, view = self._settings, self._scene.view
        rest = (self._ended - self._started) * (1 / settings.max_duty_cycle - 1)
        if settings.paused or time.monotonic() < self._ended + rest or not (frame := self._camera.newest()):
            return None
        if view is None or view.described.age > settings.refresh_period:
            return frame
        return frame if settings.observe_on_change and not self._scene.is_described(frame) else None

    def observe(self, frame: ColourFrame) -> None:
        """Raises Interrupted when it gives way. In motion the objects come first, so that a goal cannot lose them."""
        self._started, context = time.monotonic(), self._scene.context_in_passing()
        writes = context is None
        try:
            if not writes and self._scene.list_between_goals(self._is_needed):
                return
            should_stop = partial(self._should_give_way, frame, self._seconds.get(writes, 0.0))
            view = self._scene.observe(frame, should_stop, context)
            self._seconds[writes] = time.monotonic() - self._started
            if not writes and view.described.age > min(_DESCRIBE_EVERY, self._settings.refresh_period):
                self._scene.describe(self._is_needed)
            if not self._scene.changes.trail.is_astir:
                self._scene.anticipate(lambda: self._is_needed() or self._scene.changes.trail.is_stirred)
        finally:
            self._ended = time.monotonic()

    def _is_needed(self) -> bool:
        """Whether the thread is needed for something else."""
        return self._is_stopping() or self._settings.paused or bool(self._next_job())

    def _should_give_way(self, observed: ColourFrame, seconds: float) -> bool:
        """`seconds` is how long the observation is expected to take."""
        job = self._next_job()
        if self._is_stopping() or job is None:
            return self._is_stopping() or self._settings.paused
        newest, scene = self._camera.newest(), self._scene
        if job.image is not None or newest is None or scene.context_in_passing():  # what it has read is not lost
            return True
        wait = max(self._started + seconds, time.monotonic()) - job.accepted
        if scene.view_for(newest):
            return wait > _NEARLY_DONE
        if scene.changes.trail.is_astir:  # its answer can be carried from this frame
            return wait > max(_WORTH_FINISHING * seconds, _NEARLY_DONE)
        # A job that would have to start this very observation again is served sooner by letting it finish.
        is_same_view = not scene.changes.is_another_view(observed, newest)
        return not (is_same_view and (scene.context_for(newest) is None or wait <= _WORTH_FINISHING * seconds))

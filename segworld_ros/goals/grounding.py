"""An answer about the camera's newest frame, with the least work that is safe."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from segworld_core import Refusal, Result
from segworld_core.motion.comparisons import is_comparison
from segworld_ros.goals.job import Job
from segworld_ros.goals.scene import Scene, View
from segworld_ros.sensors.camera import Camera, Shot
from segworld_ros.sensors.frames import ColourFrame

if TYPE_CHECKING:
    from segworld_core import Observation, SegWorld

Ask = Callable[[Shot, "Observation"], Result]
_OUTDATED = 0.25  # seconds after which a frame is worth exchanging for the newest


@dataclass(frozen=True)
class Grounded:
    result: Result  # in the pixels of the shot
    shot: Shot
    view: View  # that the model was asked about
    outlined: ColourFrame  # that the masks lie on: the shot's, or the view's if they did not have to move


@dataclass(frozen=True)
class Grounding:
    """Of one goal."""

    model: SegWorld
    camera: Camera
    scene: Scene
    job: Job
    ask: Ask

    def run(self) -> Grounded:
        changes = self.scene.changes
        shot = self.camera.shot(self.camera.frame_for(self.job), self.job.raise_if_ended)
        self.scene.list_for_goal(shot.frame, self.job.ended.is_set)
        if view := self.scene.view_for(shot.frame):
            result, view = self._ask(shot, view)
            first, shot = shot, self._newest(shot)
            if not is_comparison(result) or self.scene.is_encoded(shot.frame):  # or another object may overturn it
                if carried := self._carried(result, view, shot):
                    return carried
                # The goal's first frame is then as recent as a new observation's would be by its end.
                is_outrun = result.found and first is not shot and changes.camera_moved(first.frame, shot.frame)
                if is_outrun and (carried := self._carried(result, view, first)):
                    return carried
        grounded, later = self._observed(shot)
        # A target was taken away meanwhile. A camera in motion would only outrun another observation too.
        if later and grounded.result.found and not changes.camera_moved(shot.frame, later.frame):
            grounded, _ = self._observed(later)
        return grounded

    def _observed(self, shot: Shot) -> tuple[Grounded, Shot | None]:
        """From a new observation. If that answer does not hold for the newest shot, that shot too."""
        scene, should_stop = self.scene, self.job.ended.is_set
        if context := scene.context_in_passing():  # the next goal will be about another frame
            view = scene.glance(shot.frame, should_stop, context, keep_turns=True)
            if not (result := self.ask(shot, view.observation)).found:
                return Grounded(result, shot, view, shot.frame), None
        else:
            result, view = self._ask(shot, scene.observe(shot.frame, should_stop, scene.context_for(shot.frame)))
        later = self._newest(shot)
        carried = self._carried(result, view, later)
        return (carried, None) if carried else (Grounded(result, shot, view, view.frame), later)

    def _ask(self, shot: Shot, view: View) -> tuple[Result, View]:
        result = self.ask(shot, view.observation)
        overlooked = result.refusal in (Refusal.NO_TARGET, Refusal.UNSUPPORTED_TARGET)
        # A borrowed context knows nothing of an object that was put down since.
        is_borrowed = self.model.reads_context and view.frame is not view.described
        if overlooked and is_borrowed and self.scene.is_encoded(shot.frame):
            view = self.scene.describe(self.job.ended.is_set)
            result = self.ask(shot, view.observation)
        return result, view

    def _carried(self, result: Result, view: View, shot: Shot) -> Grounded | None:
        if result.found:
            carried = self.scene.changes.carried(result, view.frame, shot.frame)
            outlined = view.frame if carried is result else shot.frame
            return Grounded(carried, shot, view, outlined) if carried else None
        holds = result.refusal is Refusal.NOT_A_REQUEST or self.scene.is_encoded(shot.frame)
        return Grounded(result, shot, view, view.frame) if holds else None

    def _newest(self, shot: Shot) -> Shot:
        """A later shot, unless that would lose the position."""
        frame = self.camera.newest_with_depth() if shot.frame.age > _OUTDATED else None
        if not frame or frame.arrived <= shot.frame.arrived or frame.rgb.shape != shot.frame.rgb.shape:
            return shot
        later = self.camera.shot(frame, self.job.raise_if_ended)
        return later if later.is_complete or not shot.is_complete else shot

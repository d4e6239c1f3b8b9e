"""One goal, from its words to its result."""

from __future__ import annotations

import hashlib
from functools import partial
from typing import TYPE_CHECKING

from segworld_core import Refusal, Result
from segworld_core.chain import clean_intent
from segworld_ros.goals.goal import Goal
from segworld_ros.goals.history import History
from segworld_ros.goals.models import Models
from segworld_ros.goals.scene import Scene, View
from segworld_ros.outputs.display import Display
from segworld_ros.outputs.messages import result_message
from segworld_ros.sensors.camera import Camera
from segworld_ros.sensors.depth import Depth, MissingDepth
from segworld_ros.sensors.frames import ColourFrame, Frame
from segworld_ros.settings import Settings

if TYPE_CHECKING:
    from segworld_core import Observation

_RESTAMP_AFTER = 1.0  # seconds


class Answerer:
    def __init__(self, models: Models, camera: Camera, scene: Scene, display: Display, settings: Settings) -> None:
        self._models = models
        self._camera = camera
        self._scene = scene
        self._display = display
        self._settings = settings
        self._history = History()
        self._given: tuple[str, Observation] | None = None  # the last image that came in a goal, by its digest

    def answer(self, goal: Goal) -> None:
        given: ColourFrame | None = Frame(goal.request.image.header, goal.image) if goal.image else None
        source = f"{given.rgb.shape} {hashlib.sha256(given.rgb.tobytes()).hexdigest()}" if given else "camera"
        follows = self._history.find(goal.request.follows, source) if goal.request.follows else None
        if goal.request.audio:
            transcript = self._models.transcriber.transcribe(bytes(goal.request.audio), goal.ended.is_set)
            goal.intent = clean_intent(transcript)
            goal.report("intent", goal.intent)
        depth: Depth
        if given:
            frame, depth = given, MissingDepth("an image that comes in a goal is never paired with depth")
            view = View(self._observe_given(source, frame, goal), frame, frame)
            result = self._ask(goal, follows, depth, view.observation)
        else:
            frame = self._camera.frame_for(goal)
            depth = self._camera.depth.pair(frame)
            result, view = self._scene.ground(frame, partial(self._ask, goal, follows, depth), goal.ended.is_set)
            # After slow inference the stamp could fall out of a tf2 buffer, though nothing has moved.
            if frame.age > _RESTAMP_AFTER and (later := self._camera.newest()) and self._scene.is_encoded(later):
                frame, depth = later, self._camera.depth.pair(later)
        message = result_message(result, frame.header, [depth.place(part) for part in result.instances], view)
        goal.finish(message)
        if result.refusal is not Refusal.NOT_A_REQUEST:  # chatter must not disturb what was asked before
            self._history.add(goal.id, source, result)
            self._display.show(frame, result, message)

    def _observe_given(self, digest: str, frame: ColourFrame, goal: Goal) -> Observation:
        if not self._given or self._given[0] != digest:
            self._given = digest, self._models.segworld.observe(frame.rgb, should_stop=goal.ended.is_set)
        return self._given[1]

    def _ask(self, goal: Goal, follows: Result | None, depth: Depth, observation: Observation) -> Result:
        model, threshold = self._models.segworld, self._settings.threshold
        model.threshold = threshold if threshold >= 0 else self._models.own_threshold
        if chain := goal.chain:
            return model.ground_chain(observation, chain, object_id=goal.request.object_id or None)
        return model.ground(
            observation, goal.intent, goal.report, goal.ended.is_set, follows=follows, depth=depth.metres
        )

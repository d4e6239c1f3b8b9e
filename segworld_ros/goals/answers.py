"""One goal, from its words to its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from segworld_core import Result
from segworld_core.chain import clean_intent
from segworld_ros.goals.goal import Goal
from segworld_ros.goals.models import Models
from segworld_ros.goals.scene import Description, Scene
from segworld_ros.outputs.display import Display
from segworld_ros.outputs.messages import result_message
from segworld_ros.sensors.camera import Camera
from segworld_ros.sensors.depth import Depth, MissingDepth
from segworld_ros.sensors.frames import ColourFrame, Frame

if TYPE_CHECKING:
    from segworld_core import Observation

_RESTAMP_AFTER = 1.0  # seconds


class Answerer:
    def __init__(self, models: Models, camera: Camera, scene: Scene, display: Display) -> None:
        self._models = models
        self._camera = camera
        self._scene = scene
        self._display = display
        self._given: tuple[ColourFrame, Observation] | None = None  # the last image that came in a goal

    def answer(self, goal: Goal) -> None:
        if goal.request.audio:
            goal.intent = clean_intent(
                self._models.transcriber.transcribe(bytes(goal.request.audio), goal.ended.is_set)
            )
            goal.report("intent", goal.intent)
        frame: ColourFrame
        depth: Depth
        if image := goal.image:
            frame = Frame(goal.request.image.header, image)
            depth = MissingDepth("an image that comes in a goal is never paired with depth")
            result, description = self._ground_given(frame, goal)
        else:
            frame = self._camera.frame_for(goal)
            depth = self._camera.depth.pair(frame)
            result, description = self._scene.ground(frame, goal)
            # After slow inference the stamp could fall out of a tf2 buffer, though nothing has moved.
            if frame.age > _RESTAMP_AFTER and (later := self._camera.newest()) and self._scene.is_encoded(later):
                frame, depth = later, self._camera.depth.pair(later)
        message = result_message(result, frame.header, [depth.place(part) for part in result.instances], description)
        goal.finish(message)
        self._display.show(frame, result, message)

    def _ground_given(self, frame: ColourFrame, goal: Goal) -> tuple[Result, Description]:
        model, should_stop = self._models.segworld, goal.ended.is_set
        if not (self._given and np.array_equal(self._given[0].rgb, frame.rgb)):
            self._given = frame, model.observe(frame.rgb, should_stop=should_stop)
        observation = self._given[1]
        result = model.ground(observation, goal.intent, on_level=goal.report, should_stop=should_stop)
        return result, Description(observation.context, frame)

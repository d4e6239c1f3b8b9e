"""One goal, from its words to its result."""

from __future__ import annotations

import hashlib
from functools import partial
from typing import TYPE_CHECKING

from segworld_core import Chain, Refusal, Result, SegWorldError
from segworld_core.chain import clean_intent
from segworld_core.motion.positions import NoPosition
from segworld_ros.goals.goal import Code, Goal, GoalError
from segworld_ros.goals.grounding import Ask, Grounded, Grounding
from segworld_ros.goals.history import CAMERA, Answer, History
from segworld_ros.goals.models import Models
from segworld_ros.goals.scene import Scene, View
from segworld_ros.outputs.display import Display
from segworld_ros.outputs.messages import result_message, without_pixels
from segworld_ros.outputs.targets import target_message
from segworld_ros.sensors.camera import Camera, Shot
from segworld_ros.sensors.depth import Depth
from segworld_ros.sensors.frames import ColourFrame, Frame
from segworld_ros.settings import Settings

if TYPE_CHECKING:
    from segworld_core import Observation

_UNPAIRED = NoPosition("an image that comes in a goal is never paired with depth")


class Answerer:
    def __init__(
        self, models: Models, camera: Camera, scene: Scene, history: History, display: Display, settings: Settings
    ) -> None:
        self._models = models
        self._camera = camera
        self._scene = scene
        self._history = history
        self._display = display
        self._settings = settings
        self._given: tuple[str, Observation] | None = None  # the last image that came in a goal, by its digest

    def answer(self, goal: Goal) -> None:
        given: ColourFrame | None = Frame(goal.request.image.header, goal.image) if goal.image else None
        source = f"{given.rgb.shape} {hashlib.sha256(given.rgb.tobytes()).hexdigest()}" if given else CAMERA
        follows = self._history.find(goal.request.follows, source).result if goal.request.follows else None
        if goal.request.audio:
            goal.intent = clean_intent(self._transcript(goal))
            goal.report("intent", goal.intent)
        ask = partial(self._ask, goal, source, follows)
        if given:
            grounded = self._ground_given(source, given, goal, ask)
        else:
            grounded = Grounding(self._models.segworld, self._camera, self._scene, goal, ask).run()
        result, shot, view = grounded.result, grounded.shot, grounded.view
        targets = [target_message(part, result.chain, shot, self._settings.gripper) for part in result.instances]
        listed = view if given else self._scene.view or view  # a glance has no list of objects
        message = result_message(result, shot.frame.header, targets, listed)
        is_request = result.refusal is not Refusal.NOT_A_REQUEST  # chatter must not disturb what was asked before
        if is_request:
            self._history.add(Answer(goal.id, source, view.frame.rgb, grounded.outlined.rgb, result))
        goal.finish(without_pixels(message) if goal.request.brief else message)
        if is_request:
            self._display.show_soon(shot, result, [(result.chain, target) for target in targets])

    def drop_observation(self) -> None:
        """Of the last goal's own image, whose objects were named by the lessons as they were then."""
        self._given = None

    def _transcript(self, goal: Goal) -> str:
        try:
            transcriber = self._models.transcriber
        except SegWorldError as error:
            raise GoalError(Code.NO_SPEECH_MODEL, str(error)) from error
        return transcriber.transcribe(bytes(goal.request.audio), goal.ended.is_set)

    def _ground_given(self, digest: str, frame: ColourFrame, goal: Goal, ask: Ask) -> Grounded:
        if not self._given or self._given[0] != digest:
            self._given = digest, self._models.segworld.observe(frame.rgb, should_stop=goal.ended.is_set)
        shot, view = Shot(frame, _UNPAIRED, _UNPAIRED), View(self._given[1], frame, frame)
        return Grounded(ask(shot, view.observation), shot, view, frame)

    def _ask(self, goal: Goal, source: str, follows: Result | None, shot: Shot, observation: Observation) -> Result:
        model, threshold = self._models.segworld, self._settings.threshold
        model.threshold = threshold if threshold >= 0 else self._models.own_threshold
        if chain := goal.chain:
            if chain == Chain():  # an id alone asks for the same part again
                observed = self._scene.latest.frame if self._scene.latest and source == CAMERA else shot.frame
                chain = self._history.last_chain(goal.request.object_id, source, observed.rgb) or chain
            return model.ground_chain(observation, chain, object_id=goal.request.object_id or None)
        depth = shot.depth.metres if isinstance(shot.depth, Depth) else None
        return model.ground(observation, goal.intent, goal.report, goal.ended.is_set, follows=follows, depth=depth)

"""The kept observation, and how much of it still holds for a new frame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from segworld_core import Context, Result
from segworld_core.imaging.change import Change
from segworld_ros.goals.goal import Goal
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.settings import Settings

if TYPE_CHECKING:
    from segworld_core import Observation, SegWorld


@dataclass(frozen=True)
class Description:
    context: Context
    frame: ColourFrame  # that the context was written for


@dataclass(frozen=True)
class _Kept:
    observation: Observation
    frame: ColourFrame  # that was encoded; it may be newer than the described one
    description: Description


class Scene:
    """Used by the inference thread alone, except for reading `description`."""

    def __init__(self, model: SegWorld, settings: Settings, on_description: Callable[[Description], None]) -> None:
        self._model = model
        self._settings = settings
        self._on_description = on_description
        self._kept: _Kept | None = None

    @property
    def description(self) -> Description | None:
        kept = self._kept
        return kept.description if kept else None

    def change(self, before: ColourFrame, after: ColourFrame) -> Change:
        if before is after:
            return Change.NONE
        return before.thumbnail.change_to(after.thumbnail, self._settings.change_threshold)

    def change_since_description(self, frame: ColourFrame) -> Change:
        return self.change(self._kept.description.frame, frame) if self._kept else Change.WHOLE

    def is_encoded(self, frame: ColourFrame) -> bool:
        """Whether the kept observation shows what `frame` shows."""
        return self._kept is not None and self.change(self._kept.frame, frame) is Change.NONE

    def observe(self, frame: ColourFrame, should_stop: Callable[[], bool]) -> _Kept:
        previous = self._kept.description.context if self._kept else None
        return self._keep(self._model.observe(frame.rgb, should_stop=should_stop, previous=previous), frame)

    def _keep(self, observation: Observation, frame: ColourFrame) -> _Kept:
        self._kept = _Kept(observation, frame, Description(observation.context, frame))
        self._on_description(self._kept.description)
        return self._kept

    def ground(self, frame: ColourFrame, goal: Goal) -> tuple[Result, Description]:
        """Answer about `frame` with the least work that is safe."""
        should_stop = goal.ended.is_set
        kept = self._kept
        if kept is None or not self.is_encoded(frame):
            if kept is None or self.change_since_description(frame) is Change.WHOLE:
                kept = self.observe(frame, should_stop)
            else:
                observation = self._model.observe(frame.rgb, context=kept.description.context, should_stop=should_stop)
                kept = self._kept = _Kept(observation, frame, kept.description)
        result = self._model.ground(kept.observation, goal.intent, on_level=goal.report, should_stop=should_stop)
        if not result.found and kept.frame is not kept.description.frame:
            # The borrowed context knows nothing of an object that was put down since.
            kept = self._keep(self._model.describe(kept.observation, should_stop), kept.frame)
            result = self._model.ground(kept.observation, goal.intent, on_level=goal.report, should_stop=should_stop)
        return result, kept.description

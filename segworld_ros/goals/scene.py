"""The kept observation, and how much of it still holds for a new frame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from segworld_core import Context, Refusal, Result
from segworld_core.imaging.change import Change
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.sensors.transforms import Transforms
from segworld_ros.settings import EDGES, Settings

if TYPE_CHECKING:
    from segworld_core import Observation, SegWorld

ShouldStop = Callable[[], bool]


@dataclass(frozen=True)
class View:
    observation: Observation
    frame: ColourFrame  # that was encoded, and that the objects were found in
    described: ColourFrame  # that the context was written for; it may be older
    turns: int | None = None  # that the model was told would right the frame


class Scene:
    """Used by the inference thread alone, except for reading `view`."""

    def __init__(
        self, model: SegWorld, settings: Settings, transforms: Transforms, on_view: Callable[[View], None]
    ) -> None:
        self.view: View | None = None
        self._model = model
        self._settings = settings
        self._transforms = transforms
        self._on_view = on_view
        self._expired = False

    def expire(self) -> None:
        """The lessons have changed. The kept observation answers nothing more, and only hands on its ids."""
        self._expired = True

    def change(self, before: ColourFrame, after: ColourFrame) -> Change:
        if before is after:
            return Change.NONE
        return before.thumbnail.change_to(after.thumbnail, self._settings.change_threshold)

    def change_since_description(self, frame: ColourFrame) -> Change:
        if not (self.view and self._holds(self.view)):
            return Change.WHOLE
        return self.change(self.view.described, frame)

    def is_encoded(self, frame: ColourFrame) -> bool:
        """Whether the kept observation shows what `frame` shows."""
        view = self.view
        return view is not None and self._holds(view) and self.change(view.frame, frame) is Change.NONE

    def still_shows(self, frame: ColourFrame, result: Result) -> bool:
        """Whether the targets that were found in the kept observation are in their places in `frame`."""
        assert self.view
        encoded = self.view.frame
        return encoded is frame or encoded.thumbnail.parts_remain_in(frame.thumbnail, result.instances)

    def observe(self, frame: ColourFrame, should_stop: ShouldStop, context: Context | None = None) -> View:
        """Given the kept `context`, it finds the objects and writes no text."""
        kept, turns = self.view, self._turns()
        observation = self._model.observe(
            frame.rgb,
            context=context,
            should_stop=should_stop,
            previous=kept.observation.context if kept else None,
            earlier=kept.observation if kept else None,
            turns=turns,
        )
        return self._keep(View(observation, frame, kept.described if kept and context else frame, turns))

    def view_of(self, frame: ColourFrame, should_stop: ShouldStop) -> View:
        """The kept observation if it shows what `frame` shows, or else a new one."""
        view = self.view
        if view and self.is_encoded(frame):
            return view
        same_view = self.change_since_description(frame) is not Change.WHOLE
        return self.observe(frame, should_stop, view.observation.context if view and same_view else None)

    def ground(
        self, frame: ColourFrame, ask: Callable[[Observation], Result], should_stop: ShouldStop
    ) -> tuple[Result, View]:
        """Answer about `frame` with the least work that is safe."""
        view = self.view_of(frame, should_stop)
        result = ask(view.observation)
        if result.found and not self.still_shows(frame, result):
            view = self.observe(frame, should_stop, view.observation.context)
            result = ask(view.observation)
        overlooked = result.refusal in (Refusal.NO_TARGET, Refusal.UNSUPPORTED_TARGET)
        if overlooked and self._model.reads_context and view.frame is not view.described:
            # The borrowed context knows nothing of an object that was put down since.
            observation = self._model.describe(view.observation, should_stop)
            view = self._keep(replace(view, observation=observation, described=view.frame))
            result = ask(view.observation)
        return result, view

    def _holds(self, view: View) -> bool:
        return not self._expired and view.turns == self._turns()

    def _turns(self) -> int | None:
        up = self._transforms.upper_edge() if self._settings.up == "tf" else self._settings.up
        return EDGES.index(up) if up in EDGES else None

    def _keep(self, view: View) -> View:
        self.view, self._expired = view, False
        self._on_view(view)
        return view

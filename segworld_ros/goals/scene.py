"""The kept observation, and how much of it still holds for a new frame."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from segworld_core import Context
from segworld_ros.goals.changes import Changes
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.sensors.transforms import Transforms
from segworld_ros.settings import EDGES, Settings

if TYPE_CHECKING:
    from segworld_core import Observation, SegWorld

ShouldStop = Callable[[], bool]
_OVERDUE = 2.0  # refresh periods, after which goals that left the background no time must observe for it
_LIST_DUE, _LIST_OVERDUE = 10.0, 30.0  # seconds in motion, until the background must list the objects, and a goal
_MIN_KEPT = 0.7  # of a view; with less of it left, the target has too often gone with the rest


@dataclass(frozen=True)
class View:
    observation: Observation
    frame: ColourFrame  # that was encoded, and that the objects were found in
    described: ColourFrame  # that the context was written for; it may be older
    turns: int | None = None  # that the model was told would right the frame
    restless: np.ndarray | None = None  # the frame's cells that would not keep still


class Scene:
    """Used by the inference thread alone, except for reading `view`."""

    def __init__(
        self,
        model: SegWorld,
        changes: Changes,
        settings: Settings,
        transforms: Transforms,
        on_view: Callable[[View], None],
    ) -> None:
        self.view: View | None = None  # the last whole one, which is published
        self.latest: View | None = None  # that, or a later glance
        self.changes = changes
        self._model = model
        self._settings = settings
        self._transforms = transforms
        self._on_view = on_view
        self._expired = False
        self._being_listed: View | None = None

    def expire(self) -> None:
        """The lessons have changed. The kept observation answers nothing more, and only hands on its ids."""
        self._expired, self._being_listed = True, None

    def is_described(self, frame: ColourFrame) -> bool:
        """Whether the published context was written for what `frame` shows."""
        view = self._valid_view
        return view is not None and view is self.view and self.changes.is_same(view.described, frame, view.restless)

    def is_encoded(self, frame: ColourFrame) -> bool:
        """Whether the kept observation shows all that `frame` shows."""
        view = self._valid_view
        return view is not None and self.changes.is_same(view.frame, frame, view.restless, strict=True)

    def view_for(self, frame: ColourFrame) -> View | None:
        """The kept observation, if an answer about `frame` may start from it, and a glance is not the quicker way."""
        if not (view := self._valid_view):
            return None
        if self.context_in_passing() and self.changes.trail.share_kept(view.frame.arrived) < _MIN_KEPT:
            return None
        frames = view.frame, frame, view.restless
        return view if self.changes.is_same(*frames) or self.changes.can_follow(*frames) else None

    def context_in_passing(self) -> Context | None:
        """The kept context, while the scene is in motion and no answer depends on it. Writing one doubles the wait."""
        view = self._valid_view
        return (
            view.observation.context if view and self.changes.trail.is_astir and not self._model.reads_context else None
        )

    def context_for(self, frame: ColourFrame) -> Context | None:
        """The kept context, if a goal about `frame` can make do with it."""
        view = self._valid_view
        if view and not self.changes.is_another_view(view.described, frame):
            return view.observation.context
        return self.context_in_passing()

    def observe(self, frame: ColourFrame, should_stop: ShouldStop, context: Context | None = None) -> View:
        """Given the kept `context`, it finds the objects and writes no text."""
        return self._publish(self.glance(frame, should_stop, context), should_stop)

    def glance(
        self, frame: ColourFrame, should_stop: ShouldStop, context: Context | None, keep_turns: bool = False
    ) -> View:
        """An observation that is not published. Given a `context`, it does only what a request needs of it."""
        kept, turns, restless = self.latest, self._turns(), self.changes.trail.restless(frame.thumbnail)
        observation = self._model.observe(
            frame.rgb,
            context=context,
            should_stop=should_stop,
            previous=kept.observation.context if kept else None,
            earlier=kept.observation if kept else None,
            turns=kept.observation.turns if kept and keep_turns else turns,
            restless=restless,
        )
        self.latest = View(observation, frame, kept.described if kept and context else frame, turns, restless)
        self._expired = False
        return self.latest

    def _publish(self, view: View, should_stop: ShouldStop) -> View:
        self._model.complete(view.observation, should_stop, close_ups=0)
        self.view, self._being_listed = view, None
        self._on_view(view)
        return view

    def describe(self, should_stop: ShouldStop) -> View:
        """Give the kept observation a context of its own."""
        assert self.latest
        observation = self._model.describe(self.latest.observation, should_stop)
        self.latest = replace(self.latest, observation=observation, described=self.latest.frame)
        return self._publish(self.latest, should_stop)

    def list_between_goals(self, should_stop: ShouldStop) -> bool:
        """Go on with one glance's list, over as many gaps as it takes. False if no list is due."""
        if glance := self._unlisted(_LIST_DUE):
            self._being_listed = self._being_listed or glance
            self._publish(self._being_listed, should_stop)
        return bool(glance)

    def list_for_goal(self, frame: ColourFrame, should_stop: ShouldStop) -> None:
        """Complete a glance that the scene has come to rest on, or if goals have left no gaps for that."""
        is_settled = self._unlisted(0) and not self.changes.trail.is_astir and self.is_encoded(frame)
        if glance := self._unlisted(0 if is_settled else _LIST_OVERDUE):
            self._publish(glance, should_stop)

    def _unlisted(self, seconds: float) -> View | None:
        """The latest glance, if the published list is of an earlier frame, and that many seconds old."""
        is_due = self.view is None or self.view.frame.age >= seconds
        return self.latest if is_due and self.latest is not self.view else None

    def anticipate(self, should_stop: ShouldStop) -> None:
        """Look closely at the kept observation's objects before any goal asks for their parts."""
        if self.latest:
            self._model.complete(self.latest.observation, should_stop)

    def view_of(self, frame: ColourFrame, should_stop: ShouldStop) -> View:
        """The kept observation if it shows what `frame` shows, or else a new one."""
        if self.latest and self.is_encoded(frame):
            return self.latest
        return self.observe(frame, should_stop, self.context_for(frame))

    @property
    def _valid_view(self) -> View | None:
        view, settings = self.latest, self._settings
        if view is None or self._expired or view.turns != self._turns():
            return None
        is_overdue = not settings.paused and view.described.age > _OVERDUE * settings.refresh_period
        return None if is_overdue else view

    def _turns(self) -> int | None:
        up = self._transforms.upper_edge() if self._settings.up == "tf" else self._settings.up
        return EDGES.index(up) if up in EDGES else None

"""The action server of ~/track_target. As with the other action, goals end on the executor's thread alone."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from rclpy.node import Node
from rclpy.task import Future
from segworld_ros.action import TrackTarget

from segworld_ros.goals.actions import Action, Admitted, Mailbox
from segworld_ros.goals.goal import GoalError, cause_of, failure

Code = TrackTarget.Result
_NAME = "~/track_target"
_UNHEARD = 5.0  # seconds with no client, after which nobody is left to cancel


@dataclass(eq=False)
class TrackGoal:
    """Any thread may report on it or end it. The first ending counts."""

    request: TrackTarget.Goal
    report: Callable[[TrackTarget.Feedback], None]
    on_end: Callable[[TrackGoal, Exception], None]
    ended: threading.Event = field(default_factory=threading.Event)

    def end(self, cause: Exception) -> None:
        self.ended.set()
        self.on_end(self, cause)


class TrackServer:
    def __init__(self, node: Node, mailbox: Mailbox) -> None:
        self._node = node
        self._mailbox = mailbox
        self._start: Callable[[TrackGoal], None] | None = None
        self._closed_because = ""
        self._open: dict[TrackGoal, Future] = {}
        self._heard = time.monotonic()
        self._action: Action | None = None

    def advertise(self) -> None:
        self._action = self._action or Action(self._node, TrackTarget, _NAME, self._mailbox, self._admit)

    def open(self, start: Callable[[TrackGoal], None]) -> None:
        """Pass the goals from now on to `start`, which may raise."""
        self._start = start

    def close(self, reason: str) -> None:
        """Abort the open goals, and those to come, as NOT_ACTIVE."""
        self._start, self._closed_because = None, reason
        self._end_all(GoalError(Code.NOT_ACTIVE, reason))

    def end_if_unheard(self) -> None:
        """ROS does not cancel the goal of a client that has died, and tracking would go on for ever."""
        if not self._open or self._node.count_subscribers(f"{_NAME}/_action/feedback"):
            self._heard = time.monotonic()
        elif time.monotonic() > self._heard + _UNHEARD:
            self._end_all(GoalError(Code.LOST, "no client is left"))

    def _end_all(self, cause: GoalError) -> None:
        for goal in self._open:
            goal.end(cause)
        self._mailbox.deliver()

    def _finish(self, goal: TrackGoal, cause: Exception) -> None:
        goal.ended.set()
        if outcome := self._open.pop(goal, None):
            outcome.set_result(failure(TrackTarget, cause))
            self._node.get_logger().info(f"Tracking of result {goal.request.result_id} ended: {cause_of(cause)}")

    def _admit(self, request: TrackTarget.Goal, send: Callable[[TrackTarget.Feedback], None]) -> Admitted:
        goal = TrackGoal(request, send, partial(self._mailbox.post, self._finish))
        self._open[goal] = Future()
        try:
            if not self._start:
                raise GoalError(Code.NOT_ACTIVE, self._closed_because)
            self._start(goal)
        except Exception as error:
            goal.end(error)
        return Admitted(goal.ended, self._open[goal], partial(self._finish, goal))

"""The action server of ~/track_target. As with the other action, goals end on the executor's thread alone."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.node import Node
from rclpy.task import Future
from segworld_ros.action import TrackTarget

from segworld_ros.goals.actions import Mailbox, serve_action
from segworld_ros.goals.goal import GoalError, cause_of, code_of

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
    outcome: Future = field(default_factory=Future)

    def end(self, cause: Exception) -> None:
        self.ended.set()
        self.on_end(self, cause)


class TrackServer:
    def __init__(self, node: Node, mailbox: Mailbox) -> None:
        self._node = node
        self._mailbox = mailbox
        self._start: Callable[[TrackGoal], None] | None = None
        self._closed_because = ""
        self._goals: dict[bytes, TrackGoal] = {}
        self._heard = time.monotonic()
        self._action: ActionServer | None = None

    def advertise(self) -> None:
        self._action = self._action or serve_action(
            self._node, TrackTarget, _NAME, self._on_accepted, self._execute, self._on_cancel
        )

    def open(self, start: Callable[[TrackGoal], None]) -> None:
        """Pass the goals from now on to `start`, which may raise."""
        self._start = start

    def close(self, reason: str) -> None:
        """Abort the open goals, and those to come, as NOT_ACTIVE."""
        self._start, self._closed_because = None, reason
        self._end_all(GoalError(Code.NOT_ACTIVE, reason))

    def end_if_unheard(self) -> None:
        """ROS does not cancel the goal of a client that has died, and tracking would go on for ever."""
        if not self._goals or self._node.count_subscribers(f"{_NAME}/_action/feedback"):
            self._heard = time.monotonic()
        elif time.monotonic() > self._heard + _UNHEARD:
            self._end_all(GoalError(Code.LOST, "no client is left"))

    def _end_all(self, cause: GoalError) -> None:
        for goal in self._goals.values():
            goal.end(cause)
        self._mailbox.deliver()

    def _finish(self, goal: TrackGoal, cause: Exception) -> None:
        if not goal.outcome.done():
            goal.outcome.set_result(TrackTarget.Result(error_code=code_of(cause), error_msg=cause_of(cause)))
            self._node.get_logger().info(f"Tracking of result {goal.request.result_id} ended: {cause_of(cause)}")

    def _on_accepted(self, handle: ServerGoalHandle) -> None:
        goal = TrackGoal(handle.request, handle.publish_feedback, partial(self._mailbox.post, self._finish))
        self._goals[bytes(handle.goal_id.uuid)] = goal
        try:
            if not self._start:
                raise GoalError(Code.NOT_ACTIVE, self._closed_because)
            self._start(goal)
        except Exception as error:
            goal.end(error)
        handle.execute()

    async def _execute(self, handle: ServerGoalHandle) -> TrackTarget.Result:
        goal_id = bytes(handle.goal_id.uuid)
        result = await self._goals[goal_id].outcome
        del self._goals[goal_id]
        if result.error_code == Code.CANCELED:
            handle.canceled()
        else:
            handle.abort()
        return result

    def _on_cancel(self, handle: ServerGoalHandle) -> CancelResponse:
        goal = self._goals.get(bytes(handle.goal_id.uuid))
        if goal is None or goal.ended.is_set():
            return CancelResponse.REJECT
        goal.ended.set()
        self._finish(goal, GoalError(Code.CANCELED, "the client canceled the goal"))
        return CancelResponse.ACCEPT

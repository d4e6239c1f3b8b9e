"""What both actions are served with: no goal of a burst is lost, and old results expire whatever /clock does."""

from __future__ import annotations

import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, NamedTuple

from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.clock import Clock
from rclpy.node import Node
from rclpy.qos import QoSProfile
from rclpy.task import Future

from segworld_ros.goals.goal import Code, GoalError

BURST = QoSProfile(depth=1000)  # ROS's default keeps the last 10 messages, and drops the others without a word
_RESULT_TIMEOUT = 10  # seconds; the default would keep every mask for a quarter of an hour


class Mailbox:
    """Runs calls on the executor's thread. Older rclpy does not wake up for a future that another thread finishes."""

    def __init__(self, node: Node) -> None:
        self._posted: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._wake = node.create_guard_condition(self.deliver)

    def post(self, call: Callable[..., None], *arguments: object) -> None:
        self._posted.put(partial(call, *arguments))
        self._wake.trigger()

    def deliver(self) -> None:
        """Run what was posted, in order."""
        while not self._posted.empty():
            self._posted.get()()


class _OnSystemTime:
    """The node, but for its clock. Results expire by that, and simulated time may stand still or loop."""

    def __init__(self, node: Node) -> None:
        self._node, self._clock = node, Clock()

    def get_clock(self) -> Clock:
        return self._clock

    def __getattr__(self, name: str) -> Any:
        return getattr(self._node, name)


class Admitted(NamedTuple):
    """A goal, as its action sees it."""

    ended: threading.Event
    outcome: Future  # of its result
    end: Callable[[GoalError], None]  # at once, on the executor's thread


class Action:
    """Accepts every goal, since a rejection cannot say why, and ends each with the status that its code implies.

    `admit` gets a goal's request, and the function that sends its feedback.
    """

    def __init__(
        self, node: Node, kind: type, name: str, mailbox: Mailbox, admit: Callable[[Any, Any], Admitted]
    ) -> None:
        self._mailbox = mailbox
        self._admit = admit
        self._goals: dict[bytes, Admitted] = {}
        self._server = ActionServer(
            _OnSystemTime(node),
            kind,
            name,
            self._execute,
            handle_accepted_callback=self._on_accepted,
            cancel_callback=self._on_cancel,
            goal_service_qos_profile=BURST,
            result_service_qos_profile=BURST,
            cancel_service_qos_profile=BURST,
            result_timeout=_RESULT_TIMEOUT,
        )

    def _on_accepted(self, handle: ServerGoalHandle) -> None:
        # Admitted here because rclpy may start the execute callbacks in any order.
        self._goals[bytes(handle.goal_id.uuid)] = self._admit(handle.request, handle.publish_feedback)
        handle.execute()

    async def _execute(self, handle: ServerGoalHandle) -> Any:
        goal_id = bytes(handle.goal_id.uuid)
        result = await self._goals[goal_id].outcome
        del self._goals[goal_id]
        {Code.NONE: handle.succeed, Code.CANCELED: handle.canceled}.get(result.error_code, handle.abort)()
        return result

    def _on_cancel(self, handle: ServerGoalHandle) -> CancelResponse:
        self._mailbox.deliver()
        goal = self._goals.get(bytes(handle.goal_id.uuid))
        if goal is None or goal.ended.is_set():
            return CancelResponse.REJECT
        goal.end(GoalError(Code.CANCELED, "the client canceled the goal"))
        return CancelResponse.ACCEPT

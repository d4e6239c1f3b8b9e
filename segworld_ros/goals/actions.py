"""What both actions are served with: no goal of a burst is lost, and old results expire whatever /clock does."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.clock import Clock
from rclpy.node import Node
from rclpy.qos import QoSProfile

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


def serve_action(
    node: Node,
    kind: type,
    name: str,
    on_accepted: Callable[[ServerGoalHandle], None],
    execute: Callable[[ServerGoalHandle], Any],
    on_cancel: Callable[[ServerGoalHandle], CancelResponse],
) -> ActionServer:
    return ActionServer(
        _OnSystemTime(node),
        kind,
        name,
        execute,
        handle_accepted_callback=on_accepted,
        cancel_callback=on_cancel,
        goal_service_qos_profile=BURST,
        result_service_qos_profile=BURST,
        cancel_service_qos_profile=BURST,
        result_timeout=_RESULT_TIMEOUT,
    )

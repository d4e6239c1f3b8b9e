"""The action server and the goal policy: first come, first served, and BUSY when the queue is full.

Goals end here, on the executor's thread, and nowhere else. That is why each ends exactly once.
"""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.node import Node
from rclpy.task import Future
from segworld_ros.action import GroundIntent
from std_msgs.msg import String

from segworld_ros.goals.goal import CODE_NAMES, Code, Goal, GoalError
from segworld_ros.outputs.messages import chain_message, duration_message
from segworld_ros.settings import Settings

_RESULT_TIMEOUT = 10  # seconds; the default would keep every mask for a quarter of an hour


class GoalServer:
    def __init__(self, node: Node, settings: Settings) -> None:
        self.last_result: GroundIntent.Result | None = None
        self._settings = settings
        self._logger = node.get_logger()
        self._start: Callable[[Goal], None] | None = None
        self._closed_because = "the node is not active"
        self._ids = itertools.count(1)
        self._open: dict[Goal, Future] = {}
        self._by_id: dict[bytes, tuple[Goal, Future]] = {}
        # Older rclpy does not wake up for a future that another thread finishes.
        self._posted: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._wake = node.create_guard_condition(self.deliver)
        self._results = node.create_publisher(GroundIntent.Result, "~/result", 10)
        node.create_subscription(String, "~/intent", self._on_intent, 10)
        self._action = ActionServer(
            node,
            GroundIntent,
            "~/ground_intent",
            self._execute,
            handle_accepted_callback=self._on_accepted,
            cancel_callback=self._on_cancel,
            result_timeout=_RESULT_TIMEOUT,
        )

    @property
    def open_goals(self) -> int:
        return len(self._open)

    def open(self, start: Callable[[Goal], None]) -> None:
        """Pass the goals that are admitted from now on to `start`."""
        self._start = start

    def close(self, reason: str) -> None:
        """Abort the open goals, and those to come, as NOT_ACTIVE."""
        self._start, self._closed_because = None, reason
        for goal in self._open:
            goal.fail(GoalError(Code.NOT_ACTIVE, reason))
        self.deliver()

    def deliver(self) -> None:
        """Run what was posted, in order."""
        while not self._posted.empty():
            self._posted.get()()

    def _post(self, call: Callable[..., None], *arguments: object) -> None:
        self._posted.put(partial(call, *arguments))
        self._wake.trigger()

    def _admit(self, request: GroundIntent.Goal, send: Callable[[GroundIntent.Feedback], None]) -> Goal:
        def report(goal: Goal, feedback: GroundIntent.Feedback) -> None:
            if not goal.ended.is_set():
                send(feedback)

        goal = Goal(next(self._ids), request, partial(self._post, report), partial(self._post, self._end))
        self.deliver()  # so that goals which are over hold no place in the queue
        ahead = len(self._open)
        self._open[goal] = Future()
        try:
            if not self._start:
                raise GoalError(Code.NOT_ACTIVE, self._closed_because)
            goal.check()
            if ahead > self._settings.max_queue:
                raise GoalError(Code.BUSY, f"the queue is full (max_queue is {self._settings.max_queue})")
            self._start(goal)
        except Exception as error:
            goal.fail(error)
        return goal

    def _end(self, goal: Goal, result: GroundIntent.Result) -> None:
        if goal.ended.is_set():
            return
        goal.ended.set()
        elapsed = time.monotonic() - goal.accepted
        result.id, result.intent, result.elapsed = goal.id, goal.intent, duration_message(elapsed)
        if goal.chain and not result.chain.object:  # so that a listener can tell whose it is
            result.chain = chain_message(goal.chain)
        self.last_result = result
        self._open.pop(goal).set_result(result)
        self._results.publish(result)
        outcome = f"{CODE_NAMES[result.error_code]}: {result.error_msg}"
        if result.error_code == Code.NONE:
            outcome = f"{result.chain.object} {result.chain.part}, {len(result.targets)} found"
        self._logger.info(f"'{goal.intent or result.chain.object}' -> {outcome} ({elapsed:.2f} s)")

    def _on_intent(self, message: String) -> None:
        self._admit(GroundIntent.Goal(intent=message.data), lambda feedback: None)

    def _on_accepted(self, handle: ServerGoalHandle) -> None:
        # Admitted here because rclpy may start the execute callbacks in any order.
        goal = self._admit(handle.request, handle.publish_feedback)
        self._by_id[bytes(handle.goal_id.uuid)] = goal, self._open[goal]
        handle.execute()

    async def _execute(self, handle: ServerGoalHandle) -> GroundIntent.Result:
        goal_id = bytes(handle.goal_id.uuid)
        result = await self._by_id[goal_id][1]
        del self._by_id[goal_id]
        if result.error_code == Code.NONE:
            handle.succeed()
        elif result.error_code == Code.CANCELED:
            handle.canceled()
        else:
            handle.abort()
        return result

    def _on_cancel(self, handle: ServerGoalHandle) -> CancelResponse:
        self.deliver()
        goal, _ = self._by_id.get(bytes(handle.goal_id.uuid), (None, None))
        if goal is None or goal.ended.is_set():
            return CancelResponse.REJECT
        self._end(goal, GroundIntent.Result(error_code=Code.CANCELED, error_msg="the client canceled the goal"))
        return CancelResponse.ACCEPT

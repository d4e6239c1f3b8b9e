"""The action server and the goal policy: first come, first served, and BUSY when the queue is full.

Goals end here, on the executor's thread, and nowhere else. That is why each ends exactly once.
"""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable
from functools import partial

from rclpy.node import Node
from rclpy.task import Future
from segworld_ros.action import GroundIntent
from std_msgs.msg import String

from segworld_ros.goals.actions import BURST, Action, Admitted, Mailbox
from segworld_ros.goals.dialogue import Dialogue
from segworld_ros.goals.goal import CODE_NAMES, Code, Goal, GoalError, failure
from segworld_ros.outputs.messages import chain_message, duration_message
from segworld_ros.settings import Settings


class GoalServer:
    def __init__(self, node: Node, settings: Settings, mailbox: Mailbox) -> None:
        self.last_result: GroundIntent.Result | None = None
        self.last_ended = 0.0
        self._node = node
        self._settings = settings
        self._logger = node.get_logger()
        self._start: Callable[[Goal], None] | None = None
        self._closed_because = "the node has not loaded its model yet"
        self._ids = itertools.count(1)
        self._open: dict[Goal, Future] = {}
        self._mailbox = mailbox
        self._results = node.create_publisher(GroundIntent.Result, "~/result", BURST)
        self._intents = node.create_subscription(String, "~/intent", self._on_intent, BURST)
        self._dialogue = Dialogue()
        self._warned_of: set[str] = set()
        self._action: Action | None = None

    @property
    def open_goals(self) -> int:
        return len(self._open)

    def advertise(self) -> None:
        """Offer the action. Until then only ~/intent is heard."""
        self._action = self._action or Action(self._node, GroundIntent, "~/ground_intent", self._mailbox, self._on_goal)

    def warn_of_other_types(self) -> None:
        """DDS delivers nothing from a publisher of another type, and says nothing."""
        topic = self._intents.topic_name
        types = {publisher.topic_type for publisher in self._node.get_publishers_info_by_topic(topic)}
        for name in types - self._warned_of - {"std_msgs/msg/String"}:
            self._logger.warning(f"{topic} takes std_msgs/msg/String, so the {name} that is published there is ignored")
        self._warned_of = types

    def open(self, start: Callable[[Goal], None]) -> None:
        """Pass the goals that are admitted from now on to `start`."""
        self._start = start

    def close(self, reason: str) -> None:
        """Abort the open goals, and those to come, as NOT_ACTIVE."""
        self._start, self._closed_because = None, reason
        for goal in self._open:
            goal.fail(GoalError(Code.NOT_ACTIVE, reason))
        self._mailbox.deliver()

    def _admit(self, request: GroundIntent.Goal, send: Callable[[GroundIntent.Feedback], None]) -> Goal:
        def report(goal: Goal, feedback: GroundIntent.Feedback) -> None:
            if not goal.ended.is_set():
                send(feedback)

        post = self._mailbox.post
        goal = Goal(next(self._ids), request, partial(post, report), partial(post, self._end))
        self._mailbox.deliver()  # so that goals which are over hold no place in the queue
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
        self.last_result, self.last_ended = result, time.monotonic()
        self._open.pop(goal).set_result(result)
        if self._results.get_subscription_count():  # a large mask takes long to convert, ahead of the reply
            self._results.publish(result)
        outcome = f"{CODE_NAMES[result.error_code]}: {result.error_msg}"
        if result.error_code == Code.NONE:
            outcome = f"{result.chain.object} {result.chain.part}, {len(result.targets)} found"
        self._logger.info(f"'{goal.intent or result.chain.object}' -> {outcome} ({elapsed:.2f} s)")

    def _on_intent(self, message: String) -> None:
        self._mailbox.deliver()  # the question that this replies to may just have been asked
        goal = self._admit(GroundIntent.Goal(intent=message.data, follows=self._dialogue.follows), lambda _: None)
        self._open[goal].add_done_callback(lambda ended: self._dialogue.note(ended.result()))

    def _on_goal(self, request: GroundIntent.Goal, send: Callable[[GroundIntent.Feedback], None]) -> Admitted:
        goal = self._admit(request, send)
        return Admitted(goal.ended, self._open[goal], lambda cause: self._end(goal, failure(GroundIntent, cause)))

"""A blocking client of the node's two actions, which Ctrl-C cancels."""

from __future__ import annotations

import math
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import rclpy
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.validate_topic_name import validate_topic_name
from segworld_ros.action import GroundIntent, TrackTarget
from sensor_msgs.msg import Image

from segworld_core import SegWorldError
from segworld_ros.goals.goal import Code
from segworld_ros.programs.process import Exit

_REPLY_TIMEOUT = 10.0  # seconds for what the node does without the model


class Client(Node):
    def __init__(self, server: str, exiting: Exit, wants_overlay: bool) -> None:
        super().__init__("segworld_ask")
        validate_topic_name(server)
        self._server = server
        self._exiting = exiting
        self._overlays: deque[Image] = deque(maxlen=10)
        self.on_overlay: Callable[[Image], None] = self._overlays.append
        if wants_overlay:
            # Not latched: on a paused bag or with zero stamps, the last goal's overlay has the same header as ours.
            # Made before the clients, so that a node which can answer has discovered it too.
            self.create_subscription(Image, f"{server}/overlay", lambda image: self.on_overlay(image), 10)
        self._tracking = ActionClient(self, TrackTarget, f"{server}/track_target")
        self._grounding = ActionClient(self, GroundIntent, f"{server}/ground_intent")

    def ask(self, goal: GroundIntent.Goal, wait: float) -> GroundIntent.Result:
        return self._run(self._grounding, goal, wait)

    def track(
        self, result_id: int, seconds: float, on_frame: Callable[[TrackTarget.Feedback], None]
    ) -> TrackTarget.Result:
        """Follow a result's first target, in sight or not, and then cancel."""
        goal = TrackTarget.Goal(result_id=result_id, lost_timeout=seconds + _REPLY_TIMEOUT)
        return self._run(self._tracking, goal, _REPLY_TIMEOUT, seconds, lambda sent: on_frame(sent.feedback))

    def overlay_of(self, result: GroundIntent.Result) -> Image:
        def matching() -> list[Image]:
            return [image for image in self._overlays if image.header == result.mask.header]

        self._spin_until(matching, _REPLY_TIMEOUT, "no overlay came")
        return matching()[-1]

    def _run(
        self, client: ActionClient, goal: Any, wait: float, limit: float = math.inf, on_feedback: Any = None
    ) -> Any:
        absent = f"no node '{self._server}' is ready after {wait:g} s; if it was launched, its log says why"
        self._spin_until(lambda: client.server_is_ready() or self._exiting.requested, wait, absent)
        if self._exiting.requested:
            raise SegWorldError("interrupted")
        sent = client.send_goal_async(goal, on_feedback)
        self._spin_until(sent.done, _REPLY_TIMEOUT, "the node did not take the goal")
        outcome, end = sent.result().get_result_async(), time.monotonic() + limit

        def should_cancel() -> bool:
            return self._exiting.requested or time.monotonic() > end

        self._spin_until(lambda: outcome.done() or should_cancel() or not client.server_is_ready())
        if should_cancel():
            sent.result().cancel_goal_async()
        self._spin_until(outcome.done, _REPLY_TIMEOUT, "the node went away before it answered")
        status, result = outcome.result().status, outcome.result().result
        if status != GoalStatus.STATUS_SUCCEEDED and result.error_code in (Code.NONE, Code.EXPIRED):
            raise SegWorldError("the node has forgotten the goal; ask again")
        return result

    def _spin_until(self, done: Callable[[], Any], timeout: float = math.inf, failure: str = "") -> None:
        deadline = time.monotonic() + timeout
        while not done():
            if time.monotonic() > deadline:
                raise SegWorldError(failure)
            rclpy.spin_once(self, timeout_sec=0.1)

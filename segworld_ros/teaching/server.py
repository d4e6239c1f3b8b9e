"""The services ~/teach and ~/forget. Calls end here, on the executor's thread, which never waits for one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.service import Service
from rclpy.task import Future
from segworld_ros.srv import Forget, Teach

from segworld_core import SegWorldError
from segworld_ros.goals.actions import BURST, Mailbox
from segworld_ros.settings import Settings
from segworld_ros.teaching.call import Call, Reply


class LessonServer:
    def __init__(self, node: Node, settings: Settings, mailbox: Mailbox) -> None:
        self._node = node
        self._settings = settings
        self._mailbox = mailbox
        self._start: Callable[[Call], None] | None = None
        self._closed_because = ""
        self._open: dict[Call, Future] = {}
        self._services: list[Service] = []

    def advertise(self) -> None:
        # In the node's own group, a call that awaits its reply would hold up the camera and the reply itself.
        group = ReentrantCallbackGroup()
        self._services = self._services or [
            self._node.create_service(kind, name, self._serve, qos_profile=BURST, callback_group=group)
            for kind, name in ((Teach, "~/teach"), (Forget, "~/forget"))
        ]

    def open(self, start: Callable[[Call], None]) -> None:
        """Pass the calls that are admitted from now on to `start`."""
        self._start = start

    def close(self, reason: str) -> None:
        """Refuse the calls to come, and let no open one begin to change a lesson."""
        self._start, self._closed_because = None, reason
        for call in self._open:
            call.ended.set()

    def end_calls(self) -> None:
        """Say how far each has come. A change cannot be interrupted, so wait for the inference thread first."""
        self._mailbox.deliver()
        for call in list(self._open):
            success, progress = call.so_far or (False, "no lesson was changed")
            self._end(call, Reply(success, f"{self._closed_because}; {progress}"))

    async def _serve(self, request: Teach.Request | Forget.Request, response: Any) -> Any:
        call = Call(request, partial(self._mailbox.post, self._end))
        ahead = len(self._open)
        reply = self._open[call] = Future()
        try:
            if not self._start:
                raise SegWorldError(self._closed_because)
            call.check()
            if ahead > self._settings.max_queue:
                raise SegWorldError(f"the queue is full (max_queue is {self._settings.max_queue})")
            self._start(call)
        except Exception as error:
            call.fail(error)
        response.success, response.message = await reply
        return response

    def _end(self, call: Call, reply: Reply) -> None:
        if future := self._open.pop(call, None):
            call.ended.set()
            future.set_result(reply)
            self._node.get_logger().info(f"{'forget' if call.forgets else 'teach'} -> {reply.message}")

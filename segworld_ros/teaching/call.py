"""A call of ~/teach or ~/forget on its way from the service to the inference thread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from segworld_ros.srv import Forget, Teach
from sensor_msgs.msg import RegionOfInterest

from segworld_core import InputError
from segworld_core.chain import MAX_INTENT_CHARACTERS, one_line
from segworld_ros.goals.goal import cause_of
from segworld_ros.goals.job import Job


class Reply(NamedTuple):
    success: bool
    message: str


@dataclass(eq=False)
class Call(Job):
    """Any thread may finish it. The first reply counts."""

    request: Teach.Request | Forget.Request
    on_reply: Callable[[Call, Reply], None]
    so_far: Reply | None = None  # what is true if the node stops now; None while no lesson has been touched

    @property
    def name(self) -> str:
        return one_line(self.request.name)

    @property
    def forgets(self) -> bool:
        return isinstance(self.request, Forget.Request)

    @property
    def box(self) -> tuple[int, ...] | None:
        return _box(self.request.box)

    @property
    def pixel(self) -> tuple[float, float] | None:
        pixel = self.request.pixel
        return (pixel.x, pixel.y) if pixel.x or pixel.y else None

    @property
    def parts(self) -> dict[str, tuple[int, ...]]:
        box = _box(self.request.part_box)
        return {self.request.part: box} if box else {}

    def check(self) -> None:
        """Raise InputError for whatever can be refused without the model, so that it never waits in the queue."""
        request = self.request
        if len(request.name) > MAX_INTENT_CHARACTERS:
            raise InputError("the name is too long")
        if not self.name:
            raise InputError("give the object's name")
        if self.forgets:
            return
        if sum(map(bool, (self.box, self.pixel, request.object_id))) != 1:
            raise InputError("mark the object with exactly one of box, pixel and object_id")
        if bool(request.part) != bool(self.parts):
            raise InputError("give both part and part_box, or neither")

    def finish(self, reply: Reply) -> None:
        self.on_reply(self, reply)

    def fail(self, error: Exception) -> None:
        """A lesson that has changed stays changed, whatever fails afterwards."""
        if self.so_far and self.so_far.success:
            self.finish(Reply(True, f"{self.so_far.message}, but the list of objects is not new: {cause_of(error)}"))
        else:
            self.finish(Reply(False, cause_of(error)))


def _box(region: RegionOfInterest) -> tuple[int, ...] | None:
    box = region.x_offset, region.y_offset, region.width, region.height
    return box if any(box) else None

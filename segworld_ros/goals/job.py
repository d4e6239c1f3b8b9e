"""What waits for the inference thread: a goal, or a call that changes a lesson."""

from __future__ import annotations

import threading
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from segworld_core import Interrupted
from segworld_ros.sensors.images import RawImage


@dataclass(eq=False, kw_only=True)
class Job(ABC):
    accepted: float = field(default_factory=time.monotonic)
    ended: threading.Event = field(default_factory=threading.Event)

    @property
    def image(self) -> RawImage | None:
        """What it is about in place of the camera's frame, if anything."""
        return None

    @property
    def not_before(self) -> int:
        """Nanoseconds: the camera's frame must be stamped later. With 0 any fresh frame serves."""
        return 0

    def raise_if_ended(self) -> None:
        if self.ended.is_set():
            raise Interrupted

    @abstractmethod
    def fail(self, error: Exception) -> None:
        """End it with that cause, from any thread."""

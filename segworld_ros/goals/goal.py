"""A goal on its way from the action server to the inference thread."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from segworld_ros.action import GroundIntent

from segworld_core import InputError, Interrupted, SegWorldError
from segworld_core.chain import clean_intent
from segworld_core.speech import NoSpeech, check_audio
from segworld_ros.sensors.frames import nanoseconds
from segworld_ros.sensors.images import RawImage

Code = GroundIntent.Result  # the error codes are constants on the result
CODE_NAMES = {getattr(Code, name): name for name in dir(Code) if name.isupper() and type(getattr(Code, name)) is int}


class GoalError(Exception):
    """Ends a goal with a code and a message."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


def cause_of(error: Exception) -> str:
    """Our own errors explain themselves. Another's message can be empty, or mean little without its type."""
    return str(error) if isinstance(error, GoalError | SegWorldError) else f"{type(error).__name__}: {error}"


@dataclass(eq=False)
class Goal:
    """Any thread may report on it or finish it. The first result counts."""

    request: GroundIntent.Goal
    on_feedback: Callable[[Goal, GroundIntent.Feedback], None]
    on_result: Callable[[Goal, GroundIntent.Result], None]
    intent: str = ""  # as understood, once it is known
    accepted: float = field(default_factory=time.monotonic)
    ended: threading.Event = field(default_factory=threading.Event)

    @property
    def image(self) -> RawImage | None:
        """The goal's own image, if any field of it was filled in."""
        image = self.request.image
        return RawImage.of(image) if image.data or image.width or image.height or image.encoding else None

    def check(self) -> None:
        """Raise InputError for whatever can be refused without the model, so that it never waits in the queue."""
        if not self.request.audio:
            self.intent = clean_intent(self.request.intent)
        elif self.request.intent:
            raise InputError("give either intent or audio, not both")
        else:
            check_audio(bytes(self.request.audio))
        if image := self.image:
            image.check_colour()
            if nanoseconds(self.request.not_before):
                raise InputError("not_before waits for a camera frame, so it cannot go with an image")

    def raise_if_ended(self) -> None:
        if self.ended.is_set():
            raise Interrupted

    def report(self, level: str, text: str) -> None:
        self.on_feedback(self, GroundIntent.Feedback(level=level, text=text))

    def finish(self, result: GroundIntent.Result) -> None:
        self.on_result(self, result)

    def fail(self, error: Exception) -> None:
        if isinstance(error, GoalError):
            code = error.code
        elif isinstance(error, NoSpeech):
            code = Code.NO_SPEECH
        elif isinstance(error, InputError):
            code = Code.INVALID_GOAL
        else:
            code = Code.INTERNAL
        self.finish(GroundIntent.Result(error_code=code, error_msg=cause_of(error)))

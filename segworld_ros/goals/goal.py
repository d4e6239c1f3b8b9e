"""A goal on its way from the action server to the inference thread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from segworld_ros.action import GroundIntent

from segworld_core import Chain, InputError, SegWorldError
from segworld_core.chain import MAX_INTENT_CHARACTERS, clean_intent, one_line
from segworld_core.speech import NoSpeech, check_audio
from segworld_ros.goals.job import Job
from segworld_ros.sensors.frames import nanoseconds
from segworld_ros.sensors.images import RawImage

Code = GroundIntent.Result  # the error codes are constants on the result
CODE_NAMES = {
    value: name for name, value in vars(Code).items() if type(value) is int and name.isupper() and "__" not in name
}


class GoalError(Exception):
    """Ends a goal with a code and a message."""

    def __init__(self, code: int, message: str) -> None:
        super().__init__(message)
        self.code = code


def cause_of(error: Exception) -> str:
    """Our own errors explain themselves. Another's message can be empty, or mean little without its type."""
    return str(error) if isinstance(error, GoalError | SegWorldError) else f"{type(error).__name__}: {error}"


def _code_of(error: Exception) -> int:
    if isinstance(error, GoalError):
        return error.code
    if isinstance(error, NoSpeech):
        return int(Code.NO_SPEECH)
    return int(Code.INVALID_GOAL if isinstance(error, InputError) else Code.INTERNAL)


def failure(action: Any, error: Exception) -> Any:
    """The result of either action for that cause. Codes of the same name have the same number in both."""
    return action.Result(error_code=_code_of(error), error_msg=cause_of(error))


@dataclass(eq=False)
class Goal(Job):
    """Any thread may report on it or finish it. The first result counts."""

    id: int
    request: GroundIntent.Goal
    on_feedback: Callable[[Goal, GroundIntent.Feedback], None]
    on_result: Callable[[Goal, GroundIntent.Result], None]
    intent: str = field(init=False)  # as understood: empty for audio until it is transcribed

    def __post_init__(self) -> None:
        self.intent = one_line(self.request.intent[:MAX_INTENT_CHARACTERS])

    @property
    def chain(self) -> Chain | None:
        """What the goal gives in place of words, if it does."""
        request = self.request
        levels = [one_line(text[:MAX_INTENT_CHARACTERS]) for text in (request.object, request.action, request.part)]
        return Chain(*levels) if any(levels) or request.object_id else None

    @property
    def image(self) -> RawImage | None:
        """The goal's own image, if any field of it was filled in."""
        image = self.request.image
        return RawImage.of(image) if image.data or image.width or image.height or image.encoding else None

    @property
    def not_before(self) -> int:
        return nanoseconds(self.request.not_before)

    def check(self) -> None:
        """Raise InputError for whatever can be refused without the model, so that it never waits in the queue."""
        if chain := self.chain:
            self._check_chain(chain)
        elif not self.request.audio:
            clean_intent(self.request.intent)
        elif self.request.intent:
            raise InputError("give either intent or audio, not both")
        else:
            check_audio(bytes(self.request.audio))
        if image := self.image:
            image.check_colour()
            if self.not_before:
                raise InputError("not_before waits for a camera frame, so it cannot go with an image")

    def _check_chain(self, chain: Chain) -> None:
        request = self.request
        if request.intent or request.audio or request.follows:
            raise InputError("object, object_id, part and action cannot go with intent, audio or follows")
        if not (chain.object or request.object_id):
            raise InputError("part and action need an object or an object_id")
        if max(map(len, (request.object, request.action, request.part))) > MAX_INTENT_CHARACTERS:
            raise InputError(f"object, part or action is too long; the limit is {MAX_INTENT_CHARACTERS} characters")

    def report(self, level: str, text: str) -> None:
        self.on_feedback(self, GroundIntent.Feedback(level=level, text=text))

    def finish(self, result: GroundIntent.Result) -> None:
        self.on_result(self, result)

    def fail(self, error: Exception) -> None:
        self.finish(failure(GroundIntent, error))

"""The last few answers, which a later goal may follow, repeat or track."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from segworld_core import Chain, InputError, Result
from segworld_core.chain import ACTIONS, GRASPING_ACTIONS

CAMERA = "camera"
_KEPT = 16  # each holds up to two frames and a mask


@dataclass(frozen=True, eq=False)
class Answer:
    id: int
    source: str  # CAMERA, or the digest of a goal's own image: an object's id means nothing in another picture
    observed: np.ndarray  # the frame that the model was asked about
    rgb: np.ndarray  # the frame that the masks lie on
    result: Result

    @property
    def chain(self) -> Chain:
        """As `ground_chain` takes it. A language model may write an action that a planner could not give."""
        chain = self.result.chain
        return chain if chain.action in (*ACTIONS, *GRASPING_ACTIONS) else replace(chain, action="")


class History:
    """Written by the inference thread, and read by the executor's too."""

    def __init__(self) -> None:
        self._answers: deque[Answer] = deque(maxlen=_KEPT)

    def add(self, answer: Answer) -> None:
        self._answers.append(answer)

    def find(self, result_id: int, source: str) -> Answer:
        answer = next((answer for answer in self._answers.copy() if answer.id == result_id), None)
        if answer is None:
            raise InputError(f"result {result_id} is not among the model's last {_KEPT} answers; ask again in full")
        if answer.source != source:
            raise InputError(f"result {result_id} was about another picture than this goal is")
        return answer

    def last_chain(self, object_id: int, source: str, rgb: np.ndarray) -> Chain | None:
        """Of the last answer with a target on that object.

        Unless `rgb` was observed for it the name is left out, so that only an object which kept its id can answer.
        """
        for answer in reversed(self._answers):
            on_it = any(part.object and part.object.id == object_id for part in answer.result.instances)
            if on_it and answer.source == source:
                return answer.chain if np.array_equal(answer.observed, rgb) else replace(answer.chain, object="")
        return None

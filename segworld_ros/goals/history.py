"""The last few answers, which a later goal may follow."""

from __future__ import annotations

from collections import deque

from segworld_core import InputError, Result

_KEPT = 16  # each holds a mask of the frame's size


class History:
    """`source` names what an answer was about, since an object's id means nothing in another picture."""

    def __init__(self) -> None:
        self._answers: deque[tuple[int, str, Result]] = deque(maxlen=_KEPT)

    def add(self, result_id: int, source: str, result: Result) -> None:
        self._answers.append((result_id, source, result))

    def find(self, result_id: int, source: str) -> Result:
        for kept_id, kept_source, result in self._answers:
            if kept_id == result_id:
                if kept_source != source:
                    raise InputError(f"result {result_id} was about another picture; give the same image, or none")
                return result
        raise InputError(f"result {result_id} is not among the model's last {_KEPT} answers; ask again in full")

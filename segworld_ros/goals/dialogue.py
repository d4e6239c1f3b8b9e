"""For a source of bare words, such as a microphone: which result its next words reply to."""

from __future__ import annotations

import time

from segworld_ros.action import GroundIntent

_PATIENCE = 30.0  # seconds that a question stays open
_NO_REPLY = (GroundIntent.Result.NOT_A_REQUEST, GroundIntent.Result.NO_SPEECH, GroundIntent.Result.BUSY)


class Dialogue:
    def __init__(self) -> None:
        self._question, self._asked = 0, 0.0

    @property
    def follows(self) -> int:
        """The id of the result whose question is open, or 0."""
        return self._question if time.monotonic() - self._asked < _PATIENCE else 0

    def note(self, result: GroundIntent.Result) -> None:
        if result.error_code not in _NO_REPLY:
            self._question, self._asked = result.id if result.ambiguous else 0, time.monotonic()

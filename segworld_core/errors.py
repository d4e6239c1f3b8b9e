"""The exceptions that callers are expected to handle."""

import difflib
from collections.abc import Iterable


class SegWorldError(Exception):
    """A failure whose message tells the user what to do about it."""


class InputError(SegWorldError, ValueError):
    """An image, intent or file that cannot be used."""


class Interrupted(Exception):
    """The caller's `should_stop` asked for the work to end. The model stays usable."""


def hint(word: str, choices: Iterable[str]) -> str:
    """The end of a message about a misspelt word."""
    return "".join(f"; did you mean {close!r}?" for close in difflib.get_close_matches(word.lower(), list(choices), 1))


def first_line(error: BaseException) -> str:
    """A library's error, short enough to quote in one of ours."""
    return str(error).strip().partition("\n")[0] or type(error).__name__

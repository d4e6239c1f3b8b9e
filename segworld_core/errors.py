"""The exceptions that callers are expected to handle."""


class SegWorldError(Exception):
    """A failure whose message tells the user what to do about it."""


class InputError(SegWorldError, ValueError):
    """An image, intent or file that cannot be used."""


class Interrupted(Exception):
    """The caller's `should_stop` asked for the work to end. The model stays usable."""

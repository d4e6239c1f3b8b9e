"""What a user may choose about serving. Light to import, for the command line."""

from ..errors import InputError

QUANTIZE = ("none", "int8", "int4")


def check_quantize(name: str) -> str:
    if (choice := str(name).strip().lower()) not in QUANTIZE:
        raise InputError(f"unknown quantize {name!r}; use none, int8 or int4")
    return choice

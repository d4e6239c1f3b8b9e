"""The `segworld` command. Each subcommand imports what it needs, and checks its input before loading a model."""

import argparse
import atexit
import io
import os
import sys
from collections.abc import Sequence

from safetensors import SafetensorError

from ..errors import SegWorldError
from ..loading.torch_build import check_torch_build
from . import data, evaluation, lessons, photos, training
from .common import FAILED, INTERRUPTED


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="segworld", description="From a photo and an intent to the mask of a part.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for group in photos, lessons, training, evaluation, data:
        group.register(commands)
    args = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # users' text may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(args)
    except ModuleNotFoundError as error:
        print(f"segworld: this needs {error.name}; run `pip install '.[train]'` in the checkout", file=sys.stderr)
    except (SegWorldError, OSError, SafetensorError) as error:
        print(f"segworld: {error}", file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    return FAILED


def console() -> None:
    """`main` as a process, which ends once its exit handlers have run: taking torch apart would add two seconds."""
    status: list[int] = []

    @atexit.register  # first, and so it runs last
    def leave() -> None:
        if status:
            sys.stdout.flush()
            os._exit(status[0])

    status.append(main())
    sys.exit(status[0])


def _run(args: argparse.Namespace) -> int:
    try:
        return int(args.run(args))
    except (ImportError, AttributeError, NameError):
        check_torch_build()  # only now, since many commands need no torch
        raise

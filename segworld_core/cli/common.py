"""What the subcommands share."""

import argparse
import atexit
import gc
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from ..config import DEFAULT_MODEL
from ..serving.options import QUANTIZE

if TYPE_CHECKING:
    from ..model import SegWorld

FAILED, REFUSED, INTERRUPTED = 1, 3, 130  # exit codes; argparse takes 2
LABELLED = "an InstructPart split or a COCO export: its folder or its JSON file"

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_command(
    commands: Commands, run: Callable[[argparse.Namespace], int], name: str = ""
) -> argparse.ArgumentParser:
    command = commands.add_parser(name or run.__name__, help=run.__doc__, description=run.__doc__)
    command.set_defaults(run=run)
    return command


def add_device(command: argparse.ArgumentParser) -> None:
    command.add_argument("--device", default="auto", help="auto, cpu, cuda or cuda:N (%(default)s)")


def add_base_models(command: argparse.ArgumentParser) -> None:
    add_device(command)
    command.add_argument("--base-models", type=Path, metavar="FOLDER", help="use these instead of the hub's")


def add_model(command: argparse.ArgumentParser) -> None:
    command.add_argument("--model", default=DEFAULT_MODEL, help="a preset or a trained folder (%(default)s)")
    command.add_argument(
        "--quantize", default="none", type=str.lower, choices=QUANTIZE, help="store the language layers in fewer bits"
    )
    add_base_models(command)


def load_model(args: argparse.Namespace) -> "SegWorld":
    gc.disable()  # nearly all that loading makes stays, so sweeping it is wasted
    try:
        return _load_model(args)
    finally:
        gc.freeze()
        gc.enable()
        atexit.register(gc.unfreeze)  # or Triton reports what is frozen as leaks


def _load_model(args: argparse.Namespace) -> "SegWorld":
    """Uncompiled on a GPU, since a command ends before that would pay."""
    from ..loading.devices import pick_device
    from ..model import SegWorld

    device, lessons = pick_device(args.device), vars(args).get("lessons")
    return SegWorld.load(args.model, str(device), args.base_models, args.quantize, device.type == "cpu", lessons)


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return number

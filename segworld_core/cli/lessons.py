"""Commands that keep a folder of lessons: `teach` and `forget`."""

import argparse
from pathlib import Path

from ..errors import InputError
from ..imaging.images import read_image, read_mask
from ..teaching.lessons import Lessons
from .common import Commands, add_command, add_model, load_model


def teach(args: argparse.Namespace) -> int:
    """Teach an object from one photo, or add a view of one that is known."""
    rgb, mask = read_image(args.image), read_mask(args.mask) if args.mask else None
    parts = {args.part: args.part_box} if args.part or args.part_box else {}
    if parts and not (args.part and args.part_box):
        raise InputError("--part and --part-box go together")
    load_model(args).teach(args.name, rgb, args.box, args.pixel, mask, parts, args.purpose)
    print(f"{args.name} is in {args.lessons}")
    return 0


def forget(args: argparse.Namespace) -> int:
    """Delete a lesson."""
    Lessons(args.lessons.expanduser()).remove(args.name)
    return 0


def register(commands: Commands) -> None:
    teaching, forgetting = add_command(commands, teach), add_command(commands, forget)
    for command in teaching, forgetting:
        command.add_argument("name", help='such as "Anna\'s mug"')
        command.add_argument("--lessons", type=Path, required=True, metavar="FOLDER", help="where lessons are kept")
    teaching.add_argument("image", type=Path)
    box, mark = ("X", "Y", "WIDTH", "HEIGHT"), teaching.add_mutually_exclusive_group(required=True)
    mark.add_argument("--box", type=float, nargs=4, metavar=box, help="around the object, in pixels")
    mark.add_argument("--pixel", type=float, nargs=2, metavar=box[:2], help="on the object")
    mark.add_argument("--mask", type=Path, metavar="FILE", help="of the object, at the photo's size")
    teaching.add_argument("--part", help='the name of a part, such as "lid"')
    teaching.add_argument("--part-box", type=float, nargs=4, metavar=box, help="around that part")
    teaching.add_argument("--purpose", default="", help='a phrase that also asks for it, such as "my medicine"')
    add_model(teaching)

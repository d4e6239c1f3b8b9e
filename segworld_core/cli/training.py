"""`segworld train`."""

import argparse
from pathlib import Path

from ..training.recipe import Recipe
from .common import LABELLED, Commands, add_base_models, add_command


def train(args: argparse.Namespace) -> int:
    """Train a model. The same command again continues an interrupted run."""
    recipe = Recipe.read(args.recipe)
    from ..training import trainer

    trainer.train(recipe, args.data, args.out, args.device, args.base_models, args.phase, args.rooms)
    print(f"model: {args.out}")
    return 0


def register(commands: Commands) -> None:
    command = add_command(commands, train)
    command.add_argument("recipe", type=Path, help="a YAML file, such as train/compact.yaml")
    command.add_argument("--phase", action="append", default=[], help="run only this phase; may be repeated")
    command.add_argument("--data", type=Path, required=True, help=LABELLED)
    command.add_argument("--rooms", type=Path, help="a second labelled folder, of whole scenes, for room_share")
    command.add_argument("--out", type=Path, required=True, help="the folder for the model")
    add_base_models(command)

"""The `segworld` command. Each subcommand imports what it needs, and checks its input before loading a model."""

import argparse
import json
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path

from .chain import SEG, clean_intent
from .config import DEFAULT_MODEL, WEIGHTS_FILE, model_folder
from .errors import SegWorldError
from .images import read_image, write_image
from .overlay import draw_overlay

FAILED, REFUSED, INTERRUPTED = 1, 3, 130  # exit codes; argparse takes 2


def observe(args: argparse.Namespace) -> int:
    """Describe a photo, with no instruction."""
    rgb = read_image(args.image)
    from .model import SegWorld

    context = SegWorld.load(args.model, args.device, args.base_models).observe(rgb).context
    print(json.dumps(asdict(context)) if args.json else context)
    return 0


def segment(args: argparse.Namespace) -> int:
    """Outline the part of a photo that serves an intent. Exits with 3 if the model refuses."""
    rgb, intent = read_image(args.image), clean_intent(args.intent)
    from .model import SegWorld

    model = SegWorld.load(args.model, args.device, args.base_models)
    observation = model.observe(rgb)
    result = model.ground(observation, intent)
    # A refusal writes its empty mask too, so that an earlier answer is never mistaken for this one.
    files = {kind: args.out / f"{args.image.stem}-{kind}.png" for kind in ("mask", "overlay")}
    write_image(files["mask"], result.mask.astype("uint8") * 255)
    write_image(files["overlay"], draw_overlay(rgb, result))
    if args.json:
        report = {
            "found": result.found,
            "refusal": result.refusal and result.refusal.name,
            "reason": result.reason,
            "confidence": result.confidence,
            "chain": asdict(result.chain),
            "context": asdict(observation.context),
            "instances": [{"box": i.box, "pixel": i.pixel, "confidence": i.confidence} for i in result.instances],
        }
        print(json.dumps(report | {kind: str(path) for kind, path in files.items()}))
    else:
        ending = f"{SEG} {len(result.instances)} found, confidence {result.confidence:.2f}"
        print(observation.context, result.chain, ending if result.found else result.reason, sep="\n")
        print(*(f"{kind}: {path}" for kind, path in files.items()), sep="\n")
    return 0 if result.found else REFUSED


def train(args: argparse.Namespace) -> int:
    """Train a model. The same command again continues an interrupted run."""
    try:
        from .training import recipe, trainer

        settings = recipe.Recipe.read(args.recipe)
    except ModuleNotFoundError as error:
        raise SegWorldError(f"training needs {error.name}; run `pip install '.[train]'` in the checkout") from error
    trainer.train(settings, args.data, args.out, args.device, args.base_models, args.phase)
    print(f"model: {args.out}")
    return 0


def calibrate(args: argparse.Namespace) -> int:
    """Fit the refusal threshold to your own labelled photos, and save the model with it."""
    from . import calibration
    from .data.files import write_whole
    from .data.instructpart import read_records
    from .model import SegWorld

    records, source = read_records(args.data), model_folder(args.model)
    if (args.out / WEIGHTS_FILE).exists() and not args.out.samefile(source):
        raise SegWorldError(f"{args.out} already holds another model; name a new folder")
    model = SegWorld.load(source, args.device, args.base_models)
    fitted = calibration.calibrate(model, records)
    write_whole(args.out / WEIGHTS_FILE, lambda path: shutil.copyfile(source / WEIGHTS_FILE, path))
    model.network.config.model_copy(update={"threshold": fitted.threshold}).write(args.out)
    print(*(f"{name}: {value:.2f}" for name, value in asdict(fitted).items()), f"model: {args.out}", sep="\n")
    return 0


def doctor(args: argparse.Namespace) -> int:
    """Say what is wrong with this install."""
    from .doctor import diagnose

    return 0 if diagnose(args.model, args.device, args.base_models) else FAILED


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="segworld", description="From a photo and an intent to the mask of a part.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(run: Callable[[argparse.Namespace], int]) -> argparse.ArgumentParser:
        command = commands.add_parser(run.__name__, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        if run is not train:
            command.add_argument("--model", default=DEFAULT_MODEL, help="a preset or a trained folder (%(default)s)")
        command.add_argument("--device", default="auto", help="auto, cpu, cuda or cuda:N (%(default)s)")
        command.add_argument("--base-models", type=Path, metavar="FOLDER", help="use these instead of the hub's")
        return command

    segmenting, observing, training, calibrating, _ = map(add, (segment, observe, train, calibrate, doctor))
    for command in segmenting, observing:
        command.add_argument("image", type=Path)
        command.add_argument("--json", action="store_true", help="print one JSON object")
    segmenting.add_argument("intent", help='such as "I want to drink water"')
    segmenting.add_argument("--out", type=Path, default=Path("out"), help="the folder for the mask and overlay (out)")
    training.add_argument("recipe", type=Path, help="a YAML file, such as train/compact.yaml")
    training.add_argument("--phase", action="append", default=[], help="run only this phase; may be repeated")
    for command in training, calibrating:
        command.add_argument("--data", type=Path, required=True, help="a folder in InstructPart's layout")
        command.add_argument("--out", type=Path, required=True, help="the folder for the model")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        return int(args.run(args))
    except (SegWorldError, OSError) as error:
        print(f"segworld: {error}", file=sys.stderr)
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED

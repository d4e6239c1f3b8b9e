"""Commands that try a model out: `segment`, `observe` and `doctor`."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from ..chain import SEG, clean_intent
from ..imaging.images import read_image, write_image
from ..imaging.overlay import draw_objects, draw_overlay
from ..result import Instance
from .common import FAILED, REFUSED, Commands, add_command, add_model, load_model


def observe(args: argparse.Namespace) -> int:
    """Describe a photo, and list and draw its objects."""
    rgb = read_image(args.image)
    observation, picture = load_model(args).observe(rgb), args.out / f"{args.image.stem}-objects.png"
    write_image(picture, draw_objects(rgb, observation.objects))
    if args.json:
        found = {"found": list(map(asdict, observation.objects)), "picture": str(picture)}
        print(json.dumps(asdict(observation.context) | found))
    else:
        rows = (f"{own.id:3} {own.name} at {own.box}, confidence {own.confidence:.2f}" for own in observation.objects)
        print(observation.context, *rows, f"picture: {picture}", sep="\n")
    return 0


def segment(args: argparse.Namespace) -> int:
    """Outline the part of a photo that serves an intent. Exits with 3 if the model refuses."""
    rgb, intent = read_image(args.image), clean_intent(args.intent)
    model = load_model(args)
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
            "calibrated": result.calibrated,
            "chain": asdict(result.chain),
            "context": asdict(observation.context),
            "instances": list(map(_as_json, result.instances)),
            "ambiguous": result.ambiguous,
            "question": result.question,
            "alternatives": list(map(asdict, result.alternatives)),
        }
        print(json.dumps(report | {kind: str(path) for kind, path in files.items()}))
    else:
        ending = f"{SEG} {len(result.instances)} found, confidence {result.confidence:.2f}. {result.question}"
        print(observation.context, result.chain, ending.removesuffix(". ") if result.found else result.reason, sep="\n")
        print(*(f"{kind}: {path}" for kind, path in files.items()), sep="\n")
    return 0 if result.found else REFUSED


def _as_json(instance: Instance) -> dict[str, object]:
    plain = {name: getattr(instance, name) for name in ("box", "pixel", "confidence", "graspable")}
    return plain | {"object": instance.object and asdict(instance.object)}


def doctor(args: argparse.Namespace) -> int:
    """Say what is wrong with this install."""
    from .doctor import diagnose

    return 0 if diagnose(args.model, args.device, args.base_models, args.quantize) else FAILED


def register(commands: Commands) -> None:
    segmenting, observing, checking = (add_command(commands, run) for run in (segment, observe, doctor))
    for command in segmenting, observing, checking:
        add_model(command)
    for command in segmenting, observing:
        command.add_argument("image", type=Path)
        command.add_argument("--lessons", type=Path, metavar="FOLDER", help="as `segworld teach` writes them")
        command.add_argument("--json", action="store_true", help="print one JSON object")
        command.add_argument("--out", type=Path, default=Path("out"), help="the folder for the pictures (out)")
    segmenting.add_argument("intent", help='such as "I want to drink water"')

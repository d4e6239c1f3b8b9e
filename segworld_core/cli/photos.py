"""Commands that try a model out: `segment`, `observe` and `doctor`."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from ..chain import SEG, clean_intent
from ..imaging.images import read_image, write_image
from ..imaging.overlay import draw_overlay
from .common import FAILED, REFUSED, Commands, add_command, add_model, load_model


def observe(args: argparse.Namespace) -> int:
    """Describe a photo, with no instruction."""
    rgb = read_image(args.image)
    context = load_model(args).observe(rgb).context
    print(json.dumps(asdict(context)) if args.json else context)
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
            "instances": [{"box": i.box, "pixel": i.pixel, "confidence": i.confidence} for i in result.instances],
        }
        print(json.dumps(report | {kind: str(path) for kind, path in files.items()}))
    else:
        ending = f"{SEG} {len(result.instances)} found, confidence {result.confidence:.2f}"
        print(observation.context, result.chain, ending if result.found else result.reason, sep="\n")
        print(*(f"{kind}: {path}" for kind, path in files.items()), sep="\n")
    return 0 if result.found else REFUSED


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
        command.add_argument("--json", action="store_true", help="print one JSON object")
    segmenting.add_argument("intent", help='such as "I want to drink water"')
    segmenting.add_argument("--out", type=Path, default=Path("out"), help="the folder for the mask and overlay (out)")

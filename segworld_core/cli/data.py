"""`segworld data …`: the steps that build Intent2Part from labelled parts."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..chain import Chain
from ..data.clean_split import write_clean_split
from ..data.dataset import read_records
from ..data.record import by_photo, faults
from ..data.text import read_intents, write_intents
from ..errors import InputError
from .common import FAILED, LABELLED, Commands, add_base_models, add_command, add_device, positive

if TYPE_CHECKING:
    from ..data.labelling import Ask


def check(args: argparse.Namespace) -> int:
    """Open every photo and mask, and list the records that are broken."""
    records = read_records(args.data)
    broken, pairs = list(faults(records)), {(record.chain.object, record.chain.part) for record in records}
    counts = f"{len(records)} records, {len(by_photo(records))} photos, {len(pairs)} kinds of part"
    return _finish(broken, f"{counts}, {len(broken)} broken")


def contexts(args: argparse.Namespace) -> int:
    """Have a VLM describe each photo for Stage 0. The same command again continues."""
    from ..data.labelling import write_contexts

    left = write_contexts(read_records(args.data), _vlm(args), args.out)
    return _finish([f"{photo}: no scene or no objects; run again to retry" for photo in left], f"contexts: {args.out}")


def candidates(args: argparse.Namespace) -> int:
    """Have a VLM write candidate intents for each record. The same command again continues."""
    from ..data.labelling import write_candidates

    left = write_candidates(read_records(args.data), _vlm(args), args.out, args.count)
    return _finish([f"{record}: an empty reply; run again to retry" for record in left], f"candidates: {args.out}")


def pick(args: argparse.Namespace) -> int:
    """Choose each record's intent among the candidates that pass, and list the records that need a rewrite."""
    from ..data import selection

    if args.out.resolve() in map(Path.resolve, args.candidates):
        raise InputError(f"--out would overwrite the candidates in {args.out}")
    records = read_records(args.data)
    picked, failed = selection.pick(records, [read_intents(path) for path in args.candidates], args.keep)
    write_intents(args.out, picked)
    lines = [_verdict(r.photo, r.chain, text) for r, texts in failed.items() for text in texts]
    lines += [f"{record}: no candidates" for record, texts in failed.items() if not texts]
    return _finish(lines, f"{len(failed)} of {len(records)} records need a rewrite; intents: {args.out}")


def validate(args: argparse.Namespace) -> int:
    """List the intents in a file that break the paper's rules, with the reasons."""
    photos = read_intents(args.intents)
    verdicts = [_verdict(photo, c, text) for photo, own in photos.items() for c, texts in own.items() for text in texts]
    failures = list(filter(None, verdicts))
    return _finish(failures, f"{len(verdicts) - len(failures)} of {len(verdicts)} intents pass")


def clean(args: argparse.Namespace) -> int:
    """Derive test_clean: the test records whose base image is not in the training split."""
    test = read_records(args.test)
    kept = write_clean_split(test, read_records(args.train), args.out)
    print(f"{len(kept)} of {len(test)} records kept; test_clean: {args.out}")
    return 0


def _vlm(args: argparse.Namespace) -> "Ask":
    if args.endpoint is not None:
        from ..data.endpoint_vlm import endpoint_vlm

        return endpoint_vlm(args.endpoint, args.vlm)
    from ..data.local_vlm import local_vlm

    return local_vlm(args.vlm, args.device)


def _verdict(photo: str, chain: Chain, intent: str) -> str:
    """Empty for an intent that passes."""
    from ..data.intent_rules import violations

    reasons = "; ".join(violations(intent, chain))
    return reasons and f'{photo} ({chain.object} {chain.part}): "{intent}" {reasons}'


def _finish(problems: Sequence[str], summary: str) -> int:
    print(*problems, summary, sep="\n")
    return FAILED if problems else 0


def doors(args: argparse.Namespace) -> int:
    """Turn DoorDetect's boxed handles, and any further boxed parts, into part masks, with SAM2."""
    from ..data.door_detect import write_part_masks

    photos = write_part_masks(args.source, args.out, args.device, args.base_models, args.parts)
    return _finish([], f"{photos} photos in {args.out}")


def register(commands: Commands) -> None:
    about = "Check labelled parts, and build Intent2Part from them."
    steps = commands.add_parser("data", help=about, description=about).add_subparsers(required=True, metavar="STEP")
    checking, describing, writing, picking, validating, cleaning, outlining = (
        add_command(steps, run) for run in (check, contexts, candidates, pick, validate, clean, doors)
    )
    for step in checking, describing, writing, picking:
        step.add_argument("data", type=Path, help=LABELLED)
    for step in describing, writing:
        step.add_argument("--vlm", required=True, help="a hub name or a folder; with --endpoint, the name it serves")
        step.add_argument("--endpoint", metavar="URL", help="send the photos to this OpenAI-compatible server")
        add_device(step)
    for step in describing, writing, picking:
        step.add_argument("--out", type=_json_file, required=True, metavar="FILE", help="a .json file")
    writing.add_argument("--count", type=positive, default=3, help="candidates for each record (%(default)s)")
    picking.add_argument("candidates", type=Path, nargs="+", help="one file for each VLM, and any of your own")
    picking.add_argument("--keep", type=positive, default=1, help="intents for each record (%(default)s)")
    validating.add_argument("intents", type=Path)
    cleaning.add_argument("test", type=Path, help="the official test split")
    cleaning.add_argument("train", type=Path, help="the training split")
    cleaning.add_argument("--out", type=Path, required=True, help="a new folder")
    outlining.add_argument("source", type=Path, help="a folder with DoorDetect's images/ and labels/")
    outlining.add_argument("--out", type=Path, required=True, help="a new folder")
    outlining.add_argument("--parts", type=Path, metavar="FILE", help="boxes of further parts, by photo and chain")
    add_base_models(outlining)


def _json_file(name: str) -> Path:
    if not name.lower().endswith(".json"):
        raise argparse.ArgumentTypeError("must end in .json")
    return Path(name)

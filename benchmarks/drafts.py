"""Counts the passes that real intents take, and checks in float32 that drafting changes no word.

python benchmarks/drafts.py CASES.jsonl [--scenes N], with cases as `segworld eval` reads them
"""

import argparse
import random
import sys
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

import numpy as np
import torch
from speed.baselines import OneTokenAPass

from segworld_core import Chain, Context, SegWorld
from segworld_core.evaluation.case import scene
from segworld_core.evaluation.case_file import read_case_file
from segworld_core.language import reasoner


def write(model: SegWorld, rgb: np.ndarray, intents: list[str]) -> tuple[list[Context | Chain], list[int]]:
    """The context, then each intent's chain; and the passes that each took."""
    passes = [0]

    def count(*_: object) -> None:
        passes[-1] += 1

    with model.network.backbone.register_forward_hook(count):
        observation = model.observe(rgb)
        texts: list[Context | Chain] = [observation.context]
        for intent in intents:
            passes.append(0)
            texts.append(model.ground(observation, intent).chain)
    return texts, passes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--scenes", type=int, default=30, help="how many, drawn at random")
    parser.add_argument("--model", default="compact")
    args = parser.parse_args()

    intents = defaultdict(list)
    for case in read_case_file(args.cases):
        intents[case.photos].append(case.instruction)
    with patch("segworld_core.model.pick_dtype", return_value=torch.float32):
        model = SegWorld.load(args.model, compile=False)
    counts: dict[str, list[int]] = defaultdict(list)
    differences = 0
    for photos in random.Random(0).sample(list(intents), min(args.scenes, len(intents))):
        drafted = write(model, scene(photos), intents[photos])
        with patch.object(reasoner, "Cursor", OneTokenAPass):
            plain = write(model, scene(photos), intents[photos])
        differences += sum(ours != theirs for ours, theirs in zip(drafted[0], plain[0], strict=True))
        for way, (_, passes) in ("drafted", drafted), ("one token a pass", plain):
            counts[f"observation, {way}"].append(passes[0])
            counts[f"intent, {way}"] += passes[1:]
    for name, passes in counts.items():
        print(f"{name:32}median {np.median(passes):.0f} passes, 95% {np.percentile(passes, 95):.0f}, n={len(passes)}")
    print(f"{differences} contexts and chains differ")
    sys.exit(differences > 0)


if __name__ == "__main__":
    main()

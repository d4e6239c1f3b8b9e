"""Times this checkout against another, such as a release, through the interfaces that both have.

    git worktree add ../release 7b4063e
    python benchmarks/against.py ../release photo.jpg ...

The two take turns, so that a machine's drift falls on both. No observation is asked the same thing twice.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
INTENTS = (
    "I want to drink water",
    "Pick up the cup",
    "I need to slice this loaf",
    "Where is the bottle?",
    "Open the fridge",
    "Hand me the spoon",
    "I want to sit down",
)
Times = dict[str, list[float]]


def through_python(photos: list[Path]) -> Times:
    import numpy as np
    from PIL import Image

    from segworld_core import SegWorld

    model, times = SegWorld.load(), defaultdict(list)
    frames = [np.array(Image.open(photo).convert("RGB").resize((640, 480))) for photo in photos]
    warm = model.observe(frames[0][:, ::-1].copy())
    for intent in INTENTS:
        model.ground(warm, intent)

    def timed(case: str, work: Callable[..., Any], *inputs: Any) -> Any:
        start, result = time.perf_counter(), work(*inputs)
        times[case].append(time.perf_counter() - start)
        return result

    for frame in frames:
        seen = timed("First observation", model.observe, frame)
        for intent in INTENTS:
            if timed("Intent, scene unchanged", model.ground, seen, intent).found:
                times["The same, of those answered"].append(times["Intent, scene unchanged"][-1])
        for intent in INTENTS[:2]:
            case = "Intent on a new frame, given the context"
            timed(case, lambda *asked: model.ground(model.observe(*asked[:2]), asked[2]), frame, seen.context, intent)
    return times


def in_checkout(checkout: Path, photos: list[Path]) -> Times:
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    command = [sys.executable, __file__, "--child", str(checkout), *map(str, photos)]
    times = json.loads(subprocess.check_output(command, env=environment, cwd=checkout))
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "segworld_core", "segment", str(photos[0]), INTENTS[0], "--out", out]
        start = time.perf_counter()
        ended = subprocess.run(command, env=environment, cwd=checkout, stdout=subprocess.DEVNULL)
        assert ended.returncode in (0, 3)
    return times | {"segworld segment": [time.perf_counter() - start]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("other", type=Path)
    parser.add_argument("photos", type=lambda name: Path(name).resolve(), nargs="+")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.child:
        print(json.dumps(through_python(args.photos)))
        return
    sides: tuple[Times, Times] = defaultdict(list), defaultdict(list)
    for _ in range(args.rounds):
        for checkout, times in zip((args.other.resolve(), ROOT), sides, strict=True):
            for case, runs in in_checkout(checkout, args.photos).items():
                times[case] += runs
    print(f"{'Medians':44}{'other':>10}{'this':>10}{'sooner':>8}  runs")
    for case in sides[1]:
        theirs, ours = (statistics.median(times[case]) for times in sides)
        print(f"{case:44}{1000 * theirs:7.0f} ms{1000 * ours:7.0f} ms{theirs / ours:7.2f}×{len(sides[1][case]):6}")


if __name__ == "__main__":
    main()

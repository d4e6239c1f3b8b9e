"""Times the Python API and the command line: `python benchmarks/latency.py [--model M] [--device D]`."""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from segworld_core import SegWorld
from segworld_core.images import read_image

PHOTO = Path(__file__).parents[1] / "test/data/coffee.jpg"
SIZES = (640, 480), (1920, 1080), (3840, 2160)
INTENTS = (
    "I want to drink water",
    "My hands are freezing and this coffee is warm",
    "The sugar has sunk to the bottom",
    "Where is the handle of the spoon?",
    "Pour me some more",
    "My legs are tired",
    "This loaf needs to be in slices",
    "Good morning",
)


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def report(name: str, times: list[float]) -> None:
    median, slow = np.percentile(times, [50, 95]) * 1000
    print(f"{name:34} median {median:7.0f} ms   95% {slow:7.0f} ms   n={len(times)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="compact")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "segworld_core", "segment", str(PHOTO), INTENTS[0], "--out", out]
        command += ["--model", args.model, "--device", args.device]
        report("segworld segment, start to end", [seconds(partial(subprocess.check_output, command))])

    model, photo = SegWorld.load(args.model, args.device), read_image(PHOTO)
    print(f"{args.model} on {model.device} in {model.network.dtype}")
    for size in SIZES:
        frame, name = cv2.resize(photo, size), "{}x{}".format(*size)
        observation = model.observe(frame)  # also warms up
        for case, calls in {
            "observe": [partial(model.observe, frame)],
            "observe, context given": [partial(model.observe, frame, observation.context)],
            "ground": [partial(model.ground, observation, intent) for intent in INTENTS],
        }.items():
            report(f"{name} {case}", [seconds(call) for call in calls * args.repeats])
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6:.2f} GB")


if __name__ == "__main__":
    main()

"""What every part of the benchmark shares: its inputs, its clock and its tables."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch

from segworld_core.imaging.images import read_image

ROOT = Path(__file__).parents[2]
PHOTO = ROOT / "test/data/coffee.jpg"
FRAME_SIZES = (640, 480), (1920, 1080), (3840, 2160)
INTENTS = (
    "I want to drink water",
    "My hands are freezing and this coffee is warm",
    "The sugar has sunk to the bottom",
    "Where is the handle of the spoon?",
    "Pour me some more",
    "I could use a sip of something hot",
    "What do I stir this with?",
    "This loaf needs to be in slices",
)
INTENT, MISSED, NEW_FRAME = "intent, scene unchanged", "intent, every draft missed", "intent, new frame"
OBSERVATION, FOLLOWING = "observation, the first", "observation, after the camera moved a little"
TEXT_ONLY = "observation, without the mask's encoders"

Times = dict[str, list[float]]  # seconds, by case


@dataclass(frozen=True)
class Setting:
    model: str
    device: str
    quantize: str
    photos: tuple[Path, ...]
    repeats: int
    compile: bool = True
    replay: bool = False  # whether the model has random weights, and so must be told what to write

    def frames(self, size: tuple[int, int] = FRAME_SIZES[0]) -> list[np.ndarray]:
        return [cv2.resize(read_image(photo), size) for photo in self.photos]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    for index in range(torch.cuda.device_count() * torch.cuda.is_initialized()):
        torch.cuda.synchronize(index)
    return time.perf_counter() - start


def timed(calls: Iterable[Callable[[], object]], repeats: int) -> list[float]:
    """The first call also runs once untimed."""
    calls = list(calls)
    calls[0]()
    return [seconds(call) for call in calls * repeats]


def report(title: str, times: Times) -> None:
    print(f"\n{title:56}{'median':>10}{'95%':>10}  runs")
    for case, runs in times.items():
        median, slow = np.percentile(runs, [50, 95]) * 1000
        print(f"  {case:54}{median:7.0f} ms{slow:7.0f} ms{len(runs):6}", flush=True)


def report_ratios(ours: Times, others: dict[str, Times]) -> None:
    print("\nHow many times sooner SegWorld answers, by medians")
    for name, times in others.items():
        # A baseline has no drafts to miss, and the usual way encodes the frame for every intent.
        pairs = {INTENT: INTENT, MISSED: INTENT, NEW_FRAME: NEW_FRAME if NEW_FRAME in times else INTENT}
        for case, theirs in (pairs | {OBSERVATION: OBSERVATION, FOLLOWING: OBSERVATION}).items():
            if theirs in times:
                ratio = f"{np.median(times[theirs]) / np.median(ours[case]):7.2f}"
                if theirs == OBSERVATION and TEXT_ONLY in times:
                    ratio += f"   ({np.median(times[TEXT_ONLY]) / np.median(ours[case]):.2f} against its text alone)"
                print(f"  {f'{name}: {case}':72}{ratio}", flush=True)

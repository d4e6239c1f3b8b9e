"""What a table of 50 objects costs beside one of 10: python benchmarks/crowded.py PHOTO...

The objects that the model lists in the photos are cut out and laid on a plain table. The first ten are on both.
"""

import argparse
import itertools
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from segworld_core import Context, SegWorld
from segworld_core.imaging.images import read_image

COLUMNS, ROWS, CELL = 10, 5, 128
FEW, ASKED = 10, 6


def cut_outs(model: SegWorld, photos: list[Path]) -> list[tuple[str, np.ndarray]]:
    things = []
    for rgb in map(read_image, photos):
        for thing in model.observe(rgb, Context()).objects:
            x, y, width, height = thing.box
            scale = 0.85 * CELL / max(width, height)
            things.append((thing.name, cv2.resize(rgb[y : y + height, x : x + width], None, fx=scale, fy=scale)))
    return list(itertools.islice(itertools.cycle(things), COLUMNS * ROWS))


def table(pictures: list[np.ndarray]) -> np.ndarray:
    rgb = np.full((ROWS * CELL, COLUMNS * CELL, 3), 150, np.uint8)
    for cell, picture in zip(np.random.default_rng(0).permutation(COLUMNS * ROWS), pictures, strict=False):
        top, left = CELL * (cell // COLUMNS) + 8, CELL * (cell % COLUMNS) + 8
        rgb[top : top + picture.shape[0], left : left + picture.shape[1]] = picture
    return rgb


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def costs(model: SegWorld, rgb: np.ndarray, intents: list[str]) -> dict[str, list[float]]:
    def on_a_new_frame(intent: str) -> None:
        model.ground(model.observe(rgb, Context()), intent)

    seen = model.observe(rgb)
    return {
        "Observation": [seconds(partial(model.observe, rgb)) for _ in range(2)],
        "Intent, scene unchanged": [seconds(partial(model.ground, seen, intent)) for intent in intents],
        "Intent on a new frame": [seconds(partial(on_a_new_frame, intent)) for intent in intents],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("photos", type=Path, nargs="+")
    photos, model = parser.parse_args().photos, SegWorld.load()
    model.warm_up()
    names, pictures = map(list, zip(*cut_outs(model, photos), strict=True))
    intents = [f"Pick up the {name}" for name in dict.fromkeys(names[:FEW])][:ASKED]
    few, many = (costs(model, table(pictures[:count]), intents) for count in (FEW, len(pictures)))
    for case in few:
        low, high = statistics.median(few[case]), statistics.median(many[case])
        print(f"{case}: {low:.2f} s with {FEW} objects and {high:.2f} s with {len(pictures)}, {high / low:.2f} times")


if __name__ == "__main__":
    main()

"""The real node around a model that outlines orange blobs, and that a test can watch, hold and break.

The `model` parameter names a folder. Every call is logged to `events` there, and these files steer the model:
`hold_<call>` keeps that call stepping for as long as it exists, `fail_<call>` makes it raise, `step` holds its seconds.
"""

import time
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from segworld_core import Chain, Context, Instance, Interrupted, Refusal, Result, SegWorldError
from segworld_core.imaging.images import check_frame


@dataclass
class Observation:
    mask: np.ndarray
    instances: tuple[Instance, ...]
    context: Context


def context_of(instances):
    return Context("a table", ("table", "mug") if instances else ("table",))


class BlobModel:
    device = "cpu"

    def __init__(self, model, **options):
        self.folder = Path(model)
        if not self.folder.is_dir():
            raise SegWorldError(f"no model at {model}; download it first")
        self.work("load", None)

    def __del__(self):
        if self.folder.is_dir():
            self.log("freed")

    def log(self, event):
        with (self.folder / "events").open("a") as file:
            print(event, file=file)

    def work(self, call, should_stop):
        self.log(call)
        if (self.folder / f"fail_{call}").exists():
            raise MemoryError("out of memory")
        step = self.folder / "step"
        end = time.monotonic() + (float(step.read_text() or 0) if step.exists() else 0)
        while time.monotonic() < end or (self.folder / f"hold_{call}").exists():
            if should_stop and should_stop():
                self.log(f"{call} interrupted")
                raise Interrupted
            time.sleep(0.02)

    def observe(self, rgb, context=None, should_stop=None, previous=None):
        check_frame(rgb)
        self.work("encode" if context else "observe", should_stop)
        mask = rgb[..., 0] > 150
        _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
        instances = [
            Instance((x, y, w, h), labels[y : y + h, x : x + w] == label, (x + w // 2, y + h // 2), 0.9)
            for label, (x, y, w, h, _) in enumerate(stats[1:], 1)
        ]
        return Observation(mask, tuple(instances), context or context_of(instances))

    def describe(self, observation, should_stop=None):
        self.work("describe", should_stop)
        return replace(observation, context=context_of(observation.instances))

    def ground(self, observation, intent, on_level=None, should_stop=None):
        chain = Chain("mug", "hold", "handle", affordance=intent)  # so that each goal's answer is its own
        for level, text in chain.levels().items():
            on_level(level, text)
        self.work("ground", should_stop)
        mask = observation.mask
        # Like the real model, it overlooks what its context does not mention.
        if intent == "unsupported" or "mug" not in observation.context.objects or not observation.instances:
            refusal = Refusal.UNSUPPORTED_TARGET if intent == "unsupported" else Refusal.NO_TARGET
            return Result(chain, np.zeros_like(mask), 0.0, refusal=refusal, reason=refusal.value)
        return Result(chain, mask, 0.9, observation.instances)


if __name__ == "__main__":
    from segworld_ros.programs.segworld_node import main

    main(BlobModel)

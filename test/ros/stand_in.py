"""The real node around a model that outlines orange blobs, and that a test can watch, hold and break.

The `model` parameter names a folder. Every call is logged to `events` there, and these files steer the model:
`hold_<call>` keeps that call stepping for as long as it exists, `fail_<call>` makes it raise, `step` holds its seconds,
`ignore_context` makes its answers independent of the context, and `mask` names an image to outline in place of blobs.
A lesson names the blob at its mark, and the last one's arguments are in `lesson`.
"""

import json
import time
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from segworld_core import Chain, Context, InputError, Instance, Interrupted, Refusal, Result, SceneObject, SegWorldError
from segworld_core.imaging.images import check_frame

REFUSALS = {"unsupported": Refusal.UNSUPPORTED_TARGET, "nice weather": Refusal.NOT_A_REQUEST}


@dataclass
class Observation:
    shape: tuple[int, int]
    instances: tuple[Instance, ...]
    context: Context
    last_id: int
    turns: int | None

    @property
    def objects(self):
        return tuple(part.object for part in self.instances)


def context_of(instances):
    return Context("a table", ("table", "mug") if instances else ("table",))


class BlobModel:
    device = "cpu"
    threshold = 0.5

    def __init__(self, model, **options):
        self.folder = Path(model)
        if not self.folder.is_dir():
            raise SegWorldError(f"no model at {model}; download it first")
        self.taught = {}
        self.work("load", None)

    @property
    def reads_context(self):
        return not (self.folder / "ignore_context").exists()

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

    def observe(self, rgb, context=None, should_stop=None, previous=None, earlier=None, turns=None, restless=None):
        check_frame(rgb)
        self.work("encode" if context else "observe", should_stop)
        given = self.folder / "mask"
        blobs = cv2.imread(given.read_text(), cv2.IMREAD_GRAYSCALE) if given.exists() else rgb[..., 0] > 150
        _, labels, stats, _ = cv2.connectedComponentsWithStats(blobs.astype(np.uint8))
        instances, last_id = [], earlier.last_id if earlier else 0
        for label, (x, y, w, h, _) in enumerate(stats[1:].tolist(), 1):
            known = [o.id for o in (earlier.objects if earlier else ()) if np.hypot(o.box[0] - x, o.box[1] - y) < w]
            last_id += not known
            names = (name for name, (u, v) in self.taught.items() if x <= u < x + w and y <= v < y + h)
            mug = SceneObject(known[0] if known else last_id, next(names, "mug"), (x, y, w, h), 0.8)
            mask = labels[y : y + h, x : x + w] == label
            instances.append(Instance(mug.box, mask, (x + w // 2, y + h // 2), 0.9, mug, graspable=True))
        return Observation(rgb.shape[:2], tuple(instances), context or context_of(instances), last_id, turns)

    def complete(self, observation, should_stop=None, close_ups=8):
        """Its observations leave nothing for later, unless it is told to wait here."""
        if (self.folder / "hold_complete").exists():
            self.work("complete", should_stop)

    def teach(self, name, rgb, **lesson):
        self.work("teach", None)
        (self.folder / "lesson").write_text(json.dumps(lesson))
        x, y, w, h = lesson["box"] or (*lesson["pixel"], 0, 0)
        self.taught[name] = x + w / 2, y + h / 2

    def forget(self, name):
        if not self.taught.pop(name, None):
            raise InputError(f"no lesson is named {name!r}")

    def describe(self, observation, should_stop=None):
        self.work("describe", should_stop)
        return replace(observation, context=context_of(observation.instances))

    def ground(self, observation, intent, on_level=None, should_stop=None, follows=None, depth=None):
        said = f"turns {observation.turns}" if intent == "which way is up" else intent
        chain = Chain("mug", "grasp", "handle", affordance=said)  # so that each goal's answer is its own
        for level, text in chain.levels().items():
            on_level(level, text)
        self.work("ground", should_stop)
        found, extras = observation.instances, {}
        if intent in REFUSALS:
            return refusal(observation, chain, REFUSALS[intent])
        if intent == "the mug" and len(found) > 1:
            extras["question"] = "The left one or the right one?"
        elif intent == "the right one":
            offered = {part.object.id for part in follows.instances} if follows else ()
            found = sorted((part for part in found if part.object.id in offered), key=lambda part: part.box)[-1:]
        elif intent == "the nearest mug":
            found = [] if depth is None else sorted(found, key=lambda part: depth[part.pixel[::-1]])[:1]
        elif intent == "any mug":
            found, extras["alternatives"] = found[:1], observation.objects[1:]
        return self.answer(observation, chain, found, **extras)

    def ground_chain(self, observation, chain, object_id=None):
        if chain.action not in ("", "grasp", "open", "press", "cut"):
            raise InputError(f"unknown action '{chain.action}'")
        self.work("ground_chain", None)
        chain = Chain(chain.object or "mug", chain.action or "grasp", chain.part or "handle")
        found = [
            replace(part, graspable=chain.action in ("grasp", "open"))
            for part in observation.instances
            if chain.object in ("mug", "drawer") and object_id in (None, part.object.id)
        ]
        return self.answer(observation, chain, found)

    def answer(self, observation, chain, found, **extras):
        # A model that reads its context overlooks what that does not mention.
        if not found or self.threshold > 0.9 or (self.reads_context and "mug" not in observation.context.objects):
            return refusal(observation, chain, Refusal.NO_TARGET)
        mask = np.zeros(observation.shape, bool)
        for part in found:
            x, y, w, h = part.box
            mask[y : y + h, x : x + w] |= part.mask
        return Result(chain, mask, 0.9, tuple(found), **extras)


def refusal(observation, chain, kind):
    return Result(chain, np.zeros(observation.shape, bool), 0.0, refusal=kind, reason=kind.value)


if __name__ == "__main__":
    from segworld_ros.programs.segworld_node import main

    main(BlobModel)

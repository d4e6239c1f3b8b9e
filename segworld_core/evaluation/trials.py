"""Puts cases to a model."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import cv2
import numpy as np
from tqdm import tqdm

from ..chain import Chain, Context
from ..imaging.images import read_image
from .case import Case, Photo, scene

if TYPE_CHECKING:
    from ..model import SegWorld

RIGHT_IOU = 0.5
SLACK = 4  # pixels by which a target may miss the truth, since outlines of pens and forks are thin
SPECK_PIXELS, SPECK_SHARE = 20, 1 / 200  # in a room, a mask this small (or this share of the object) is no answer
SMALL_MASK = 256, 256  # as it is kept for the report, since thousands at full size would not fit in memory


@dataclass(frozen=True, eq=False)
class Trial:
    """A case, and what the model made of it."""

    case: Case
    confidence: float
    area: int  # of the model's mask, in pixels; 0 is a refusal
    true_area: int
    overlap: int
    chain: Chain = field(default_factory=Chain)
    context: Context = field(default_factory=Context)
    reason: str = ""
    seconds: float = 0.0  # in `ground`
    mask_bits: bytes = b""  # at SMALL_MASK's size
    heat: np.ndarray | None = None
    on_target: bool = False  # whether the first target's pixel lies on the truth
    cues: Mapping[str, float] = field(default_factory=dict)  # of the first target

    @property
    def found(self) -> bool:
        return self.area > 0

    @property
    def union(self) -> int:
        return self.area + self.true_area - self.overlap

    @property
    def score(self) -> float:
        """0..1. It is the IoU wherever the part's own mask is known."""
        if not self.case.answerable:
            return float(not self.found)
        if self.case.regions:
            return float(self.on_target)
        if self.case.suite == "rooms":  # the truth is the whole object, on which most of the mask must lie
            return float(
                2 * self.overlap > self.area and self.overlap > max(SPECK_PIXELS, SPECK_SHARE * self.true_area)
            )
        return self.overlap / self.union

    @property
    def right_mask(self) -> bool:
        return self.found and self.score >= RIGHT_IOU

    def small_mask(self) -> np.ndarray:
        return np.unpackbits(np.frombuffer(self.mask_bits, np.uint8)).reshape(SMALL_MASK)


def run_trials(model: "SegWorld", cases: Sequence[Case]) -> Iterator[Trial]:
    """Cases with a lesson go last, once all their lessons have been taught."""
    yield from _run(model, [case for case in cases if not case.lesson])
    for shown in dict.fromkeys(case.lesson for case in cases if case.lesson):
        model.teach(shown.name, read_image(shown.file), box=shown.box)
    yield from _run(model, [case for case in cases if case.lesson])


def _run(model: "SegWorld", cases: Sequence[Case]) -> Iterator[Trial]:
    """Each scene is observed once, and each photo's context is written once."""
    groups: dict[tuple[tuple[Photo, ...], Photo | None], list[Case]] = {}
    # Cases with a borrowed context go last, when that context is likely to have been written already.
    for case in sorted(cases, key=lambda case: case.context_from is not None):
        groups.setdefault((case.photos, case.context_from), []).append(case)
    contexts: dict[tuple[Photo, ...], Context] = {}
    for (photos, source), group in tqdm(groups.items(), desc="scenes", disable=None if cases else True):
        if source and (source,) not in contexts:
            contexts[source,] = model.observe(scene((source,))).context
        observation = model.observe(scene(photos), context=contexts[source,] if source else None)
        if not source:
            contexts[photos] = observation.context
        for case in group:
            truth = case.truth(observation.shape)
            start = time.perf_counter()
            result = model.ground(observation, case.instruction)
            seconds = time.perf_counter() - start
            small = cv2.resize(result.mask.astype(np.uint8), SMALL_MASK, interpolation=cv2.INTER_NEAREST_EXACT)
            yield Trial(
                case,
                float(result.confidence),
                area=int(result.mask.sum()),
                true_area=int(truth.sum()),
                overlap=int(result.mask[truth].sum()),
                chain=result.chain,
                context=observation.context,
                reason=result.reason,
                seconds=seconds,
                mask_bits=np.packbits(small > 0).tobytes(),
                heat=result.heat,
                on_target=any(lies_on(first.pixel, truth) for first in result.instances[:1]),
                cues=result.instances[0].cues if result.instances else {},
            )


def lies_on(pixel: tuple[int, int], truth: np.ndarray) -> bool:
    return bool(truth[cv2.circle(np.zeros(truth.shape, np.uint8), pixel, SLACK, 1, cv2.FILLED) > 0].any())

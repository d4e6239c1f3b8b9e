"""Fits a model's refusal threshold to labelled photos that it was not trained on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from tqdm import tqdm

from .data.instructpart import Record, by_photo
from .errors import InputError
from .model import SegWorld

RIGHT_IOU = 0.5


@dataclass(frozen=True)
class Trial:
    confidence: float
    iou: float | None  # None: the object is absent, so any mask is wrong


@dataclass(frozen=True)
class Calibration:
    threshold: float
    answered: float  # the share of present targets that get a mask at this threshold
    refused: float  # the share of absent ones that do not
    auroc: float  # how well confidence ranks right masks above wrong ones, among those returned


def run_trials(model: SegWorld, records: list[Record]) -> Iterator[Trial]:
    """Ask each photo for its own parts, and for as many parts of objects that its records do not name."""
    unseen = [record for record in records if record.photo not in model.network.config.trained_on]
    if len({record.chain.object for record in unseen}) < 2:
        raise InputError("calibration needs photos of at least two kinds of object that the model was not trained on")
    rng = Random(0)
    for own in tqdm(by_photo(unseen).values(), desc="calibrating"):
        observation = model.observe(own[0].load()[0])
        others = [r for r in unseen if not any(set(r.chain.object.split()) & set(o.chain.object.split()) for o in own)]
        for record in own:
            result, truth = model.ground(observation, record.instructions[0]), record.load()[1]
            yield Trial(result.confidence, float((result.mask & truth).sum() / (result.mask | truth).sum()))
            if others:
                yield Trial(model.ground(observation, rng.choice(others).instructions[0]).confidence, None)


def auroc(right: Sequence[float], wrong: Sequence[float]) -> float:
    """The chance that a right mask has more confidence than a wrong one."""
    return float((np.sign(np.subtract.outer(right, wrong)).mean() + 1) / 2) if right and wrong else float("nan")


def fit(trials: Sequence[Trial]) -> Calibration:
    """The threshold that loses the fewest right masks plus lets through the fewest masks of absent objects."""
    right = np.array([t.confidence for t in trials if t.iou is not None and t.iou >= RIGHT_IOU])
    present = np.array([t.confidence for t in trials if t.iou is not None])
    absent = np.array([t.confidence for t in trials if t.iou is None])
    if not len(right) or not len(absent):
        raise InputError("no threshold can be fitted: that takes at least one right mask and one absent object")
    candidates = np.linspace(0.01, 0.99, 99)[:, None]
    errors = (right < candidates).mean(axis=1) + (absent >= candidates).mean(axis=1)
    threshold = round(float(np.quantile(candidates[errors == errors.min()], 0.5, method="lower")), 2)
    wrong = [t.confidence for t in trials if t.confidence >= threshold and (t.iou or 0) < RIGHT_IOU]
    ranking = auroc(right[right >= threshold].tolist(), wrong)
    return Calibration(threshold, float((present >= threshold).mean()), float((absent < threshold).mean()), ranking)


def calibrate(model: SegWorld, records: list[Record]) -> Calibration:
    """Leaves the model using the fitted threshold."""
    stored, model.threshold = model.threshold, 0.0
    try:
        calibration = fit(list(run_trials(model, records)))
        stored = calibration.threshold
    finally:
        model.threshold = stored
    return calibration

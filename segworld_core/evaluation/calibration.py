"""Fits a model's confidence, and then its threshold, to labelled photos that it was not trained on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..data.record import base_image
from ..errors import InputError
from .case import Case
from .metrics import pairwise_wins
from .trials import Trial, run_trials

if TYPE_CHECKING:
    from ..model import SegWorld

WORDINGS = "intent", "reasoning", "referring"  # least direct first, as absent objects are asked for
DEFAULT_TRUST = 0.95
MIN_THRESHOLD = 0.5  # an answer that is more likely wrong than right is never given
PRIOR = 1.0  # how firmly each weight is held to the model's own, so that a few photos move it little
UNFITTED = "behind_best", "surroundings"  # these choose among boxes, and first targets do not show the boxes that lost
FOLDS, NEWTON_STEPS = 5, 100
BANDS = 0, 0.1, 0.3, 0.5, 0.7, 0.85, 0.95, 1


class Band(NamedTuple):
    """The first targets whose confidence lies in a range."""

    low: float
    high: float
    answers: int
    confidence: float  # their mean
    right: float  # the share of them


@dataclass(frozen=True)
class Calibration:
    """Each photo's answers are judged by weights that were fitted without that photo."""

    cue_weights: dict[str, float]
    threshold: float
    trust: float  # the share of answers that are right, at this threshold
    answered: float  # the share of present targets that get a mask
    refused: float  # the share of absent ones that do not
    auroc: float  # how well confidence ranks right first targets above wrong ones
    reliability: tuple[Band, ...]

    def __str__(self) -> str:
        figures = {name: getattr(self, name) for name in ("threshold", "trust", "answered", "refused", "auroc")}
        lines = [f"{name}: {'undefined' if np.isnan(value) else f'{value:.2f}'}" for name, value in figures.items()]
        bands = ("{:.2f}-{:.2f}  {:8}  {:4.2f}  {:5.2f}".format(*band) for band in self.reliability)
        return "\n".join([*lines, "confidence  answers  mean  right", *bands])


def choose_cases(cases: Sequence[Case], trained_on: Sequence[str]) -> list[Case]:
    """On unseen photos: cases with regions, rooms, absent objects, and parts in the data's least direct wording."""
    seen = set(map(base_image, trained_on))
    unseen = [case for case in cases if not case.shows_any(seen)]
    suites = {case.suite for case in unseen}
    wording = next((suite for suite in WORDINGS if suite in suites), None)
    chosen = [case for case in unseen if case.regions is not None or case.suite in (wording, "absent", "rooms")]
    if not any(case.answerable for case in chosen):
        raise InputError("calibration needs masks or regions on photos that the model was not trained on")
    if all(case.answerable for case in chosen):
        raise InputError(
            "calibration needs absent objects to ask for: among the photos that the model was not trained on, "
            "give cases with no regions, or two kinds of object that share neither an action nor a word of their names"
        )
    return chosen


def fit(trials: Sequence[Trial], prior: Mapping[str, float], trust: float = DEFAULT_TRUST) -> Calibration:
    """The threshold is the lowest at which `trust` of the answers are right, or else the one that comes nearest."""
    answers = [trial for trial in trials if trial.found]
    right = np.array([trial.on_target for trial in answers], bool)
    if not right.any():
        raise InputError("nothing can be fitted: that takes at least one right mask")
    cues = np.array([[trial.cues.get(name, 0.0) for name in prior] for trial in answers])
    start, confidence = np.array(list(prior.values())), np.empty(len(answers))
    firmness = np.array([1e6 if name in UNFITTED else PRIOR for name in prior])
    folds = np.unique([trial.case.photo for trial in answers], return_inverse=True)[1] % FOLDS
    for held in (folds == fold for fold in range(FOLDS)):
        confidence[held] = _sigmoid(cues[held] @ _regression(cues[~held], right[~held], start, firmness))

    thresholds = np.arange(round(100 * MIN_THRESHOLD), 100) / 100
    passes = confidence >= thresholds[:, None]
    trusts = (passes & right).sum(axis=1) / passes.sum(axis=1).clip(min=1)
    best = trusts.clip(max=trust).argmax()
    answerable = np.array([trial.case.answerable for trial in answers])
    present = sum(trial.case.answerable for trial in trials)
    wins = pairwise_wins(confidence, right)
    return Calibration(
        dict(zip(prior, _regression(cues, right, start, firmness).round(3).tolist(), strict=True)),
        float(thresholds[best]),
        float(trusts[best]),
        answered=(passes[best] & answerable).sum() / present,
        refused=1 - (passes[best] & ~answerable).sum() / max(len(trials) - present, 1),
        auroc=wins.mean() if wins.size else np.nan,
        reliability=_reliability(confidence, right),
    )


def calibrate(model: "SegWorld", cases: Sequence[Case], trust: float = DEFAULT_TRUST) -> Calibration:
    stored, model.threshold = model.threshold, 0.0
    try:
        return fit(list(run_trials(model, cases)), model.network.config.rules.cue_weights, trust)
    finally:
        model.threshold = stored


def _sigmoid(logits: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(logits / 2)) / 2


def _regression(cues: np.ndarray, right: np.ndarray, start: np.ndarray, firmness: np.ndarray) -> np.ndarray:
    """Logistic regression on N×C cues, with a Gaussian prior around `start` whose precisions are `firmness`."""
    weights = start.copy()
    for _ in range(NEWTON_STEPS):
        chances = _sigmoid(cues @ weights)
        gradient = cues.T @ (chances - right) + firmness * (weights - start)
        curvature = (cues.T * chances * (1 - chances)) @ cues + np.diag(firmness)
        step = np.linalg.solve(curvature, gradient)
        weights -= step / max(1.0, np.abs(cues @ step).max(initial=0))  # a full step overshoots where it saturates
    return weights


def _reliability(confidence: np.ndarray, right: np.ndarray) -> tuple[Band, ...]:
    band_of = np.digitize(confidence, BANDS[1:-1])
    return tuple(
        Band(low, high, int(own.sum()), float(confidence[own].mean()), float(right[own].mean()))
        for index, (low, high) in enumerate(pairwise(BANDS))
        if (own := band_of == index).any()
    )

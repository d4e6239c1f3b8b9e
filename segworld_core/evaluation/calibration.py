"""Fits a model's refusal threshold to labelled photos that it was not trained on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from ..data.record import base_image
from ..errors import InputError
from .case import Case
from .metrics import auroc
from .trials import Trial, run_trials

if TYPE_CHECKING:
    from ..model import SegWorld

WORDINGS = "intent", "reasoning", "referring"  # least direct first, as absent objects are asked for


@dataclass(frozen=True)
class Calibration:
    threshold: float
    answered: float  # the share of present targets that get a mask at this threshold
    refused: float  # the share of absent ones that do not
    auroc: float  # how well confidence ranks right masks above wrong ones, among those returned


def choose_cases(cases: Sequence[Case], trained_on: Sequence[str]) -> list[Case]:
    """On unseen photos: the absent objects, and the present parts in the least direct wording that the data has."""
    seen = set(map(base_image, trained_on))
    unseen = [case for case in cases if not case.shows_any(seen)]
    suites = {case.suite for case in unseen}
    wording = next((suite for suite in WORDINGS if suite in suites), None)
    if not wording:
        raise InputError("calibration needs masks on photos that the model was not trained on")
    if "absent" not in suites:
        raise InputError(
            "calibration needs absent objects to ask for: among the photos that the model was not trained on, "
            "give two kinds of object that share neither an action nor a word of their names"
        )
    return [case for case in unseen if case.suite in (wording, "absent")]


def fit(trials: Sequence[Trial]) -> Calibration:
    """The threshold that loses the fewest right masks plus lets through the fewest masks of absent objects."""
    right = np.array([trial.confidence for trial in trials if trial.right_mask])
    present = np.array([trial.confidence for trial in trials if trial.true_area])
    absent = np.array([trial.confidence for trial in trials if not trial.true_area])
    if not len(right) or not len(absent):
        raise InputError("no threshold can be fitted: that takes at least one right mask and one absent object")
    candidates = np.linspace(0.01, 0.99, 99)[:, None]
    errors = (right < candidates).mean(axis=1) + (absent >= candidates).mean(axis=1)
    threshold = round(float(np.quantile(candidates[errors == errors.min()], 0.5, method="lower")), 2)
    ranking = auroc([trial for trial in trials if trial.confidence >= threshold])
    shares = float((present >= threshold).mean()), float((absent < threshold).mean())
    return Calibration(threshold, *shares, ranking.value if ranking else float("nan"))


def calibrate(model: "SegWorld", cases: Sequence[Case]) -> Calibration:
    """Leaves the model using the fitted threshold."""
    stored, model.threshold = model.threshold, 0.0
    try:
        calibration = fit(list(run_trials(model, cases)))
        stored = calibration.threshold
    finally:
        model.threshold = stored
    return calibration

"""Figures from trials. Intervals resample whole photos, because cases of one photo succeed and fail together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .case import REFUSAL_SUITES, SUITES
from .trials import Trial

RESAMPLES = 2000
COVERAGE = 0.95


@dataclass(frozen=True)
class Estimate:
    value: float
    interval: tuple[float, float] | None  # None: one photo says nothing about the spread

    def __str__(self) -> str:
        return f"{self.value:.3f}" + (" [{:.3f}, {:.3f}]".format(*self.interval) if self.interval else "")


@dataclass(frozen=True)
class Figures:
    cases: int
    photos: int
    score: Estimate  # the mean of `Trial.score`: mIoU, the share refused, or the share on the object
    ciou: Estimate | None  # only where the score is an IoU
    seg_rate: Estimate  # the share of cases that end in a mask
    median_ms: float


@dataclass(frozen=True)
class Pointing:
    """What a robot would do, on cases with regions. A share of nothing is None."""

    cases: int
    photos: int
    right: Estimate | None  # of the cases that have an answer, those whose first target lies on it
    refused: Estimate | None  # of those that have none
    trust: Estimate | None  # of the answers given, those whose first target is right


@dataclass(frozen=True)
class Summary:
    suites: dict[str, Figures]
    pointing: dict[str, Pointing]
    actions: dict[str, dict[str, Figures]]  # by suite, then by action, commonest first
    auroc: Estimate | None


def _weights(trials: Sequence[Trial]) -> np.ndarray:
    """(1 + RESAMPLES)×N: how often each trial counts, first as observed and then in each resample of the photos."""
    names, photo_of = np.unique([trial.case.photo for trial in trials], return_inverse=True)
    count = len(names)
    draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), RESAMPLES if count > 1 else 0)
    return np.vstack([np.ones(count), draws])[:, photo_of]


def _ratio(above: np.ndarray, below: np.ndarray) -> Estimate:
    """From sums under each row of `_weights`. A resample with nothing to divide by is left out."""
    values = above[below > 0] / below[below > 0]
    if len(values) == 1:
        return Estimate(float(values[0]), None)
    low, high = np.quantile(values[1:], [(1 - COVERAGE) / 2, (1 + COVERAGE) / 2])
    return Estimate(float(values[0]), (float(low), float(high)))


def _is_iou(suite: str) -> bool:
    return suite not in (*REFUSAL_SUITES, "rooms")


def figures(trials: Sequence[Trial]) -> Figures:
    """For trials of one suite."""
    rows = [(1, trial.score, trial.found, trial.overlap, trial.union) for trial in trials]
    count, score, found, overlap, union = (_weights(trials) @ np.array(rows, float)).T
    return Figures(
        cases=len(trials),
        photos=len({trial.case.photo for trial in trials}),
        score=_ratio(score, count),
        ciou=_ratio(overlap, union) if _is_iou(trials[0].case.suite) else None,
        seg_rate=_ratio(found, count),
        median_ms=1000 * float(np.median([trial.seconds for trial in trials])),
    )


def pointing(trials: Sequence[Trial]) -> Pointing:
    rows = [(t.on_target, t.case.answerable, not (t.found or t.case.answerable), t.found, 1) for t in trials]
    right, answerable, refused, found, count = (_weights(trials) @ np.array(rows, float)).T
    pairs = (right, answerable), (refused, count - answerable), (right, found)
    shares = (_ratio(above, below) if below[0] else None for above, below in pairs)
    return Pointing(len(trials), len({trial.case.photo for trial in trials}), *shares)


def pairwise_wins(confidence: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Right×wrong: 1 where the right answer has more confidence, and a half for a tie. Their mean is the AUROC."""
    return (np.sign(np.subtract.outer(confidence[right], confidence[~right])) + 1) / 2


def auroc(trials: Sequence[Trial]) -> Estimate | None:
    """The chance that a right mask has more confidence than a wrong one. None unless both kinds were returned."""
    masks = [trial for trial in trials if trial.found]
    right = np.array([trial.right_mask for trial in masks], bool)
    if right.all() or not right.any():
        return None
    confidence, weights = np.array([trial.confidence for trial in masks]), _weights(masks)
    wins = pairwise_wins(confidence, right)
    of_right, of_wrong = weights[:, right], weights[:, ~right]
    return _ratio((of_right @ wins * of_wrong).sum(axis=1), of_right.sum(axis=1) * of_wrong.sum(axis=1))


def by_suite(trials: Sequence[Trial]) -> dict[str, list[Trial]]:
    suites = dict.fromkeys([*SUITES, *sorted({trial.case.suite for trial in trials})])
    return {suite: own for suite in suites if (own := [trial for trial in trials if trial.case.suite == suite])}


def _by_action(trials: Sequence[Trial]) -> dict[str, Figures]:
    actions = sorted({trial.case.target.action for trial in trials} - {""})
    groups = {action: [trial for trial in trials if trial.case.target.action == action] for action in actions}
    return {action: figures(groups[action]) for action in sorted(groups, key=lambda action: -len(groups[action]))}


def summarize(trials: Sequence[Trial]) -> Summary:
    suites = by_suite([trial for trial in trials if trial.case.regions is None])
    pointed = by_suite([trial for trial in trials if trial.case.regions is not None])
    actions = {suite: _by_action(own) for suite, own in suites.items() if _is_iou(suite)}
    outlines = {suite: figures(own) for suite, own in suites.items()}
    return Summary(outlines, {suite: pointing(own) for suite, own in pointed.items()}, actions, auroc(trials))

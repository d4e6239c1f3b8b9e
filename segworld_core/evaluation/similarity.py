"""Figure 5's intent-region matrix, from heat maps: how much each instruction's belief falls on each true region."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from .case import TILE_SIZE, Photo
from .trials import Trial


@dataclass(frozen=True, eq=False)
class Similarity:
    """One tiled scene."""

    trials: list[Trial]
    matrix: np.ndarray  # N×N: the mean heat of trial i over the true region of trial j

    def matched(self) -> int:
        """How many instructions are hotter on their own region than on any other."""
        others = np.where(np.eye(len(self.matrix), dtype=bool), -1, self.matrix)
        return int((self.matrix.diagonal() > others.max(axis=1)).sum())


def similarities(trials: Sequence[Trial]) -> list[Similarity]:
    """One for each tiled scene that is asked for more than one region."""
    scenes: dict[tuple[Photo, ...], dict[object, Trial]] = {}
    for trial in trials:
        case = trial.case
        if case.mask and len(case.photos) > 1:  # a second wording for a region would tie with the first
            scenes.setdefault(case.photos, {}).setdefault((case.tile, case.target), trial)
    groups = (sorted(own.values(), key=lambda trial: trial.case.tile) for own in scenes.values() if len(own) > 1)
    return [Similarity(group, _matrix(group)) for group in groups]


def _matrix(trials: list[Trial]) -> np.ndarray:
    width, height = (2 * side for side in TILE_SIZE)
    regions = [trial.case.truth((height, width)) for trial in trials]
    matrix = np.zeros((len(trials), len(trials)))
    for row, trial in zip(matrix, trials, strict=True):
        if trial.heat is not None:
            heat = cv2.resize(trial.heat, (width, height), interpolation=cv2.INTER_NEAREST_EXACT)
            row[:] = [heat[region].mean() for region in regions]
    return matrix

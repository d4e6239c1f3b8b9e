"""One object that might answer a request, on its way from locating to the decision."""

from dataclasses import dataclass

import numpy as np
from torch import Tensor


@dataclass(frozen=True, eq=False)
class Outline:
    window: np.ndarray  # what `logits` covers: x0, y0, x1, y1 in 0..1
    logits: np.ndarray
    anchor: np.ndarray  # the box that its blobs should lie in, since a window also shows the neighbours
    quality: float = 1.0  # the expected IoU
    attached: bool = True  # whether it lies on its object's silhouette


@dataclass(frozen=True, eq=False)
class Candidate:
    box: Tensor  # 4, the object's: x0, y0, x1, y1 in 0..1
    logit: float  # the locator's, that the box holds the object
    confidence: float  # that it answers the request, on the evidence so far
    outline: Outline | None = None

"""Tell whether two frames show the same scene: sensor noise is no change, a small object moving is."""

from __future__ import annotations

from enum import Enum, auto

import cv2
import numpy as np
from numpy.typing import NDArray

DEFAULT_THRESHOLD = 8.0
_MAX_CELLS = 200  # along the longer side: a cell is 4 pixels at VGA, 8 at 720p
_MAX_GAIN = 1.1  # flicker and auto-exposure stay within this; a lamp going out does not
_NOISE_MEDIANS = 9  # Gaussian noise: 9 median deviations are 6 sigma, which no cell reaches
_MAX_NOISE = 24.0  # beyond this, differences all over the frame are motion rather than noise
# RGB to Y, Cb and Cr, with colour at half weight: a webcam's JPEG makes it flicker in whole blocks.
_BRIGHTNESS_AND_COLOUR = np.array([[0.299, 0.587, 0.114], [-0.084, -0.166, 0.25], [0.25, -0.209, -0.041]])


class Change(Enum):
    NONE = auto()
    PARTIAL = auto()  # something moved, came or went
    WHOLE = auto()  # another view


class Thumbnail:
    """A frame averaged into cells, which removes most of the noise and keeps small objects."""

    def __init__(self, rgb: NDArray[np.uint8]) -> None:
        """`rgb` is H×W×3."""
        self._shape = rgb.shape
        cells: np.ndarray = rgb
        limit = min(_MAX_CELLS, max(rgb.shape[:2]) // 4 + 1)
        # Exact halving is several times faster in OpenCV than one resize by another factor.
        while max(cells.shape[:2]) > limit and min(cells.shape[:2]) > 1:
            cells = cv2.resize(cells, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        self._cells = cells.astype(np.float32)

    def change_to(self, other: Thumbnail, threshold: float = DEFAULT_THRESHOLD) -> Change:
        """How much `other` differs. One cell that is off by `threshold` (of 255) is a change."""
        if self._shape != other._shape:
            return Change.WHOLE
        gain = (float(self._cells.mean()) + 1) / (float(other._cells.mean()) + 1)
        difference = self._cells - other._cells * min(max(gain, 1 / _MAX_GAIN), _MAX_GAIN)
        weighted = np.abs(cv2.transform(difference, _BRIGHTNESS_AND_COLOUR))
        noise = min(_NOISE_MEDIANS * float(np.median(weighted[::2, ::2, 0])), _MAX_NOISE)
        if weighted.max() <= max(threshold, noise):
            return Change.NONE
        changed_share = (np.abs(difference) > _MAX_NOISE).any(axis=2).mean()
        return Change.WHOLE if changed_share > 0.5 else Change.PARTIAL

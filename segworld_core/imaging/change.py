"""Tell whether two frames show the same scene. Noise, shake and exposure are no change; a small object moving is."""

from __future__ import annotations

from enum import Enum, auto
from functools import cached_property, lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ..result import Instance

DEFAULT_THRESHOLD = 8.0
_MAX_CELLS = 200  # along the longer side: a cell is 4 pixels at VGA, 8 at 720p
_MAX_SMALL = 480  # pixels along the longer side
_MAX_AVERAGED = 1920  # a larger frame is first thinned: a cell still gets hundreds of samples
_MAX_SWAY = 1.0  # cells; after more, ground that could hold an object has come into view
_MAX_SHAKE = 0.4  # cells; after more, a kept mask would lie beside its part
_BLUR = 0.1  # of an edge that both frames show: what shake leaves of it after alignment
_MAX_GAIN = 1.35  # flicker and auto-exposure stay within this; a lamp going out does not
_MAX_TINT = 1.1  # one channel's gain against the others': white balance
_WELL_LIT = 110.0  # mean brightness; a dimmer frame has less contrast, and the thresholds shrink with it
_CLIPPED = 245
_NOISE_MEDIANS = 9  # Gaussian noise: 9 median deviations are 6 sigma, which no cell reaches
_MAX_NOISE = 24.0  # beyond this, differences all over the frame are motion rather than noise
_BUSY_SPAN, _MAX_BUSY = 21, 0.35  # cells around what moves by itself, and the share of the frame that they may take
_MAX_LOST_CONTRAST = 0.2  # of a part's, as a share of energy
# RGB to Y, Cb and Cr, with colour at half weight: a webcam's JPEG makes it flicker in whole blocks.
_BRIGHTNESS_AND_COLOUR = np.array([[0.299, 0.587, 0.114], [-0.084, -0.166, 0.25], [0.25, -0.209, -0.041]])
_ECC_STEPS = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 6, 1e-5)


class Change(Enum):
    NONE = auto()
    PARTIAL = auto()  # something moved, came or went
    WHOLE = auto()  # another view


def halved(image: np.ndarray) -> np.ndarray:
    """Exact halving is several times faster in OpenCV than one resize by another factor."""
    return cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


class Thumbnail:
    """A frame averaged into cells, which removes most of the noise and keeps small objects."""

    def __init__(self, rgb: NDArray[np.uint8]) -> None:
        """`rgb` is H×W×3."""
        self.shape = rgb.shape
        limit = min(_MAX_CELLS, max(rgb.shape[:2]) // 4 + 1)
        if min(rgb.shape[:2]) >= 4 and max(rgb.shape[:2]) > _MAX_AVERAGED:
            rgb = cv2.resize(rgb, None, fx=0.25, fy=0.25).astype(np.uint8, copy=False)
        halvings: list[np.ndarray] = [rgb]
        while max(halvings[-1].shape[:2]) > limit and min(halvings[-1].shape[:2]) > 1:
            halvings.append(halved(halvings[-1]))
        cells = halvings[-1]
        self.small = next((image for image in halvings if max(image.shape[:2]) <= _MAX_SMALL), cells)  # to track in
        self.fine = halvings[-2:][0]  # at twice the cells' resolution, where a fraction of a cell can be interpolated
        self.cells = cells.astype(np.float32)
        self.grey = cv2.cvtColor(self.cells, cv2.COLOR_RGB2GRAY)

    @cached_property
    def edges(self) -> np.ndarray:
        """The range of brightness in and around each cell."""
        ranges = cv2.morphologyEx(cv2.cvtColor(self.fine, cv2.COLOR_RGB2GRAY), cv2.MORPH_GRADIENT, np.ones((5, 5)))
        return cv2.resize(ranges, self.grey.shape[::-1], interpolation=cv2.INTER_AREA).astype(np.float32)

    def change_to(self, other: Thumbnail, threshold: float = DEFAULT_THRESHOLD) -> Change:
        """How much `other` differs. One cell that is off by `threshold` (of 255, in good light) is a change."""
        return _difference(self, other).change(threshold) if self.shape == other.shape else Change.WHOLE

    def changed_cells(self, other: Thumbnail, threshold: float = DEFAULT_THRESHOLD) -> NDArray[np.bool_] | None:
        """Where `other` differs, once a camera's sway is undone. None if the camera has moved further than that."""
        if self.shape != other.shape:
            return None
        difference = _difference(self, other)
        return difference.changed(threshold) if difference.shake <= _MAX_SWAY else None

    def is_in_line_with(self, other: Thumbnail) -> bool:
        """Whether the camera has kept so still that a mask of this frame lies right on `other`."""
        return self.shape == other.shape and _difference(self, other).shake <= _MAX_SHAKE

    def parts_remain_in(self, other: Thumbnail, parts: tuple[Instance, ...]) -> bool:
        """Whether `other` still shows each of this frame's `parts` in its place.

        A part is judged against its own contrast, so that a faint one cannot go unnoticed whatever the threshold.
        """
        if self.shape != other.shape:
            return False
        difference = _difference(self, other)
        return all(difference.spares(self._cells_under(part)) for part in parts)

    def cells_in(self, box: tuple[int, int, int, int]) -> tuple[slice, slice]:
        """The rows and columns of the cells that a box (x, y, width, height) of the frame touches."""
        rows, columns = (
            slice(start * cells // pixels, (start + length - 1) * cells // pixels + 1)
            for start, length, cells, pixels in zip(box[1::-1], box[:1:-1], self.grey.shape, self.shape, strict=False)
        )
        return rows, columns

    def _cells_under(self, part: Instance) -> np.ndarray:
        under = part.mask
        for axis, start in enumerate(part.box[1::-1]):
            cell_of = (start + np.arange(under.shape[axis])) * self.grey.shape[axis] // self.shape[axis]
            under = np.logical_or.reduceat(under, np.flatnonzero(np.diff(cell_of, prepend=-1)), axis)
        cells = np.zeros(self.grey.shape, np.uint8)
        cells[self.cells_in(part.box)] = under
        return cells


class _Difference:
    """What is left between two thumbnails of one size, once they are aligned and exposed alike."""

    def __init__(self, before: Thumbnail, after: Thumbnail) -> None:
        self._before = before.cells
        self._light = float(np.clip(min(before.grey.mean(), after.grey.mean()) / _WELL_LIT, 0.25, 1))
        self.shake = 0.0
        self._blur: np.ndarray | float = 0.0
        self._unaligned = self._rest = _less_exposure(before.cells, after.cells, before, after)
        scenery = _scenery(_greatest(np.abs(self._unaligned)) > _MAX_NOISE * self._light)
        if (warp := _camera_motion(before, after, scenery)) is not None:
            rest = _less_exposure(before.cells, _warped(after, warp), before, after)
            rest[[0, -1]] = rest[:, [0, -1]] = 0  # what came into view has nothing to be compared with
            inner = np.pad(scenery[1:-1, 1:-1], 1)
            if cv2.norm(rest, cv2.NORM_L2SQR, inner) < 0.9 * cv2.norm(self._rest, cv2.NORM_L2SQR, inner):
                self._rest, self.shake = rest, _reach(warp, before.grey.shape)
                self._blur = _BLUR * np.minimum(before.edges, after.edges)
        self._weighted = cv2.transform(self._rest, _BRIGHTNESS_AND_COLOUR)
        self._noise = _noise(self._weighted[..., 0])

    def changed(self, threshold: float) -> NDArray[np.bool_]:
        limit = max(threshold * self._light, min(_NOISE_MEDIANS * self._noise, _MAX_NOISE))
        return np.asarray(_greatest(np.abs(self._weighted)) - self._blur > limit)

    def change(self, threshold: float) -> Change:
        if self.shake <= _MAX_SHAKE and not self.changed(threshold).any():
            return Change.NONE
        changed_share = (_greatest(np.abs(self._unaligned)) > _MAX_NOISE * self._light).mean()
        return Change.WHOLE if changed_share > 0.5 else Change.PARTIAL

    def spares(self, cells: np.ndarray) -> bool:
        """Whether the difference in these cells is small beside what sets them off from their surroundings."""
        around = cv2.dilate(cells, np.ones((5, 5), np.uint8)) > cells
        background = np.median(self._before[around if around.any() else cells > 0], axis=0)
        contrast = np.square((self._before[cells > 0] - background) @ _BRIGHTNESS_AND_COLOUR.T).sum(axis=1).mean()
        lost = np.square(self._weighted[cells > 0]).sum(axis=1).mean()
        noise = (2 * max(self._noise, 0.25)) ** 2  # a little over the variance; rounding sets its floor
        return bool(self.shake <= _MAX_SHAKE and lost <= _MAX_LOST_CONTRAST * contrast + noise)


_difference = lru_cache(maxsize=4)(_Difference)  # one goal asks several questions of the same two frames


def _greatest(cells: np.ndarray) -> np.ndarray:
    """Of the three channels. NumPy is ten times slower along so short an axis."""
    return np.asarray(np.maximum(np.maximum(cells[..., 0], cells[..., 1]), cells[..., 2]))


def _scenery(differs: np.ndarray) -> np.ndarray:
    """The cells that tell how the camera moved, as 0 or 1. A film that pans on a screen must not pass for that."""
    blobs = cv2.morphologyEx(differs.astype(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3), np.uint8))  # shake leaves lines
    busy = cv2.dilate(blobs, np.ones((_BUSY_SPAN, _BUSY_SPAN), np.uint8))
    return 1 - busy if busy.mean() < _MAX_BUSY else np.ones_like(busy)


def _camera_motion(before: Thumbnail, after: Thumbnail, scenery: np.ndarray) -> np.ndarray | None:
    """2×3, from the cells of `before` to those of `after`."""
    if min(before.grey.shape) < 8:
        return None
    start = np.eye(2, 3, dtype=np.float32)
    try:
        return cv2.findTransformECC(before.grey, after.grey, start, cv2.MOTION_EUCLIDEAN, _ECC_STEPS, scenery)[1]
    except cv2.error:  # the frames are blank, or unrelated
        return None


def _reach(warp: np.ndarray, shape: tuple[int, ...]) -> float:
    """How far `warp` moves the corner that it moves most."""
    corners = np.array([[0, shape[1], 0, shape[1]], [0, 0, shape[0], shape[0]], [1, 1, 1, 1]])
    return float(np.linalg.norm(warp @ corners - corners[:2], axis=0).max())


def _warped(thumbnail: Thumbnail, warp: np.ndarray) -> np.ndarray:
    flags, size = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP, thumbnail.fine.shape[1::-1]
    fine = cv2.warpAffine(thumbnail.fine, warp * [1, 1, 2], size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return halved(fine).astype(np.float32)


def _less_exposure(first: np.ndarray, second: np.ndarray, *thumbnails: Thumbnail) -> np.ndarray:
    """`first` less `second`, with each channel of `second` brought to the exposure of `first`."""
    ratios = ((first[::3, ::3] + 1) / (second[::3, ::3] + 1)).reshape(-1, 3)
    unclipped = (_greatest(np.maximum(first[::3, ::3], second[::3, ::3])) < _CLIPPED).ravel()
    gains = np.median(ratios[unclipped] if unclipped.any() else ratios, axis=0)
    gain = np.clip(np.median(gains), 1 / _MAX_GAIN, _MAX_GAIN)
    gains = np.clip(gains, gain / _MAX_TINT, gain * _MAX_TINT)
    difference = first - second * gains
    # A highlight that the sensor clipped gains less than the rest, down to nothing.
    brightest = cv2.dilate(np.maximum(*(thumbnail.fine for thumbnail in thumbnails)), np.ones((3, 3), np.uint8))
    clipped = cv2.resize(brightest, first.shape[1::-1], interpolation=cv2.INTER_AREA) * max(gain, 1 / gain) >= _CLIPPED
    ungained = first - second
    least = np.clip(0, np.minimum(difference, ungained), np.maximum(difference, ungained))
    return np.asarray(np.where(clipped, least, difference), np.float32)


def _noise(difference: np.ndarray) -> float:
    """The median deviation of the part of a difference that varies from cell to cell, as noise does and light not."""
    cells = difference[::2, ::2]
    varying = float(np.median(np.abs(np.diff(cells)))) / 2**0.5 if cells.shape[1] > 1 else 0.0
    return min(float(np.median(np.abs(cells))), varying)

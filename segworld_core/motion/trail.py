"""A camera's last seconds in small copies, and what has been moving in them."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from ..imaging.change import DEFAULT_THRESHOLD, Thumbnail

_KEPT = 64  # looks, of about 1 MB each
_WINDOW, _MIN_WINDOW = 12, 6  # looks over which a region is judged restless
_MIN_BUSY = 0.8  # of those looks, in which something in the region must have changed
_MAX_RESTLESS = 0.25  # of the frame; more is no corner of the scene
_GAP = 9  # cells; a screen's calmer patches up to this size count with it
_IN_A_ROW = 3  # looks that count as now
_QUIET_STRIDE = 4  # looks; a drift too slow to show from one to the next must still be followed


@dataclass(frozen=True, eq=False)
class _Look:
    time: float
    thumbnail: Thumbnail
    changed: np.ndarray | None  # cells, since the look before; None if the camera has moved
    restless: np.ndarray  # cells
    stirred: bool  # whether the camera has moved, or anything outside the restless cells
    pan: np.ndarray  # x and y, as shares of the frame, by which the picture has slid since the look before

    @property
    def is_cut(self) -> bool:
        """Whether most of the picture changed at once, and not by the camera's motion: a lamp, or a covered lens."""
        return self.changed is not None and bool(self.changed.mean() > 0.5)


class Trail:
    """One thread adds a few looks a second, and any may read. Masks are bool, on the thumbnails' cells."""

    def __init__(self) -> None:
        self._looks: tuple[_Look, ...] = ()  # replaced, never changed in place

    def add(self, time: float, thumbnail: Thumbnail, threshold: float = DEFAULT_THRESHOLD) -> None:
        looks = self._looks if self._looks and self._looks[-1].thumbnail.shape == thumbnail.shape else ()
        nothing = np.zeros(thumbnail.grey.shape, bool)
        changed = looks[-1].thumbnail.changed_cells(thumbnail, threshold) if looks else nothing
        changes = [] if changed is None else [*_changes(looks[1 - _WINDOW :]), changed]
        restless = _restless(changes) if len(changes) >= _MIN_WINDOW else nothing
        stirred = changed is None or bool((changed & ~restless).any())
        pan = _pan(looks[-1].thumbnail, thumbnail) if changed is None else np.zeros(2)
        self._looks = (*looks[1 - _KEPT :], _Look(time, thumbnail, changed, restless, stirred, pan))

    @property
    def is_stirred(self) -> bool:
        """Whether the last look saw anything move that is not restless."""
        return any(look.stirred for look in self._looks[-1:])

    @property
    def is_astir(self) -> bool:
        """Whether the camera, or something in view that is not restless, keeps moving. One look may find it paused."""
        looks = self._looks[-_IN_A_ROW - 1 :]
        return sum(look.stirred for look in looks) >= _IN_A_ROW and not any(look.is_cut for look in looks)

    def camera_moved(self, since: float) -> bool:
        return any(look.changed is None for look in self._looks if look.time > since)

    def share_kept(self, since: float) -> float:
        """Roughly how much of what was in view at that time still is, by the camera's pan."""
        pan = sum((look.pan for look in self._looks if look.time > since), np.zeros(2))
        return float((1 - np.abs(pan)).clip(min=0).prod())

    def is_motion(self, changed: np.ndarray, since: float) -> bool:
        """Whether each patch of cells that have changed since that time is in motion now, or was then.

        Someone who walks past is such a patch, and so is the place that they left. A thing that was put down is not.
        """
        looks = [look for look in self._looks if look.restless.shape == changed.shape]
        now, then = (some[-_IN_A_ROW - 1 :] for some in (looks, [look for look in looks if look.time <= since]))
        return all(
            max(_busy_looks(_changes(some), box) for some in (now, then)) >= _IN_A_ROW for box in _boxes(changed)
        )

    def restless(self, like: Thumbnail, just_now: bool = False) -> np.ndarray:
        """Where a still camera has seen change without a pause, as on a television or a fan.

        `just_now` leaves out what has since come to rest there, as a thing does that a busy hand puts down.
        """
        looks = self._looks[-_IN_A_ROW:]
        if not looks or looks[-1].thumbnail.shape != like.shape:
            return np.zeros(like.grey.shape, bool)
        restless = looks[-1].restless
        if just_now and restless.any():
            return np.asarray(restless & _region(np.logical_or.reduce(_changes(looks))))
        return restless

    def start_after(self, time: float) -> Thumbnail | None:
        """The oldest look, if those that followed `time` are no longer all kept."""
        looks = self._looks
        return looks[0].thumbnail if len(looks) == _KEPT and looks[0].time > time else None

    def between(self, start: float, end: float, like: Thumbnail) -> list[np.ndarray]:
        """The small frames through which to follow something from one time to the other, both left out."""
        looks = [look for look in self._looks if start < look.time < end and look.thumbnail.shape == like.shape]
        return [look.thumbnail.small for i, look in enumerate(looks, 1) if look.stirred or i % _QUIET_STRIDE == 0]


def grown(cells: np.ndarray) -> np.ndarray:
    """A restless region with room for its outline to waver."""
    return np.asarray(cv2.dilate(cells.astype(np.uint8), np.ones((_GAP, _GAP), np.uint8)) > 0)


def _pan(before: Thumbnail, after: Thumbnail) -> np.ndarray:
    return np.asarray(np.divide(cv2.phaseCorrelate(before.grey, after.grey)[0], before.grey.shape[::-1]))


def _changes(looks: Sequence[_Look]) -> list[np.ndarray]:
    """Of the looks since the camera last moved."""
    changes: list[np.ndarray] = []
    for look in looks:
        changes = [] if look.changed is None else [*changes, look.changed]
    return changes


def _region(cells: np.ndarray) -> np.ndarray:
    """The cells, the gaps between them, and a rim of one cell."""
    return np.asarray(cv2.erode(grown(cells).astype(np.uint8), np.ones((_GAP - 2, _GAP - 2), np.uint8)) > 0)


def _boxes(cells: np.ndarray) -> list[tuple[slice, slice]]:
    """The rows and columns around each patch of cells."""
    patches = cv2.connectedComponentsWithStats(grown(cells).astype(np.uint8))[2][1:].tolist()
    return [np.s_[y : y + height, x : x + width] for x, y, width, height, _ in patches]


def _busy_looks(changes: Sequence[np.ndarray], box: tuple[slice, slice]) -> int:
    return sum(bool(changed[box].any()) for changed in changes)


def _restless(changes: Sequence[np.ndarray]) -> np.ndarray:
    """What has changed at all, within the box around each patch that changes often and without a pause."""
    counts = np.stack(changes).sum(axis=0)
    boxes = np.zeros(counts.shape, bool)
    for box in _boxes(counts > 2):  # a thing that was put down and taken away changed twice
        boxes[box] |= _busy_looks(changes, box) >= _MIN_BUSY * len(changes)
    restless = _region(boxes & (counts > 0))
    return np.asarray(restless & (restless.mean() <= _MAX_RESTLESS))

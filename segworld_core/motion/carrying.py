"""Bring an answer from the frame that it was made on to a later one, without the model.

Each target's object is followed through small copies of the frames between. In the last frame, at full size,
both the object and the part must then look as they did in the first.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import cv2
import numpy as np

from ..result import Instance, Result, SceneObject
from .appearance import Appearance, Match, scale_of, shift, zoom
from .registration import flow, spread_over
from .tracker import Tracker
from .warping import Box, moved_box, trimmed, union, visible_part

_SAME_OBJECT, _SAME_PART = 0.75, 0.6  # correlations; a small part shows much of a background that parallax moves
_BEYOND_DOUBT = 0.88
_MAX_SKEW = 1.3  # of one axis against the other
_MAX_HIDDEN = 0.1  # of either; a patch that differs may be another thing's label as well as a finger
_SURROUNDINGS = 2.0  # of a part's longer side: how much of its object, on each side, is followed with it
_MAX_REVEALED = 0.25  # of a part that the frame's edge had cut; more of it in view needs a new outline
_EDGE, _STEP = 0.01, 0.08  # of the frame's side: a part this near the edge is cut, or may be gone in the next frame


class _Changed(Exception):
    """A target looks different, or has gone otherwise than out of view."""


def carry(result: Result, first: np.ndarray, path: Sequence[np.ndarray], last: np.ndarray) -> Result | None:
    """`result` was made on the frame `first`. `path` holds small copies of it, of those between, and of `last`.

    A target that has left the view is dropped. None if all have, or if any has changed or was lost.
    An alternative that cannot be found again is dropped.
    """
    journey = _Journey(first, path, last)
    try:
        parts = tuple(filter(None, map(journey.part, result.instances)))
    except _Changed:
        return None
    if not parts or (result.ambiguous and len(parts) < len(result.instances)):  # the question names them all
        return None
    others = tuple(filter(None, map(journey.thing, result.alternatives)))
    mask = union(parts, last.shape)
    return replace(result, mask=mask, confidence=parts[0].confidence, instances=parts, heat=None, alternatives=others)


@dataclass(frozen=True)
class _Journey:
    """A motion is a 3×3 affine matrix from the first frame to the last."""

    first: np.ndarray
    path: Sequence[np.ndarray]
    last: np.ndarray

    def part(self, part: Instance) -> Instance | None:
        """None if it has left the view."""
        body, corner = _body(part)
        looks, box = Appearance(self.first, body, corner), (*corner, body.shape[1], body.shape[0])
        for follow in (self._flowed, self._tracked):  # flow takes a tenth of the time, but drifts
            motion, arrived = follow(body, corner)
            if arrived and _is_same_object(match := self._found_again(looks, motion)):
                whole = match.pose @ np.linalg.inv(looks.first_pose)
                return self._outlined(part, whole, match if body is part.mask else None)
            if self._is_at_edge(box, motion, _EDGE if arrived else _STEP):
                return None
        raise _Changed

    def thing(self, thing: SceneObject) -> SceneObject | None:
        middle, corner = _middle(thing.box)
        looks, (motion, arrived) = Appearance(self.first, middle, corner), self._flowed(middle, corner)
        if not (arrived and _is_same_object(match := self._found_again(looks, motion))):
            return None
        return self._moved(thing, match.pose @ np.linalg.inv(looks.first_pose))

    def _outlined(self, part: Instance, whole: np.ndarray, match: Match | None) -> Instance | None:
        """The part on an object whose motion is `whole`. `match` is the object's, if the part is all of it."""
        motion = whole
        if match is None:  # as the camera goes round a mug, the handle moves against it
            looks = Appearance(self.first, part.mask, part.box[:2])
            match = self._shifted(looks, whole @ looks.first_pose, max(part.box[2:]) / 2)
            motion = match.pose @ np.linalg.inv(looks.first_pose)
            if not _is_same(match, _SAME_PART):
                if self._is_at_edge(part.box, whole, _EDGE):
                    return None
                raise _Changed
        if self._shows_more(part.box, motion):
            raise _Changed
        moved = visible_part(part.mask, motion @ shift(*part.box[:2]), match, self.last.shape)
        thing = part.object and self._moved(part.object, whole)
        return moved and replace(part, box=moved.box, mask=moved.mask, pixel=moved.pixel, object=thing)

    @cached_property
    def _greys(self) -> list[np.ndarray]:
        return [cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY) for frame in self.path]

    @property
    def _reduce(self) -> np.ndarray:
        return zoom(self.path[0].shape[1] / self.first.shape[1])

    def _flowed(self, mask: np.ndarray, corner: tuple[int, int]) -> tuple[np.ndarray, bool]:
        """The motion as far as optical flow can follow it, and whether that is to the end."""
        points, motion = spread_over(mask) + corner, self._reduce
        for before, after in pairwise(self._greys):
            if (step := flow(before, after, points @ motion[:2, :2].T + motion[:2, 2])) is None:
                break
            motion = step @ motion
        return np.linalg.inv(self._reduce) @ motion, step is not None

    def _tracked(self, mask: np.ndarray, corner: tuple[int, int]) -> tuple[np.ndarray, bool]:
        """The same by the tracker. It is not left to regain a thing, which may have been swapped while hidden."""
        to_small, size = (self._reduce @ shift(*corner))[:2], self.path[0].shape[1::-1]
        if not (small := cv2.warpAffine(mask * np.uint8(255), to_small, size)).any():
            raise _Changed
        tracker = Tracker(self.path[0], small)
        arrived = all(map(tracker.update, self.path[1:]))
        return np.linalg.inv(self._reduce) @ tracker.motion @ self._reduce, arrived

    def _found_again(self, looks: Appearance, motion: np.ndarray) -> Match:
        """A flat thing is skewed by a new angle. On a round one, skew is the tracker's drift, and is taken out."""
        skewed = looks.fit(self.last, motion @ looks.first_pose)
        if _is_same(skewed, _BEYOND_DOUBT):
            return skewed
        pose, (left, sizes, right) = skewed.pose.copy(), np.linalg.svd(skewed.pose[:2, :2])
        pose[:2, :2] = left @ right * np.sqrt(sizes.prod())
        pose[:2, 2] += (skewed.pose - pose)[:2] @ looks.centre
        upright = self._shifted(looks, pose, looks.radius * scale_of(pose))
        return max(upright, skewed, key=lambda match: (_is_same_object(match), match.score))

    def _shifted(self, looks: Appearance, pose: np.ndarray, reach: float) -> Match:
        guesses = pose, *looks.search(self.last, pose, reach, 1)
        return max((looks.fit(self.last, guess, rigid=True) for guess in guesses), key=lambda match: match.score)

    def _is_at_edge(self, box: Box, motion: np.ndarray, margin: float) -> bool:
        x, y, width, height = moved_box(box, motion, self.last.shape) or (0, 0, 1, 1)
        rows, columns = self.last.shape[:2]
        return bool(min(x, y, columns - x - width, rows - y - height) < margin * max(rows, columns))

    def _shows_more(self, box: Box, motion: np.ndarray) -> bool:
        corner, size, frame = np.array(box[:2]), np.array(box[2:]), np.array(self.first.shape[1::-1])
        cut = (corner + size >= (1 - _EDGE) * frame).astype(int) - (corner <= _EDGE * frame)
        beyond = [motion[:2] @ [*(corner + size * (0.5 + (0.5 + _MAX_REVEALED) * side)), 1] for side in np.diag(cut)]
        return any(side and ((point >= 0) & (point < frame)).all() for side, point in zip(cut, beyond, strict=True))

    def _moved(self, thing: SceneObject, motion: np.ndarray) -> SceneObject | None:
        box = moved_box(thing.box, motion, self.last.shape)
        return replace(thing, box=box) if box else None


def _is_same(match: Match, least: float) -> bool:
    return match.score >= least and match.hidden <= _MAX_HIDDEN


def _is_same_object(match: Match) -> bool:
    """What is skewed, or partly out of the frame, fits a wrong place too easily."""
    is_plain = match.whole and np.linalg.cond(match.pose[:2, :2]) <= _MAX_SKEW
    return _is_same(match, _SAME_OBJECT if is_plain else _BEYOND_DOUBT)


def _middle(box: Box) -> tuple[np.ndarray, tuple[int, int]]:
    """The ellipse within a box, as a mask and its corner. The box's corners mostly show the background."""
    down, across = np.ogrid[: box[3], : box[2]]
    return np.hypot((across + 0.5) / box[2] - 0.5, (down + 0.5) / box[3] - 0.5) < 0.45, box[:2]


def _body(part: Instance) -> tuple[np.ndarray, tuple[int, int]]:
    """The part with the middle of its object, as a mask and its corner. A handle alone is too little to know."""
    x, y, width, height = part.box
    if not part.object or 3 * part.mask.sum() > np.prod(part.object.box[2:]):
        return part.mask, (x, y)
    reach = round(_SURROUNDINGS * max(width, height))
    body, (middle, (left, top)) = np.pad(part.mask, reach), _middle(part.object.box)
    to_body = shift(left - x + reach, top - y + reach)[:2]
    mask, (u, v) = trimmed(body | (cv2.warpAffine(middle.astype(np.uint8), to_body, body.shape[::-1]) > 0))
    return mask, (x - reach + u, y - reach + v)

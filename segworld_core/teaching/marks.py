"""From what a user marked on a frame, with a box, a click or a mask, to a lesson."""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np

from ..errors import InputError
from ..imaging.boxes import unit_box
from ..imaging.features import FrameFeatures
from ..objects.overlaps import share_inside
from ..objects.view import View
from .lessons import Lesson, clean_name, key_of
from .matcher import Matcher

MIN_SIDE = 8  # pixels

Mark = Sequence[float] | np.ndarray  # x, y, width, height; or x, y; or an H×W mask


def checked(mark: Mark, shape: tuple[int, int]) -> np.ndarray:
    """A mark as an array. Raises `InputError` unless it covers something of the frame."""
    array, size = np.asarray(mark), np.array(shape[::-1])
    if array.shape == shape:
        extent = np.array(cv2.boundingRect((array > 0).astype(np.uint8))[2:])
    elif array.shape not in ((2,), (4,)) or array.dtype.kind not in "iuf" or not np.isfinite(array).all():
        raise InputError(f"mark it with x, y, width, height, or with x, y, or with a mask of the frame's {shape}")
    elif len(array) == 2:
        extent = MIN_SIDE * ((array >= 0) & (array < size))
    else:
        extent = np.minimum(array[:2] + array[2:], size) - array[:2].clip(min=0)
    if extent.min() < MIN_SIDE:
        raise InputError(
            f"the mark is empty: it must cover {MIN_SIDE}×{MIN_SIDE} pixels of the {size[0]}×{size[1]} frame"
        )
    return array


def lesson_from(
    matcher: Matcher,
    view: View[FrameFeatures],
    turns: int,
    name: str,
    mark: np.ndarray,
    parts: Mapping[str, np.ndarray],
    purpose: str,
) -> Lesson:
    """The lesson of that name, with one more view. Marks are `checked`, in the frame before its `turns`."""
    box, mask = _marked(matcher, view, turns, mark)
    masks = {}
    for part, own in parts.items():
        part_box, masks[clean_name(part).lower()] = _marked(matcher, view, turns, own)
        if own.shape == (2,) or not share_inside(part_box, box):
            raise InputError(f"mark the {part} with a box or a mask that lies on the object")
        box = np.concatenate([np.minimum(box[:2], part_box[:2]), np.maximum(box[2:], part_box[2:])])
    example, old = matcher.example(view.rgb, box, mask, masks), matcher.lessons.find(name)
    purposes = (clean_name(purpose),) if purpose else ()
    if not old or key_of(old.name) != key_of(name):  # `Lessons.put` refuses a name that is another's purpose
        return Lesson(name=name, purposes=purposes, examples=(example,))
    if matcher.agreement(old, example) < matcher.rules.min_agreement:
        raise InputError(f"{name!r} is taken by another object; forget that one, or show a view more like its others")
    return Lesson(name=name, purposes=tuple(dict.fromkeys(old.purposes + purposes)), examples=(*old.examples, example))


def _marked(matcher: Matcher, view: View[FrameFeatures], turns: int, mark: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Its box in 0..1, and its mask at the size of `view.rgb`."""
    painted = np.zeros(view.shape[:: -1 if turns % 2 else 1], np.uint8)
    if mark.ndim == 2:
        painted[mark > 0] = 1
    else:
        x, y, width, height = np.append(mark, (1, 1))[:4].astype(int)
        painted[max(y, 0) : y + height, max(x, 0) : x + width] = 1
    painted = np.ascontiguousarray(np.rot90(painted, turns))
    left, top, width, height = cv2.boundingRect(painted)
    box = unit_box((left, top, width, height), view.shape)
    if mark.ndim == 2:
        return box, cv2.resize(painted, view.rgb.shape[1::-1], interpolation=cv2.INTER_NEAREST) > 0
    if len(mark) == 2:
        things = [r for r in view.regions if r.entry.role in ("thing", "sharp") and share_inside(box, r.box) > 0.5]
        if not things:
            raise InputError(f"no object was found at {mark.tolist()}; give a box instead")
        box = min(things, key=lambda region: (not region.listed, (region.box[2:] - region.box[:2]).prod())).box
    return box, matcher.silhouette(view, box)

"""From the outlines of overlapping windows to separate instances in the frame."""

import math
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from ..imaging.boxes import cropped, pixel_box, unit_box
from ..motion.positions import middle_of
from ..objects.candidate import Candidate, Outline
from ..objects.overlaps import is_group
from ..result import Instance
from ..rules import DecisionRules

HEAT_SHAPE = (64, 64)
DEEP = 0.8  # of the deepest pixel's distance from the edge
MAX_SAMPLES = 20_000  # of a mask's pixels, among which its middle is looked for


def separate(
    candidates: Sequence[Candidate], shape: tuple[int, int], rules: DecisionRules
) -> tuple[np.ndarray, list[tuple[Candidate, Instance]]]:
    """The H×W union of the outlines, and each one's instance, best first. No pixel belongs to two."""
    union = np.zeros(shape, bool)
    outlines = {candidate: candidate.outline for candidate in candidates if candidate.outline}
    anchors, found = [outline.anchor for outline in outlines.values()], []
    # A box around several objects goes last, so that each object's own box claims its part first.
    for candidate in sorted(outlines, key=lambda c: (is_group(outlines[c].anchor, anchors), -c.confidence)):
        rows, columns = _pixels(outlines[candidate].window, shape)
        claimed = union[rows, columns]
        own = cv2.resize(_own_logits(outlines[candidate], rules), claimed.shape[::-1]) > 0
        if shared := np.count_nonzero(own & claimed):
            if shared > np.count_nonzero(own) / 2:
                continue  # another box around the same object
            own = _own_blobs(own & ~claimed, own, rules)
        if np.count_nonzero(own) >= rules.min_part_pixels:
            claimed |= own
            found.append((candidate, _instance(own, columns.start, rows.start, candidate.confidence)))
    return union, sorted(found, key=lambda pair: -pair[0].confidence)


def blobs(whole: Outline, rules: DecisionRules) -> list[Outline]:
    """An outline for each of the object's largest blobs, largest first."""
    labels, area = _labelled(_own_logits(whole, rules) > 0)
    kept = [label for label in np.argsort(-area)[: rules.max_blobs] if area[label] > rules.min_blob_share * area.max()]
    return [replace(whole, logits=_only(whole.logits, labels == label)) for label in kept]


def box_with_cut_part(outline: Outline, rules: DecisionRules) -> np.ndarray | None:
    """The object's box with the part's added, if the part reaches an edge of the window that is not the frame's."""
    mask = _own_logits(outline, rules) > 0
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    own, (low, high) = unit_box((x, y, width, height), mask.shape), outline.window.reshape(2, 2)
    if not (mask.any() and ((own == (0, 0, 1, 1)) & (outline.window != (0, 0, 1, 1))).any()):
        return None
    corners = np.vstack([low + own.reshape(2, 2) * (high - low), outline.anchor.reshape(2, 2)])
    return np.concatenate([corners.min(axis=0), corners.max(axis=0)]).astype(np.float32)


def heat_map(candidates: Sequence[Candidate]) -> np.ndarray:
    """The belief in the part over the whole frame, before any threshold."""
    heat = np.zeros(HEAT_SHAPE, np.float32)
    for candidate in candidates:
        if outline := candidate.outline:
            window = heat[_pixels(outline.window, HEAT_SHAPE)]
            belief = candidate.confidence * (1 + np.tanh(outline.logits / 2)) / 2
            np.fmax(window, cv2.resize(belief, window.shape[::-1], interpolation=cv2.INTER_AREA), out=window)
    return heat


def _pixels(box: np.ndarray, shape: tuple[int, int]) -> tuple[slice, slice]:
    """The rows and columns of a box: at least one of each."""
    x, y, width, height = pixel_box(box, shape)
    return slice(y, y + height), slice(x, x + width)


def _own_logits(outline: Outline, rules: DecisionRules) -> np.ndarray:
    """Without the blobs of other objects. This works on the outline's own cells, whatever the frame's size."""
    low, high = outline.window.reshape(2, 2)
    in_box = np.zeros(outline.logits.shape, bool)
    cropped(in_box, ((outline.anchor.reshape(2, 2) - low) / (high - low)).ravel().clip(0, 1))[:] = True
    return _only(outline.logits, _own_blobs(outline.logits > 0, in_box, rules))


def _only(logits: np.ndarray, kept: np.ndarray) -> np.ndarray:
    return np.where(kept, logits, -np.abs(logits))


def _labelled(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's blob, and each blob's area. The background is blob 0, with no area."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    stats[0] = 0
    return labels, stats[:, cv2.CC_STAT_AREA]


def _own_blobs(mask: np.ndarray, in_box: np.ndarray, rules: DecisionRules) -> np.ndarray:
    """The blobs of some size that belong to the boxed object: a window also shows its neighbours."""
    labels, area = _labelled(mask)
    inside = np.bincount(labels[in_box & mask], minlength=len(area))
    keep = (area > rules.min_blob_share * area.max()) & (inside > 0.25 * area)
    if not keep.any():  # the detector boxed the object without this part, as with a suitcase's raised handle
        keep = (area == area.max()) & (area > 0)
    return keep[labels]


def _instance(mask: np.ndarray, left: int, top: int, confidence: float) -> Instance:
    x, y, width, height = cv2.boundingRect(mask.view(np.uint8))
    own = mask[y : y + height, x : x + width].copy()
    step = 1 + math.isqrt(np.count_nonzero(own) // MAX_SAMPLES)
    samples = own[::step, ::step]
    deep = np.argwhere(middle_of(samples, DEEP))  # along a bar, any point is about as deep as the next
    row, column = step * deep[np.square(deep - np.argwhere(samples).mean(axis=0)).sum(axis=1).argmin()]
    x, y = x + left, y + top
    return Instance((x, y, width, height), own, (x + int(column), y + int(row)), confidence)

"""From the outlines of overlapping windows to separate instances in the frame."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ..geometry import inwardness
from ..result import Instance

STRAY = 0.08  # a blob under this share of its window's largest is noise
SMALLEST_PART = 4  # pixels
HEAT_SHAPE = (64, 64)


@dataclass(frozen=True)
class Proposal:
    box: np.ndarray  # the object: x0, y0, x1, y1 in 0..1
    window: np.ndarray  # what `logits` covers, in the same form
    logits: np.ndarray
    confidence: float


def separate(proposals: Sequence[Proposal], shape: tuple[int, int]) -> tuple[np.ndarray, tuple[Instance, ...]]:
    """The H×W union, and the instances, best first. No pixel belongs to two."""
    union = np.zeros(shape, bool)
    instances = []
    # A box around several objects goes last, so that each object's own box claims its part first.
    for proposal in sorted(proposals, key=lambda p: (_is_group(p, proposals), -p.confidence)):
        rows, columns = _pixels(proposal.window, shape)
        claimed = union[rows, columns]
        down, across = (_within(*spans) for spans in zip((rows, columns), _pixels(proposal.box, shape), strict=True))
        own = _own_blobs(cv2.resize(proposal.logits, claimed.shape[::-1]) > 0, down[:, None] & across)
        if (own & claimed).sum() > own.sum() / 2:
            continue  # another box around the same object
        own = _own_blobs(own & ~claimed, own)
        if own.sum() >= SMALLEST_PART:
            claimed |= own
            instances.append(_instance(own, columns.start, rows.start, proposal.confidence))
    return union, tuple(sorted(instances, key=lambda instance: -instance.confidence))


def blobs(whole: Proposal, most: int) -> list[Proposal]:
    """A proposal for each of the largest blobs, largest first."""
    labels, area = _labelled(whole.logits > 0)
    kept = [label for label in np.argsort(-area)[:most] if area[label] > STRAY * area.max()]
    return [replace(whole, logits=np.where(labels == label, whole.logits, -np.abs(whole.logits))) for label in kept]


def heat_map(proposals: Sequence[Proposal]) -> np.ndarray:
    """The belief in the part over the whole frame, before any threshold."""
    heat = np.zeros(HEAT_SHAPE, np.float32)
    for proposal in proposals:
        window = heat[_pixels(proposal.window, HEAT_SHAPE)]
        belief = proposal.confidence * (1 + np.tanh(proposal.logits / 2)) / 2
        np.fmax(window, cv2.resize(belief, window.shape[::-1], interpolation=cv2.INTER_AREA), out=window)
    return heat


def _pixels(box: np.ndarray, shape: tuple[int, int]) -> tuple[slice, slice]:
    """The rows and columns of a box: at least one of each."""
    size = np.array(shape[::-1])
    low = np.minimum((box[:2] * size).round(), size - 1).astype(int)
    high = np.maximum((box[2:] * size).round(), low + 1).astype(int)
    return slice(int(low[1]), int(high[1])), slice(int(low[0]), int(high[0]))


def _within(span: slice, other: slice) -> np.ndarray:
    """Which indices of `span` lie in `other`."""
    indices = np.arange(span.start, span.stop)
    return (other.start <= indices) & (indices < other.stop)


def _share_inside(inner: np.ndarray, outer: np.ndarray) -> float:
    shared = (np.minimum(inner[2:], outer[2:]) - np.maximum(inner[:2], outer[:2])).clip(min=0)
    return float(shared.prod() / max((inner[2:] - inner[:2]).prod(), 1e-9))


def _is_group(proposal: Proposal, proposals: Sequence[Proposal]) -> bool:
    members = [p.box for p in proposals if p is not proposal and _share_inside(p.box, proposal.box) > 0.8]
    return any(max(_share_inside(a, b), _share_inside(b, a)) < 0.3 for i, a in enumerate(members) for b in members[:i])


def _labelled(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's blob, and each blob's area. The background is blob 0, with no area."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    stats[0] = 0
    return labels, stats[:, cv2.CC_STAT_AREA]


def _own_blobs(mask: np.ndarray, in_box: np.ndarray) -> np.ndarray:
    """The blobs of some size that belong to the boxed object: a window also shows its neighbours."""
    labels, area = _labelled(mask)
    inside = np.bincount(labels[in_box & mask], minlength=len(area))
    keep = (area > STRAY * area.max()) & (inside > 0.25 * area)
    if not keep.any():  # the detector boxed the object without this part, as with a suitcase's raised handle
        keep = (area == area.max()) & (area > 0)
    return keep[labels]


def _instance(mask: np.ndarray, left: int, top: int, confidence: float) -> Instance:
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    cropped = mask[y : y + height, x : x + width].copy()
    row, column = np.unravel_index(inwardness(cropped).argmax(), cropped.shape)
    x, y = x + left, y + top
    return Instance((x, y, width, height), cropped, (x + int(column), y + int(row)), confidence)

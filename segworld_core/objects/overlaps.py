"""Boxes inside boxes: a detector boxes a thing, a piece of it, and the row that it stands in."""

from collections.abc import Sequence

import numpy as np

NESTED, APART = 0.8, 0.3  # shares of one box that lie in another
SAME = 0.7  # that share from which a list names a thing once: the box of a piece often juts out of the whole's
AS_SURE = 0.95  # of a piece's confidence, for the box around it to take its place


def share_inside(inner: np.ndarray, outer: np.ndarray) -> float:
    shared = (np.minimum(inner[2:], outer[2:]) - np.maximum(inner[:2], outer[:2])).clip(min=0)
    return float(shared.prod() / max((inner[2:] - inner[:2]).prod(), 1e-9))


def overlap(first: np.ndarray, second: np.ndarray) -> float:
    """The share of the smaller box that lies in the larger."""
    return max(share_inside(first, second), share_inside(second, first))


def is_group(box: np.ndarray, boxes: Sequence[np.ndarray]) -> bool:
    """Whether it holds two of `boxes` that are apart from each other."""
    members = [other for other in boxes if other is not box and share_inside(other, box) > NESTED]
    return any(overlap(first, second) < APART for index, first in enumerate(members) for second in members[:index])


def distinct(boxes: Sequence[np.ndarray], most: float = NESTED) -> list[int]:
    """Of boxes on things of one kind, best first, the indices of one for each thing. They overlap by `most` at most."""
    kept: list[int] = []
    for index, box in enumerate(boxes):
        if not is_group(box, boxes) and all(overlap(box, boxes[better]) <= most for better in kept):
            kept.append(index)
    return kept


def wholes(boxes: Sequence[np.ndarray], confidences: Sequence[float], most: float = NESTED) -> list[int]:
    """As `distinct`, but a piece gives way to the largest box around it that is about as sure, and holds no other."""
    kept = distinct(boxes, most)

    def may_replace(whole: int, piece: int) -> bool:
        held = [index for index in kept if overlap(boxes[index], boxes[whole]) > most]
        is_as_sure = confidences[whole] >= AS_SURE * confidences[piece]
        return held == [piece] and is_as_sure and not is_group(boxes[whole], boxes)

    sizes = [(box[2:] - box[:2]).prod() for box in boxes]
    return [
        max((i for i in range(len(boxes)) if i == own or may_replace(i, own)), key=sizes.__getitem__) for own in kept
    ]

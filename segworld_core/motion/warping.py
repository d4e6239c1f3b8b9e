"""A mask moved to where its part has gone. Only the pixels around the part are touched, whatever the frame's size."""

from collections.abc import Iterable

import cv2
import numpy as np

from ..result import Instance
from .appearance import Match, shift
from .camera import under
from .positions import inwardness

Box = tuple[int, int, int, int]  # x, y, width, height


def trimmed(mask: np.ndarray) -> tuple[np.ndarray, tuple[int, int]]:
    """A copy of a bool mask without its empty margins, and the corner (x, y) at which it starts."""
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return mask[y : y + height, x : x + width].copy(), (x, y)


def union(parts: Iterable[Instance], shape: tuple[int, ...]) -> np.ndarray:
    """The parts in one H×W mask."""
    mask = np.zeros(shape[:2], bool)
    for part in parts:
        under(part.mask, part.box[:2], mask)[part.mask] = True
    return mask


def moved_box(box: Box, motion: np.ndarray, shape: tuple[int, ...]) -> Box | None:
    """What a frame of `shape` shows of the box around a box that the 3×3 `motion` has moved."""
    x, y, width, height = box
    corners = motion[:2] @ shift(x - 0.5, y - 0.5) @ [[0, width, 0, width], [0, 0, height, height], [1, 1, 1, 1]] + 0.5
    low, high = (edge.round().clip(0, shape[1::-1]).astype(int) for edge in (corners.min(axis=1), corners.max(axis=1)))
    (x, y), (width, height) = low.tolist(), (high - low).tolist()
    return (x, y, width, height) if width and height else None


def visible_part(mask: np.ndarray, to_frame: np.ndarray, match: Match, shape: tuple[int, ...]) -> Instance | None:
    """The mask at the 3×3 pose `to_frame`, less what `match` found covered, with the match's score as confidence."""
    if not (box := moved_box((-1, -1, mask.shape[1] + 2, mask.shape[0] + 2), to_frame, shape)):
        return None
    part, covered = (
        cv2.warpAffine(image * np.uint8(255), (shift(-box[0], -box[1]) @ matrix)[:2], box[2:]) > 127
        for image, matrix in ((mask, to_frame), (match.covered, match.pose))
    )
    part, (x, y) = trimmed(part & ~covered)
    if not part.size:
        return None
    row, column = np.unravel_index(inwardness(part).argmax(), part.shape)
    x, y = x + box[0], y + box[1]
    return Instance((x, y, part.shape[1], part.shape[0]), part, (x + int(column), y + int(row)), match.score)

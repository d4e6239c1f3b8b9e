"""Keeps the objects' ids from one observation of a stream to the next.

Boxes are paired before any crop is read, so that one object's id need not wait for all the others.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np
from torch import Tensor
from torch.nn.functional import normalize

UNLISTED_IDS = 1_000_000  # plus a box's number: the id of an object that only a request has brought up
UNIQUE_MARGIN = 0.05  # a cosine this far above the next leaves no doubt which box it is
MAX_STRAY = 0.5  # of its own size, that an object may move beyond the camera's move


@dataclass
class _Track:
    """Shared by the boxes of a stream that seem to be on one object."""

    id: int
    look: Tensor | None = None  # as it was last read


class Identities:
    """An object that cannot be told from a look-alike gets a new id, never the other's."""

    def __init__(self, boxes: Tensor, keys: Tensor, earlier: "Identities | None" = None) -> None:
        """R×4 boxes, with the detector's R×N embeddings of them."""
        self._boxes, self._keys = boxes.numpy(), normalize(keys, dim=1).numpy()
        self._unused: Iterator[int] = earlier._unused if earlier else (n % (UNLISTED_IDS - 1) + 1 for n in count())
        known = self._followed(earlier) if earlier and earlier._tracks and len(boxes) else {}
        self._tracks: list[_Track] = [known.get(row) or _Track(next(self._unused)) for row in range(len(boxes))]

    def id_of(self, row: int, look: Tensor, min_cosine: float) -> int:
        """Of a box that has just been read. It may show another thing than was in its place before."""
        if (known := self._tracks[row].look) is not None and known @ look < min_cosine:
            self._tracks[row] = _Track(next(self._unused))
        self._tracks[row].look = look
        return self._tracks[row].id

    def _followed(self, earlier: "Identities") -> dict[int, _Track]:
        cosines, moves = self._keys @ earlier._keys.T, self._boxes[:, None] - earlier._boxes  # R×R and R×R×4
        best = cosines >= np.maximum(cosines.max(axis=0), cosines.max(axis=1, keepdims=True)) - UNIQUE_MARGIN
        unique = best & (best.sum(axis=0) == 1) & (best.sum(axis=1, keepdims=True) == 1)
        camera = np.median(moves[unique], axis=0) if unique.any() else np.zeros(4)
        sizes = np.tile(self._boxes[:, 2:] - self._boxes[:, :2], 2)[:, None].clip(min=0.02)
        strayed = np.abs((moves - camera) / sizes).mean(axis=2)
        pairs: dict[int, int] = {}
        costs = strayed - cosines
        for row, column in sorted(np.argwhere(strayed < MAX_STRAY).tolist(), key=lambda pair: costs[tuple(pair)]):
            if row not in pairs and column not in pairs.values():
                pairs[row] = column
        return {row: earlier._tracks[column] for row, column in pairs.items()}

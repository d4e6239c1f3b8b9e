"""Which way is up in a frame, for cameras that are mounted on their side or upside down."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from .namer import Namer

TURNS = 4
THINGS, THING_MARGIN = 3, 0.3  # that have a say where the frame leaves doubt, and the margin of their crops


def turned_looks(namer: Namer, rgb: np.ndarray, each: Sequence[int] = range(TURNS)) -> Tensor:
    """K×N: the whole frame's look after so many counter-clockwise quarter turns."""
    square = namer.cut(rgb, np.array([0, 0, 1, 1]), 0)
    return namer([np.rot90(square, turns) for turns in each])


class UprightProbe(nn.Module):
    """Tells from a look by how many quarter turns its picture is off."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.linear = nn.Linear(size, TURNS, bias=False)
        nn.init.zeros_(self.linear.weight)

    def forward(self, looks: Tensor, each: Sequence[int] = range(TURNS)) -> Tensor:
        """`turned_looks` to 4 logits: that so many turns make the frame upright. Every turned copy has a say."""
        votes = self.linear((looks - looks.mean(dim=0)) * looks.shape[1] ** 0.5)
        return torch.stack([own.flip(0).roll(turns + 1) for own, turns in zip(votes, each, strict=True)]).sum(dim=0)

    def turns(
        self, namer: Namer, rgb: np.ndarray, things: Callable[[], Sequence[np.ndarray]], earlier: int, margin: float
    ) -> int:
        """`earlier`, unless other turns beat it by `margin`. Each step is taken only if those before leave doubt.

        `things` gives the boxes of a few objects. A table seen from above shows which way is up only in them.
        """
        each = [(earlier + more) % TURNS for more in (0, 2, 1, 3)]
        looks = turned_looks(namer, rgb, each[:2])
        if _lead(self(looks, each[:2]), earlier) >= margin:
            return earlier
        logits = self(torch.cat([looks, turned_looks(namer, rgb, each[2:])]), each)
        if _lead(logits, int(logits.argmax())) < margin and _lead(logits, earlier) < margin / 2:
            votes = [self(turned_looks(namer, namer.cut(rgb, box, THING_MARGIN))) for box in things()]
            logits = logits + sum(votes) / max(1, len(votes))
        return int(logits.argmax()) if _lead(logits, earlier) <= -margin else earlier


def _lead(logits: Tensor, turns: int) -> float:
    """Over the best of the other turns."""
    return float(logits[turns] - logits.roll(-turns)[1:].max())

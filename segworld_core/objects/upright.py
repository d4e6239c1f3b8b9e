"""Which way is up in a frame, for cameras that are mounted on their side or upside down."""

import numpy as np
import torch
from torch import Tensor, nn

from .namer import Namer

TURNS = 4


def turned_looks(namer: Namer, rgb: np.ndarray) -> Tensor:
    """4×N: the whole frame's look after 0 to 3 counter-clockwise quarter turns."""
    square = namer.cut(rgb, np.array([0, 0, 1, 1]), 0)
    return namer([np.rot90(square, turns) for turns in range(TURNS)])


class UprightProbe(nn.Module):
    """Tells from a look by how many quarter turns its picture is off."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.linear = nn.Linear(size, TURNS, bias=False)
        nn.init.zeros_(self.linear.weight)

    def forward(self, looks: Tensor) -> Tensor:
        """`turned_looks` to 4 logits: that so many turns make the frame upright. Every turned copy has a say."""
        votes = self.linear((looks - looks.mean(dim=0)) * looks.shape[1] ** 0.5)
        return torch.stack([votes.roll(-turns, dims=0).trace() for turns in range(TURNS)])

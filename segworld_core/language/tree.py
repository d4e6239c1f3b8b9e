"""Tokens that branch: several instructions after one context in training, several drafts in serving."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

ROOT = -1  # the parent of a tree's first token: the cached prefix, if there is one


class Padding(NamedTuple):
    """Passes are rounded up to multiples of these, so that a few recorded shapes serve them all."""

    tokens: int = 1
    window: int = 1  # the cached tokens and the pass's own

    def sizes(self, cached: int, tokens: int) -> tuple[int, int]:
        tokens += -tokens % self.tokens
        return tokens, cached + tokens + -(cached + tokens) % self.window


UNPADDED = Padding()


class TokenTree:
    def __init__(self) -> None:
        self.tokens: list[int] = []
        self.parents: list[int] = []
        self._children: dict[tuple[int, int], int] = {}

    def child(self, node: int, token: int) -> int | None:
        return self._children.get((node, token))

    def add(self, node: int, tokens: Iterable[int]) -> int:
        """Continue from `node`, sharing what is already there, and return the last token's node."""
        for token in tokens:
            if (node, token) not in self._children:
                self._children[node, token] = len(self.tokens)
                self.tokens.append(token)
                self.parents.append(node)
            node = self._children[node, token]
        return node

    def inputs(self, cached: int, device: torch.device, padding: Padding = UNPADDED) -> tuple[Tensor, Tensor, Tensor]:
        """The tokens, positions and T×window visibility under which each token sees just its ancestors.

        No token sees the padding.
        """
        count, window = padding.sizes(cached, len(self.tokens))
        visible = np.eye(count, window, cached, dtype=bool)
        visible[:, :cached] = True
        for node, parent in enumerate(self.parents):
            if parent != ROOT:
                visible[node] |= visible[parent]
        rows = np.stack([np.pad(self.tokens, (0, count - len(self.tokens))), visible.sum(axis=1) - 1])
        tokens, positions = torch.from_numpy(rows).to(device)
        return tokens, positions, torch.from_numpy(visible).to(device)

"""Tokens that branch: several instructions after one context in training, several drafts in serving."""

from collections.abc import Iterable

import torch
from torch import Tensor

ROOT = -1  # the parent of a tree's first token: the cached prefix, if there is one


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

    def inputs(self, cached: int, device: torch.device) -> tuple[Tensor, Tensor, Tensor]:
        """The tokens, positions and T×(cached + T) visibility under which each token sees just its ancestors."""
        lineage = torch.eye(len(self.tokens), dtype=torch.bool).numpy()
        for node, parent in enumerate(self.parents):
            if parent != ROOT:
                lineage[node] |= lineage[parent]
        visible = torch.nn.functional.pad(torch.from_numpy(lineage), (cached, 0), value=True).to(device)
        return torch.tensor(self.tokens, device=device), visible.sum(dim=1) - 1, visible

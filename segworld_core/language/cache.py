"""The attention cache: one fixed working buffer, and immutable prefixes copied in and out of it."""

from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor

from .backbone import Backbone


@dataclass(frozen=True, eq=False)
class Prefix:
    tokens: tuple[int, ...]
    keys_values: Tensor  # layers×2×1×heads×len(tokens)×head size
    opening: int  # how many of the tokens come before the user's first word
    shift: int  # the backbone's, for this image

    def picture(self) -> "Prefix":
        """The image, before anything was said about it."""
        return replace(self, tokens=self.tokens[: self.opening], keys_values=self.keys_values[..., : self.opening, :])


class WorkingCache:
    """Takes the place of a transformers cache, whose `update` is all that attention layers call."""

    def __init__(self, backbone: Backbone, capacity: int) -> None:
        config = backbone.text_config
        head_size = getattr(config, "head_dim", config.hidden_size // config.num_attention_heads)  # Qwen2.5 has none
        shape = config.num_hidden_layers, 2, 1, config.num_key_value_heads, capacity, head_size
        self.buffer = torch.empty(shape, dtype=backbone.model.dtype, device=backbone.model.device)
        self.capacity = capacity
        self.length = 0  # the settled tokens; a pass writes behind them
        self._resident: Prefix | None = None

    def update(self, keys: Tensor, values: Tensor, layer: int, *_: Any, **__: Any) -> tuple[Tensor, Tensor]:
        window = self.buffer[layer, ..., : self.length + keys.shape[-2], :]
        window[0, ..., self.length :, :] = keys
        window[1, ..., self.length :, :] = values
        return window[0], window[1]

    def start(self, prefix: Prefix | None) -> None:
        """Hold exactly `prefix`. Passes never write inside it, so starting from it again copies nothing."""
        self.length = len(prefix.tokens) if prefix else 0
        if prefix and prefix is not self._resident:
            self._resident = None
            self.buffer[..., : self.length, :] = prefix.keys_values
        self._resident = prefix

    def settle(self, nodes: list[int]) -> None:
        """Keep these tokens of the last pass and drop its others."""
        written = self.buffer[..., self.length :, :]
        written[..., : len(nodes), :] = written[..., nodes, :]
        self.length += len(nodes)

    def snapshot(self) -> Tensor:
        return self.buffer[..., : self.length, :].clone()

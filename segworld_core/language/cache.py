"""The attention cache: one fixed working buffer, and immutable prefixes copied in and out of it."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import torch
from torch import Tensor

from .backbone import Backbone
from .tree import UNPADDED, Padding


@dataclass(frozen=True, eq=False)
class Prefix:
    tokens: tuple[int, ...]
    keys_values: Tensor  # layers×2×1×heads×len(tokens)×head size
    opening: int  # how many of the tokens come before the user's first word
    shift: int  # the backbone's, for this image

    def picture(self) -> "Prefix":
        """The image, before anything was said about it."""
        return replace(self, tokens=self.tokens[: self.opening], keys_values=self.keys_values[..., : self.opening, :])


class LayerView(NamedTuple):
    """One layer's part of a `PassView`."""

    window: Tensor  # 2×1×heads×window×head size
    slots: Tensor

    def update(self, keys: Tensor, values: Tensor, *_: Any, **__: Any) -> tuple[Tensor, Tensor]:
        self.window[..., self.slots, :] = torch.stack([keys, values]).to(self.window.dtype)
        return self.window[0], self.window[1]


class PassView(NamedTuple):
    """Takes the place of a transformers cache, whose `update` is all that attention layers call."""

    cache: "WorkingCache"
    slots: Tensor  # T: where the pass writes. A tensor, so that one recorded pass serves at any length of text
    window: int  # how many tokens it reads

    def layer(self, index: int) -> LayerView:
        return LayerView(self.cache.buffer[index, ..., : self.window, :], self.slots)

    def update(self, keys: Tensor, values: Tensor, layer: int, *_: Any, **__: Any) -> tuple[Tensor, Tensor]:
        return self.layer(layer).update(keys, values)


class WorkingCache:
    def __init__(self, backbone: Backbone, capacity: int, padding: Padding) -> None:
        config = backbone.text_config
        head_size = getattr(config, "head_dim", config.hidden_size // config.num_attention_heads)  # Qwen2.5 has none
        room = padding.sizes(capacity, padding.tokens)[1] + 1  # a window over all of it would be compiled again
        shape = config.num_hidden_layers, 2, 1, config.num_key_value_heads, room, head_size
        # Padding is read, and masking does not hide a NaN. Without it, pages that are never written take no memory.
        allocate = torch.empty if padding == UNPADDED else torch.zeros
        self.buffer = allocate(shape, dtype=backbone.model.dtype, device=backbone.model.device)
        self.capacity, self.padding = capacity, padding
        self.length = 0  # the settled tokens; a pass writes behind them
        self._resident: Prefix | None = None

    def view(self, visible: Tensor) -> PassView:
        """For a pass with this T×window visibility."""
        count, window = visible.shape
        return PassView(self, torch.arange(self.length, self.length + count, device=visible.device), window)

    def start(self, prefix: Prefix | None) -> None:
        """Hold exactly `prefix`. Passes never write inside it, so starting from it again copies nothing."""
        self.length = len(prefix.tokens) if prefix else 0
        if prefix and prefix is not self._resident:
            self._resident = None
            self.buffer[..., : self.length, :] = prefix.keys_values
        self._resident = prefix

    def settle(self, nodes: list[int]) -> None:
        """Keep these tokens of the last pass and drop its others."""
        if nodes != list(range(len(nodes))):
            written = self.buffer[..., self.length :, :]
            written[..., : len(nodes), :] = written[..., nodes, :]
        self.length += len(nodes)

    def snapshot(self) -> Tensor:
        return self.buffer[..., : self.length, :].clone()

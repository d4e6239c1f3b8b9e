"""A language layer as a function of tensors alone, which can be exported."""

from typing import Any

from torch import Tensor, nn

from ..language.backbone import CACHE_ARGUMENT
from ..language.cache import LayerView


class LanguageLayer(nn.Module):
    """Takes over a decoder's layer, whose calls then go through this module's `forward`."""

    VARYING = (1,), (1,), (1,), (2, 3), (3,), (0,)  # the axes of each input that count tokens

    def __init__(self, layer: nn.Module, index: int) -> None:
        super().__init__()
        self.layer, self._index, self._forward = layer, index, layer.forward
        layer.forward = self._as_layer

    def forward(
        self, states: Tensor, cos: Tensor, sin: Tensor, visible: Tensor, window: Tensor, slots: Tensor
    ) -> tuple[Tensor, Tensor]:
        """The next 1×T×D states, and a copy of a `LayerView`'s window with their keys and values in its slots."""
        cache = LayerView(window.clone(), slots)
        named = {"attention_mask": visible, "position_embeddings": (cos, sin), CACHE_ARGUMENT: cache}
        return self._forward(states, **named), cache.window

    def _as_layer(self, states: Tensor, **named: Any) -> Tensor:
        cache = named[CACHE_ARGUMENT].layer(self._index)
        states, window = self(states, *named["position_embeddings"], named["attention_mask"], *cache)
        cache.window.copy_(window)
        return states

"""DINOv2's patch features, on which the head sketches a part."""

import torch
from torch import Tensor, nn
from transformers import Dinov2Model

from ..imaging.pixels import IMAGENET, stretch

PATCH_DEPTHS = (0.75, 1.0)  # DINOv2's layers 9 and 12: the earlier one tells parts apart, the last one objects


class PatchEncoder(nn.Module):
    def __init__(self, dino: Dinov2Model, pixels: int) -> None:
        super().__init__()
        self.tower, self.pixels, self.dtype = _PatchTower(dino), pixels, dino.dtype
        self.size: int = len(PATCH_DEPTHS) * dino.config.hidden_size

    def forward(self, frame: Tensor, pixels: int | None = None) -> Tensor:
        """A 1×3×H×W frame in 0..1 to C×h×h."""
        return self.tower(stretch(frame, pixels or self.pixels, IMAGENET).to(self.dtype))


class _PatchTower(nn.Module):
    def __init__(self, dino: Dinov2Model) -> None:
        super().__init__()
        self.dino = dino

    def forward(self, pixels: Tensor) -> Tensor:
        """1×3×H×H to C×h×h. Not by `output_hidden_states`, whose hooks cannot be compiled."""
        layers, state, kept = self.dino.encoder.layer, self.dino.embeddings(pixels), []
        for depth, layer in enumerate(layers, 1):
            state = layer(state)
            kept += [self.dino.layernorm(state) for share in PATCH_DEPTHS if round(share * len(layers)) == depth]
        side = pixels.shape[-1] // self.dino.config.patch_size
        return torch.cat(kept, dim=-1)[0, 1:].T.contiguous().view(-1, side, side)

"""SAM2's image encoder, which both designs run once a frame."""

from functools import cache
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import conv2d
from transformers import Sam2Model

from ..pixels import IMAGENET, stretch

STRIDE = 16  # pixels across a coarse cell


class Pyramid(NamedTuple):
    """SAM2's features of a whole frame, stretched to a square."""

    fine: Tensor  # 32×4s×4s
    middle: Tensor  # 64×2s×2s
    coarse: Tensor  # 256×s×s


def grid_positions(segmenter: Sam2Model, side: int) -> Tensor:
    """C×side×side: SAM2's position code, for a grid of any size."""
    centres = (torch.arange(side) + 0.5) / side
    cells = torch.stack(torch.meshgrid(centres, centres, indexing="xy"), dim=-1)
    return segmenter.shared_image_embedding(cells).permute(2, 0, 1).detach()


class PyramidEncoder(nn.Module):
    """Frozen, and that includes the two convolutions which SAM2 keeps in its decoder."""

    def __init__(self, segmenter: Sam2Model, pixels: int) -> None:
        super().__init__()
        self.tower, self.pixels = segmenter.vision_encoder.to(memory_format=torch.channels_last), pixels
        self.to_fine, self.to_middle = segmenter.mask_decoder.conv_s0, segmenter.mask_decoder.conv_s1
        self.no_memory = segmenter.no_memory_embedding
        self.requires_grad_(False)
        # The tower would build two position codes for each frame: one that never changes, and one that only video uses.
        self.tower.backbone._get_pos_embed = cache(self.tower.backbone._get_pos_embed)
        self.tower.neck.position_encoding.forward = lambda shape, device, dtype: torch.empty(0, device=device)

    def forward(self, frame: Tensor) -> Pyramid:
        """Of a 1×3×H×W frame in 0..1."""
        dtype = self.tower.dtype
        *wide, coarse = self.tower(stretch(frame, self.pixels, IMAGENET).to(dtype)).fpn_hidden_states
        pairs = zip(wide, (self.to_fine, self.to_middle), strict=True)
        narrow = (conv2d(level, conv.weight.to(dtype), conv.bias.to(dtype)) for level, conv in pairs)
        levels = *narrow, coarse + self.no_memory.view(-1, 1, 1)
        return Pyramid(*(level[0].to(dtype).contiguous() for level in levels))

"""SAM2's image encoder, which both designs use."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.functional import conv2d
from transformers import Sam2Model

from ..imaging.features import Pyramid
from ..imaging.pixels import IMAGENET, stretch
from ..loading import sa2va
from ..loading.pretrained import pretrained

STRIDE = 16  # pixels across a coarse cell


def load_segmenter(folder: Path, dtype: torch.dtype) -> Sam2Model:
    """Its image encoder in `dtype`, and the rest in float32."""
    sam = sa2va.segmenter(folder) if sa2va.is_sa2va(folder) else pretrained(Sam2Model, folder, torch.float32)
    sam.vision_encoder.to(dtype)
    return sam


def grid_positions(segmenter: Sam2Model, side: int) -> Tensor:
    """C×side×side: SAM2's position code, for a grid of any size."""
    centres = (torch.arange(side) + 0.5) / side
    cells = torch.stack(torch.meshgrid(centres, centres, indexing="xy"), dim=-1)
    return segmenter.shared_image_embedding(cells).permute(2, 0, 1).detach()


class PyramidEncoder(nn.Module):
    def __init__(self, segmenter: Sam2Model, pixels: int) -> None:
        super().__init__()
        self.tower, self.pixels, self.dtype = _PyramidTower(segmenter), pixels, segmenter.vision_encoder.dtype

    def forward(self, frame: Tensor) -> Pyramid:
        """Of a 1×3×H×W frame in 0..1."""
        return Pyramid(*self.tower(stretch(frame, self.pixels, IMAGENET).to(self.dtype)))


class _PyramidTower(nn.Module):
    """Frozen, and that includes the two convolutions which SAM2 keeps in its decoder."""

    def __init__(self, segmenter: Sam2Model) -> None:
        super().__init__()
        self.encoder = segmenter.vision_encoder.to(memory_format=torch.channels_last)
        self.to_fine, self.to_middle = segmenter.mask_decoder.conv_s0, segmenter.mask_decoder.conv_s1
        self.no_memory = segmenter.no_memory_embedding
        self.requires_grad_(False)

    def forward(self, pixels: Tensor) -> tuple[Tensor, ...]:
        """1×3×H×H to the fields of `Pyramid`."""
        dtype = pixels.dtype
        *wide, coarse = self.encoder(pixels).fpn_hidden_states
        pairs = zip(wide, (self.to_fine, self.to_middle), strict=True)
        narrow = (conv2d(level, conv.weight.to(dtype), conv.bias.to(dtype)) for level, conv in pairs)
        levels = *narrow, coarse + self.no_memory.view(-1, 1, 1)
        return tuple(level[0].to(dtype).contiguous() for level in levels)

"""Outlines a part inside the window around a located object."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, interpolate, layer_norm
from transformers import Sam2Model

from ..chain import Chain
from ..imaging.boxes import paint
from ..imaging.features import CloseUp, Detections
from .pyramid import grid_positions

GRID = 32  # cells across a window, whatever the object's size; masks have four times as many
WIDTH = 128
DILATIONS = (1, 3, 2)
PART_BOXES = 16


def names_of(chain: Chain) -> list[str]:
    """The phrases whose embeddings tell the head what to look for."""
    return [chain.object, chain.part, f"{chain.object} {chain.part}"]


class Crops(NamedTuple):
    """R windows of a frame's features."""

    patches: Tensor  # R×C×G×G
    hints: Tensor  # R×3×G×G: the object's box, and where the detector sees the part under each of its two names
    fine: Tensor
    middle: Tensor
    coarse: Tensor

    @classmethod
    def cut(cls, detections: Detections, close_up: CloseUp, box: Tensor, window: Tensor, names: Tensor) -> "Crops":
        """One window. It and the object's box are 1×4, and `names` is 3×N."""
        hints = [paint(box, window, GRID)[:, 0]]
        for logits in detections.logits(names[1:]).T:
            best = logits.topk(min(PART_BOXES, len(logits)))
            strengths = (best.values + 2).sigmoid()[:, None, None]
            hints.append((paint(detections.boxes[best.indices], window, GRID) * strengths).amax(dim=1))
        maps = zip((close_up.patches, *close_up.pyramid), (GRID, 4 * GRID, 2 * GRID, GRID), strict=True)
        patches, *levels = (close_up.cut(own, window, size) for own, size in maps)
        return cls(patches, torch.stack(hints, dim=1), *levels)


class Outlines(NamedTuple):
    logits: Tensor  # R×4G×4G
    sketch: Tensor  # R×G×G logits of the dense prompt alone
    quality: Tensor  # R: the expected IoU


class _Block(nn.Module):
    """A convolution over the window, steered by the query."""

    def __init__(self, dilation: int) -> None:
        super().__init__()
        self.norm = nn.GroupNorm(1, WIDTH)
        self.steer = nn.Linear(WIDTH, 2 * WIDTH)
        self.spread = nn.Conv2d(WIDTH, WIDTH, 3, padding=dilation, dilation=dilation)
        self.mix = nn.Conv2d(WIDTH, WIDTH, 1)

    def forward(self, grid: Tensor, query: Tensor) -> Tensor:
        gain, bias = self.steer(query)[..., None, None].chunk(2, dim=1)
        return grid + self.mix(gelu(self.spread(gelu(self.norm(grid) * (1 + gain) + bias))))


class MaskHead(nn.Module):
    """SAM2's decoder, prompted sparsely by `[SEG]` and densely by a sketch of the part drawn on DINOv2's patches."""

    def __init__(self, segmenter: Sam2Model, state_size: int, name_size: int, patch_size: int) -> None:
        super().__init__()
        self.decoder = segmenter.mask_decoder
        self.decoder.dynamic_multimask_via_stability = False
        prompt_size = self.decoder.hidden_size
        self.query = nn.Sequential(nn.Linear(3 * name_size, 2 * WIDTH), nn.GELU(), nn.Linear(2 * WIDTH, WIDTH))
        self.patches = nn.Sequential(nn.Dropout2d(0.15), nn.Conv2d(patch_size, WIDTH, 1))
        self.hints = nn.Conv2d(3, WIDTH, 1)
        self.blocks = nn.ModuleList(_Block(dilation) for dilation in DILATIONS)
        self.sketch = nn.Linear(WIDTH, WIDTH)
        self.dense_prompt = nn.Conv2d(WIDTH + 1, prompt_size, 1)
        self.name_prompt = nn.Linear(WIDTH, prompt_size)
        self.projection = nn.Linear(state_size, prompt_size, bias=False)
        for layer in self.dense_prompt, self.projection:
            nn.init.zeros_(layer.weight)

        self.positions: Tensor
        self.no_mask: Tensor
        self.register_buffer("positions", grid_positions(segmenter, GRID))
        self.register_buffer("no_mask", segmenter.prompt_encoder.no_mask_embed.weight.detach().view(-1, 1, 1))

    def forward(self, crops: Crops, names: Tensor, seg_states: Tensor) -> Outlines:
        """`names` is R×3×N, centred embeddings of `names_of` each chain. `seg_states` is R×D."""
        query = self.query(names.flatten(1) * names.shape[-1] ** 0.5)
        grid = self.patches(crops.patches) + self.hints(crops.hints)
        grid = grid.contiguous(memory_format=torch.channels_last)
        for block in self.blocks:
            grid = block(grid, query)
        sketch = (grid * self.sketch(query)[..., None, None]).sum(dim=1, keepdim=True) / WIDTH**0.5

        seg_prompt = self.projection(layer_norm(seg_states, seg_states.shape[-1:])) / seg_states.shape[-1] ** 0.5
        logits, quality, _, _ = self.decoder(
            image_embeddings=crops.coarse,
            image_positional_embeddings=self.positions.expand_as(crops.coarse),
            sparse_prompt_embeddings=(seg_prompt + self.name_prompt(query))[:, None, None],
            dense_prompt_embeddings=self.no_mask + self.dense_prompt(torch.cat([grid, sketch.tanh()], dim=1)),
            multimask_output=False,
            high_resolution_features=[crops.fine, crops.middle],
        )
        logits = logits[:, 0].float() + interpolate(sketch.float(), scale_factor=4, mode="bilinear")
        return Outlines(logits[:, 0], sketch[:, 0].float(), quality.flatten().float())

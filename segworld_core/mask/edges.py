"""Snaps an outline to the frame's edges, which SAM2's untouched decoder knows better than a few masks can teach."""

import copy

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate
from transformers import Sam2Model

from ..result import Instance
from .encoders import MaskFeatures
from .instances import Proposal
from .pyramid import STRIDE, grid_positions
from .regions import crop, windows_around

DRAFT_SHAPE = (448, 448)  # outlines are prompts here, so a large frame needs no more pixels than a small one
AGREEMENT = 0.45  # below this IoU, SAM2 has found some other thing, and the outline stands
PROMPT_LOGIT = 6.0
WINDOW_CELLS = 256
SLACK = 2.0  # logits by which a silhouette is widened
MOSTLY, ATTACHED = 0.5, 0.2  # shares of an outline that lie on its object's silhouette
DETACHED_TRUST = 0.2


class EdgeSnapper(nn.Module):
    def __init__(self, segmenter: Sam2Model, segmenter_pixels: int, dtype: torch.dtype) -> None:
        super().__init__()
        self.prompter, self.decoder = segmenter.prompt_encoder, copy.deepcopy(segmenter.mask_decoder).to(dtype)
        self.prompter.image_embedding_size = (segmenter_pixels // STRIDE,) * 2
        self.positions: Tensor
        self.register_buffer("positions", grid_positions(segmenter, segmenter_pixels // STRIDE))
        self.requires_grad_(False)

    def forward(self, features: MaskFeatures, instance: Instance) -> Proposal:
        """`instance` lies in a frame of DRAFT_SHAPE."""
        x, y, width, height = instance.box
        mask = np.zeros(DRAFT_SHAPE, np.float32)
        mask[y : y + height, x : x + width] = instance.mask
        outline = self.positions.new_tensor(PROMPT_LOGIT * (2 * mask - 1))[None]
        box = self.positions.new_tensor([[x, y, x + width, y + height]]) / DRAFT_SHAPE[0]
        point = self.positions.new_tensor(instance.pixel).view(1, 1, 1, 2) / DRAFT_SHAPE[0]
        scale, on_part = self.prompter.input_image_size, torch.ones_like(point[..., 0], dtype=torch.long)
        prompt = interpolate(outline[None], features.fine.shape[-2:], mode="area")
        choices = self._decode(features, *self.prompter(point * scale, on_part, box[None] * scale, prompt))[0]

        window = windows_around(box)
        choices, own = crop(choices, window, WINDOW_CELLS)[0], crop(outline, window, WINDOW_CELLS)[0, 0]
        agreement, best = (((choices > 0) & (own > 0)).sum((1, 2)) / ((choices > 0) | (own > 0)).sum((1, 2))).max(0)
        logits = choices[best] if agreement > AGREEMENT else own
        return Proposal(box[0].cpu().numpy(), window[0].cpu().numpy(), logits.cpu().numpy(), instance.confidence)

    def confine(self, features: MaskFeatures, boxes: Tensor, windows: Tensor, logits: Tensor) -> tuple[Tensor, Tensor]:
        """Cut R×H×W outlines to the silhouettes of their R boxed objects, since a window also shows the neighbours.

        An outline that is mostly off the silhouette stays whole, since the box may have missed a handle. If it is
        not even attached, the R factors that come back lower its confidence.
        """
        prompts = self.prompter(None, None, boxes[None] * self.prompter.input_image_size, None)
        silhouettes = self._decode(features, *prompts).amax(dim=1, keepdim=True) + SLACK
        size = logits.shape[-1]
        cut = torch.cat([crop(s, w[None], size)[0] for s, w in zip(silhouettes, windows, strict=True)]).minimum(logits)
        share = (cut > 0).sum((1, 2)) / (logits > 0).sum((1, 2)).clamp(min=1)
        return cut.where(share[:, None, None] >= MOSTLY, logits), torch.where(share >= ATTACHED, 1.0, DETACHED_TRUST)

    def _decode(self, features: MaskFeatures, sparse: Tensor, dense: Tensor) -> Tensor:
        """P×3×4s×4s logits over the whole frame: SAM2's three readings of each of P prompts."""
        dtype = features.coarse.dtype
        return self.decoder(
            image_embeddings=features.coarse[None],
            image_positional_embeddings=self.positions[None].to(dtype),
            sparse_prompt_embeddings=sparse.to(dtype),
            dense_prompt_embeddings=dense.to(dtype),
            multimask_output=True,
            high_resolution_features=[features.fine[None], features.middle[None]],
        )[0][0].float()

"""SAM2's untouched decoder, which knows objects and their edges better than a few masks can teach."""

import copy

from torch import Tensor, nn
from transformers import Sam2Model

from ..imaging.features import Pyramid
from .pyramid import STRIDE, grid_positions


class PromptedSegmenter(nn.Module):
    def __init__(self, segmenter: Sam2Model, pixels: int) -> None:
        super().__init__()
        self.prompter = segmenter.prompt_encoder
        self.decoder = _Decoder(segmenter)
        self.prompter.image_embedding_size = (pixels // STRIDE,) * 2
        self.positions: Tensor
        self.register_buffer("positions", grid_positions(segmenter, pixels // STRIDE))
        self.requires_grad_(False)

    def forward(
        self, pyramid: Pyramid, boxes: Tensor, points: Tensor | None = None, masks: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """SAM2's three masks for each of P boxes in 0..1: P×3×4s×4s logits over the frame, and P×3 expected IoUs.

        `points` is P×2, each on its target. `masks` is 1×1×4s×4s logits.
        """
        scale, dtype = self.prompter.input_image_size, pyramid.coarse.dtype
        clicks, labels = None, None
        if points is not None:
            clicks, labels = points[None, :, None] * scale, points.new_ones(1, len(points), 1).long()
        sparse, dense = self.prompter(clicks, labels, boxes[None] * scale, masks)
        prompts = (prompt.to(dtype) for prompt in (self.positions[None], sparse[0], dense))
        return self.decoder(*(level[None] for level in pyramid), *prompts)


class _Decoder(nn.Module):
    def __init__(self, segmenter: Sam2Model) -> None:
        super().__init__()
        self.sam = copy.deepcopy(segmenter.mask_decoder).to(segmenter.vision_encoder.dtype)

    def forward(
        self, fine: Tensor, middle: Tensor, coarse: Tensor, positions: Tensor, sparse: Tensor, dense: Tensor
    ) -> tuple[Tensor, Tensor]:
        """`sparse` has a row for each prompt, and the others have one row."""
        logits, quality, *_ = self.sam(
            image_embeddings=coarse,
            image_positional_embeddings=positions,
            sparse_prompt_embeddings=sparse[None],
            dense_prompt_embeddings=dense,
            multimask_output=True,
            high_resolution_features=[fine, middle],
        )
        return logits[0].float(), quality[0].float()

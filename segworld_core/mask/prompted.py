"""SAM2's untouched decoder, which knows objects and their edges better than a few masks can teach."""

import copy

from torch import Tensor, nn
from transformers import Sam2Model

from ..imaging.features import CloseUp
from .pyramid import STRIDE, grid_positions

CELLS = 256  # across a window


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
        self, close_up: CloseUp, box: Tensor, window: Tensor, point: Tensor | None = None, mask: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """SAM2's three masks for a 1×4 box of the frame: 3×CELLS×CELLS logits over `window`, and their expected IoUs.

        `point` is 1×2, on the target. `mask` is 1×1×4s×4s logits over the close-up.
        """
        pyramid, scale = close_up.pyramid, self.prompter.input_image_size
        clicks, labels = None, None
        if point is not None:
            clicks, labels = close_up.local(point)[None, None] * scale, point.new_ones(1, 1, 1).long()
        sparse, dense = self.prompter(clicks, labels, close_up.local(box)[None] * scale, mask)
        prompts = (prompt.to(pyramid.coarse.dtype) for prompt in (self.positions[None], sparse[0], dense))
        logits, quality = self.decoder(*(level[None] for level in pyramid), *prompts)
        return close_up.cut(logits[0], window, CELLS)[0], quality[0]


class _Decoder(nn.Module):
    def __init__(self, segmenter: Sam2Model) -> None:
        super().__init__()
        self.sam = copy.deepcopy(segmenter.mask_decoder).to(segmenter.vision_encoder.dtype)

    def forward(
        self, fine: Tensor, middle: Tensor, coarse: Tensor, positions: Tensor, sparse: Tensor, dense: Tensor
    ) -> tuple[Tensor, Tensor]:
        logits, quality, *_ = self.sam(
            image_embeddings=coarse,
            image_positional_embeddings=positions,
            sparse_prompt_embeddings=sparse[None],
            dense_prompt_embeddings=dense,
            multimask_output=True,
            high_resolution_features=[fine, middle],
        )
        return logits[0].float(), quality[0].float()

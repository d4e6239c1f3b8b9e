"""The paper's mask head: the `[SEG]` state, projected, is SAM2's only prompt."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from transformers import Sam2Model

from ..pixels import IMAGENET, stretch


class Pyramid(NamedTuple):
    """SAM2's features of a whole frame, stretched to a square."""

    fine: Tensor  # 32×4s×4s
    middle: Tensor  # 64×2s×2s
    coarse: Tensor  # 256×s×s


class SegHead(nn.Module):
    def __init__(self, segmenter: Sam2Model, state_size: int, pixels: int) -> None:
        super().__init__()
        self.decoder = decoder = segmenter.mask_decoder
        self.projection = nn.Sequential(
            nn.Linear(state_size, state_size), nn.ReLU(), nn.Linear(state_size, decoder.hidden_size)
        )
        self.segmenter, self.pixels = segmenter.requires_grad_(False), pixels
        decoder.requires_grad_(True)
        # The first two shape the features that are kept with a frame, and the paper's loss never reaches the others.
        for frozen in decoder.conv_s0, decoder.conv_s1, decoder.iou_prediction_head, decoder.pred_obj_score_head:
            frozen.requires_grad_(False)
        segmenter.backbone_feature_sizes = [(pixels // stride,) * 2 for stride in (4, 8, 16)]
        segmenter.prompt_encoder.image_embedding_size = segmenter.backbone_feature_sizes[-1]
        self.positions: Tensor
        self.register_buffer("positions", segmenter.get_image_wide_positional_embeddings())

    def encode(self, frame: Tensor) -> Pyramid:
        """Of a 1×3×H×W frame in 0..1."""
        dtype = self.segmenter.vision_encoder.dtype
        levels = self.segmenter.get_image_embeddings(stretch(frame, self.pixels, IMAGENET).to(dtype))
        return Pyramid(*(level[0].to(dtype).contiguous() for level in levels))

    def forward(self, pyramid: Pyramid, seg_state: Tensor) -> tuple[Tensor, Tensor]:
        """A D state to the 4s×4s logits of the best of SAM2's three masks, and its expected IoU."""
        prompts = self.segmenter.prompt_encoder
        # Sa2VA sends no click, which SAM2 pads to two tokens, and its decoder has learned to expect them.
        sparse = torch.cat([prompts.not_a_point_embed.weight.expand(2, -1), self.projection(seg_state.float())[None]])
        logits, quality, _, _ = self.decoder(
            image_embeddings=pyramid.coarse[None],
            image_positional_embeddings=self.positions,
            sparse_prompt_embeddings=sparse[None, None],
            dense_prompt_embeddings=prompts.no_mask_embed.weight.view(1, -1, 1, 1),
            multimask_output=True,
            high_resolution_features=[pyramid.fine[None], pyramid.middle[None]],
        )
        best = quality[0, 0].argmax()
        return logits[0, 0, best].float(), quality[0, 0, best].float()

"""The paper's mask head: the `[SEG]` state, projected, is SAM2's only prompt."""

import torch
from torch import Tensor, nn
from transformers import Sam2Model

from ..imaging.features import Pyramid
from .pyramid import STRIDE, grid_positions


class SegHead(nn.Module):
    def __init__(self, segmenter: Sam2Model, state_size: int, pixels: int) -> None:
        super().__init__()
        self.decoder = decoder = segmenter.mask_decoder
        self.projection = nn.Sequential(
            nn.Linear(state_size, state_size), nn.ReLU(), nn.Linear(state_size, decoder.hidden_size)
        )
        self.segmenter = segmenter.requires_grad_(False)
        decoder.requires_grad_(True)
        # The first two shape the features that are kept with a frame, and the paper's loss never reaches the others.
        for frozen in decoder.conv_s0, decoder.conv_s1, decoder.iou_prediction_head, decoder.pred_obj_score_head:
            frozen.requires_grad_(False)
        self.positions: Tensor
        self.register_buffer("positions", grid_positions(segmenter, pixels // STRIDE)[None])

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

"""Qwen2.5-VL and Qwen3-VL, the language models inside Sa2VA."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel, PreTrainedTokenizerBase, Qwen2VLImageProcessorPil

from ..config import Architecture
from ..errors import InputError
from ..pixels import CLIP, SYMMETRIC
from .backbone import Backbone

SA2VA_PIXELS = 512 * 28**2, 2048 * 28**2


class Qwen(Backbone):
    """Sees the frame in its own proportions.

    An image is L×h×w×D: a grid of tokens, then the grids that Qwen3 adds to its first layers.
    """

    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, architecture: Architecture) -> None:
        super().__init__(model, tokenizer, architecture)
        self.to_model = self.markers("<|im_end|>\n<|im_start|>assistant\n")
        self.to_user = self.markers("<|im_end|>\n<|im_start|>user\n")
        vision = model.config.vision_config
        fewest, most = architecture.backbone_pixels or SA2VA_PIXELS
        mean, deviation = SYMMETRIC if model.config.model_type == "qwen3_vl" else CLIP
        self.processor = Qwen2VLImageProcessorPil(
            size={"shortest_edge": fewest, "longest_edge": most},
            patch_size=vision.patch_size,
            merge_size=vision.spatial_merge_size,
            image_mean=mean,
            image_std=deviation,
        )
        self.image_tokens = most // (vision.patch_size * vision.spatial_merge_size) ** 2

    @property
    def decoder(self) -> nn.Module:
        return self.model.model.language_model

    def encode_image(self, frame: Tensor) -> Tensor:
        rgb = (frame[0] * 255).round().byte().cpu().numpy()
        try:
            inputs = self.processor(rgb, input_data_format="channels_first", return_tensors="pt").to(frame.device)
        except ValueError as error:
            raise InputError(f"this model cannot read a frame of {rgb.shape[2]}×{rgb.shape[1]}: {error}") from error
        seen = self.model.model.visual(inputs.pixel_values.to(self.model.dtype), inputs.image_grid_thw)
        grid = inputs.image_grid_thw[0, 1:] // self.processor.merge_size
        return torch.stack([seen.pooler_output, *seen.get("deepstack_features", ())]).unflatten(1, grid.tolist())

    def opening(self, image: Tensor | None) -> list[int]:
        # No system turn, and a line break after the image: Sa2VA was trained so.
        cells = 0 if image is None else image.shape[1] * image.shape[2]
        picture = f"<|vision_start|>{'<|image_pad|>' * cells}<|vision_end|>\n" if cells else ""
        return self.markers(f"<|im_start|>user\n{picture}")

    def shift(self, image: Tensor) -> int:
        rows, columns = image.shape[1:3]
        return max(rows, columns) - rows * columns

    def forward(
        self, tokens: Tensor, positions: Tensor, visible: Tensor, image: Tensor | None = None, cache: Any = None
    ) -> Tensor:
        axes, deep = positions.expand(3, -1), {}  # time, row and column, which are equal for text
        if image is not None:
            placeholders = tokens == self.model.config.image_token_id
            start, columns = positions[placeholders][0], image.shape[2]
            cells = positions[placeholders] - start
            axes = axes + self.shift(image) * (positions > start)
            axes[:, placeholders] = start + torch.stack([0 * cells, cells // columns, cells % columns])
            if len(image) > 1:
                deep = {"visual_pos_masks": placeholders[None], "deepstack_visual_embeds": image[1:].flatten(1, 2)}
        embeddings = self._embed(tokens, None if image is None else image[0])
        return self._decode(embeddings, axes[:, None], visible, cache, **deep)

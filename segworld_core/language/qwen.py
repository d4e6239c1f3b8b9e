"""Qwen2.5-VL and Qwen3-VL, the language models inside Sa2VA."""

from typing import Any

import torch
from torch import Tensor
from transformers import PreTrainedModel, PreTrainedTokenizerBase, vision_utils
from transformers.models.qwen2_vl.image_processing_pil_qwen2_vl import smart_resize

from ..config import Architecture
from ..errors import InputError
from ..imaging.pixels import CLIP, SYMMETRIC, stretch
from .backbone import Backbone

SA2VA_PIXELS = 512 * 28**2, 2048 * 28**2


class Qwen(Backbone):
    """Sees the frame in its own proportions.

    An image is L×h×w×D: a grid of tokens, then the grids that Qwen3 adds to its first layers.
    """

    sight = None

    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, architecture: Architecture) -> None:
        super().__init__(model, tokenizer, architecture)
        self.to_model = self.markers("<|im_end|>\n<|im_start|>assistant\n")
        self.to_user = self.markers("<|im_end|>\n<|im_start|>user\n")
        self._fewest, self._most = architecture.backbone_pixels or SA2VA_PIXELS
        self._statistics = SYMMETRIC if model.config.model_type == "qwen3_vl" else CLIP
        self._cell = self.tower.patch_size * self.tower.spatial_merge_size  # pixels across a token
        self.image_tokens = self._most // self._cell**2
        self._layouts: dict[tuple[int, int], dict[str, Any]] = {}

    @property
    def decoder(self) -> PreTrainedModel:
        return self.model.model.language_model

    @property
    def tower(self) -> PreTrainedModel:
        return self.model.model.visual

    def encode_image(self, frame: Tensor) -> Tensor:
        height, width = frame.shape[-2:]
        try:
            size = smart_resize(height, width, self._cell, self._fewest, self._most)
        except ValueError as error:
            raise InputError(f"this model cannot read a frame of {width}×{height}: {error}") from error
        return self.see(stretch(frame, size, self._statistics).to(self.model.dtype))

    def see(self, pixels: Tensor) -> Tensor:
        patch, merged = self.tower.patch_size, self.tower.spatial_merge_size
        rows, columns = (side // self._cell for side in pixels.shape[-2:])
        # Token by token, then patch by patch. A still is a video whose frames are alike.
        patches = pixels.reshape(3, 1, rows, merged, patch, columns, merged, patch).permute(2, 5, 3, 6, 0, 1, 4, 7)
        patches = patches.flatten(0, 3).expand(-1, -1, self.tower.config.temporal_patch_size, -1, -1).flatten(1)
        seen = self.tower(patches, **self._layout(rows * merged, columns * merged))
        return torch.stack([seen.pooler_output, *seen.get("deepstack_features", ())]).unflatten(1, (rows, columns))

    def _layout(self, rows: int, columns: int) -> dict[str, Any]:
        """What the tower would work out for each frame. Lengths stay on the host, where it reads them."""
        if (rows, columns) not in self._layouts:
            tower, grid, merged = self.tower, torch.tensor([[1, rows, columns]]), self.tower.spatial_merge_size
            indices = {"position_ids": vision_utils.get_vision_position_ids(grid, merged)}
            lengths = {"grid_thw": grid, "cu_seqlens": vision_utils.get_vision_cu_seqlens(grid)}
            if self.model.config.model_type == "qwen3_vl":
                indices |= _interpolation(grid, tower.num_grid_per_side, merged)
            else:
                indices["window_index"], lengths["cu_window_seqlens"] = vision_utils.get_vision_window_index(
                    grid, merged, tower.window_size, tower.patch_size
                )
            self._layouts[rows, columns] = lengths | {name: index.to(tower.device) for name, index in indices.items()}
        return self._layouts[rows, columns]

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


def _interpolation(grid: Tensor, side: int, merged: int) -> dict[str, Tensor]:
    """How Qwen3 stretches its position table, which the transformers releases for Python 3.10 name otherwise."""
    if taps := getattr(vision_utils, "get_vision_interpolation_indices_and_weights", None):
        indices, weights = taps(grid, side, "bilinear", True, merged)
        return {"interp_indices": indices, "interp_weights": weights}
    indices, weights = vision_utils.get_vision_bilinear_indices_and_weights(grid, side, merged)
    return {"bilinear_indices": indices, "bilinear_weights": weights}

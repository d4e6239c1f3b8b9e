"""Finds boxes in a frame, and scores them against any name."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from transformers import OwlViTForObjectDetection, PreTrainedTokenizerBase

from ..imaging.features import Detections
from ..imaging.pixels import CLIP, stretch


class NameEmbedder(nn.Module, ABC):
    size: int  # N

    @abstractmethod
    def forward(self, names: Sequence[str]) -> Tensor:
        """K×N unit vectors."""


class Detector(nn.Module, ABC):
    tower: nn.Module  # pixels of one size to tensors, which serving may compile or replace
    embed_names: NameEmbedder  # into the space of `Detections.logits`

    @abstractmethod
    def forward(self, frame: Tensor) -> Detections:
        """Of a 1×3×H×W frame in 0..1."""


class OwlDetector(Detector):
    def __init__(self, owl: OwlViTForObjectDetection, tokenizer: PreTrainedTokenizerBase) -> None:
        super().__init__()
        self.tower, self.embed_names = _OwlTower(owl), _OwlNames(owl, tokenizer)
        self.pixels, self.dtype = owl.config.vision_config.image_size, owl.dtype

    def forward(self, frame: Tensor) -> Detections:
        return Detections(*self.tower(stretch(frame, self.pixels, CLIP).to(self.dtype)))


class _OwlTower(nn.Module):
    def __init__(self, owl: OwlViTForObjectDetection) -> None:
        super().__init__()
        self.vision, self.norm = owl.owlvit.vision_model, owl.layer_norm
        self.box_head, self.class_head = owl.box_head, owl.class_head
        self.box_bias: Tensor
        self.register_buffer("box_bias", owl.box_bias)

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        """1×3×H×H to the fields of `Detections`."""
        states, head = self.vision.post_layernorm(self.vision(pixels).last_hidden_state)[0], self.class_head
        tokens = self.norm(states[1:] * states[:1])
        centres, sizes = self.box_head(tokens).add_(self.box_bias).sigmoid().float().split(2, dim=1)
        keys = torch.cat([normalize(head.dense0(tokens).float(), dim=-1), head.logit_shift(tokens)], dim=-1)
        scale = head.elu(head.logit_scale(tokens)).float() + 1
        return torch.cat([centres - sizes / 2, centres + sizes / 2], dim=1).clamp(0, 1), keys * scale


class _OwlNames(NameEmbedder):
    def __init__(self, owl: OwlViTForObjectDetection, tokenizer: PreTrainedTokenizerBase) -> None:
        super().__init__()
        self.text, self.projection, self.tokenizer = owl.owlvit.text_model, owl.owlvit.text_projection, tokenizer
        self.size, self.length = owl.config.projection_dim, owl.config.text_config.max_position_embeddings

    def forward(self, names: Sequence[str]) -> Tensor:
        tokens = self.tokenizer(
            [f"a photo of a {name}" for name in names],
            padding=True,
            truncation=True,
            max_length=self.length,
            split_special_tokens=True,
            return_tensors="pt",
        ).to(self.projection.weight.device)
        return normalize(self.projection(self.text(**tokens).pooler_output).float(), dim=-1)

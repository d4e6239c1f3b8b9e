"""The frozen image encoders behind the mask, which run once a frame."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from transformers import Dinov2Model, OwlViTForObjectDetection, PreTrainedTokenizerBase

from ..pixels import CLIP, IMAGENET, stretch
from .pyramid import PyramidEncoder

PATCH_DEPTHS = (0.75, 1.0)  # DINOv2's layers 9 and 12: the earlier one tells parts apart, the last one objects


class MaskFeatures(NamedTuple):
    """All that a mask needs of a frame. Every map covers the whole frame, stretched to a square."""

    boxes: Tensor  # B×4: candidate objects as x0, y0, x1, y1 in 0..1
    box_keys: Tensor  # B×(N+1): `box_logits` scores these against names
    patches: Tensor  # C×h×w, from DINOv2
    fine: Tensor  # 32×4s×4s, from SAM2
    middle: Tensor  # 64×2s×2s
    coarse: Tensor  # 256×s×s

    def box_logits(self, names: Tensor) -> Tensor:
        """K×N name embeddings to B×K logits that a box holds the named thing."""
        return self.box_keys[:, :-1] @ names.T + self.box_keys[:, -1:]


class PatchEncoder(nn.Module):
    def __init__(self, dino: Dinov2Model) -> None:
        super().__init__()
        self.dino = dino

    def forward(self, pixels: Tensor) -> Tensor:
        """1×3×H×H to C×h×h. Not by `output_hidden_states`, whose hooks cannot be compiled."""
        layers, state, kept = self.dino.encoder.layer, self.dino.embeddings(pixels), []
        for depth, layer in enumerate(layers, 1):
            state = layer(state)
            kept += [self.dino.layernorm(state) for share in PATCH_DEPTHS if round(share * len(layers)) == depth]
        side = pixels.shape[-1] // self.dino.config.patch_size
        return torch.cat(kept, dim=-1)[0, 1:].T.contiguous().view(-1, side, side)


class FrameEncoders(nn.Module):
    def __init__(
        self,
        detector: OwlViTForObjectDetection,
        tokenizer: PreTrainedTokenizerBase,
        patch_encoder: Dinov2Model,
        patch_pixels: int,
        pyramid: PyramidEncoder,
    ) -> None:
        super().__init__()
        self.detector, self.tokenizer = detector, tokenizer
        self.patch_encoder, self.patch_pixels = PatchEncoder(patch_encoder), patch_pixels
        self.pyramid = pyramid
        self.dtype: torch.dtype = detector.dtype
        self.name_size: int = detector.config.projection_dim
        self.patch_size: int = len(PATCH_DEPTHS) * patch_encoder.config.hidden_size
        self.requires_grad_(False)

    def forward(self, frame: Tensor, checkpoint: Callable[[], None] = lambda: None) -> MaskFeatures:
        """Encode a 1×3×H×W frame, calling `checkpoint` before each encoder."""
        parts: list[Tensor] = []
        for encode in (self._boxes, self._patches, self.pyramid):
            checkpoint()
            parts += encode(frame)
        return MaskFeatures(*parts)

    def embed_names(self, names: Sequence[str]) -> Tensor:
        """K×N unit vectors, in the space of `MaskFeatures.box_logits`."""
        tokens = self.tokenizer(
            [f"a photo of a {name}" for name in names],
            padding="max_length",
            truncation=True,
            max_length=self.detector.config.text_config.max_position_embeddings,
            split_special_tokens=True,
            return_tensors="pt",
        ).to(self.detector.device)
        return normalize(self.detector.owlvit.get_text_features(**tokens).pooler_output.float(), dim=-1)

    def _boxes(self, frame: Tensor) -> list[Tensor]:
        pixels = stretch(frame, self.detector.config.vision_config.image_size, CLIP).to(self.dtype)
        grid = self.detector.image_embedder(pixels)[0]
        tokens, head = grid.flatten(1, 2), self.detector.class_head
        centres, sizes = self.detector.box_predictor(tokens, grid)[0].float().split(2, dim=1)
        keys = torch.cat([normalize(head.dense0(tokens).float(), dim=-1), head.logit_shift(tokens)], dim=-1)
        scale = head.elu(head.logit_scale(tokens)).float() + 1
        return [torch.cat([centres - sizes / 2, centres + sizes / 2], dim=1).clamp(0, 1), (keys * scale)[0]]

    def _patches(self, frame: Tensor) -> list[Tensor]:
        return [self.patch_encoder(stretch(frame, self.patch_pixels, IMAGENET).to(self.dtype))]

"""SigLIP reads each box from its own crop, which a detector never does."""

import re
from collections.abc import Sequence

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from transformers import PreTrainedTokenizerBase, SiglipModel

from .detector import NameEmbedder

GPU_BATCH = 4  # crops a pass; each pass has this many, so that one compiled shape serves any number
CPU_BATCH = 2  # one for each core; more would only keep a caller waiting who wants to interrupt


class Namer(nn.Module):
    def __init__(self, siglip: SiglipModel, tokenizer: PreTrainedTokenizerBase) -> None:
        super().__init__()
        self.tower, self.embed_names = _CropTower(siglip), _SiglipNames(siglip, tokenizer)
        self.pixels, self.dtype = siglip.config.vision_config.image_size, siglip.dtype
        self.scale, self.bias = siglip.logit_scale.float().exp().item(), siglip.logit_bias.item()

    @property
    def batch(self) -> int:
        return GPU_BATCH if self.tower.vision.device.type == "cuda" else CPU_BATCH

    def forward(self, crops: Sequence[np.ndarray]) -> Tensor:
        """At most GPU_BATCH crops, as `cut` gives them, to their looks: unit vectors in the space of `embed_names`."""
        device = self.tower.vision.device
        filler = [crops[0]] * (GPU_BATCH - len(crops)) if device.type == "cuda" else []
        pixels = torch.from_numpy(np.stack([*crops, *filler])).to(device).permute(0, 3, 1, 2) / 127.5 - 1
        return self.tower(pixels.to(self.dtype))[: len(crops)]

    def cut(self, rgb: np.ndarray, box: np.ndarray, margin: float) -> np.ndarray:
        """A box in 0..1 of an H×W×3 frame, with a margin, padded to the tower's square."""
        size = np.array(rgb.shape[1::-1])
        low, high = box[:2] * size, box[2:] * size
        x0, y0 = np.clip(low - margin * (high - low), 0, size - 1).astype(int)
        x1, y1 = np.maximum(np.ceil(high + margin * (high - low)), (x0 + 1, y0 + 1)).astype(int)
        crop = rgb[y0:y1, x0:x1]
        scale = self.pixels / max(crop.shape[:2])
        height, width = (max(1, round(side * scale)) for side in crop.shape[:2])
        top, left = (self.pixels - height) // 2, (self.pixels - width) // 2
        square = np.full((self.pixels, self.pixels, 3), 128, np.uint8)
        method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
        square[top : top + height, left : left + width] = cv2.resize(crop, (width, height), interpolation=method)
        return square

    def logits(self, looks: Tensor, names: Tensor) -> Tensor:
        """R×N looks and K×N names to R×K logits that a crop shows the named thing."""
        return self.scale * looks @ names.T + self.bias


class _CropTower(nn.Module):
    def __init__(self, siglip: SiglipModel) -> None:
        super().__init__()
        self.vision = siglip.vision_model

    def forward(self, pixels: Tensor) -> Tensor:
        return normalize(self.vision(pixels).pooler_output.float(), dim=-1)


class _SiglipNames(NameEmbedder):
    def __init__(self, siglip: SiglipModel, tokenizer: PreTrainedTokenizerBase) -> None:
        super().__init__()
        config = siglip.config.text_config
        self.tower, self.tokenizer = _TextTower(siglip), tokenizer
        self.size, self.length = config.projection_size, config.max_position_embeddings

    def forward(self, names: Sequence[str]) -> Tensor:
        # Its markup tokens are in the vocabulary itself, so only dropping their brackets keeps a name as text.
        prompts = [f"a photo of a {re.sub('[<>]', ' ', name.lower())}." for name in names]
        # It was trained on padded text with no attention mask, and reads the last position.
        options = {"padding": "max_length", "truncation": True, "max_length": self.length, "split_special_tokens": True}
        tokens = self.tokenizer(prompts, return_tensors="pt", **options).input_ids.to(self.tower.text.device)
        return torch.cat([self.tower(batch) for batch in tokens.split(32)])


class _TextTower(nn.Module):
    def __init__(self, siglip: SiglipModel) -> None:
        super().__init__()
        self.text = siglip.text_model

    def forward(self, tokens: Tensor) -> Tensor:
        return normalize(self.text(tokens).pooler_output.float(), dim=-1)

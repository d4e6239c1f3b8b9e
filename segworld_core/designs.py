"""The two ways from a chain to a mask: `compact`'s, through a detector, and the paper's."""

from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.functional import normalize
from transformers import AutoTokenizer, Dinov2Model, OwlViTForObjectDetection, Sam2Model

from . import sa2va
from .config import ModelConfig
from .errors import SegWorldError
from .hub import locate
from .mask.edges import EdgeSnapper
from .mask.encoders import FrameEncoders, MaskFeatures
from .mask.head import MaskHead
from .mask.locator import Locator, sightings
from .mask.seg_head import Pyramid, SegHead
from .network import Network
from .pretrained import pretrained


class CompactNetwork(Network):
    """A detector finds the chain's object, and the head outlines the part in a window around it."""

    features_type = MaskFeatures

    def _add_mask_modules(self, folders: Sequence[Path]) -> None:
        _, segmenter, patch_encoder, detector = folders
        parts, sam = self.config.architecture, _segmenter(segmenter, self.dtype)
        self.encoders = FrameEncoders(
            pretrained(OwlViTForObjectDetection, detector, self.dtype),
            AutoTokenizer.from_pretrained(detector),
            pretrained(Dinov2Model, patch_encoder, self.dtype),
            sam,
            parts.patch_pixels,
            parts.segmenter_pixels,
        )
        sizes = self.encoders.name_size, self.encoders.patch_size
        self.snapper = EdgeSnapper(sam, parts.segmenter_pixels, self.dtype)
        self.locator = Locator(*sizes)
        self.head = MaskHead(sam, self.backbone.text_config.hidden_size, *sizes)
        self.vocabulary = self.encoders.to(self.device).eval().embed_names(self.config.vocabulary)
        self._parts = normalize(self.centred(self.encoders.embed_names(self.config.parts)), dim=1)

    def encode(self, frame: Tensor, checkpoint: Callable[[], None] = lambda: None) -> MaskFeatures:
        return self.encoders(frame, checkpoint)

    def sightings(self, features: MaskFeatures) -> tuple[str, ...]:
        return sightings(features, self.vocabulary, self.config.vocabulary)

    def train(self, mode: bool = True) -> "CompactNetwork":
        super().train(mode)
        self.encoders.eval()  # they embed names during training, and must do so as in serving
        return self

    def centred(self, names: Tensor) -> Tensor:
        """Name embeddings less what all names share, which is most of their length."""
        return names - self.vocabulary.mean(dim=0)

    def familiarity(self, part: Tensor) -> float:
        """The cosine between a part's centred name embedding and that of the likest part that had masks."""
        return float((self._parts @ normalize(part, dim=0)).max())


class PaperNetwork(Network):
    """`[SEG]` prompts SAM2 over the whole frame."""

    features_type = Pyramid

    def _add_mask_modules(self, folders: Sequence[Path]) -> None:
        backbone, segmenter = folders[0], folders[-1]  # one folder, where a Sa2VA brings its own SAM2
        parts, sam = self.config.architecture, _segmenter(segmenter, self.dtype)
        self.head = SegHead(sam, self.backbone.text_config.hidden_size, parts.segmenter_pixels)
        if sa2va.is_sa2va(backbone):
            sa2va.load_projection(backbone, self.head.projection)
        elif not self.config.tuned:
            raise SegWorldError(f"{parts.backbone} is not a Sa2VA, so it draws no masks until it is trained")

    def encode(self, frame: Tensor, checkpoint: Callable[[], None] = lambda: None) -> Pyramid:
        checkpoint()
        with self.autocast():
            return self.head.encode(frame)

    def sightings(self, features: Pyramid) -> tuple[str, ...]:
        return ()


def build_network(
    config: ModelConfig, device: torch.device, dtype: torch.dtype, base_models: Path | None = None
) -> Network:
    """On its base models, with no trained weights yet."""
    folders = [locate(name, base_models) for name in config.architecture.base_models()]
    return (CompactNetwork if config.architecture.detector else PaperNetwork)(config, device, dtype, folders)


def _segmenter(folder: Path, dtype: torch.dtype) -> Sam2Model:
    sam = sa2va.segmenter(folder) if sa2va.is_sa2va(folder) else pretrained(Sam2Model, folder, torch.float32)
    sam.vision_encoder.to(dtype)
    return sam

"""`compact`'s design: a detector finds the chain's object, and the head outlines the part in a window around it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from torch import Tensor, nn
from torch.nn.functional import normalize
from transformers import AutoTokenizer, Dinov2Model, OwlViTForObjectDetection

from ..chain import Chain
from ..language.grammar import Reasoning
from ..mask.edges import DRAFT_SHAPE, EdgeSnapper
from ..mask.encoders import FrameEncoders, MaskFeatures
from ..mask.head import Crops, MaskHead, names_of
from ..mask.instances import Proposal, separate
from ..mask.locator import CANDIDATES, Locator, sightings
from ..mask.pyramid import PyramidEncoder
from ..mask.regions import windows_around
from ..network import Network
from ..pretrained import pretrained
from ..result import Instance, Result
from .ending import conclude, refuse

SEG_WEIGHT = 0.6  # of the chain's log-odds for [SEG], beside the locator's for the object
SEG_LIMIT = 4.0  # so that a sure but stale context cannot outvote the image
FAMILIAR = 0.65  # asked for a part whose name is less like any that it trained on, the head tends to guess
SURE_QUALITY = 0.6  # so such an outline needs this predicted IoU
LEAST_QUALITY = 0.05  # and any other needs this
PEER = 0.3  # a further instance needs this share of the best one's probability


class CompactNetwork(Network):
    features_type = MaskFeatures

    def _add_mask_modules(self, folders: Sequence[Path]) -> None:
        _, segmenter, patch_encoder, detector = folders
        parts, sam = self.config.architecture, self._load_segmenter(segmenter)
        self.encoders = FrameEncoders(
            pretrained(OwlViTForObjectDetection, detector, self.dtype),
            AutoTokenizer.from_pretrained(detector),
            pretrained(Dinov2Model, patch_encoder, self.dtype),
            parts.patch_pixels,
            PyramidEncoder(sam, parts.segmenter_pixels),
        )
        sizes = self.encoders.name_size, self.encoders.patch_size
        self.snapper = EdgeSnapper(sam, parts.segmenter_pixels, self.dtype)
        self.locator = Locator(*sizes)
        self.head = MaskHead(sam, self.backbone.text_config.hidden_size, *sizes)
        self.vocabulary = self.encoders.to(self.device).eval().embed_names(self.config.vocabulary)
        self._parts = normalize(self.centred(self.encoders.embed_names(self.config.parts)), dim=1)
        self._embedded = lru_cache(maxsize=1024)(self.encoders.embed_names)

    def towers(self) -> list[nn.Module]:
        return [self.encoders.detector.owlvit.vision_model, self.encoders.patch_encoder, self.encoders.pyramid.tower]

    def mask_decoders(self) -> list[nn.Module]:
        return [self.head, self.snapper.decoder]

    def encode(self, frame: Tensor, checkpoint: Callable[[], None] = lambda: None) -> MaskFeatures:
        return self.encoders(frame, checkpoint)

    def sightings(self, features: MaskFeatures) -> tuple[str, ...]:
        return sightings(features, self.vocabulary, self.config.vocabulary)

    def answer(self, features: MaskFeatures, reasoning: Reasoning, shape: tuple[int, int], threshold: float) -> Result:
        """Confidence is a product of three beliefs: the object is there, the chain is right, and the outline fits.

        The last two count by their square roots, since a second choice or a rough outline still lies on a real thing.
        """
        chain = reasoning.chain
        names = self._embedded(tuple(names_of(chain)))
        boxes, logits = self.locator(features, names[0], self.vocabulary)
        presence = (logits + SEG_WEIGHT * np.clip(reasoning.seg_logit, -SEG_LIMIT, SEG_LIMIT)).sigmoid()
        in_view = bool(presence.max() > 0.5)
        beliefs = presence * reasoning.certainty**0.5
        kept = (logits.sigmoid() >= PEER * logits.max().sigmoid()) & (beliefs >= threshold)
        if not kept.any():
            return refuse(chain, shape, float(beliefs.max().nan_to_num()), in_view)

        boxes = boxes[kept]
        windows, logits, quality, trust = self._outline(features, boxes, names, reasoning.seg_state)
        usable = quality >= (LEAST_QUALITY if self.familiarity(self.centred(names[1])) >= FAMILIAR else SURE_QUALITY)
        confidences = (beliefs[kept] * quality.sqrt() * trust * usable).nan_to_num()
        columns = (column.cpu().numpy() for column in (boxes, windows, logits))
        proposals = [Proposal(*row) for row in zip(*columns, confidences.tolist(), strict=True)]
        least = max(threshold, PEER * float(confidences.max()))
        _, drafts = separate([p for p in proposals if p.confidence > 0 and p.confidence >= least], DRAFT_SHAPE)
        snapped = [self.snapper(features, draft) for draft in drafts]
        return conclude(chain, proposals, snapped, shape, threshold, in_view)

    def warm_up(self, features: MaskFeatures, seg_state: Tensor) -> None:
        names = self._embedded(tuple(names_of(Chain("cup", part="handle"))))
        for count in range(1, CANDIDATES + 1) if self.device.type == "cuda" else [1]:
            self._outline(features, features.boxes[:count], names, seg_state)
        self.snapper(features, Instance((0, 0, 1, 1), np.ones((1, 1), bool), (0, 0), 1.0))

    def _outline(self, features: MaskFeatures, boxes: Tensor, names: Tensor, seg_state: Tensor) -> tuple[Tensor, ...]:
        """For each of R boxes: its window, the part's logits there, their expected IoU, and a factor of trust."""
        windows, count = windows_around(boxes), len(boxes)
        crops = Crops.cut(features, boxes, windows, names)
        with self.autocast():
            outlines = self.head(crops, self.centred(names).expand(count, -1, -1), seg_state.float().expand(count, -1))
        logits, trust = self.snapper.confine(features, boxes, windows, outlines.logits)
        return windows, logits, outlines.quality, trust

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

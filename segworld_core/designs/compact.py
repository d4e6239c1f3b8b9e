"""`compact`'s design: locate the chain's object, select among the candidates, outline the part on each, and decide."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from transformers import AutoTokenizer, Dinov2Model, OwlViTForObjectDetection

from ..chain import Chain
from ..imaging.boxes import windows_around
from ..imaging.features import FrameFeatures
from ..language.grammar import Reasoning
from ..loading.pretrained import pretrained
from ..mask.edges import PROMPT_SHAPE, snap
from ..mask.head import Crops, MaskHead, names_of
from ..mask.instances import separate
from ..mask.patches import PatchEncoder
from ..mask.prompted import PromptedSegmenter
from ..mask.pyramid import PyramidEncoder, load_segmenter
from ..mask.silhouettes import confine
from ..objects.candidate import Candidate, Outline
from ..objects.detector import Detector, OwlDetector
from ..objects.locator import Locator, sightings
from ..result import Instance, Result
from .ending import conclude, refuse
from .network import Network


class CompactNetwork(Network[FrameFeatures]):
    features_type = FrameFeatures

    def _add_modules(self, folders: Sequence[Path]) -> None:
        _, segmenter, patch_encoder, detector = folders
        architecture, sam = self.config.architecture, load_segmenter(segmenter, self.dtype)
        owl = pretrained(OwlViTForObjectDetection, detector, self.dtype)
        self.detector: Detector = OwlDetector(owl, AutoTokenizer.from_pretrained(detector)).requires_grad_(False)
        dino = pretrained(Dinov2Model, patch_encoder, self.dtype)
        self.patches = PatchEncoder(dino, architecture.patch_pixels).requires_grad_(False)
        self.pyramid = PyramidEncoder(sam, architecture.segmenter_pixels)
        self.segmenter = PromptedSegmenter(sam, architecture.segmenter_pixels)
        sizes = self.detector.embed_names.size, self.patches.size
        self.locator = Locator(*sizes, self.config.rules)
        self.head = MaskHead(sam, self.backbone.text_config.hidden_size, *sizes)
        embed = self.detector.to(self.device).eval().embed_names
        self.vocabulary = embed(self.config.vocabulary)
        self._known_parts = normalize(self.centred(embed(self.config.parts)), dim=1)
        self._embedded = lru_cache(maxsize=1024)(embed)

    def towers(self) -> list[nn.Module]:
        return [self.detector.tower, self.patches.tower, self.pyramid.tower]

    def mask_decoders(self) -> list[nn.Module]:
        return [self.head, self.segmenter.decoder]

    def encode(self, frame: Tensor, check_cancelled: Callable[[], None] = lambda: None) -> FrameFeatures:
        def run(encoder: nn.Module) -> Tensor:
            check_cancelled()
            return encoder(frame)

        return FrameFeatures(*run(self.detector), run(self.patches), *run(self.pyramid))

    def sightings(self, features: FrameFeatures) -> tuple[str, ...]:
        return sightings(features.detections, self.vocabulary, self.config.vocabulary, self.config.rules)

    def answer(self, features: FrameFeatures, reasoning: Reasoning, shape: tuple[int, int], threshold: float) -> Result:
        """Confidence is a product of three beliefs: the object is there, the chain is right, and the outline fits.

        The last two count by their square roots, since a second choice or a rough outline still lies on a real thing.
        """
        chain, names = reasoning.chain, self._embedded(tuple(names_of(reasoning.chain)))
        located = self._locate(features, names[0], reasoning)
        best = max(candidate.confidence for candidate in located)
        in_view = best > 0.5 * reasoning.certainty**0.5
        if not (selected := self._select(located, threshold)):
            return refuse(chain, shape, best, in_view)
        outlined = self._outline(features, selected, names, reasoning.seg_state)
        accepted = self._decide(features, outlined, threshold)
        return conclude(chain, outlined, accepted, shape, threshold, in_view, self.config.rules)

    def _locate(self, features: FrameFeatures, name: Tensor, reasoning: Reasoning) -> list[Candidate]:
        rules = self.config.rules
        boxes, logits = self.locator(features, name, self.vocabulary)
        presence = (
            logits + rules.seg_weight * np.clip(reasoning.seg_logit, -rules.seg_limit, rules.seg_limit)
        ).sigmoid()
        beliefs = (presence * reasoning.certainty**0.5).nan_to_num()
        return [Candidate(*row) for row in zip(boxes, logits.tolist(), beliefs.tolist(), strict=True)]

    def _select(self, candidates: list[Candidate], threshold: float) -> list[Candidate]:
        odds = torch.tensor([candidate.logit for candidate in candidates]).sigmoid()
        near_best = odds >= self.config.rules.runner_up_ratio * odds.max()
        return [c for c, near in zip(candidates, near_best, strict=True) if near and c.confidence >= threshold]

    def _outline(
        self, features: FrameFeatures, candidates: list[Candidate], names: Tensor, seg_state: Tensor
    ) -> list[Candidate]:
        rules, count = self.config.rules, len(candidates)
        boxes = torch.stack([candidate.box for candidate in candidates])
        windows = windows_around(boxes, rules)
        crops = Crops.cut(features, boxes, windows, names)
        with self.autocast():
            drawn = self.head(crops, self.centred(names).expand(count, -1, -1), seg_state.float().expand(count, -1))
        logits, attached = confine(drawn.logits, self.segmenter(features.pyramid, boxes).amax(dim=1), windows, rules)
        arrays = (column.cpu().numpy() for column in (windows, logits, boxes))
        rows = zip(*arrays, drawn.quality.nan_to_num().tolist(), attached.tolist(), strict=True)
        known = float((self._known_parts @ normalize(self.centred(names[1]), dim=0)).max()) >= rules.known_part_cosine
        min_quality = rules.min_quality if known else rules.min_unknown_quality

        def with_outline(candidate: Candidate, outline: Outline) -> Candidate:
            factor = outline.quality**0.5 * (1 if outline.attached else rules.detached_factor)
            confidence = candidate.confidence * factor * (outline.quality >= min_quality)
            return replace(candidate, confidence=confidence, outline=outline)

        return [with_outline(candidate, Outline(*row)) for candidate, row in zip(candidates, rows, strict=True)]

    def _decide(self, features: FrameFeatures, candidates: list[Candidate], threshold: float) -> list[Candidate]:
        """The candidates that are sure enough and on separate things, with their outlines snapped to edges."""
        rules = self.config.rules
        least = max(threshold, rules.runner_up_ratio * max(candidate.confidence for candidate in candidates))
        sure = [candidate for candidate in candidates if candidate.confidence > 0 and candidate.confidence >= least]
        return [
            replace(candidate, outline=snap(self.segmenter, features.pyramid, rough, rules))
            for candidate, rough in separate(sure, PROMPT_SHAPE, rules)[1]
        ]

    def warm_up(self, features: FrameFeatures, seg_state: Tensor) -> None:
        names, rules = self._embedded(tuple(names_of(Chain("cup", part="handle")))), self.config.rules
        for count in range(1, rules.max_candidates + 1) if self.device.type == "cuda" else [1]:
            self._outline(features, [Candidate(box, 0.0, 1.0) for box in features.boxes[:count]], names, seg_state)
        snap(self.segmenter, features.pyramid, Instance((0, 0, 1, 1), np.ones((1, 1), bool), (0, 0), 1.0), rules)

    def train(self, mode: bool = True) -> "CompactNetwork":
        super().train(mode)
        self.detector.eval()  # it embeds names during training, and must do so as in serving
        return self

    def centred(self, names: Tensor) -> Tensor:
        """Subtract the vocabulary's mean embedding, which is most of any name's length."""
        return names - self.vocabulary.mean(dim=0)

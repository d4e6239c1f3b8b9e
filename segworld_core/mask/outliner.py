"""Draws what a chain asks for on each of its candidates: a part, the whole object, or a surface's free area."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import lru_cache

import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity

from ..chain import WHOLE, Chain
from ..config import ModelConfig
from ..imaging.boxes import areas, windows_around
from ..imaging.features import FrameFeatures
from ..language.request import Request
from ..objects.candidate import Candidate, Outline
from ..objects.catalogue import Entry
from ..objects.detector import NameEmbedder
from ..objects.overlaps import NESTED, is_group, overlap, share_inside
from ..objects.view import View
from ..rules import log
from .head import Crops, MaskHead, Outlines, names_of
from .instances import box_with_cut_part
from .prompted import PromptedSegmenter
from .silhouettes import confine, free_area, whole_object
from .specialists import Specialists

GOOD_QUALITY = 0.7  # an expected IoU


class Outliner:
    def __init__(
        self,
        head: MaskHead,
        specialists: Specialists,
        segmenter: PromptedSegmenter,
        embed_names: NameEmbedder,
        config: ModelConfig,
        autocast: Callable[[], AbstractContextManager[object]],
    ) -> None:
        self.head, self.segmenter, self.rules, self.autocast = head, segmenter, config.rules, autocast
        self.specialists = specialists
        self.embed = lru_cache(maxsize=1024)(embed_names)
        self._trained_objects = set(config.vocabulary)
        self._trained_pairs = set(config.pairs)
        self._names = config.vocabulary, config.parts
        device = next(embed_names.parameters()).device
        self.vocabulary, self.parts = (torch.empty(len(own), embed_names.size, device=device) for own in self._names)

    def embed_trained_names(self) -> None:
        """Fill `vocabulary` and `parts`."""
        for embeddings, names in zip((self.vocabulary, self.parts), self._names, strict=True):
            embeddings.copy_(self.embed(names))

    def centred(self, names: Tensor) -> Tensor:
        """Subtract the vocabulary's mean embedding, which is most of any name's length."""
        return names - self.vocabulary.mean(dim=0)

    def __call__(
        self,
        view: View[FrameFeatures],
        candidates: Sequence[Candidate],
        request: Request,
        check_cancelled: Callable[[], None] = lambda: None,
    ) -> list[Candidate]:
        """Adds outlines to candidates that share a chain and have close-ups. One that fails has confidence 0."""
        chain = candidates[0].chain
        if chain.part != WHOLE:
            parts: list[Candidate] = []
            for candidate in candidates:
                check_cancelled()
                if candidate.has_several or not self._is_beaten(candidate, parts, candidates):
                    parts.append(self._uncut_part(view.features, candidate, request.seg_state))
            has_grip = any(
                part.confidence and part.cues["quality"] >= log(self.rules.min_grip_quality) for part in parts
            )
            if has_grip or request.names_part or not _whole_will_do(chain.action, candidates):
                return parts
        return [self._whole(view, candidate) for candidate in candidates]

    def _is_beaten(self, candidate: Candidate, parts: Sequence[Candidate], candidates: Sequence[Candidate]) -> bool:
        """Whether another box on the same thing has a part that even a good outline of its own would not beat."""
        at_best = candidate.with_cues(self.rules, part=1.0, quality=log(GOOD_QUALITY))
        boxes = [other.box for other in candidates]
        surer = (part.box for part in parts if part.confidence >= at_best.confidence)
        return any(overlap(box, candidate.box) > NESTED and not is_group(box, boxes) for box in surer)

    def _whole(self, view: View[FrameFeatures], candidate: Candidate) -> Candidate:
        """Unless an object is tiny, SAM2 draws it best within the whole frame."""
        chain, features, box = candidate.chain, view.features, view.features.boxes.new_tensor(candidate.box[None])
        (window,) = windows = windows_around(box, self.rules)
        is_tiny = (candidate.box[2:] - candidate.box[:2]).max() < self.rules.max_tiny_side
        logits = whole_object(self.segmenter, features.close_up(windows) if is_tiny else features.whole, box, windows)
        if chain.action == "place" and candidate.entry and candidate.entry.role == "surface":
            things = [region.box for region in view.regions if region.object.confidence > 0]
            logits = free_area(logits, window, [own for own in things if share_inside(candidate.box, own) < 0.5])
            if (logits > 0).float().mean() * areas(window) < self.rules.min_free_share * areas(box):
                candidate = replace(candidate, confidence=0.0)
        outline = Outline(window.cpu().numpy(), logits.cpu().numpy(), candidate.box)
        return replace(candidate, chain=replace(chain, part=WHOLE), outline=outline)

    def _uncut_part(self, features: FrameFeatures, candidate: Candidate, seg_state: Tensor | None) -> Candidate:
        """Where the window's edge cuts the part off, the box has missed it. It is drawn again in one that holds it.

        If the close-up's edge then cuts it, it gets a new close-up too.
        """
        part = self._part(features, candidate, seg_state)
        for renews_close_up in () if candidate.has_several else (False, True):
            if not (part.outline and part.confidence) or (box := box_with_cut_part(part.outline, self.rules)) is None:
                break
            wider = replace(candidate, box=box)
            if renews_close_up:
                window = windows_around(features.boxes.new_tensor(box[None]), self.rules)
                wider = replace(wider, close_up=features.close_up(window))
            again = self._part(features, wider, seg_state)
            if again.confidence <= part.confidence:
                break
            part = replace(again, box=candidate.box)
        return part

    def _part(self, features: FrameFeatures, candidate: Candidate, seg_state: Tensor | None) -> Candidate:
        rules, chain, entry, close_up = self.rules, candidate.chain, candidate.entry, candidate.close_up
        assert close_up
        box = features.boxes.new_tensor(candidate.box[None])
        window = close_up.clamp(windows_around(box, rules))
        if entry and entry.name in self._trained_objects:  # the head knows a fridge as a refrigerator
            chain = replace(chain, object=entry.name)
        head, chain = self.specialists.head_for(chain, entry) or (self.head, chain)
        names = self.embed(tuple(names_of(chain)))
        state = names.new_zeros(self.head.projection.in_features) if seg_state is None else seg_state.float()
        crops = Crops.cut(features.detections, close_up, box, window, names)
        with self.autocast():
            drawn = Outlines(*head(crops, self.centred(names)[None], state[None]))
        logits, kept = confine(drawn.logits[0], self.segmenter(close_up, box, window)[0], box, window, rules)
        quality, is_known = float(drawn.quality.nan_to_num() * kept), head is not self.head or self._knows(chain, entry)
        is_usable = quality >= (rules.min_quality if is_known else rules.min_unknown_quality)
        part = candidate.with_cues(rules, part=1.0, quality=log(quality))
        outline = Outline(window[0].cpu().numpy(), logits.cpu().numpy(), candidate.box)
        return replace(part, outline=outline, confidence=part.confidence if is_usable else 0.0)

    def _knows(self, chain: Chain, entry: Entry | None) -> bool:
        """Whether the head trained on such a part, and it is usual on the object or was trained on it.

        The head would draw even a cup's leg, and takes a drill's chuck for its handle.
        """
        name = self.centred(self.embed(tuple(names_of(chain)))[1:2])
        if cosine_similarity(self.centred(self.parts), name).max() < self.rules.known_part_cosine:
            return False
        if not entry or chain.part in entry.parts.values():
            return True
        return any((own, chain.part) in self._trained_pairs for own in entry.names + entry.kinds)


def _whole_will_do(action: str, candidates: Sequence[Candidate]) -> bool:
    return action == "find" or (action == "grasp" and not any(map(is_sharp, candidates)))


def is_sharp(candidate: Candidate) -> bool:
    return candidate.entry is not None and candidate.entry.role == "sharp"

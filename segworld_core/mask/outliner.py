"""Draws what a chain asks for on each of its candidates: a part, the whole object, or a surface's free area."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity

from ..chain import WHOLE, Chain
from ..config import ModelConfig
from ..imaging.boxes import areas, cropped, windows_around
from ..imaging.features import FrameFeatures
from ..language.request import Request
from ..objects.candidate import Candidate, Outline
from ..objects.detector import NameEmbedder
from ..objects.overlaps import share_inside
from ..objects.view import View
from ..rules import DecisionRules, log
from .head import CloseLook, Crops, MaskHead, Outlines, names_of
from .prompted import PromptedSegmenter
from .silhouettes import confine, free_area, whole_objects
from .specialists import Specialists


class Outliner:
    def __init__(
        self,
        head: MaskHead,
        specialists: Specialists,
        segmenter: PromptedSegmenter,
        embed_names: NameEmbedder,
        encode_crop: Callable[[np.ndarray], CloseLook],
        config: ModelConfig,
        autocast: Callable[[], AbstractContextManager[object]],
    ) -> None:
        self.head, self.segmenter, self.rules, self.autocast = head, segmenter, config.rules, autocast
        self.specialists = specialists
        self._close_look = lru_cache(maxsize=8)(lambda view, *window: encode_crop(cropped(view.rgb, np.array(window))))
        self.embed = lru_cache(maxsize=1024)(embed_names)
        self._trained_objects = set(config.vocabulary)
        self._trained_pairs = {(chain.object, chain.part) for chain in config.chains}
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

    def __call__(self, view: View[FrameFeatures], candidates: Sequence[Candidate], request: Request) -> list[Candidate]:
        """The candidates, which share one chain, with their outlines. One that cannot be outlined has confidence 0."""
        chain, boxes = candidates[0].chain, view.features.boxes.new_tensor(np.stack([c.box for c in candidates]))
        windows = windows_around(boxes, self.rules)
        silhouettes, quality = self.segmenter(view.features.pyramid, boxes)
        if chain.part != WHOLE:
            parts = self._parts(view, candidates, boxes, windows, silhouettes, request.seg_state)
            has_grip = any(
                part.confidence and part.cues["quality"] >= log(self.rules.min_grip_quality) for part in parts
            )
            if has_grip or request.names_part or not _whole_will_do(chain.action, candidates):
                return parts
        wholes = zip(candidates, whole_objects(silhouettes, quality, boxes, windows), windows, strict=True)
        return [_whole(view, *row, self.rules) for row in wholes]

    def _parts(
        self,
        view: View[FrameFeatures],
        candidates: Sequence[Candidate],
        boxes: Tensor,
        windows: Tensor,
        silhouettes: Tensor,
        seg_state: Tensor | None,
    ) -> list[Candidate]:
        rules, count, chain, entry = self.rules, len(candidates), candidates[0].chain, candidates[0].entry
        if entry and entry.name in self._trained_objects:  # the head knows a fridge as a refrigerator
            chain = replace(chain, object=entry.name)
        head, chain = self.specialists.head_for(chain, entry) or (self.head, chain)
        names = self.embed(tuple(names_of(chain)))
        state = boxes.new_zeros(self.head.projection.in_features) if seg_state is None else seg_state.float()
        close = {
            index: self._close_look(view, *window)
            for index, window in enumerate(windows[: rules.max_close_looks].cpu().numpy())
            if (window[2:] - window[:2]).max() < rules.max_close_window
        }
        crops = Crops.cut(view.features, boxes, windows, names, close)
        with self.autocast():
            drawn = Outlines(*head(crops, self.centred(names).expand(count, -1, -1), state.expand(count, -1)))
        logits, attached = confine(drawn.logits, silhouettes, windows, rules)
        known = (
            float(cosine_similarity(self.centred(self.parts), self.centred(names[1:2])).max())
            >= rules.known_part_cosine
        )
        if entry and chain.part not in entry.parts.values():  # asked for the leg of a cup, the head draws something
            known = known and not self._trained_pairs.isdisjoint(
                (name, chain.part) for name in entry.names + entry.kinds
            )
        min_quality = rules.min_quality if known or head is not self.head else rules.min_unknown_quality
        usable = (drawn.quality >= min_quality) & (logits > 0).any(dim=2).any(dim=1)
        columns = (column.cpu().numpy() for column in (windows, logits, drawn.quality.nan_to_num(), attached, usable))
        parts = []
        for candidate, window, own, quality, is_attached, is_usable in zip(candidates, *columns, strict=True):
            part = candidate.with_cues(rules, part=1.0, quality=log(quality), detached=float(not is_attached))
            outline = Outline(window, own, candidate.box)
            parts.append(replace(part, outline=outline, confidence=part.confidence if is_usable else 0.0))
        return parts


def _whole_will_do(action: str, candidates: Sequence[Candidate]) -> bool:
    return action == "find" or (action == "grasp" and not any(map(is_sharp, candidates)))


def is_sharp(candidate: Candidate) -> bool:
    return candidate.entry is not None and candidate.entry.role == "sharp"


def _whole(
    view: View[FrameFeatures], candidate: Candidate, logits: Tensor, window: Tensor, rules: DecisionRules
) -> Candidate:
    chain = candidate.chain
    if chain.action == "place" and candidate.entry and candidate.entry.role == "surface":
        things = [region.box for region in view.regions if region.object.confidence > 0]
        logits = free_area(logits, window, [box for box in things if share_inside(candidate.box, box) < 0.5])
        free = float((logits > 0).float().mean() * areas(window))
        if free < rules.min_free_share * (candidate.box[2:] - candidate.box[:2]).prod():
            candidate = replace(candidate, confidence=0.0)
    outline = Outline(window.cpu().numpy(), logits.cpu().numpy(), candidate.box)
    return replace(candidate, chain=Chain(chain.object, chain.action, WHOLE, chain.affordance), outline=outline)

"""Finds taught objects among a frame's regions, and makes the examples that they are found by."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property, lru_cache

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity

from ..chain import Chain
from ..imaging.boxes import cropped, windows_around
from ..imaging.features import FrameFeatures
from ..mask.patches import PatchEncoder
from ..mask.prompted import PromptedSegmenter
from ..mask.silhouettes import whole_object
from ..objects.candidate import Candidate, Outline
from ..objects.looks import RIVALS
from ..objects.namer import Namer
from ..objects.overlaps import distinct
from ..objects.survey import Region
from ..objects.view import View
from ..rules import DecisionRules
from .appearance import Appearance, appearance, likeness, part_logits
from .lessons import Example, Lesson, Lessons, from_png, to_png

EXAMPLE_PIXELS = 448  # the longest side that is kept
NEAREST = 3  # examples that each region is compared with, besides those of the lesson that was asked for
PART_CELLS = 128
WHOLE_PICTURE = np.array([0, 0, 1, 1])


class Matcher:
    def __init__(
        self, namer: Namer, namer_name: str, patches: PatchEncoder, segmenter: PromptedSegmenter, rules: DecisionRules
    ) -> None:
        self.namer, self.namer_name, self.patches, self.segmenter = namer, namer_name, patches, segmenter
        self.rules = rules
        self._seen = lru_cache(maxsize=2)(lambda _: dict[bytes, Appearance]())  # of a frame, by box
        self._taught = lru_cache(maxsize=128)(lambda picture, mask: self._appearance(from_png(picture), from_png(mask)))
        self.use(Lessons())

    def use(self, lessons: Lessons) -> None:
        """Again after they have changed."""
        self.lessons = lessons
        self._examples = [(lesson, example) for lesson in lessons for example in lesson.examples]
        looks = [self._look(example) for _, example in self._examples]
        self._looks = torch.stack(looks) if looks else torch.empty(0, self.namer.embed_names.size)

    def warm_up(self, view: View[FrameFeatures]) -> None:
        self._appearance_in(view, WHOLE_PICTURE)

    def silhouette(self, view: View[FrameFeatures], box: np.ndarray) -> np.ndarray:
        """The mask of what a box holds, at the size of `view.rgb`."""
        boxes, mask = view.features.boxes.new_tensor(box[None]), np.zeros(view.rgb.shape[:2], bool)
        logits = whole_object(self.segmenter, view.features.whole, boxes, boxes)
        window = cropped(mask, box)
        drawn = cv2.resize(logits.cpu().numpy(), window.shape[::-1]) > 0
        window[:] = drawn if drawn.any() else True
        return mask

    def example(self, rgb: np.ndarray, box: np.ndarray, mask: np.ndarray, parts: Mapping[str, np.ndarray]) -> Example:
        def kept(pixels: np.ndarray) -> np.ndarray:
            crop = cropped(pixels, self._window(box))
            size = np.ceil(np.array(crop.shape[1::-1]) * min(1, EXAMPLE_PIXELS / max(crop.shape))).astype(int)
            small = cv2.resize(crop.astype(np.float32), size.tolist(), interpolation=cv2.INTER_AREA)
            return small > 0.25 if pixels.dtype == bool else small.round().astype(np.uint8)

        return Example(
            picture=to_png(kept(rgb)),
            mask=to_png(kept(mask)),
            parts={name: to_png(kept(own)) for name, own in parts.items()},
            namer=self.namer_name,
            look=tuple(self._look_of(kept(rgb)).numpy().round(4).tolist()),
        )

    def agreement(self, lesson: Lesson, new: Example) -> float:
        """The confidence that a new example shows a lesson's object."""
        seen = self._taught(new.picture, new.mask)
        return max(self.rules.confidence(self._cues(seen, self._look(new), old)) for old in lesson.examples)

    def candidates(self, view: View[FrameFeatures], lesson: Lesson, chain: Chain) -> list[Candidate]:
        """The regions that are more like this lesson's object than like any other's."""
        looks = torch.stack([self._look(example) for example in lesson.examples])
        asked, found = [(lesson, example) for example in lesson.examples], []
        for region in view.regions:
            if (looks @ region.look).max() >= self.rules.min_taught_cosine:
                best, cues = self._best(view, region, asked + self._nearest(region))
                candidate = Candidate(chain, region.box, region.object, region.entry, region.look)
                found += [candidate.with_cues(self.rules, **cues)] * (best is lesson)
        return found

    def relabel(self, view: View[FrameFeatures], regions: tuple[Region, ...]) -> tuple[Region, ...]:
        """Each taught object is listed under its own name."""
        named = []
        for region in regions:
            if nearest := self._nearest(region):
                lesson, cues = self._best(view, region, nearest)
                thing = replace(region.object, name=lesson.name, confidence=self.rules.confidence(cues))
                named += [replace(region, object=thing, listed=True)] * (
                    thing.confidence >= self.rules.min_taught_listed
                )
        named.sort(key=lambda region: -region.object.confidence)
        kept = {named[index].index: named[index] for index in distinct([region.box for region in named])}
        return tuple(sorted((kept.get(r.index, r) for r in regions), key=lambda region: -region.object.confidence))

    def with_part(self, view: View[FrameFeatures], candidate: Candidate) -> Candidate | None:
        """The candidate with the outline of a part that its lesson marks. None if there is no such lesson."""
        lesson, part = self.lessons.find(candidate.chain.object), candidate.chain.part
        examples = [example for example in (lesson.examples if lesson else ()) if part in example.parts]
        if not examples or "taught" not in candidate.cues:
            return None
        window = windows_around(torch.from_numpy(candidate.box[None]), self.rules)[0].numpy()
        seen = self._appearance_in(view, window)  # a detector often leaves a handle outside its box
        logits = part_logits(
            seen, [(self._taught(own.picture, own.mask), from_png(own.parts[part])) for own in examples]
        )
        outline = Outline(self._window(window), cv2.resize(logits, (PART_CELLS, PART_CELLS)), candidate.box)
        return replace(candidate, outline=outline, confidence=candidate.confidence * bool((logits > 0).any()))

    def _nearest(self, region: Region) -> list[tuple[Lesson, Example]]:
        cosines, indices = (self._looks @ region.look).topk(min(NEAREST, len(self._looks)))
        return [self._examples[index] for index in indices[cosines >= self.rules.min_taught_cosine].tolist()]

    def _best(
        self, view: View[FrameFeatures], region: Region, examples: list[tuple[Lesson, Example]]
    ) -> tuple[Lesson, dict[str, float]]:
        seen = self._appearance_in(view, region.box)
        matches = ((lesson, self._cues(seen, region.look, example)) for lesson, example in examples)
        return max(matches, key=lambda match: self.rules.confidence(match[1]))

    def _cues(self, seen: Appearance, look: Tensor, example: Example) -> dict[str, float]:
        patches, colours = likeness(seen, self._taught(example.picture, example.mask))
        names = float(cosine_similarity(self._colour_names @ look, self._colour_names @ self._look(example), dim=0))
        cosines = {"same_patches": patches, "same_colours": colours, "same_colour_names": names}
        return {"taught": 1.0} | {cue: 10 * (cosine - 1) for cue, cosine in cosines.items()}

    @cached_property
    def _colour_names(self) -> Tensor:
        """K×N, centred."""
        names = self.namer.embed_names([f"{colour} object" for colour in RIVALS["colour"]]).cpu()
        return names - names.mean(dim=0)

    def _appearance_in(self, view: View[FrameFeatures], box: np.ndarray) -> Appearance:
        known, window = self._seen(view.features.whole), self._window(box)
        if (key := box.tobytes()) not in known:
            known[key] = self._appearance(cropped(view.rgb, window), cropped(self.silhouette(view, box), window))
        return known[key]

    def _appearance(self, rgb: np.ndarray, mask: np.ndarray) -> Appearance:
        return appearance(self.patches, rgb, mask, self.segmenter.positions.device)

    def _look(self, example: Example) -> Tensor:
        is_ours = example.namer == self.namer_name
        return torch.tensor(example.look) if is_ours else self._look_of(from_png(example.picture))

    def _look_of(self, picture: np.ndarray) -> Tensor:
        return self.namer([self.namer.cut(picture, WHOLE_PICTURE, 0)])[0].cpu()

    def _window(self, box: np.ndarray) -> np.ndarray:
        margin = self.rules.crop_margin * (box[2:] - box[:2])
        return np.concatenate([box[:2] - margin, box[2:] + margin]).clip(0, 1)

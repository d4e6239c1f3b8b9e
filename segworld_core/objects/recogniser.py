"""Names the objects of a frame, and weighs each as the thing that a request asks for.

The detector says where things are and the namer says what they are. Both score every entry of the catalogue, so a tub
of wipes is not a can, however like one it looks.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import torch
from torch import Tensor

from ..chain import Chain
from ..imaging.boxes import areas, intersections, ious, nms, pixel_box
from ..imaging.features import FrameFeatures
from ..language.request import Option
from ..result import SceneObject
from ..rules import DecisionRules, log
from .candidate import Candidate
from .catalogue import Catalogue, Entry
from .detector import Detector
from .namer import BATCH, Namer
from .overlaps import NESTED, distinct, share_inside
from .view import UNLISTED_IDS, Region, View


class _Wanted(NamedTuple):
    """What would answer a request."""

    weights: Tensor  # V: the probability that each entry would do
    own: tuple[Tensor, Tensor] | None = None  # the detector's and the namer's embedding of a name that is no entry
    is_wish: bool = False


class Recogniser:
    def __init__(self, detector: Detector, namer: Namer, catalogue: Catalogue, rules: DecisionRules) -> None:
        self.detector, self.namer, self.catalogue, self.rules = detector, namer, catalogue, rules
        entries = catalogue.entries
        self.names = list(dict.fromkeys(name for entry in entries for name in entry.names))
        most, column = max(len(entry.names) for entry in entries), {name: i for i, name in enumerate(self.names)}
        self._columns = torch.tensor([[column[name] for name in (entry.names * most)[:most]] for entry in entries])
        self._is_thing = torch.tensor([entry.role not in ("scenery", "trained") for entry in entries])
        self._is_trained = torch.tensor([entry.role == "trained" for entry in entries])
        self._is_consumed, self._is_unfit, self._is_package = map(
            self._marked, (rules.consumed, rules.unfit, rules.packaged)
        )
        self.detector_names = torch.empty(len(self.names), detector.embed_names.size)  # the embeddings of `names`
        self.namer_names = torch.empty(len(self.names), namer.embed_names.size)
        self.embed = lru_cache(maxsize=1024)(lambda name: namer.embed_names([name])[0].cpu())
        self._embed_for_detector = lru_cache(maxsize=256)(lambda name: detector.embed_names([name]))
        self._detected = lru_cache(maxsize=2)(self._detector_logits)

    def survey(self, view: View[FrameFeatures], check_cancelled: Callable[[], None]) -> tuple[Region, ...]:
        """The frame's likeliest boxes, each under its best name, surest first."""
        rules, detected = self.rules, self._detected(view)
        objectness = detected[:, self._is_thing].amax(dim=1)
        chosen = nms(view.features.boxes.cpu(), objectness, rules.max_regions, rules.nms_iou)
        regions = self._read(view, chosen[objectness[chosen] > rules.min_region_logit].tolist(), check_cancelled)
        regions = [self._named(view, region, regions) for region in regions]
        regions.sort(key=lambda region: -region.object.confidence)
        sure = [region for region in regions if region.listed]
        listed = {
            own[index]
            for name in {region.object.name for region in sure}
            for own in [[region for region in sure if region.object.name == name]]
            for index in distinct([region.box for region in own])
        }
        return tuple(replace(region, listed=region in listed) for region in regions)

    def named(self, view: View[FrameFeatures], chain: Chain) -> list[Candidate]:
        """Every box that might be the chain's object, whether or not the catalogue has its name."""
        name, weights = chain.object, self._marked([self.catalogue.head_noun(chain.object)])
        own = None if self.catalogue.matching(name) else (self._embed_for_detector(name), self.embed(name))
        return [replace(candidate, chain=chain) for candidate, _ in self._weigh(view, _Wanted(weights, own))]

    def serving(self, view: View[FrameFeatures], options: Sequence[Option]) -> list[Candidate]:
        """Every box that might be one of a wish's options, with the chain of the likeliest."""
        by_entry, weights = {option.entry: option for option in options}, torch.zeros(len(self.catalogue.entries))
        weights[list(by_entry)] = torch.tensor([option.logit for option in options]).sigmoid()
        return [
            replace(candidate, chain=by_entry[entry].chain, preference=by_entry[entry].logit)
            for candidate, entry in self._weigh(view, _Wanted(weights, is_wish=True))
            if entry in by_entry
        ]

    def _weigh(self, view: View[FrameFeatures], wanted: _Wanted) -> list[tuple[Candidate, int]]:
        """Each region as a candidate, with the wanted entry that fits it best: V for a name that is no entry."""
        detected, weights = self._detected(view), wanted.weights
        if wanted.own:
            detected = torch.cat([detected, view.features.detections.logits(wanted.own[0]).cpu()], dim=1)
            weights = torch.cat([weights, torch.ones(1)])
        fit = (detected + weights.log()).amax(dim=1)
        weighed = []
        extra = [self._named(view, region, view.regions) for region in self._read(view, self._overlooked(view, fit))]
        for region in (*view.regions, *extra):
            namer_logits, own_weights = region.namer_logits, weights
            if wanted.own:
                # "An oil can" is any can only so far as the whole name fits it nearly as well.
                own = self.namer.logits(region.look[None], wanted.own[1][None])[0]
                namer_logits = torch.cat([namer_logits, own])
                own_weights = weights * (own - namer_logits + self.rules.modifier_slack).exp().clamp(max=1)
            all_shares = self._name_shares(detected[region.index], namer_logits)
            shares = all_shares * own_weights
            entry = int(shares.argmax())
            hosts = self._hosts(region, view.regions)
            if self._is_food_or_drink(wanted, entry) and (
                self._may_be_unfit(all_shares, wanted) or self._is_printed(view, region, hosts, wanted, fit)
            ):
                continue
            cues = _cues(fit[region.index], fit.max(), shares.sum(), bool(hosts))
            known = self.catalogue.entries[entry] if entry < len(self.catalogue.entries) else None
            candidate = Candidate(Chain(), region.box, region.object, known, region.look)
            weighed.append((candidate.with_cues(self.rules, **cues), entry))
        return weighed

    def _is_food_or_drink(self, wanted: _Wanted, entry: int) -> bool:
        return bool(self._is_consumed[entry] if entry < len(wanted.weights) else self._is_consumed @ wanted.weights)

    def _may_be_unfit(self, shares: Tensor, wanted: _Wanted) -> bool:
        known, rules = shares[: len(wanted.weights)], self.rules
        doubtful = wanted.is_wish and known @ (wanted.weights > 0.5).float() < rules.min_consumed_share
        return bool(doubtful or known @ (self._is_unfit * (1 - wanted.weights)) > rules.max_unfit_share)

    def _is_printed(
        self, view: View[FrameFeatures], region: Region, hosts: Sequence[Entry], wanted: _Wanted, fit: Tensor
    ) -> bool:
        """Whether it lies within a package: one that was named, or one that the detector is surer of than of it."""
        if any(set(self.rules.packaged) & {*host.names, *host.kinds} for host in hosts):
            return True
        boxes, own = view.features.boxes.cpu(), torch.from_numpy(region.box[None])
        around = (intersections(boxes, own)[:, 0] > NESTED * areas(own)) & (areas(boxes) > 2 * areas(own))
        packages = (self._is_package > 0) & (wanted.weights < 0.5)
        logits = self._detected(view)[around & (areas(boxes) < self.rules.max_host_share)][:, packages]
        return bool((logits > fit[region.index]).any())

    def _marked(self, names: Sequence[str]) -> Tensor:
        """V: 1 for each entry that goes by one of these names or kinds."""
        marks = torch.zeros(len(self.catalogue.entries))
        marks[[index for name in names for index in self.catalogue.matching(name)]] = 1
        return marks

    def _overlooked(self, view: View[FrameFeatures], fit: Tensor) -> list[int]:
        """The detector's best boxes for a request, where the survey has not read them."""
        rules, boxes = self.rules, view.features.boxes.cpu()
        best = nms(boxes, fit, rules.max_extra_regions, rules.nms_iou)
        read = boxes[[region.index for region in view.regions]]
        is_new = (ious(boxes[best], read) <= rules.nms_iou).all(dim=1)
        return best[is_new & (fit[best] > rules.min_region_logit)].tolist()

    def _read(
        self, view: View[FrameFeatures], indices: list[int], check_cancelled: Callable[[], None] = lambda: None
    ) -> list[Region]:
        boxes, detected, regions = view.features.boxes.cpu().numpy(), self._detected(view), []
        for start in range(0, len(indices), BATCH):
            check_cancelled()
            batch = indices[start : start + BATCH]
            looks = self.namer([self.namer.cut(view.rgb, boxes[i], self.rules.crop_margin) for i in batch]).cpu()
            scores = self._by_entry(self.namer.logits(looks, self.namer_names))
            for index, look, logits in zip(batch, looks, scores, strict=True):
                entry = self.catalogue.entries[int(self._name_shares(detected[index], logits).argmax())]
                thing = SceneObject(UNLISTED_IDS + index, entry.name, pixel_box(boxes[index], view.shape), 0.0)
                regions.append(Region(index, boxes[index], look, logits, entry, thing))
        return regions

    def _named(self, view: View[FrameFeatures], region: Region, others: Sequence[Region]) -> Region:
        """With the confidence of its best name, and listed if that name is clear."""
        detected = self._detected(view)
        share, entry = self._name_shares(detected[region.index], region.namer_logits).max(dim=0)
        inside = bool(self._hosts(region, others))
        cues = _cues(detected[region.index, entry], detected[:, entry].max(), share, inside)
        confidence = self.rules.confidence(cues) * bool(self._is_thing[entry])
        listed = bool(self._is_thing[entry] and share >= self.rules.min_listed_share and not inside)
        return replace(region, object=replace(region.object, confidence=confidence), listed=listed)

    def _hosts(self, region: Region, others: Sequence[Region]) -> list[Entry]:
        """The small things of other names that it lies within, as the pear that is printed on a carton does."""
        return [
            other.entry
            for other in others
            if share_inside(region.box, other.box) > NESTED > share_inside(other.box, region.box)
            and other.entry.role == "thing"
            and other.entry is not region.entry
            and (other.box[2:] - other.box[:2]).prod() < self.rules.max_host_share
        ]

    def _name_shares(self, detector_logits: Tensor, namer_logits: Tensor) -> Tensor:
        return (self.rules.detector_share * detector_logits + self.rules.namer_share * namer_logits).softmax(dim=0)

    def _detector_logits(self, view: View[FrameFeatures]) -> Tensor:
        """B×V."""
        return self._by_entry(view.features.detections.logits(self.detector_names.to(view.features.boxes.device)).cpu())

    def _by_entry(self, logits: Tensor) -> Tensor:
        """R×len(names) to R×V: an entry scores as the best of its names. A trained entry is left to the locator."""
        return logits[:, self._columns].amax(dim=2).masked_fill(self._is_trained, -100)


def _cues(detector: Tensor, best: Tensor, share: Tensor, inside: bool) -> dict[str, float]:
    return {
        "named": 1.0,
        "name": log(float(share)),
        "behind_best": float((best - detector).clamp(max=20)),
        "inside": float(inside),
    }

"""Weighs each object of a frame as the thing that a request asks for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import torch
from torch import Tensor

from ..chain import Chain
from ..imaging.boxes import areas, intersections, ious, nms
from ..imaging.features import FrameFeatures
from ..language.request import Option
from ..rules import log
from .candidate import Candidate
from .names import NameTable
from .overlaps import NESTED, distinct
from .survey import Region, Survey, naming_cues
from .view import View


class _Wanted(NamedTuple):
    """What would answer a request."""

    weights: Tensor  # V: the probability that each entry would do
    own: tuple[Tensor, Tensor] | None = None  # the detector's and the namer's embedding of a name that is no entry
    is_wish: bool = False


class Recogniser:
    def __init__(self, table: NameTable) -> None:
        self.table, self.namer, self.catalogue, self.rules = table, table.namer, table.catalogue, table.rules
        self._is_consumed, self._is_unfit, self._is_package, self._is_drink = map(
            self._marked, (self.rules.consumed, self.rules.unfit, self.rules.packaged, ["drink"])
        )
        self.embed = lru_cache(maxsize=1024)(lambda name: table.namer.embed_names([name])[0].cpu())
        self._embed_for_detector = lru_cache(maxsize=256)(lambda name: table.detector.embed_names([name]))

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
            replace(candidate, chain=by_entry[entry].chain, preference=by_entry[entry].logit).with_cues(
                self.rules, serves=log(float(weights[entry]))
            )
            for candidate, entry in self._weigh(view, _Wanted(weights, is_wish=True))
            if entry in by_entry
        ]

    def _weigh(self, view: View[FrameFeatures], wanted: _Wanted) -> list[tuple[Candidate, int]]:
        """Each region as a candidate, with the wanted entry that fits it best: V for a name that is no entry."""
        assert view.listing
        survey = view.listing.survey
        detected, weights = survey.detected, wanted.weights
        if wanted.own:
            detected = torch.cat([detected, view.features.detections.logits(wanted.own[0]).cpu()], dim=1)
            weights = torch.cat([weights, torch.ones(1)])
        fit = (detected + weights.log()).amax(dim=1)
        weighed, entries = {}, {}
        for region in survey.read(self._worth_reading(survey, fit)):
            namer_logits, own_weights = region.namer_logits, weights
            if wanted.own:
                # "An oil can" is any can only so far as the whole name fits it nearly as well.
                own = self.namer.logits(region.look[None], wanted.own[1][None])[0]
                namer_logits = torch.cat([namer_logits, own])
                own_weights = weights * (own - namer_logits + self.rules.modifier_slack).exp().clamp(max=1)
            all_shares = self.table.shares(detected[region.index], namer_logits)
            shares = all_shares * own_weights
            if shares.sum() < self.rules.min_name_share:
                continue
            entry = int(shares.argmax())
            if self._is_food_or_drink(wanted, entry) and (
                self._may_be_unfit(all_shares, wanted) or self._is_printed(survey, region, wanted, fit)
            ):
                continue
            cues = naming_cues(fit[region.index], fit.max(), shares.sum())
            known = self.catalogue.entries[entry] if entry < len(self.catalogue.entries) else None
            candidate = Candidate(Chain(), region.box, region.object, known, region.look)
            weighed[region.index], entries[region.index] = candidate.with_cues(self.rules, **cues), entry
        if wanted.weights.any():
            weighed |= self._read_again(survey, weighed, wanted.weights)
        return [(candidate, entries[index]) for index, candidate in weighed.items()]

    def _read_again(self, survey: Survey, weighed: dict[int, Candidate], weights: Tensor) -> dict[int, Candidate]:
        """The likeliest, judged with their surroundings too, unless one thing alone is sure."""
        rules, reread = self.rules, dict[int, Candidate]()
        if len(distinct([own.box for own in weighed.values() if own.confidence >= rules.min_settled])) == 1:
            return reread
        likely = [index for index in weighed if weighed[index].confidence >= rules.min_reread]
        likely = sorted(likely, key=lambda index: -weighed[index].confidence)[: rules.max_candidates]
        for index, logits in zip(likely, survey.surroundings(likely), strict=True):
            share = float((rules.namer_share * logits).softmax(dim=0) @ weights)
            reread[index] = weighed[index].with_cues(rules, reread=1.0, surroundings=log(share))
        return reread

    def _is_food_or_drink(self, wanted: _Wanted, entry: int) -> bool:
        return bool(self._is_consumed[entry] if entry < len(wanted.weights) else self._is_consumed @ wanted.weights)

    def _may_be_unfit(self, shares: Tensor, wanted: _Wanted) -> bool:
        known, rules = shares[: len(wanted.weights)], self.rules
        doubtful = wanted.is_wish and known @ (wanted.weights > 0.5).float() < rules.min_consumed_share
        return bool(doubtful or known @ (self._is_unfit * (1 - wanted.weights)) > rules.max_unfit_share)

    def _is_printed(self, survey: Survey, region: Region, wanted: _Wanted, fit: Tensor) -> bool:
        """Whether it lies within a package: one that was named, or one that the detector is surer of than of it."""
        maybe_packages = survey.hosts(region, lambda logits: self._may_be(logits, logits[self._is_package > 0].max()))
        own_entry, *hosts = map(self.catalogue.entries.index, (region.entry, *maybe_packages))
        if self._is_package[own_entry]:  # a "drink" around it is then a row of bottles or cans
            return bool((self._is_package * (1 - self._is_drink))[hosts].any())
        if self._is_package[hosts].any():
            return True
        boxes, own = survey.boxes, torch.from_numpy(region.box[None])
        around = (intersections(boxes, own)[:, 0] > NESTED * areas(own)) & (areas(boxes) > 2 * areas(own))
        packages = (self._is_package > 0) & (wanted.weights < 0.5)
        logits = survey.detected[around & (areas(boxes) < self.rules.max_host_share)][:, packages]
        return bool((logits > fit[region.index]).any())

    def _marked(self, names: Sequence[str]) -> Tensor:
        """V: 1 for each entry that goes by one of these names or kinds."""
        marks = torch.zeros(len(self.catalogue.entries))
        marks[[index for name in names for index in self.catalogue.matching(name)]] = 1
        return marks

    def _worth_reading(self, survey: Survey, fit: Tensor) -> list[int]:
        """The proposals, and the detector's best boxes for this request, less those that it takes for other things."""
        rules, boxes = self.rules, survey.boxes
        best = nms(boxes, fit, rules.max_extra_regions, rules.nms_iou)
        is_new = (ious(boxes[best], boxes[survey.proposals]) <= rules.nms_iou).all(dim=1)
        indices = survey.proposals + best[is_new & (fit[best] > rules.min_region_logit)].tolist()
        return [index for index in indices if self._may_be(survey.detected[index], fit[index])]

    def _may_be(self, logits: Tensor, wanted: Tensor) -> bool:
        """Whether a box's logit for what is wanted is near the best of its V `logits`."""
        return bool(logits.max() - wanted < self.rules.max_shortfall)

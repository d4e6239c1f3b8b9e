"""From a request to its targets: locate the candidates, select those that are meant, outline them, and decide."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..chain import GRIPS, WHOLE, Chain
from ..config import ModelConfig
from ..imaging.boxes import cropped, pixel_box, unit_box
from ..imaging.features import FrameFeatures
from ..language.request import Qualifier, Request
from ..mask.close_ups import close_ups_of
from ..mask.edges import PROMPT_SHAPE, snap
from ..mask.instances import blobs, separate
from ..mask.outliner import Outliner, is_sharp
from ..objects.candidate import Candidate
from ..objects.identity import UNLISTED_IDS
from ..objects.locator import Locator
from ..objects.looks import RIVALS, colour_of
from ..objects.overlaps import NESTED
from ..objects.question import question
from ..objects.recogniser import Recogniser
from ..objects.selection import CannotJudge, NothingFits, Selector, is_place, one_each
from ..objects.view import View
from ..result import Refusal, Result, SceneObject
from ..rules import log
from ..teaching.lessons import key_of
from ..teaching.matcher import Matcher
from .ending import cannot_outline, conclude, not_in_view, refuse

SURENESS = 3.0  # how much a kind's log-confidence counts beside its preference, in choosing among a wish's options


@dataclass(frozen=True)
class Answerer:
    config: ModelConfig
    recogniser: Recogniser | None
    matcher: Matcher | None
    locator: Locator
    outliner: Outliner
    view: View[FrameFeatures]
    threshold: float
    depth: np.ndarray | None
    check_cancelled: Callable[[], None]

    def answer(self, request: Request) -> Result:
        shape, request = self.view.shape, self._with_colour_apart(request)
        located = self._locate(request)
        try:
            selected, part_places = self._select(located, request)
            kinds, refusal = _by_kind(selected), None
            for candidates in _with_usual_parts(kinds, request):
                outlined = self._outline(candidates[: self.config.rules.max_candidates], request)
                accepted = self._decide(outlined, part_places)
                if result := conclude(outlined, accepted, shape, self.config):
                    others = [c for kind in kinds for c in kind if c.chain.object != candidates[0].chain.object]
                    shown = {instance.object for instance in result.instances}  # two boxes may be on one thing
                    asked = self._question([c for c in accepted if c.object in shown]) if request.wants_one else ""
                    return replace(result, question=asked, alternatives=_alternatives(others, accepted))
                if candidates[0].confidence > 0.5:
                    refusal = refusal or cannot_outline(outlined, shape, self.threshold)
        except NothingFits as cause:
            return not_in_view(request.chain, shape, cause=str(cause))
        except CannotJudge as words:
            return refuse(request.chain, shape, Refusal.UNSUPPORTED_TARGET, f'this model cannot judge "{words}"')
        best = max((c.confidence for c in located if c.confidence < self.threshold), default=0.0)
        wanted = " or ".join(option.chain.object for option in request.options[:3] if option.logit > 0)
        if request.options and not wanted:
            return not_in_view(Chain(), shape, best)
        return refusal or not_in_view(request.chain, shape, best, wanted and f"no {wanted} in view")

    def _with_colour_apart(self, request: Request) -> Request:
        """A colour that was read as a part of a name, as in "blue book", must still be judged."""
        colour, _, rest = request.chain.object.partition(" ")
        matching = self.recogniser.catalogue.matching if self.recogniser else lambda name: []
        is_taught = self.matcher and self.matcher.lessons.find(request.chain.object)
        if colour not in RIVALS["colour"] or is_taught or matching(request.chain.object) or not matching(rest):
            return request
        qualifiers = Qualifier("colour", colour), *request.qualifiers
        return replace(request, chain=replace(request.chain, object=rest), qualifiers=qualifiers)

    def _locate(self, request: Request) -> list[Candidate]:
        """Every box that might be the thing asked for."""
        rules, entries, recogniser = self.config.rules, self.config.catalogue, self.recogniser
        name = request.chain.object
        if recogniser and request.options:
            candidates = recogniser.serving(self.view, request.options)
            for option in request.options:
                if entries[option.entry].role == "trained" and option.logit > 0:
                    candidates += [replace(c, preference=option.logit) for c in self._by_locator(option.chain)]
        elif recogniser and self.matcher and (lesson := self.matcher.lessons.find(name)):
            candidates = self.matcher.candidates(self.view, lesson, request.chain)
            if recogniser.catalogue.matching(name) and key_of(name) == key_of(lesson.name):  # other cups are still cups
                candidates += recogniser.named(self.view, request.chain)
        elif recogniser and not any(entries[i].role == "trained" for i in recogniser.catalogue.matching(name)):
            candidates = recogniser.named(self.view, request.chain)
        else:
            seg = float(np.clip(request.seg_logit, -rules.seg_limit, rules.seg_limit))
            candidates = [candidate.with_cues(rules, seg=seg) for candidate in self._by_locator(request.chain)]
        read = {"reading": log(request.certainty), "wish": float(bool(request.options))}
        candidates = [_settled(candidate.with_cues(rules, **read), request) for candidate in candidates]
        may_answer = any(c.confidence >= min(self.threshold, rules.min_rival) for c in candidates)
        if self.view.listing and may_answer:  # a refusal need not wait for the list
            candidates = self.view.listing.as_listed(candidates)
        if request.among is not None:
            return [c for c in candidates if c.object and c.object.id in request.among]
        return self._steady(candidates)

    def _steady(self, candidates: list[Candidate]) -> list[Candidate]:
        """A cup on the table comes before one on a television. With no such cup, one on a conveyor may answer."""
        if (restless := self.view.restless) is None:
            return candidates
        steady = [candidate for candidate in candidates if cropped(restless, candidate.box).mean() < NESTED]
        return steady if any(candidate.confidence >= self.threshold for candidate in steady) else candidates

    def _by_locator(self, chain: Chain) -> list[Candidate]:
        features, rules, candidates = self.view.features, self.config.rules, []
        indices, logits = self.locator(features, self.outliner.embed((chain.object,))[0], self.outliner.vocabulary)
        for index, box, logit in zip(
            indices.tolist(), features.boxes[indices].cpu().numpy(), logits.tolist(), strict=True
        ):
            candidate = Candidate(chain, box).with_cues(rules, located=1.0, locator=logit)
            thing = SceneObject(
                UNLISTED_IDS + index, chain.object, pixel_box(box, self.view.shape), candidate.confidence
            )
            candidates.append(replace(candidate, object=thing))
        return candidates

    @property
    def _selector(self) -> Selector:
        return Selector(self.config.rules, self.recogniser, lambda name: self._locate(Request(Chain(name))), self.depth)

    def _select(self, located: list[Candidate], request: Request) -> tuple[list[Candidate], list[Qualifier]]:
        """The candidates that are meant, and the places that are left to choose among the parts of one."""
        name, qualifiers, part_places = request.chain.object, list(request.qualifiers), []
        if qualifiers:
            fitting = self._selector.select(located, [q for q in qualifiers if not is_place(q)], name)
            places = list(filter(is_place, qualifiers))
            if places and len(fitting) == 1 and fitting[0].has_several:
                located, part_places = fitting, places
            else:
                located = self._selector.select(fitting, places, name)
                if all(place.tag in ("top", "bottom") for place in places):  # one box may hold several drawers
                    part_places = places
        least = max(self.threshold, 0.0 if request.options else self._runner_up(located))
        return [candidate for candidate in located if candidate.confidence >= max(least, 1e-3)], part_places

    def _outline(self, candidates: list[Candidate], request: Request) -> list[Candidate]:
        features = self.view.features
        boxes = features.boxes.new_tensor(np.stack([candidate.box for candidate in candidates]))
        close_ups = close_ups_of(features, boxes, self.config.rules)
        candidates = [replace(c, close_up=close_up) for c, close_up in zip(candidates, close_ups, strict=True)]
        taught = [self.matcher.with_part(self.view, candidate) for candidate in candidates] if self.matcher else []
        return list(filter(None, taught)) or self.outliner(self.view, candidates, request, self.check_cancelled)

    def _decide(self, candidates: list[Candidate], part_places: Sequence[Qualifier]) -> list[Candidate]:
        """The outlines that are sure enough and on separate things. A part is snapped to the frame's edges."""
        rules, least = self.config.rules, max(self.threshold, self._runner_up(candidates))
        sure = [candidate for candidate in candidates if candidate.confidence > 0 and candidate.confidence >= least]
        clearest = max(sure, key=lambda c: c.confidence).cues.get("name", 0.0) if sure else 0.0
        sure = [c for c in sure if c.cues.get("name", 0.0) >= clearest + log(rules.runner_up_name_ratio)]
        pieces = one_each(sure)
        if candidates[0].chain.part == WHOLE:
            return pieces
        if candidates[0].has_several:
            pieces = [replace(c, outline=blob) for c in sure if c.outline for blob in blobs(c.outline, rules)]
        found = separate(pieces, PROMPT_SHAPE, rules)[1]
        if part_places and found:
            boxes = np.stack([unit_box(rough.box, PROMPT_SHAPE) for _, rough in found])
            found = [found[index] for index in self._selector.place(boxes, part_places, candidates[0].chain.part)]
        return [snap(self.outliner.segmenter, *pair, rules) for pair in found[: rules.max_blobs]]

    def _runner_up(self, candidates: Sequence[Candidate]) -> float:
        return self.config.rules.runner_up_ratio * max((candidate.confidence for candidate in candidates), default=0.0)

    def _question(self, accepted: Sequence[Candidate]) -> str:
        if len(things := one_each(accepted)) < 2:
            return ""
        colours = [colour_of(self.recogniser, thing) if self.recogniser else "" for thing in things]
        return question(np.stack([thing.box for thing in things]), colours)


def _settled(candidate: Candidate, request: Request) -> Candidate:
    """What the catalogue knows of the thing itself: a planner need give no part, and a thing is held by its grip."""
    chain, entry = candidate.chain, candidate.entry
    if entry and (chain.action, chain.part, entry.parts.get("pull")) == ("place", WHOLE, "handle"):
        return replace(candidate, chain=Chain(chain.object, "open", "handle", "pull"))  # or nothing can be put in
    no_grip = is_sharp(candidate) if chain.part == WHOLE else bool(entry) and GRIPS.isdisjoint(chain.part.split())
    unsafe = chain.action == "grasp" and no_grip
    if chain.part and (request.names_part or not unsafe):
        return candidate
    return replace(candidate, chain=replace(chain, part=entry.parts.get(chain.action, WHOLE) if entry else WHOLE))


def _by_kind(candidates: Sequence[Candidate]) -> list[list[Candidate]]:
    """Grouped by their chain, the best choice first, and each group surest first."""
    kinds: dict[Chain, list[Candidate]] = {}
    for candidate in sorted(candidates, key=lambda c: -c.preference - SURENESS * log(c.confidence)):
        kinds.setdefault(candidate.chain, []).append(candidate)
    return list(kinds.values())


def _with_usual_parts(kinds: Sequence[list[Candidate]], request: Request) -> Iterator[list[Candidate]]:
    """Each kind in turn. Where its part was only inferred, the action's usual part is tried next."""
    for candidates in kinds:
        yield candidates
        chain, entry = candidates[0].chain, candidates[0].entry
        if entry and not request.names_part and (usual := entry.parts.get(chain.action, chain.part)) != chain.part:
            yield [replace(candidate, chain=replace(chain, part=usual)) for candidate in candidates]


def _alternatives(others: Sequence[Candidate], accepted: Sequence[Candidate]) -> tuple[SceneObject, ...]:
    first = [replace(candidate, confidence=2.0) for candidate in one_each(accepted)]
    separate_things = one_each([*first, *others])
    return tuple(other.object for other in others if other.object and other in separate_things)

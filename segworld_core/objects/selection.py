"""Applies a request's qualifiers to its candidates. One that fits nothing, or cannot be judged, is never dropped."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..language.request import LOOKS, ORDINALS, PLACES, RELATIONS, Qualifier
from ..rules import DecisionRules, log
from . import looks
from .candidate import Candidate
from .overlaps import overlap, wholes
from .places import at_place, in_relation
from .recogniser import Recogniser

SAME_THING = 0.9  # the overlap from which two boxes of about one size are on one thing


class NothingFits(Exception):
    """The message completes "nothing here serves this: …"."""


class CannotJudge(Exception):
    """The message is the qualifier."""


def one_each(candidates: Sequence[Candidate]) -> list[Candidate]:
    """One candidate on each thing, surest first. A spoon's bowl does not stand for the spoon."""
    ordered = sorted(candidates, key=lambda candidate: -candidate.confidence)
    return [ordered[index] for index in wholes([c.box for c in ordered], [c.confidence for c in ordered])]


def is_place(qualifier: Qualifier) -> bool:
    return qualifier.tag in PLACES + ORDINALS


@dataclass(frozen=True)
class Selector:
    rules: DecisionRules
    recogniser: Recogniser | None
    locate: Callable[[str], list[Candidate]]  # another thing, by its name
    depth: np.ndarray | None  # H×W metres

    def select(self, candidates: Sequence[Candidate], qualifiers: Sequence[Qualifier], name: str) -> list[Candidate]:
        """Looks first, then relations, then places: "the leftmost red mug" is the leftmost of the red ones."""
        kept = self._present(candidates)
        for qualifier in sorted(qualifiers, key=lambda qualifier: qualifier.tag in RELATIONS):
            if kept and not is_place(qualifier) and not (kept := self._fitting(kept, qualifier)):
                raise NothingFits(f'no {name} in view fits "{qualifier}"')
        places = list(filter(is_place, qualifiers))
        return [kept[index] for index in self.place(_boxes(kept), places, name)] if places and kept else kept

    def place(self, boxes: np.ndarray, places: Sequence[Qualifier], name: str) -> np.ndarray:
        if not len(fitting := at_place(boxes, [place.tag for place in places], self.depth, self.rules.place_tie)):
            raise NothingFits(f'no {name} in view fits "{" ".join(map(str, places))}"')
        return fitting

    def _present(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        return one_each([candidate for candidate in candidates if candidate.confidence >= self.rules.min_rival])

    def _fitting(self, candidates: list[Candidate], qualifier: Qualifier) -> list[Candidate]:
        if qualifier.tag in LOOKS and self.recogniser:
            return self._looking(candidates, qualifier, self.recogniser)
        if qualifier.tag == "not-object":
            banned = [other for other in self.locate(qualifier.text) if other.confidence >= self.rules.min_rival]
            return [candidate for candidate in candidates if not any(_same(candidate, other) for other in banned)]
        if qualifier.tag not in RELATIONS or not qualifier.anchors:
            raise CannotJudge(str(qualifier))
        anchors = [self._present(self.locate(name)) for name in qualifier.anchors]
        for name in (name for name, found in zip(qualifier.anchors, anchors, strict=True) if not found):
            raise NothingFits(f"no {name} in view")
        # A thing is not next to itself, though it may be next to another of its kind.
        others = [c for c in candidates if not any(len(found) == 1 and _same(c, found[0]) for found in anchors)]
        boxes, tie = list(map(_boxes, anchors)), self.rules.place_tie
        return [others[i] for i in in_relation(_boxes(others), qualifier.tag, boxes, self.depth, tie)] if others else []

    def _looking(self, candidates: list[Candidate], qualifier: Qualifier, recogniser: Recogniser) -> list[Candidate]:
        tag, kept, unjudged = qualifier.tag.removeprefix("not-"), [], False
        wanted = tag == qualifier.tag
        for candidate in candidates:
            if (chance := looks.probability(recogniser, candidate, tag, qualifier.text)) is None:
                unjudged = True
            elif chance >= self.rules.min_look if wanted else chance <= self.rules.max_lacked_look:
                look = candidate.cues.get("look", 0) + log(chance if wanted else 1 - chance)
                kept.append(candidate.with_cues(self.rules, look=look))
        if unjudged and not kept:
            raise CannotJudge(str(qualifier))
        return kept


def _boxes(candidates: Sequence[Candidate]) -> np.ndarray:
    return np.stack([candidate.box for candidate in candidates])


def _same(first: Candidate, second: Candidate) -> bool:
    small, large = sorted(float((c.box[2:] - c.box[:2]).prod()) for c in (first, second))
    return overlap(first.box, second.box) >= SAME_THING and 2 * small > large

"""What the words ask for, before the image has had its say."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..chain import Chain

if TYPE_CHECKING:
    from torch import Tensor

# What a word of a request may be. The order is the reader's, so a new tag goes last and needs a retraining.
NOUNS = "object", "any", "part", "anchor"  # "any" is an object of which any one, or several, will do
LOOKS = "colour", "material", "look", "not-colour", "not-look"
PLACES = "left", "right", "middle", "top", "bottom", "nearest", "farthest", "largest", "smallest", "tallest", "shortest"
ORDINALS = "second", "third", "fourth"
RELATIONS = (
    *("beside", "on", "in", "under", "above", "behind", "before"),
    *("left-of", "right-of", "far-from", "holding", "between"),
)
TAGS = "", *NOUNS, *LOOKS, *PLACES, *ORDINALS, *RELATIONS, "not-object", "unknown", "other"
KINDS = "none", "named", "wish", "reply"  # of sentence


@dataclass(frozen=True)
class Qualifier:
    """Words that say which one is meant."""

    tag: str
    text: str
    anchors: tuple[str, ...] = ()  # the other things of a relation

    def __str__(self) -> str:
        return " ".join(["not"] * self.tag.startswith("not-") + [self.text, " and ".join(self.anchors)]).strip()


@dataclass(frozen=True)
class Option:
    """One kind of thing that would serve a wish."""

    entry: int  # in the model's catalogue
    chain: Chain
    logit: float  # that it would do; the better choice has the higher


@dataclass(frozen=True)
class Request:
    chain: Chain  # of a wish, the best choice if everything were at hand; a reply has no object
    certainty: float = 1.0  # the probability that the words were read right
    seg_logit: float = 0.0  # a vision-language model's log-odds of [SEG] against "nothing here serves this"
    seg_state: "Tensor | None" = None  # D
    options: tuple[Option, ...] = ()  # of a wish, best first
    qualifiers: tuple[Qualifier, ...] = ()
    names_part: bool = True  # False: the part was inferred, so the whole object may stand in for it
    wants_one: bool = False  # one particular thing is meant, so several that fit are an ambiguity
    among: frozenset[int] | None = None  # the ids of the only objects that may answer

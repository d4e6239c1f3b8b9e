"""What fine-tuning adds to a model. It trains copies of the head and the locator, so the originals forget nothing."""

from collections.abc import Iterator, Sequence
from copy import deepcopy

from torch import nn

from ..chain import Chain
from ..config import ModelConfig, Pairs
from ..language.request import Request
from ..objects.catalogue import Catalogue, Entry
from ..objects.locator import Locator
from .head import MaskHead


class Specialist(nn.Module):
    """A head and a locator that answer only for the (object, part) pairs that one run had masks of."""

    def __init__(self, pairs: Pairs, head: MaskHead, locator: Locator) -> None:
        super().__init__()
        self.pairs, self.head, self.locator = pairs, deepcopy(head), deepcopy(locator)


class Specialists(nn.Module):
    def __init__(self, config: ModelConfig, head: MaskHead, locator: Locator) -> None:
        super().__init__()
        self._originals = head, locator  # in a tuple, so that their weights are not listed twice
        self._catalogue, self._vocabulary = Catalogue(config.catalogue), config.vocabulary
        self.runs = nn.ModuleList(Specialist(pairs, head, locator) for pairs in config.specialists)

    def __iter__(self) -> Iterator[Specialist]:
        """Oldest first."""
        return (run for run in self.runs if isinstance(run, Specialist))

    def add(self, pairs: Pairs) -> None:
        """It goes on from the newest that shares a pair, and replaces any that it leaves with nothing to answer."""
        sources = [self._originals, *((old.head, old.locator) for old in self if set(old.pairs) & set(pairs))]
        kept = [old for old in self if set(old.pairs) - set(pairs)]
        self.runs = nn.ModuleList([*kept, Specialist(pairs, *sources[-1])])

    def head_for(self, chain: Chain, entry: Entry | None) -> tuple[MaskHead, Chain] | None:
        """The head that was taught this part, and the chain in the words that it was taught."""
        for specialist, name, part in self._taught([chain.object, entry.name] if entry else [chain.object]):
            if _same_part(part, chain.part):
                return specialist.head, Chain(name, part=part)
        return None

    def locator_for(self, request: Request) -> Locator | None:
        """The locator that was taught a part which the request asks for, or an object which the original never saw."""
        chains = [request.chain, *(option.chain for option in request.options if option.logit > 0)]
        chains += [Chain(anchor) for qualifier in request.qualifiers for anchor in qualifier.anchors]
        for chain in chains:
            for specialist, name, part in self._taught([chain.object]):
                if _same_part(part, chain.part) or name not in self._vocabulary:
                    return specialist.locator
        return None

    def _taught(self, names: Sequence[str]) -> Iterator[tuple[Specialist, str, str]]:
        """Each pair whose object goes by one of these names, newest first."""
        for specialist in reversed([*self]):
            for name, part in specialist.pairs:
                if any(self._covers(name, asked) for asked in names):
                    yield specialist, name, part

    def _covers(self, labelled: str, asked: str) -> bool:
        """Masks of bottles serve for a wine bottle, but those of wine bottles do not serve for every bottle."""
        entries = set(self._catalogue.matching(self._catalogue.head_noun(asked)))
        return labelled == asked or (bool(entries) and entries <= set(self._catalogue.matching(labelled)))


def _same_part(one: str, other: str) -> bool:
    return one.removesuffix("s") == other.removesuffix("s")

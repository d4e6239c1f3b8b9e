"""The things that a model can name unasked, and which of them a word asks for."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from ..loading.files import Strict

# scenery is never listed; sharp, which is also for what may be hot, is never grasped whole; a surface is answered with
# its free area; a trained entry came with labelled photos, and is found by the locator rather than by its name.
Role = Literal["thing", "scenery", "sharp", "surface", "trained"]


class Entry(Strict):
    names: tuple[str, ...] = Field(min_length=1)  # the first is the one that is reported
    kinds: tuple[str, ...] = ()  # wider words that also ask for it
    parts: dict[str, str] = Field(default_factory=dict)  # the part that each action usually takes
    role: Role = "thing"

    @property
    def name(self) -> str:
        return self.names[0]


class Catalogue:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self._exact: dict[str, list[int]] = defaultdict(list)
        self._stemmed: dict[str, list[int]] = defaultdict(list)
        for index, entry in enumerate(entries):
            for word in dict.fromkeys(entry.names + entry.kinds) if entry.role != "scenery" else ():
                self._exact[word].append(index)
                self._stemmed[_stem(word)].append(index)

    def matching(self, name: str) -> list[int]:
        """The entries that go by this name or are of this kind, in the singular or the plural."""
        return self._exact.get(name.lower()) or self._stemmed.get(_stem(name), [])

    def head_noun(self, name: str) -> str:
        """The longest ending of a name that the catalogue knows: "mug" of "camping mug". Empty if there is none."""
        words = name.split()
        return next(filter(self.matching, (" ".join(words[start:]) for start in range(len(words)))), "")


def _stem(name: str) -> str:
    singular = re.sub(r"ies$", "y", re.sub(r"ves$", "f", name.lower()))
    return re.sub(r"[ -]|e?s$|e$", "", singular)

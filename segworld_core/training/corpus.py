"""What the records and the training text say together: which chains exist, and what each photo shows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ..chain import Chain, Context
from ..data.instructpart import Record, by_photo
from ..data.text import TrainingText

PHOTOS_FOR_VOCABULARY = 4  # an object that no chain names is worth reporting if this many photos show it


@dataclass(frozen=True)
class Contents:
    """What a scene shows."""

    present: frozenset[str]
    doubtful: frozenset[str] = frozenset()
    complete: bool = True  # False: nobody listed its objects, so nothing is known to be absent

    def lacks(self, name: str) -> bool:
        """Whether an object is surely absent. A pot makes a pot lid doubtful, and the other way round."""
        padded = f" {name} "
        return self.complete and not any(
            f" {other} " in padded or padded in f" {other} " for other in self.present | self.doubtful
        )


class Corpus:
    def __init__(self, records: list[Record], text: TrainingText) -> None:
        self.records, self.text, self.photos = records, text, by_photo(records)
        counts = Counter(record.chain for record in records)
        counts.update(dict.fromkeys((chain for need in text.requests.needs for chain in need.serves), 0))
        self.chains: list[Chain] = [chain for chain, _ in counts.most_common()]
        shown = Counter(name for photo in self.photos for name in self.context(photo).objects)
        self.shown = sorted(shown)
        common = {name for name, count in shown.items() if count >= PHOTOS_FOR_VOCABULARY}
        self.vocabulary = sorted(common | {chain.object for chain in self.chains})

    def context(self, photo: str) -> Context:
        if description := self.text.descriptions.get(photo):
            return description.context()
        return Context(objects=tuple(record.chain.object for record in self.photos[photo]))

    def contents(self, photos: Iterable[str]) -> Contents:
        present: set[str] = set()
        doubtful: set[str] = set()
        complete = True
        for photo in photos:
            present.update(self.context(photo).objects, (record.chain.object for record in self.photos[photo]))
            description = self.text.descriptions.get(photo)
            doubtful.update(map(str.lower, description.doubtful if description else ()))
            complete &= description is not None
        return Contents(frozenset(present), frozenset(doubtful), complete)

"""What the records and the training text say together: which chains exist, and what each photo shows."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from ..chain import Chain, Context
from ..data.dataset import read_records
from ..data.record import Record, by_photo, check_files
from ..data.sentences import SentenceText
from ..data.text import TrainingText, intents_of
from ..errors import InputError, hint
from .recipe import Recipe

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
    def __init__(self, records: list[Record], text: TrainingText, sentence_text: SentenceText | None = None) -> None:
        self.sentence_text = sentence_text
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
            doubtful.update(description.doubtful if description else ())
            complete &= description is not None
        return Contents(frozenset(present), frozenset(doubtful), complete)


def read_corpus(data: Path, recipe: Recipe) -> Corpus:
    """Refuses a recipe with text or names that fit none of the data, since they would have no effect."""
    records, text = read_records(data), recipe.training_text()
    with_intents = [record for record in records if intents_of(record, text.intents)]
    if (recipe.intents or recipe.only_with_intents) and not with_intents:
        keys = "intents and only_with_intents" if recipe.only_with_intents else "intents"
        raise InputError(f"no record of {data} has an intent in the recipe; to train without, remove {keys}")
    if recipe.only_with_intents:
        records = with_intents
    if recipe.contexts and not any(record.photo in text.descriptions for record in records):
        raise InputError(f"{recipe.contexts} describes no photo of {data}, such as {records[0].photo}")
    objects = {record.chain.object for record in records}
    for name in sorted(set(recipe.leave_out) - objects):
        raise InputError(f"leave_out names {name!r}, which has no record in {data}{hint(name, objects)}")
    if objects <= set(recipe.leave_out):
        raise InputError(f"leave_out names every object in {data}")
    check_files(records)
    return Corpus(records, text, recipe.sentence_text())

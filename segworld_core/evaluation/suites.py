"""Makes the suites from labelled records. The same records always give the same cases."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from ..data.dataset import read_records
from ..data.record import UNSTATED, Record, base_image, by_photo, check_files, referring_instruction
from ..data.text import Intents, intents_of, read_intents
from ..errors import InputError
from .case import TILES, Case, Photo
from .case_file import read_case_file

REFERRING = 2  # the place of the question that names the part, among InstructPart's six instructions


def load_cases(data: Path, intents_file: Path | None, trained_on: tuple[str, ...]) -> list[Case]:
    """The cases of a `.jsonl` file, or those made from a labelled folder and its intents."""
    if data.suffix.lower() == ".jsonl":
        if intents_file:
            raise InputError(f"{data} holds its own intents; --intents goes with a labelled folder")
        return read_case_file(data)
    records, intents = read_records(data), read_intents(intents_file) if intents_file else {}
    if intents_file and not any(intents_of(record, intents) for record in records):
        raise InputError(f"{intents_file} has no intent for any record of {data}")
    check_files(records)
    # Made apart, so that a photo the model has seen never spoils a tiled scene of unseen ones.
    seen = set(map(base_image, trained_on))
    groups = ([r for r in records if (base_image(r.photo) in seen) == is_seen] for is_seen in (False, True))
    return [case for group in groups for case in make_cases(group, intents)]


def make_cases(records: list[Record], intents: Intents) -> Iterator[Case]:
    rng, photos = Random(0), list(by_photo(records).values())
    for own in photos:
        topics = _topics(own)
        unrelated = [record for record in records if topics.isdisjoint(_topics([record]))]
        for record in own:
            referring = record.instructions[REFERRING:] or [referring_instruction(record.chain)]
            yield _case("referring", referring[0], record)
            if record.instructions[0] != referring[0]:
                yield _case("reasoning", record.instructions[0], record)
            yield from (_case("intent", intent, record) for intent in intents_of(record, intents))
            if unrelated:
                other = rng.choice(unrelated)
                absent = Case("absent", _wish(other, intents), (_photo(record),), other.chain)
                yield from (absent, replace(absent, suite="stale", context_from=_photo(other)))
    for group in _unrelated_groups(rng.sample(photos, len(photos))):
        tiles = tuple(_photo(own[0]) for own in group)
        for tile, own in enumerate(group):
            yield from (replace(_case("clutter", _wish(r, intents), r), photos=tiles, tile=tile) for r in own)


def _photo(record: Record) -> Photo:
    return Photo(record.photo, record.image_file)


def _case(suite: str, instruction: str, record: Record) -> Case:
    return Case(suite, instruction, (_photo(record),), record.chain, lambda: record.load()[1])


def _wish(record: Record, intents: Intents) -> str:
    """The least direct way that a record has of asking for its part."""
    return (intents_of(record, intents) or record.instructions)[0]


def _topics(records: list[Record]) -> set[str]:
    """What makes one record a fair answer to another: a glass serves for a wine glass, and a sofa for a chair."""
    actions = {f"action: {r.chain.action}" for r in records if r.chain.action != UNSTATED}
    return actions | {word for record in records for word in record.chain.object.split()}


def _unrelated_groups(photos: list[list[Record]]) -> list[list[list[Record]]]:
    """Full sets of tiles in which no photo could answer another's instruction. Photos left over are not used."""
    groups: list[list[list[Record]]] = []
    for own in photos:
        topics = _topics(own)
        fitting = (g for g in groups if len(g) < TILES and all(topics.isdisjoint(_topics(other)) for other in g))
        if group := next(fitting, None):
            group.append(own)
        else:
            groups.append([own])
    return [group for group in groups if len(group) == TILES]

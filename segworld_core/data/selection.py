"""Chooses each record's intents from its candidates."""

import re
from collections.abc import Sequence

from .intent_rules import violations
from .record import Record
from .text import Intents, intents_of

TYPICAL_WORDS = 12
ABOUT_THE_PHOTO = re.compile(r"\b(image|picture|photo|scene)\b", re.IGNORECASE)


def _awkwardness(intent: str) -> tuple[bool, int, int]:
    """Stands in for the paper's "most natural": a person says one sentence, of middling length, about their world."""
    sentences = len(re.split(r"[.!?]\s", intent))
    return bool(ABOUT_THE_PHOTO.search(intent)), sentences, abs(len(intent.split()) - TYPICAL_WORDS)


def pick(records: list[Record], sources: Sequence[Intents], keep: int) -> tuple[Intents, dict[Record, list[str]]]:
    """The best `keep` passing candidates of each record, and the records that have none with their failed ones."""
    picked: Intents = {}
    failed = {}
    for record in records:
        texts = dict.fromkeys(text for own in sources for text in intents_of(record, own))
        if passing := [text for text in texts if not violations(text, record.chain)]:
            picked.setdefault(record.photo, {})[record.chain] = tuple(sorted(passing, key=_awkwardness)[:keep])
        else:
            failed[record] = list(texts)
    return picked, failed

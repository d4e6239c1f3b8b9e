"""The paper's validator (Appendix B): an intent states a person's goal and gives away nothing of its target."""

import re
from functools import cache, lru_cache
from importlib.resources import files

import simplemma
import snowballstemmer

from ..chain import Chain

MIN_WORDS, MAX_WORDS = 6, 25
FIRST_PERSON = {"i", "me", "my", "mine", "myself", "we", "us", "our", "ours", "ourselves"}
# Words that say nothing about a term such as "pick up" or "trash can" when they stand alone.
FUNCTION_WORDS = {"a", "and", "can", "down", "for", "in", "of", "off", "on", "or", "out", "the", "to", "up", "with"}

Phrase = tuple[str, ...]


def violations(intent: str, chain: Chain) -> list[str]:
    """Why an intent cannot stand for a chain, one reason each. An intent that passes has none."""
    reasons = []
    words = _words(re.sub(r"\blet['’]s\b", "let us", intent, flags=re.IGNORECASE))
    if FIRST_PERSON.isdisjoint(words):
        reasons.append("is not in the first person")
    length = sum(1 for token in intent.split() if _words(token))
    if not MIN_WORDS <= length <= MAX_WORDS:
        reasons.append(f"must have {MIN_WORDS} to {MAX_WORDS} words, not {length}")
    for level, term in chain.levels().items():
        if found := [match for phrase in _giveaways(_words(term)) for match in _matches(phrase, words)]:
            reasons.append(f'gives away the {level} "{term}" with "{max(found, key=len)}"')
    return reasons


def _words(text: str) -> Phrase:
    """Apostrophes and hyphens divide words, so that "I'm" holds "i" and "cup's" holds "cup"."""
    return tuple(re.findall(r"[^\W_]+", text.casefold()))


@lru_cache(maxsize=10_000)
def _roots(word: str) -> frozenset[str]:
    """The lemmatiser knows irregular forms (knives, held) and the stemmer derived ones (rotation, supportive)."""
    return frozenset(snowballstemmer.stemmer("english").stemWords([word, simplemma.lemmatize(word, "en").lower()]))


def _same(first: Phrase, second: Phrase) -> bool:
    return len(first) == len(second) and all(_roots(a) & _roots(b) for a, b in zip(first, second, strict=True))


def _matches(phrase: Phrase, words: Phrase) -> list[str]:
    runs = (words[start : start + len(phrase)] for start in range(len(words)))
    return [" ".join(run) for run in runs if run and _same(run, phrase)]


@cache
def _giveaways(term: Phrase) -> tuple[Phrase, ...]:
    """The term, each word that carries its meaning, and the near-synonyms of all of those."""
    names = [term, *((word,) for word in term if word not in FUNCTION_WORDS)]
    groups = [group for group in _near_synonyms() if any(_same(name, member) for name in names for member in group)]
    return (*names, *(member for group in groups for member in group))


@cache
def _near_synonyms() -> list[list[Phrase]]:
    lines = (files("segworld_core.data") / "near_synonyms.txt").read_text(encoding="utf-8").splitlines()
    return [[_words(member) for member in line.split(",")] for line in lines if line and not line.startswith("#")]

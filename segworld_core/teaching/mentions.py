"""Reads a sentence that holds taught names. They may be any words, so the reader sees a plain noun in their place."""

import re
from collections.abc import Callable
from dataclasses import replace

from ..chain import Chain
from ..language.request import Request
from .lessons import WORD, Lessons, key_of

STAND_INS = "gadget", "gizmo", "widget"


def read_with_lessons(read: Callable[[str], Request | None], sentence: str, lessons: Lessons) -> Request | None:
    plain, phrases = _with_stand_ins(sentence, lessons)
    if not (request := read(plain)) or not phrases:
        return request

    def restored(text: str) -> str:
        return re.sub("|".join(phrases), lambda noun: phrases[noun[0]], text)

    qualifiers = tuple(
        replace(own, text=restored(own.text), anchors=tuple(map(restored, own.anchors))) for own in request.qualifiers
    )
    purposes = (p for p in phrases.values() if (lesson := lessons.find(p)) and key_of(p) != key_of(lesson.name))
    if request.options and qualifiers == request.qualifiers and (purpose := next(purposes, None)):
        return Request(Chain(purpose, "grasp", "", "grasp"), request.certainty, qualifiers=qualifiers, names_part=False)
    chain = replace(request.chain, object=restored(request.chain.object), part=restored(request.chain.part))
    if lessons.find(chain.object) and not request.options:
        # The reader's guess at a part was about the stand-in.
        chain = replace(chain, part=chain.part if request.names_part else "")
        return replace(request, chain=chain, qualifiers=qualifiers)
    if any(lessons.find(text) for own in qualifiers for text in (own.text, *own.anchors)):
        return replace(request, chain=chain, qualifiers=qualifiers)
    return read(sentence)  # the words were part of another name, or no name at all


def _with_stand_ins(sentence: str, lessons: Lessons) -> tuple[str, dict[str, str]]:
    """The sentence with each taught phrase replaced, longest first, and the phrase behind each stand-in."""
    words, free = list(WORD.finditer(sentence)), [noun for noun in STAND_INS if noun not in sentence.lower()]
    plain, done, phrases = "", 0, {}
    for first, word in enumerate(words):
        for last in reversed(words[first : first + lessons.longest]) if word.start() >= done and free else ():
            phrase = sentence[word.start() : last.end()]
            if lessons.find(phrase):
                phrase = re.sub(r"['’]s$", "", phrase)
                phrases[noun := free.pop(0)] = phrase
                plain, done = plain + sentence[done : word.start()] + noun, word.start() + len(phrase)
                break
    return plain + sentence[done:], phrases

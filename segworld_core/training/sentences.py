"""Samples what the reader learns from: sentences, each with its kind, its words' tags and its chains."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from ..chain import ACTIONS, WHOLE, Chain
from ..data.sentences import MARK, USUAL, Marked, SentenceText
from ..data.text import intents_of
from ..objects.catalogue import Catalogue, Entry
from .corpus import Corpus
from .dialogues import spoken

SHARES = {"need": 28, "request": 15, "record": 7, "order": 21, "marked": 13, "none": 16}  # of each source
STRANGE_NAMES = 0.2  # the share of frames with a noun from outside the catalogue, which teaches copying
SWAPPED_NAMES = 0.3  # the share of marked sentences whose nouns are replaced
DECORATED = 0.12  # the share of wishes with something said around them
SLOT = re.compile(r"\{([\w ]+)\}")


@dataclass(frozen=True)
class Sentence:
    marked: str  # the text, with [words](tag)
    kind: str
    chain: Chain = field(default_factory=Chain)  # of a named thing; an empty level is not taught
    serves: tuple[tuple[int, int, Chain], ...] = ()  # of a wish: each entry that would do, with its rank and its chain


class Sentences:
    def __init__(self, corpus: Corpus, text: SentenceText, entries: Sequence[Entry]) -> None:
        self.text, self.catalogue = text, Catalogue(entries)
        self.things = [entry for entry in entries if entry.role != "scenery"]
        requests = corpus.text.requests.needs
        # A record's verb may not be one of ours. Then it is the one that the requests give for that part, if any.
        verbs = {(c.object, c.part): c.action for need in requests[::-1] for c in need.serves if c.action in ACTIONS}

        def listed(chain: Chain) -> Chain:
            action = chain.action if chain.action in ACTIONS else verbs.get((chain.object, chain.part), "")
            return replace(chain, action=action, part=WHOLE if chain.part == chain.object else chain.part)

        self.lines: dict[str, list[tuple[str, tuple[Chain, ...]]]] = {
            "need": [(line, need.serves) for need in text.needs for line in need.say],
            "request": [(line, tuple(map(listed, need.serves))) for need in requests for line in need.say],
            "record": [
                (line, (listed(record.chain),))
                for record in corpus.records
                for line in (*record.instructions, *intents_of(record, corpus.text.intents) * 2)
            ],
        }
        frames = [(orders.action, line) for orders in text.orders for line in orders.say]
        self.frames = {"order": [f for f in frames if f[0] != "none"], "none": [f for f in frames if f[0] == "none"]}
        marks = [mark for line in text.marked for mark in MARK.findall(line.text)]
        self.nouns = sorted({words.lower() for words, tag in marks if tag == "object"}) or ["thing"]
        self.parts = sorted({words.lower() for words, tag in marks if tag == "part"}) or ["handle"]
        sources = {**self.lines, **self.frames, "marked": text.marked}
        self.shares = {source: share for source, share in SHARES.items() if sources[source]}

    def sample(self, rng: Random) -> Sentence:
        (source,) = rng.choices(list(self.shares), list(self.shares.values()))
        if source in self.lines:
            line, chains = rng.choice(self.lines[source])
            sentence = self._line(line, chains, rng, may_name=source != "need")
        elif source == "marked":
            sentence = self._marked(rng.choice(self.text.marked), rng)
        else:
            sentence = self._frame(*rng.choice(self.frames[source]), rng)
        return sentence

    def _line(self, line: str, chains: Sequence[Chain], rng: Random, may_name: bool) -> Sentence:
        """An unmarked line is a wish, unless it names what serves it."""
        if not chains:
            return Sentence(spoken(line, rng), "none")
        line = spoken(line, rng)
        for chain in chains if may_name else ():
            entries = [self.catalogue.entries[index] for index in self.catalogue.matching(chain.object)]
            names = {chain.object, *(name for entry in entries for name in entry.names if chain.object in entry.names)}
            marked = _mark(line, names, "object", after=r"\b(?:the|this|that|my|these|those|your|our) (?:\w+ )??")
            if marked := marked or _mark(line, [chain.object], "any", after=r"\b(?:of|on) an? "):
                if with_part := _mark(marked, [chain.part], "part", after=r"(?:^|the |'s |its |\) )"):
                    return Sentence(with_part, "named", Chain(affordance=chain.affordance))
                return Sentence(marked, "named", chain)
        serves: dict[int, tuple[int, int, Chain]] = {}
        for rank, chain in enumerate(chains):
            for index in self.catalogue.matching(chain.object):
                part = (
                    self.catalogue.entries[index].parts.get(chain.action, WHOLE) if chain.part == USUAL else chain.part
                )
                serves.setdefault(index, (index, rank, replace(chain, part=part)))
        if "around wish" in self.text.slots and rng.random() < DECORATED:
            line = self._fill("{around wish}", {"wish": line}, rng)
        return Sentence(line, "wish", serves=tuple(serves.values()))

    def _frame(self, action: str, frame: str, rng: Random) -> Sentence:
        fitting = [entry for entry in self.things if action in entry.parts]
        entry = rng.choice(fitting if fitting and rng.random() < (0.3 if action == "grasp" else 0.7) else self.things)
        name = rng.choice(entry.kinds if entry.kinds and rng.random() < 0.1 else entry.names)
        if rng.random() < STRANGE_NAMES:
            name = rng.choice(self.nouns) if rng.random() < 0.8 else _made_up(rng)
        own = list(entry.parts.values())
        part = rng.choice(own if own and rng.random() < 0.6 else self.parts)
        words = {"name": name, "names": name if name.endswith("s") else f"{name}s", "part": part}
        if action == "none":
            plain = frame.replace("{thing}", "{plain}") if rng.random() < 0.6 else frame
            return Sentence(spoken(MARK.sub(r"\1", self._fill(plain, words, rng)), rng), "none")
        return self._named(self._fill(frame.replace("{name}", "[{name}](object)"), words, rng), action, USUAL, rng)

    def _marked(self, line: Marked, rng: Random) -> Sentence:
        text = line.text
        if line.part == USUAL and rng.random() < SWAPPED_NAMES:
            text = re.sub(r"\[[^][]+\](?=\((object|anchor)\))", lambda _: f"[{self._noun(rng)}]", text)
        return self._named(text, line.action, line.part, rng)

    def _named(self, text: str, action: str, part: str, rng: Random) -> Sentence:
        marks = {tag: words for words, tag in MARK.findall(text)}
        if not (name := marks.get("object") or marks.get("any")):
            return Sentence(_spoken_marked(text, rng), "named" if "part" in marks else "reply")
        if "part" in marks:
            part = ""
        elif part == USUAL:
            entries = self.catalogue.matching(self.catalogue.head_noun(name))
            unknown = WHOLE if action in ("find", "grasp", "clean", "place") else ""
            part = self.catalogue.entries[entries[0]].parts.get(action, WHOLE) if entries else unknown
        return Sentence(_spoken_marked(text, rng), "named", Chain(name, action, part, affordance=action))

    def _noun(self, rng: Random) -> str:
        return rng.choice(rng.choice(self.things).names)

    def _fill(self, frame: str, words: dict[str, str], rng: Random) -> str:
        def word(slot: re.Match[str]) -> str:
            if slot[1] in words:
                return words[slot[1]]
            if slot[1] == "othername":
                return self._noun(rng)
            return SLOT.sub(word, rng.choice(self.text.slots[slot[1]])) if slot[1] in self.text.slots else slot[0]

        filled = re.sub(r"\b([Aa])n? (?=\[?[^aeiou[])", r"\1 ", SLOT.sub(word, frame))
        return re.sub(r"\b([Aa]) (?=\[?[aeiou])", r"\1n ", filled)


def _mark(line: str, names: Sequence[str] | set[str], tag: str, after: str) -> str:
    """The line with the first of `names` that follows `after` marked. Empty if there is none."""
    choices = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))
    marked, count = re.subn(rf"(?i)((?:{after}))((?:{choices})(?:e?s)?)\b(?!\])", rf"\1[\2]({tag})", line, count=1)
    return marked if count else ""


def _spoken_marked(text: str, rng: Random) -> str:
    """Sometimes as a transcript would have it, with the marks kept."""
    if spoken("A.", rng) == "A.":
        return text
    return re.sub(r"[.,;:!?]", "", text).lower()


def _made_up(rng: Random) -> str:
    return "".join(rng.choice("bdfgklmnprstvz") + rng.choice("aeiou") for _ in range(rng.randint(2, 3)))

"""Samples what the language model learns from: a scene's context, instructions, and the right chain for each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ..chain import Chain, Context
from ..data.record import Record
from ..data.text import intents_of
from ..designs.network import Network
from .corpus import Contents, Corpus
from .store import EncodedScene, SceneStore

IMAGINED = 0.4  # the share of scenes with no image, which are cheap and can hold objects that no photo shows
STALE = 0.2  # the share of photographed scenes that get another scene's context
TRANSCRIBED = 0.15  # the share of instructions stripped of case and punctuation
MAX_OBJECTS = 12
SENTENCES = 4  # InstructPart's other two instructions are bare noun phrases
KINDS = {  # of instruction, and how often each is drawn
    "record": 1.5,  # written for a part in the scene
    "served": 4.6,  # a request that something in the scene or its context serves
    "any": 2.7,  # any request or record's instruction, so mostly one to refuse
    "command": 1.2,  # a template that names its target
}


@dataclass(frozen=True)
class Exchange:
    intent: str
    chain: Chain
    found: bool | None  # whether the chain ends in [SEG]; None: unknown, so only the chain is taught


@dataclass(frozen=True)
class Dialogue:
    scene: EncodedScene | None
    sightings: tuple[str, ...]
    context: Context
    describes_scene: bool  # whether Stage 0 is taught to write this context
    exchanges: tuple[Exchange, ...]
    own_context: Context | None = None  # what the model wrote itself, for Stage 1 to read instead


def resolve(intent: str, serves: Sequence[Chain], contents: Contents) -> Exchange | None:
    """The best chain whose object is there, else a refusal that names the best. None if the labels cannot tell."""
    for chain in serves:
        if chain.object in contents.present:
            return Exchange(intent, chain, True)
    if all(contents.lacks(chain.object) for chain in serves):
        return Exchange(intent, serves[0] if serves else Chain(), False)
    # Without these, photos that have no context would teach that every wish calls for one of their labelled parts.
    if not contents.complete and len(serves) == 1:
        return Exchange(intent, serves[0], None)
    return None


class Dialogues:
    def __init__(self, network: Network, corpus: Corpus, store: SceneStore, instructions: int) -> None:
        self.network, self.corpus, self.store, self.instructions = network, corpus, store, instructions
        self.lines = [(line, need.serves) for need in corpus.text.requests.needs for line in need.say]

    def sample(self, rng: Random) -> Dialogue:
        if self.network.reader:  # it writes the chain, so the backbone learns only to describe
            scene = self.store[rng.randrange(len(self.store))]
            context = self._context(list(scene.cells), self.network.sightings(scene.features), rng)
            return Dialogue(scene, context.objects, context, self.corpus.contents(scene.cells).complete, ())
        if self.lines and rng.random() < IMAGINED:
            return self._imagined(rng)
        scene = self.store[rng.randrange(len(self.store))]
        sightings = self.network.sightings(scene.features)
        stale = rng.random() < STALE
        described = self.store[rng.randrange(len(self.store))] if stale else scene
        context = self._context(list(described.cells), sightings, rng)
        contents, records = self.corpus.contents(scene.cells), list(scene.masks)
        topics = contents.present | set(context.objects)
        exchanges = [self._exchange(contents, topics, records, rng) for _ in range(self.instructions)]
        # Without a description the context is a bare list of labelled objects, which Stage 0 must not imitate.
        return Dialogue(scene, sightings, context, contents.complete and not stale, tuple(filter(None, exchanges)))

    def _context(self, photos: list[str], sightings: Sequence[str], rng: Random) -> Context:
        contexts = [self.corpus.context(photo) for photo in photos]
        names = dict.fromkeys(name for context in contexts for name in context.objects)
        # The detector's order is one that the model can learn; a labeller's order is not.
        objects = [name for name in sightings if name in names] + [name for name in names if name not in sightings]
        if len(contexts) == 1:
            return replace(contexts[0], objects=tuple(objects))
        few = rng.sample(contexts, 2)
        relations, events = (sum((getattr(c, level)[:1] for c in few), ()) for level in ("relations", "events"))
        return Context("several photos side by side", tuple(objects[:MAX_OBJECTS]), relations, events)

    def _imagined(self, rng: Random) -> Dialogue:
        """A scene built around a few requests, and reported by a detector that misses and invents things."""
        lines = rng.choices(self.lines, k=self.instructions)
        base = self.corpus.context(rng.choice(list(self.corpus.photos)))
        wanted = [rng.choice(serves).object for _, serves in lines if serves and rng.random() < 0.6]
        objects = list(dict.fromkeys([*wanted, *base.objects[:3]]))
        rng.shuffle(objects)
        sightings = [name for name in objects if name in self.corpus.vocabulary and rng.random() < 0.9]
        sightings += rng.choices(self.corpus.vocabulary, k=rng.randrange(3))
        context = Context(base.scene, tuple(name for name in objects if rng.random() < 0.85))
        if not self.network.config.architecture.context_levels:
            # Nothing tells such a model what is here, so any answer but the first choice would be noise to it.
            objects = [serves[0].object for _, serves in lines if serves]
        exchanges = [resolve(spoken(line, rng), serves, Contents(frozenset(objects))) for line, serves in lines]
        return Dialogue(None, tuple(dict.fromkeys(sightings)), context, False, tuple(filter(None, exchanges)))

    def _exchange(
        self, contents: Contents, topics: frozenset[str], records: list[Record], rng: Random
    ) -> Exchange | None:
        (kind,) = rng.choices(list(KINDS), list(KINDS.values()))
        served = [line for line in self.lines if any(chain.object in topics for chain in line[1])]
        serves: Sequence[Chain]
        if kind == "command" and self.corpus.text.requests.commands:
            intent, serves = self._command(topics, rng)
        elif kind == "served" and served:
            intent, serves = rng.choice(served)
        elif kind == "any" and self.lines and rng.random() < 0.8:
            intent, serves = rng.choice(self.lines)
        elif kind == "any":
            record = rng.choice(self.corpus.records)
            intent, serves = rng.choice(record.instructions), [record.chain]
        else:
            record = rng.choice(records)
            wishes = intents_of(record, self.corpus.text.intents)
            intent, serves = rng.choice([*record.instructions[:SENTENCES], *wishes * 2]), [record.chain]
        return resolve(spoken(intent, rng), serves, contents)

    def _command(self, topics: frozenset[str], rng: Random) -> tuple[str, list[Chain]]:
        """An instruction that names its target. Odd pairs teach the model to copy names that it has never seen."""
        in_view = [chain for chain in self.corpus.chains if chain.object in topics]
        chain = rng.choice(in_view if in_view and rng.random() < 0.5 else self.corpus.chains)
        if rng.random() < 0.35:
            name = rng.choice(sorted(topics) if rng.random() < 0.6 else self.corpus.shown)
            known = (c for c in self.corpus.chains if (c.object, c.part) == (name, chain.part))
            chain = next(known, replace(chain, object=name))
        command = rng.choice(self.corpus.text.requests.commands)
        return command.replace("{object}", chain.object).replace("{part}", chain.part), [chain]


def spoken(intent: str, rng: Random) -> str:
    if rng.random() >= TRANSCRIBED:
        return intent
    bare = " ".join(re.sub(r"[^\w\s']", " ", intent).split())
    return bare.upper() if rng.random() < 0.08 else bare.lower()

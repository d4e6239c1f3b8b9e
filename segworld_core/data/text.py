"""Training text: scene contexts, intents written for particular records, and requests that fit any scene."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from ..chain import CHAIN_LEVELS, Chain, Context, clean_intent, one_line
from ..loading.files import Strict, read_as, unique, write_json
from .record import Record


def parse_chain(text: object) -> Chain:
    levels = [one_line(level).lower() for level in str(text).split("|")]
    if len(levels) != len(CHAIN_LEVELS) or not all(levels):
        raise ValueError(f"{text!r} is not of the form {' | '.join(CHAIN_LEVELS)}")
    return Chain(*levels)


def chain_text(chain: Chain) -> str:
    return " | ".join(chain.levels().values())


def _filled(text: str) -> str:
    if not (line := one_line(text)):
        raise ValueError("it is empty")
    return line


def _distinct_chains(given: object) -> object:
    if not isinstance(given, dict):
        return given
    return unique(((chain_text(parse_chain(key)), texts) for key, texts in given.items()), "the chain")


def lines_of(block: object) -> object:
    return [line for line in block.splitlines() if line.strip()] if isinstance(block, str) else block


def _template(text: str) -> str:
    if "{object}" not in text or "{part}" not in text:
        raise ValueError(f"the command {text!r} must hold {{object}} and {{part}}")
    return text


Name = Annotated[str, AfterValidator(_filled), AfterValidator(str.lower)]  # of an object, action, part or affordance
_Chain = Annotated[Chain, BeforeValidator(parse_chain)]
Intent = Annotated[str, AfterValidator(clean_intent)]
_Intents = Annotated[tuple[Intent, ...], BeforeValidator(lines_of)]
_IntentsByChain = Annotated[dict[_Chain, _Intents], BeforeValidator(_distinct_chains)]
Intents = dict[str, dict[Chain, tuple[str, ...]]]  # by photo and chain


class Description(Strict):
    """A photo's context. An object in neither `objects` nor `doubtful` is taught as absent from it."""

    scene: Annotated[str, AfterValidator(_filled)]
    objects: tuple[Name, ...]
    relations: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    doubtful: tuple[Name, ...] = ()

    def context(self) -> Context:
        return Context(self.scene, self.objects, self.relations, self.events)


class Need(Strict):
    """Ways to ask for one thing, and the chains that serve it, best first. Small talk has none."""

    serves: tuple[_Chain, ...]
    say: _Intents


class Requests(Strict):
    commands: Annotated[tuple[Annotated[str, AfterValidator(_template)], ...], BeforeValidator(lines_of)] = ()
    needs: tuple[Need, ...] = ()


def read_descriptions(path: Path) -> dict[str, Description]:
    return read_as(dict[str, Description], path)


def write_descriptions(path: Path, descriptions: dict[str, Description]) -> None:
    write_json(path, {photo: description.model_dump() for photo, description in descriptions.items()})


def read_intents(path: Path) -> Intents:
    return read_as(dict[str, _IntentsByChain], path)


def intents_of(record: Record, intents: Intents) -> tuple[str, ...]:
    return intents.get(record.photo, {}).get(record.chain, ())


def write_intents(path: Path, intents: Intents) -> None:
    write_json(path, {photo: {chain_text(c): texts for c, texts in own.items()} for photo, own in intents.items()})


@dataclass(frozen=True)
class TrainingText:
    descriptions: dict[str, Description]  # by photo
    intents: Intents
    requests: Requests

    @classmethod
    def read(cls, contexts: Path | None, intents: Path | None, requests: Path | None) -> "TrainingText":
        return cls(
            read_descriptions(contexts) if contexts else {},
            read_intents(intents) if intents else {},
            read_as(Requests, requests) if requests else Requests(),
        )

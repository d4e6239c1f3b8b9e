"""The reader's training text: a folder with a catalogue of things, and files of wishes, frames and marked sentences."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from ..chain import ACTIONS
from ..errors import hint
from ..language.request import TAGS
from ..loading.files import Strict, read_as
from ..objects.catalogue import Entry, Role
from .text import Name, Need, lines_of

CATALOGUE_FILE = "catalogue.yaml"
USUAL = "*"  # as a part: the one that the catalogue gives for the action
MARK = re.compile(r"\[([^][]+)\]\(([a-z-]+)\)")  # [red](colour)


def _action(name: str) -> str:
    if name not in (*ACTIONS, "none"):
        raise ValueError(f"unknown action {name!r}{hint(name, ACTIONS)}")
    return name


def _well_marked(text: str) -> str:
    for _, tag in MARK.findall(text):
        if tag not in TAGS:
            raise ValueError(f"unknown tag {tag!r} in {text!r}{hint(tag, TAGS)}")
    return text


class Marked(NamedTuple):
    action: str
    part: str
    text: str


def _marked(line: object) -> Marked:
    if len(fields := [field.strip() for field in str(line).split("|", 2)]) != 3:
        raise ValueError(f"{line!r} is not of the form action | part | sentence")
    return Marked(_action(fields[0].lower()), fields[1].lower(), _well_marked(fields[2]))


_Lines = Annotated[tuple[Annotated[str, AfterValidator(_well_marked)], ...], BeforeValidator(lines_of)]


class Orders(Strict):
    """Frames around a named thing. With the action "none" they ask for nothing."""

    action: Annotated[Name, AfterValidator(_action)]
    say: _Lines


class _File(Strict):
    needs: tuple[Need, ...] = ()
    orders: tuple[Orders, ...] = ()
    marked: Annotated[tuple[Annotated[Marked, BeforeValidator(_marked)], ...], BeforeValidator(lines_of)] = ()
    slots: dict[str, _Lines] = Field(default_factory=dict)


class _Group(Strict):
    names: tuple[Name, ...]
    kinds: tuple[Name, ...] = ()
    parts: dict[Name, Name] = Field(default_factory=dict)
    role: Role = "thing"


@dataclass(frozen=True)
class SentenceText:
    catalogue: tuple[Entry, ...]
    needs: tuple[Need, ...]
    orders: tuple[Orders, ...]
    marked: tuple[Marked, ...]
    slots: dict[str, tuple[str, ...]]

    @classmethod
    def read(cls, folder: Path) -> "SentenceText":
        files = [read_as(_File, path) for path in sorted(folder.glob("[!.]*.yaml")) if path.name != CATALOGUE_FILE]
        slots = (slot for file in files for slot in file.slots)
        return cls(
            tuple(
                Entry(names=tuple(names.split("/")), kinds=group.kinds, parts=group.parts, role=group.role)
                for group in read_as(list[_Group], folder / CATALOGUE_FILE)
                for names in group.names
            ),
            tuple(need for file in files for need in file.needs),
            tuple(orders for file in files for orders in file.orders),
            tuple(line for file in files for line in file.marked),
            {slot: tuple(line for file in files for line in file.slots.get(slot, ())) for slot in slots},
        )

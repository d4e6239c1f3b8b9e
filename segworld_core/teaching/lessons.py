"""Lessons, and the folder that keeps them: one whole file for each, so that a crash can lose none."""

import base64
import hashlib
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
from PIL import Image
from pydantic import AfterValidator, Field, field_validator

from ..chain import one_line
from ..errors import InputError, hint
from ..loading.files import Strict, read_as, write_text

FORMAT_VERSION = 1
MAX_NAME_CHARACTERS, MAX_VIEWS = 80, 32
WORD = re.compile(r"\w+(?:['’]\w+)*")


def _whole_png(text: str) -> str:
    try:
        Image.open(io.BytesIO(base64.b64decode(text)), formats=["PNG"]).verify()
    except (OSError, SyntaxError) as error:
        raise ValueError("the picture is damaged") from error
    return text


_Png = Annotated[str, AfterValidator(_whole_png)]  # in base64


class Example(Strict):
    """One view of an object. Its pictures have one size, and are kept so that any later model can read them again."""

    picture: _Png
    mask: _Png
    parts: dict[str, _Png] = Field(default_factory=dict)
    namer: str  # the model that gave `look`
    look: tuple[float, ...]


class Lesson(Strict):
    format_version: int = FORMAT_VERSION
    name: str
    purposes: tuple[str, ...] = ()  # phrases that also ask for it, such as "my medicine"
    examples: tuple[Example, ...] = Field(min_length=1)

    @field_validator("format_version")
    @classmethod
    def _is_known(cls, version: int) -> int:
        if version != FORMAT_VERSION:
            raise ValueError(f"format {version} needs a newer SegWorld; this reads up to {FORMAT_VERSION}")
        return version


def to_png(pixels: np.ndarray) -> str:
    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    return base64.b64encode(file.getvalue()).decode()


def from_png(png: str) -> np.ndarray:
    return np.array(Image.open(io.BytesIO(base64.b64decode(png))))


def key_of(phrase: str) -> tuple[str, ...]:
    """What is left of a name however it is typed or transcribed: "Anna's mug" and "annas mugs" have one key."""
    return tuple(re.sub(r"(?<=\w\w)['’]?s$|['’]", "", word.casefold()) for word in WORD.findall(phrase))


def clean_name(name: str) -> str:
    if len(name) > MAX_NAME_CHARACTERS or not key_of(name) or "," in name:
        raise InputError(f"a lesson's names need a word, no comma, and at most {MAX_NAME_CHARACTERS} characters")
    return one_line(name)


class Lessons:
    """With no folder they last as long as the process."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.longest = 0  # no phrase has more words
        self._by_phrase: dict[tuple[str, ...], Lesson] = {}
        self._files: dict[tuple[str, ...], Path] = {}  # by name; a user may have renamed them
        if folder and folder.exists() and not folder.is_dir():
            raise InputError(f"{folder} is a file; lessons are kept in a folder")
        for path in sorted(folder.glob("[!.]*.lesson.json")) if folder else ():
            lesson = read_as(Lesson, path)
            for other in filter(None, map(self.find, (lesson.name, *lesson.purposes))):
                raise InputError(f"{path} and {self._files[key_of(other.name)]} share a name or a purpose; remove one")
            self._files[key_of(lesson.name)] = path
            self._index(lesson)

    def __iter__(self) -> Iterator[Lesson]:
        return (lesson for key, lesson in self._by_phrase.items() if key == key_of(lesson.name))

    def find(self, phrase: str) -> Lesson | None:
        """By its name, or by one of its purposes."""
        return self._by_phrase.get(key_of(phrase))

    def put(self, lesson: Lesson) -> None:
        """It replaces the lesson of its name."""
        for phrase in lesson.name, *lesson.purposes:
            if (other := self.find(phrase)) and key_of(other.name) != key_of(lesson.name):
                raise InputError(f"{phrase!r} already asks for {other.name!r}; forget that first, or use other words")
        if len(lesson.examples) > MAX_VIEWS:
            raise InputError(f"{lesson.name!r} has {MAX_VIEWS} views, which is the limit")
        if self.folder:
            self._write(self.folder, lesson)
        self._index(lesson)

    def remove(self, name: str) -> None:
        if not (lesson := self.find(name)) or key_of(lesson.name) != key_of(name):
            raise InputError(f"no lesson is named {name!r}{hint(name, (lesson.name for lesson in self))}")
        if self.folder:
            self._files[key_of(name)].unlink(missing_ok=True)
        self._by_phrase = {key: other for key, other in self._by_phrase.items() if other is not lesson}

    def _write(self, folder: Path, lesson: Lesson) -> None:
        """Never over what another process has taught since the folder was read."""
        path = self._files.setdefault(key_of(lesson.name), _path(folder, lesson))
        if path.exists() and read_as(Lesson, path) != self.find(lesson.name):
            raise InputError(f"another program has since taught {lesson.name!r} in {folder}; load the lessons again")
        write_text(path, lesson.model_dump_json() + "\n")

    def _index(self, lesson: Lesson) -> None:
        for key in map(key_of, (lesson.name, *lesson.purposes)):
            self._by_phrase[key], self.longest = lesson, max(self.longest, len(key))


def _path(folder: Path, lesson: Lesson) -> Path:
    """A name is never a path: the file gets its plain letters, for people, and a digest."""
    key = "-".join(key_of(lesson.name))
    return folder / f"{re.sub('[^a-z0-9-]', '', key)}-{hashlib.sha256(key.encode()).hexdigest()[:12]}.lesson.json"

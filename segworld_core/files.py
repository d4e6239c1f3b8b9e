"""Structured files: read with errors that name the file and the cause, and never left half written."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from .errors import InputError, hint

T = TypeVar("T")


class Strict(BaseModel):
    """A frozen mapping whose keys may be in any letter case, and where a misspelt key is an error."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        values = {str(key).lower(): value for key, value in given.items()}
        for key in values.keys() - cls.model_fields.keys():
            raise ValueError(f"unknown key {key!r}{hint(key, cls.model_fields)}")
        return values


def _parse(text: str, suffix: str) -> Any:
    if suffix.lower() == ".json":
        return json.loads(text)
    import yaml  # only training reads YAML, and only its extra installs this

    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from error


@contextmanager
def _naming(source: object) -> Iterator[None]:
    """Turns whatever goes wrong while reading into one line that names the source."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        where = [f"entry {key + 1}" if isinstance(key, int) else key for key in first["loc"]]
        cause = first["msg"].removeprefix("Value error, ")
        raise InputError(": ".join([str(source), *where, cause])) from error
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"cannot read {source}: {error}") from error


def read_as(kind: type[T], path: Path) -> T:
    """A JSON or YAML file, checked against a type."""
    with _naming(path):
        return TypeAdapter(kind).validate_python(_parse(path.read_text(encoding="utf-8-sig"), path.suffix))


def read_lines_as(kind: type[T], path: Path) -> list[T]:
    """A file with one JSON value a line, each checked against a type."""
    with _naming(path):
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    adapter, values = TypeAdapter(kind), []
    for number, line in enumerate(lines, 1):
        if line.strip():
            with _naming(f"{path}, line {number}"):
                values.append(adapter.validate_python(json.loads(line)))
    return values


def write_whole(path: Path, write: Callable[[Path], object]) -> None:
    """Have `write` fill a neighbouring file, then put that in place in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.partial")
    write(partial)
    partial.replace(path)


def write_text(path: Path, text: str) -> None:
    write_whole(path, lambda partial: partial.write_text(text, encoding="utf-8"))


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False) + "\n")

"""Structured files: read with errors that name the file and the cause, and never left half written."""

import difflib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from ..errors import InputError, hint

T = TypeVar("T")
K = TypeVar("K")


def unique(pairs: Iterable[tuple[K, T]], what: str = "the key") -> dict[K, T]:
    """Like `dict`, which would keep the last of two equal keys and say nothing."""
    values: dict[K, T] = {}
    for key, value in pairs:
        if key in values:
            raise ValueError(f"{what} {key!r} is given twice")
        values[key] = value
    return values


def lower_keys(given: Mapping[Any, T]) -> dict[str, T]:
    return unique((str(key).strip().lower(), value) for key, value in given.items())


class Strict(BaseModel):
    """A frozen mapping whose keys may be in any letter case, and where a misspelt key is an error."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        values = lower_keys(given)
        for key in sorted(values.keys() - cls.model_fields.keys()):
            raise ValueError(f"unknown key {key!r}{hint(key, cls.model_fields)}")
        return values


def _text(path: Path) -> str:
    data = path.read_bytes()
    text = data.decode(json.detect_encoding(data))  # UTF-8, or the UTF-16 that PowerShell writes
    if not text.strip():
        raise ValueError("it is empty")
    return text


def _json(text: str) -> Any:
    return json.loads(text, object_pairs_hook=unique)


def _yaml(text: str) -> Any:
    import yaml  # only training reads YAML, and only its extra installs this

    class Loader(yaml.SafeLoader):
        def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
            node = super().compose_mapping_node(anchor)
            unique((str(key.value), None) for key, _ in node.value)
            return node

    try:
        return yaml.load(text, Loader)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).replace('in "<unicode string>",', "at").split())) from error


@contextmanager
def _naming(source: object) -> Iterator[None]:
    """Turns whatever goes wrong while reading into one line that names the source."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        where = [f"entry {key + 1}" if isinstance(key, int) else key for key in first["loc"]]
        cause = first["msg"].removeprefix("Value error, ")
        if first["type"] == "missing" and isinstance(first["input"], dict):
            given = {str(key).lower(): key for key in first["input"]}
            for close in difflib.get_close_matches(where[-1], given, 1, cutoff=0.8):
                cause += f"; is {given[close]!r} a misspelling of it?"
        raise InputError(": ".join([str(source), *where, cause])) from error
    except OSError as error:
        raise InputError(f"cannot read {source}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"cannot read {source}: it is not UTF-8 text; save it as that") from error
    except ValueError as error:
        raise InputError(f"cannot read {source}: {error}") from error


def read_as(kind: type[T], path: Path) -> T:
    """A JSON or YAML file, checked against a type."""
    parse = _json if path.suffix.lower() == ".json" else _yaml
    with _naming(path):
        return TypeAdapter(kind).validate_python(parse(_text(path)))


def read_lines_as(kind: type[T], path: Path) -> list[T]:
    """A file with one JSON value a line, each checked against a type."""
    with _naming(path):
        lines = re.split(r"\r\n?|\n", _text(path))  # `splitlines` also splits at characters that a JSON string may hold
    adapter, values = TypeAdapter(kind), []
    for number, line in enumerate(lines, 1):
        if line.strip():
            with _naming(f"{path}, line {number}"):
                values.append(adapter.validate_python(_json(line)))
    return values


def cache_folder(name: str) -> Path:
    """For what can be made again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "segworld", name)


def write_whole(path: Path, write: Callable[[Path], object]) -> None:
    """Have `write` fill a neighbouring file, then put that in place in one step."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")  # phases that run side by side share files
    try:
        write(partial)
        with partial.open("rb") as file:
            os.fsync(file.fileno())  # or a power cut could leave the new name on an empty file
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    write_whole(path, lambda partial: partial.write_text(text, encoding="utf-8"))


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, indent=1, ensure_ascii=False, allow_nan=False) + "\n")

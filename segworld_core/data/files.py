"""Reading the structured files that users write, with errors that name the file and the cause."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from ..errors import InputError

T = TypeVar("T")


def _parse(path: Path) -> Any:
    text = path.read_text(encoding="utf-8-sig")
    if path.suffix.lower() == ".json":
        return json.loads(text)
    import yaml  # only training reads YAML, and only its extra installs this

    try:
        return yaml.safe_load(text)
    except yaml.YAMLError as error:
        raise ValueError(" ".join(str(error).split())) from error


def read_as(kind: type[T], path: Path) -> T:
    """A JSON or YAML file, checked against a type."""
    try:
        return TypeAdapter(kind).validate_python(_parse(path))
    except ValidationError as error:
        first = error.errors()[0]
        where = ", ".join(f"entry {key + 1}" if isinstance(key, int) else key for key in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        raise InputError(": ".join(filter(None, [str(path), where, cause]))) from error
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"cannot read {path}: {error}") from error

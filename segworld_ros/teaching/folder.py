"""Where a node keeps its lessons unless it is told."""

from __future__ import annotations

import os
from pathlib import Path


def default_folder(namespace: str) -> Path:
    """Each namespace has its own, since two nodes in one folder would overwrite each other's views of an object."""
    data = Path(os.environ.get("XDG_DATA_HOME", ""))
    if not data.is_absolute():  # the XDG specification ignores an empty or relative value
        data = Path("~/.local/share").expanduser()
    return data / "segworld/lessons" / namespace.strip("/")

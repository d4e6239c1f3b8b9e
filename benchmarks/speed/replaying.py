"""Runs a module of SegWorld's, as `python -m` would, with every model that it loads replaying the recorded text."""

import runpy
import sys
from typing import Any
from unittest.mock import patch

from segworld_core import SegWorld

from .replay import RECORDED, Replay
from .setting import Setting


def command(setting: Setting, module: str) -> list[str]:
    return [sys.executable, "-m", *[__name__] * setting.replay, module]


def _load(*inputs: Any, load: Any = SegWorld.load, **options: Any) -> SegWorld:
    model: SegWorld = load(*inputs, **options)
    Replay(model, RECORDED)
    return model


if __name__ == "__main__":
    del sys.argv[0]
    with patch.object(SegWorld, "load", _load):
        runpy.run_module(sys.argv[0], run_name="__main__")

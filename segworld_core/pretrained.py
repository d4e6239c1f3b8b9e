"""Loads a transformers class, and refuses to leave any of its weights random."""

from pathlib import Path
from typing import Any

import torch

from .errors import SegWorldError


def pretrained(kind: Any, folder: Path, dtype: torch.dtype, **converted: Any) -> Any:
    """`converted` gives a `config` and a `state_dict` in place of the folder's own."""
    source = None if converted else folder
    model, report = kind.from_pretrained(
        source, dtype=dtype, output_loading_info=True, ignore_mismatched_sizes=True, **converted
    )
    if missing := sorted({*report["missing_keys"], *(name for name, *_ in report["mismatched_keys"])}):
        raise SegWorldError(f"{folder} lacks {len(missing)} weights of the right shape, such as {missing[0]}")
    return model

"""Loads transformers classes from folders: offline, quietly, and with none of their weights left random."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import constants

from ..errors import SegWorldError


@contextmanager
def quiet_and_offline() -> Iterator[None]:
    """Offline, since importing bitsandbytes asks the hub for code to run."""
    for library in "bitsandbytes", "kernels":
        logging.getLogger(library).setLevel(logging.ERROR)
    transformers.logging.set_verbosity_error()  # it warns that SAM2's video weights go unused
    transformers.logging.disable_progress_bar()
    before, constants.HF_HUB_OFFLINE = constants.HF_HUB_OFFLINE, True
    try:
        yield
    finally:
        constants.HF_HUB_OFFLINE = before


def pretrained(kind: Any, folder: Path, dtype: torch.dtype | str, **converted: Any) -> Any:
    """`converted` gives a `config` and a `state_dict` in place of the folder's own."""
    source = None if converted else folder
    model, report = kind.from_pretrained(
        source, dtype=dtype, output_loading_info=True, ignore_mismatched_sizes=True, **converted
    )
    if missing := sorted({*report["missing_keys"], *(name for name, *_ in report["mismatched_keys"])}):
        raise SegWorldError(f"{folder} lacks {len(missing)} weights of the right shape, such as {missing[0]}")
    return model

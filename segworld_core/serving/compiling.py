"""Compiles a model block by block. Like blocks share their code, so a deep model compiles as fast as a shallow one."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import GradientCheckpointingLayer, PreTrainedModel

from ..language.backbone import CACHE_ARGUMENT
from ..loading.files import cache_folder
from .fallback import Fallback

CACHE = "TORCHINDUCTOR_CACHE_DIR"
VARIANTS = 64  # of blocks, which torch counts together because transformers wraps them all in one function


def keep_cache_across_boots() -> None:
    """torch's own choice, which it writes into the environment, is a temporary folder."""
    if CACHE not in os.environ or os.environ[CACHE].startswith(str(Path(tempfile.gettempdir(), "torchinductor_"))):
        os.environ[CACHE] = str(cache_folder("compiled"))


def compile_tower(tower: nn.Module, fallback: Fallback) -> None:
    for block in tower.modules():
        if isinstance(block, GradientCheckpointingLayer):  # how transformers marks a repeated block
            block.forward = fallback(_compiled(block.forward, dynamic=False), block.forward)


def compile_language(decoder: PreTrainedModel, fallback: Fallback) -> None:
    """For passes of any length, so that no goal waits for the compiler."""
    for index, layer in enumerate(decoder.layers):
        layer.forward = fallback(_on_own_cache(_compiled(layer.forward, dynamic=True), index), layer.forward)


def _on_own_cache(forward: Callable[..., Any], index: int) -> Callable[..., Any]:
    """A layer that picked its own part of the cache would be compiled anew for each index."""
    return lambda *inputs, **named: forward(*inputs, **named | {CACHE_ARGUMENT: named[CACHE_ARGUMENT].layer(index)})


def _compiled(forward: Callable[..., Any], dynamic: bool) -> Callable[..., Any]:
    """Whole or not at all: pieces would split the cache's write from its read."""
    limits = torch._dynamo.config.patch(cache_size_limit=VARIANTS, specialize_float=True)
    return limits(torch.compile(forward, dynamic=dynamic, fullgraph=True))

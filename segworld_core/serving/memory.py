"""Refuses a model that will not fit, before it is loaded and, for a preset, before it is downloaded."""

import math
import re
from pathlib import Path
from typing import NamedTuple

import psutil
import torch
from safetensors import SafetensorError, safe_open

from ..config import Architecture, ModelConfig, model_folder, preset_names
from ..errors import SegWorldError
from ..loading.hub import find
from .options import QUANTIZE

GB = 10**9
QUANTIZED_BYTES = {"int8": 1.0, "int4": 0.5 + 4 / 64}  # a weight, with its share of the scales
WORKING_BYTES, WORKING_SHARE = 0.35 * GB, 0.04  # caches and activations: some always, and a share of the model's size
PROJECTION = re.compile(r"(^model|text_model|language_model)\.layers\.\d+\..*_proj\.weight$")


class Size(NamedTuple):
    """Millions of weights."""

    projections: float  # of the language layers, which can be quantised
    rest: float


PUBLISHED = {
    "HuggingFaceTB/SmolVLM2-500M-Video-Instruct": Size(315, 193),
    "facebook/sam2.1-hiera-tiny": Size(0, 39),
    "facebook/dinov2-small": Size(0, 22),
    "google/owlvit-base-patch32": Size(0, 153),
    "google/siglip-base-patch16-224": Size(0, 203),
    "sentence-transformers/all-mpnet-base-v2": Size(0, 109),
    "ByteDance/Sa2VA-Qwen3-VL-2B": Size(1409, 1258),
    "ByteDance/Sa2VA-Qwen2_5-VL-3B": Size(2774, 1520),
    "ByteDance/Sa2VA-Qwen3-VL-4B": Size(3633, 1425),
    "ByteDance/Sa2VA-Qwen2_5-VL-7B": Size(6525, 2005),
}


def stored_size(folder: Path) -> Size:
    """From the files' headers alone."""
    counts = {True: 0.0, False: 0.0}
    for path in folder.glob("[!.]*.safetensors"):
        try:
            with safe_open(path, "np") as shard:
                for name in shard.offset_keys():
                    counts[bool(PROJECTION.search(name))] += math.prod(shard.get_slice(name).get_shape()) / 1e6
        except SafetensorError as error:
            raise SegWorldError(f"cannot read {path}: {error}") from error
    return Size(counts[True], counts[False])


def needed_bytes(architecture: Architecture, dtype: torch.dtype, quantize: str, base_models: Path | None) -> float:
    """A base model that is neither on this machine nor a preset's counts for nothing."""

    def size(name: str) -> Size:
        folder = find(name, base_models)
        return stored_size(folder) if folder else PUBLISHED.get(name, Size(0, 0))

    projections, rest = (1e6 * sum(counts) for counts in zip(*map(size, architecture.base_models()), strict=True))
    weights = projections * QUANTIZED_BYTES.get(quantize, dtype.itemsize) + rest * dtype.itemsize
    return weights + (WORKING_BYTES + WORKING_SHARE * (projections + rest)) * dtype.itemsize


def free_bytes(device: torch.device) -> int:
    # A Jetson's GPU shares the system's memory, and CUDA counts the file cache there as taken, though it gives way.
    if device.type == "cpu" or torch.cuda.get_device_properties(device).is_integrated:
        return psutil.virtual_memory().available
    return torch.cuda.mem_get_info(device)[0] + torch.cuda.memory_reserved(device) - torch.cuda.memory_allocated(device)


def check_fit(
    model: str | Path, device: torch.device, dtype: torch.dtype, quantize: str, base_models: Path | None
) -> str:
    """Says how well a model fits, or raises an error that names the nearest one that would."""

    def need(name: str | Path, bits: str) -> float:
        return needed_bytes(ModelConfig.read(model_folder(name)).architecture, dtype, bits, base_models)

    needed, free = need(model, quantize), free_bytes(device)
    fit = f"{model} needs about {needed / GB:.1f} GB on {device}, where {free / GB:.1f} GB is free"
    if needed <= free:
        return fit
    for name in model, *sorted(preset_names(), key=lambda preset: -need(preset, "none")):
        for bits in QUANTIZE:
            if (smaller := need(name, bits)) <= free:
                choice = f"model {name} with quantize {bits}" if bits != "none" else f"model {name}, unquantised,"
                raise SegWorldError(f"{fit}; {choice} would fit in {smaller / GB:.1f} GB")
    raise SegWorldError(f"{fit}; no preset would fit, so free some memory or choose another device")

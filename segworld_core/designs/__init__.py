"""The two ways from a chain to a mask: `compact`'s, through a detector, and the paper's."""

from pathlib import Path

import torch

from ..config import ModelConfig
from ..loading.devices import place
from ..loading.hub import model_files
from .compact import CompactNetwork
from .network import Network
from .paper import PaperNetwork

__all__ = ["CompactNetwork", "PaperNetwork", "build_network"]


def build_network(
    config: ModelConfig,
    device: torch.device,
    dtype: torch.dtype,
    base_models: Path | None = None,
    lazy: bool = False,
    exported: bool = False,
) -> Network:
    """On its base models, with no trained weights yet. If `lazy`, its language layers wait for `freeze`."""
    folders = [model_files(name, base_models) for name in config.architecture.base_models()]
    design = CompactNetwork if config.architecture.detector else PaperNetwork
    network = design(config, device, dtype, folders, exported)
    if not lazy:
        place(network.backbone, device, dtype)
    return network

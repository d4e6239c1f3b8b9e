"""Exports a model's steps in a process of its own, since the memory that exporting takes is never given back."""

import hashlib
import logging
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import torch
from filelock import FileLock

from ..config import ModelConfig
from ..designs import build_network
from ..designs.network import Network
from ..imaging.pixels import to_tensor
from ..objects.view import View
from .onnx import Exported, exported_steps
from .self_check import noise_frame


def prepare(network: Network, folder: Path, base_models: Path | None) -> None:
    """Quick once it has succeeded. If it fails, each step tries again when it is first needed, and says why."""
    steps = list(exported_steps(network).values())
    if not steps or (marker := _marker(network, steps)).exists():
        return
    logging.getLogger("segworld").warning("Preparing the model for this CPU. This takes a minute or two, once.")
    command = [sys.executable, "-m", __name__, str(folder), *map(str, filter(None, [base_models]))]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with suppress(OSError), FileLock(marker.with_suffix(".lock")):  # another node may be doing the same
        if not marker.exists():
            subprocess.run(command, env=environment, capture_output=True, check=False)


def _marker(network: Network, steps: list[Exported]) -> Path:
    digest = hashlib.sha256(repr([network.config.architecture, *(step.path.name for step in steps)]).encode())
    return steps[0].path.with_name(f"{digest.hexdigest()[:16]}.done")


@torch.inference_mode()
def _run_each_step(network: Network) -> None:
    rgb = noise_frame(0)
    network.turns(rgb, 0)
    network.backbone.encode_image(to_tensor(rgb, network.device))
    state = torch.zeros(network.backbone.text_config.hidden_size)
    network.warm_up(View(rgb, rgb.shape[:2], network.encode(rgb)), state)


def _main(folder: Path, base_models: Path | None = None) -> None:
    cpu = torch.device("cpu")
    network = build_network(ModelConfig.read(folder), cpu, torch.float32, base_models, lazy=True, exported=True)
    network.load(folder)
    steps = exported_steps(network.requires_grad_(False))
    for module, step in steps.items():
        module.forward = step
    _run_each_step(network)
    _marker(network, list(steps.values())).touch()


if __name__ == "__main__":
    _main(*map(Path, sys.argv[1:]))

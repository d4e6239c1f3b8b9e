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

from ..chain import Context
from ..config import ModelConfig
from ..designs import build_network
from ..designs.network import Network
from ..imaging.pixels import to_tensor
from ..language.cache import WorkingCache
from ..language.cursor import Cursor
from ..language.reasoner import CAPACITY
from ..language.tree import UNPADDED
from ..objects.view import View
from . import cpu
from .onnx import Steps, exported_steps, exports_language
from .self_check import noise_frame


def prepare(network: Network, quantize: str, folder: Path, base_models: Path | None) -> Steps:
    """Quick once it has succeeded. If it fails, each step tries again when it is first needed, and says why."""
    steps = exported_steps(network, quantize)
    if not steps or (marker := _marker(network, steps)).exists():
        return steps
    logging.getLogger("segworld").warning("Preparing the model for this CPU. This takes a few minutes, once.")
    command = [sys.executable, "-m", __name__, quantize, str(folder), *map(str, filter(None, [base_models]))]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with suppress(OSError), FileLock(marker.with_suffix(".lock")):  # another node may be doing the same
        if not marker.exists():
            subprocess.run(command, env=environment, capture_output=True, check=False)
    return steps


def _marker(network: Network, steps: Steps) -> Path:
    paths = [step.path for step in steps.values()]
    digest = hashlib.sha256(repr([network.config.architecture, *(path.name for path in paths)]).encode())
    return paths[0].with_name(f"{digest.hexdigest()[:16]}.done")


@torch.inference_mode()
def _run_each_step(network: Network, quantize: str) -> None:
    """On inputs as typical as can be made up, since they set the int8 scales."""
    rgb, backbone, conversation = noise_frame(0), network.backbone, network.conversation
    image = backbone.encode_image(to_tensor(rgb, network.device))
    if exports_language(network, quantize):
        written = conversation.context_lines(context := next(iter(network.config.contexts), Context()))
        cursor = Cursor(backbone, WorkingCache(backbone, CAPACITY, UNPADDED), image, lambda: None, lambda _: [written])
        cursor.append(conversation.observe_turn(image, context.objects))
        cursor.read()
    view = network.survey(View(rgb, rgb.shape[:2], network.encode(rgb)), None)
    network.turns(rgb, 0, lambda: view)
    network.warm_up(view, torch.zeros(backbone.text_config.hidden_size))


def _main(quantize: str, folder: Path, base_models: Path | None = None) -> None:
    device = torch.device("cpu")
    network = build_network(ModelConfig.read(folder), device, torch.float32, base_models, lazy=True, exported=True)
    network.load(folder)
    steps = exported_steps(network.requires_grad_(False), quantize)
    for module, step in steps.items():
        module.forward = step
    network.freeze()
    cpu.arrange(network.backbone.decoder, packs=False)
    _run_each_step(network, quantize)
    _marker(network, steps).touch()


if __name__ == "__main__":
    _main(sys.argv[1], *map(Path, sys.argv[2:]))

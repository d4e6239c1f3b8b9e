"""Applies each speed-up to the parts of a network that it suits."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from transformers import Sam2VisionModel

from ..designs.network import Network
from ..language.adapter import merge_adapter
from . import cpu
from .compiling import compile_language, compile_tower, keep_cache_across_boots
from .fallback import FLOAT32_REPLAY_TOLERANCE, TOLERANCE, Fallback
from .graphs import CudaRecorder, Recorder, on_lasting_thread, recorded
from .onnx import Steps, exports_language
from .private import PackedLinear, can_pack, skip_position_codes


def optimize(network: Network, quantize: str, compiled: bool, exported: Steps) -> list[Fallback]:
    """In place. The network can no longer be trained or saved. Returns the speed-ups that may fail."""
    backbone, on_cpu = network.backbone, network.device.type == "cpu"
    packs = on_cpu and can_pack() and not compiled  # the compiler cannot take a packed weight
    language_in_torch = not exports_language(network, quantize)  # otherwise its layers stay in their files
    packs_language = packs and language_in_torch
    if network.reader:
        merge_adapter(network.reader.encoder)
    if quantize != "none":
        from .quantize import CONVERTERS

        network.freeze(CONVERTERS[quantize])
    elif language_in_torch:
        network.freeze(PackedLinear if packs else lambda linear: linear)
    network.requires_grad_(False).eval()
    if not on_cpu:
        torch.backends.cuda.enable_cudnn_sdp(False)  # it plans each shape anew on each thread, in the middle of a goal
    speedups = [compile_blocks(network)] if compiled else []
    if network.exported:
        speedups.append(use_exported(exported))
    else:
        optimize_towers(network, packs)
    if packs_language:
        backbone.model.set_output_embeddings(PackedLinear(backbone.model.get_output_embeddings()))
    if on_cpu:
        cpu.arrange(backbone.decoder, packs_language)
        if network.reader and packs:
            cpu.pack(network.reader.encoder)
            cpu.leave_file(network.reader.encoder)
    elif compiled:
        speedups.append(record_steps(network, on_lasting_thread(CudaRecorder(network.device), "cuda")))
    return speedups


def optimize_towers(network: Network, packs: bool = True) -> None:
    """They are frozen, so training may do this too."""
    for module in network.modules():
        if isinstance(module, Sam2VisionModel):
            skip_position_codes(module)
    if network.device.type == "cpu":
        for tower in network.backbone.tower, *network.towers():
            cpu.arrange(tower, packs and can_pack())


def use_exported(steps: Steps) -> Fallback:
    fallback = Fallback("ONNX Runtime")
    for module, step in steps.items():
        module.forward = fallback(step, module.forward)
    return fallback


def compile_blocks(network: Network) -> Fallback:
    keep_cache_across_boots()
    backbone, fallback = network.backbone, Fallback("compilation")
    compile_language(backbone.decoder, fallback)
    for tower in network.towers() + [backbone.tower] * bool(backbone.sight):
        compile_tower(tower, fallback)
    return fallback


def record_steps(network: Network, record: Recorder) -> Fallback:
    fallback = Fallback("CUDA graphs", FLOAT32_REPLAY_TOLERANCE if network.dtype == torch.float32 else TOLERANCE)

    def graphed(step: Callable[..., Any]) -> Callable[..., Any]:
        return fallback(recorded(step, record), step)

    for module in network.towers() + network.mask_decoders():
        module.forward = graphed(module.forward)
    backbone = network.backbone
    any_pass: Callable[..., Tensor] = backbone.forward
    text_pass = graphed(any_pass)

    def run_pass(*inputs: Tensor, image: Tensor | None, cache: Any) -> Tensor:
        # A pass with an image waits for the device to place it, and is too long for its launches to matter.
        return (text_pass if image is None else any_pass)(*inputs, image=image, cache=cache)

    vars(backbone).update(forward=run_pass, see=graphed(backbone.see))
    return fallback

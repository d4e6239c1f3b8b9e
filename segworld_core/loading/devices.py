"""Which processor runs the model, and at what precision."""

import logging
import os
import re

import torch
from torch import nn

from ..errors import SegWorldError, first_line
from ..serving.private import cpu_has_bfloat16


def pick_device(name: str) -> torch.device:
    """A GPU is chosen only once it has run a kernel. If it cannot, `auto` warns and takes the CPU."""
    if (name := name.lower()) == "auto":
        if not torch.cuda.is_available():
            return torch.device("cpu")
        if fault := gpu_fault(torch.device("cuda")):
            logging.getLogger("segworld").warning("Running on the CPU: %s", fault)
        return torch.device("cpu" if fault else "cuda")
    kind, _, index = name.partition(":")
    if not re.fullmatch("(cpu|cuda)(:(0|[1-9][0-9]*))?", name):
        raise SegWorldError(f"unknown device {name!r}; use auto, cpu, cuda or cuda:N")
    if kind == "cuda" and int(index or 0) >= torch.cuda.device_count():
        raise SegWorldError(f"device {name!r} was asked for, but torch sees {torch.cuda.device_count()} CUDA devices")
    if kind == "cuda" and (fault := gpu_fault(torch.device(name))):
        raise SegWorldError(fault)
    return torch.device(name)


def gpu_fault(device: torch.device) -> str:
    """Why a GPU that torch lists cannot compute, or nothing. torch also lists those that it has no kernels for."""
    if device.index is None:  # each process of a training run tries its own
        device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
    try:
        ones = torch.ones(4, 4, device=device)  # torch's own kernels, then cuBLAS's and cuDNN's
        total = nn.functional.conv2d((ones @ ones)[None, None], ones[None, None]).item()
        if total == 64:
            return ""
        cause = f"a sum of 64 came to {total}"
    except (RuntimeError, torch.cuda.DeferredCudaCallError) as error:
        cause = first_line(error)
    built_for = ", ".join(torch.cuda.get_arch_list())
    return f"torch {torch.__version__}, built for {built_for}, cannot compute on {device} ({cause})"


def pick_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 where the hardware multiplies it natively; emulated, it is several times slower than float32."""
    native = torch.cuda.get_device_capability(device) >= (8, 0) if device.type == "cuda" else cpu_has_bfloat16()
    return torch.bfloat16 if native else torch.float32


def place(module: nn.Module, device: torch.device, dtype: torch.dtype, leave: nn.Module | None = None) -> None:
    """Bring a module from its files to the device, with its frozen weights in `dtype`."""
    left = set(leave.parameters()) if leave else set()
    for weight in set(module.parameters()) - left:
        weight.data = weight.data.to(device, weight.dtype if weight.requires_grad else dtype)
    for buffer in module.buffers():  # these keep their precision: rotary frequencies need all of it
        buffer.data = buffer.data.to(device)

"""Which processor runs the model, and at what precision."""

import torch
from torch import nn

from ..errors import SegWorldError
from ..serving.private import cpu_has_bfloat16


def pick_device(name: str) -> torch.device:
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    kind, _, index = name.lower().partition(":")
    if kind not in ("cpu", "cuda") or not (index or "0").isdecimal():
        raise SegWorldError(f"unknown device {name!r}; use auto, cpu, cuda or cuda:N")
    if kind == "cuda" and int(index or 0) >= torch.cuda.device_count():
        raise SegWorldError(f"device {name!r} was asked for, but torch sees {torch.cuda.device_count()} CUDA devices")
    return torch.device(name.lower())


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

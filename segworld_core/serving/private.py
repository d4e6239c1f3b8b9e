"""Private calls into torch and transformers. Each is probed, and has a slower way that is public."""

import platform
from contextlib import suppress
from functools import cache

import torch
from torch import Tensor, nn


@cache
def cpu_has_bfloat16() -> bool:
    if hasattr(torch.cpu, "get_capabilities"):
        return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return bool(getattr(torch.cpu, "_is_avx512_bf16_supported", bool)())


class PackedLinear(nn.Module):
    """Keeps its weight in oneDNN's layout, into which `nn.Linear` would copy it at every call."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.packed, self.bias = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 32), linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        return torch.ops.mkldnn._linear_pointwise(inputs, self.packed, self.bias, "none", [], "")


@cache
@torch.no_grad()
def can_pack() -> bool:
    """Whether `PackedLinear` runs here, and gives what `nn.Linear` does."""
    with torch.random.fork_rng([]):
        linear, inputs = nn.Linear(8, 8), torch.randn(2, 8)
    try:
        return platform.machine() == "x86_64" and torch.allclose(
            PackedLinear(linear)(inputs), linear(inputs), atol=1e-4
        )
    except (AttributeError, RuntimeError):
        return False


def skip_position_codes(sam_encoder: nn.Module) -> None:
    """SAM2 builds two position codes for each frame: one that never changes, and one that only video uses."""
    with suppress(AttributeError):
        hiera, neck = sam_encoder.get_submodule("backbone"), sam_encoder.get_submodule("neck.position_encoding")
        vars(hiera)["_get_pos_embed"] = cache(hiera._get_pos_embed)  # type: ignore[arg-type]
        neck.forward = lambda shape, device, dtype: torch.empty(0, device=device)


def leave_spoilt_capture(device_index: int, pool: object) -> None:
    """After a failed CUDA graph capture, older releases leave their allocator in it, and fail to empty its cache."""
    for name in "_cuda_endAllocateToPool", "_cuda_endAllocateCurrentStreamToPool":
        with suppress(AttributeError, RuntimeError):
            getattr(torch._C, name)(device_index, pool)

"""The language layers' weights in 8 or 4 bits, by bitsandbytes. Activations keep their precision."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from ..errors import SegWorldError
from ..loading.pretrained import quiet_and_offline

try:
    with quiet_and_offline():
        import bitsandbytes
except ModuleNotFoundError as error:
    raise SegWorldError("quantising needs bitsandbytes; run `pip install '.[quantize]'` in the checkout") from error


class Int8Linear(nn.Module):
    """One scale a row. The library's own 8-bit layer would round the activations too."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self.rounded, peaks, _ = bitsandbytes.functional.int8_vectorwise_quant(linear.weight.detach().half())
        self.scales, self.bias = peaks / 127, linear.bias

    def forward(self, inputs: Tensor) -> Tensor:
        outputs = nn.functional.linear(inputs, self.rounded.to(inputs.dtype)) * self.scales
        return (outputs if self.bias is None else outputs + self.bias).to(inputs.dtype)


def _int4_linear(linear: nn.Linear) -> nn.Module:
    """NormalFloat4, with one scale for 64 weights."""
    weight, form = linear.weight.detach(), {"quant_type": "nf4", "compress_statistics": False}
    small = bitsandbytes.nn.Linear4bit(*weight.T.shape, bias=False, compute_dtype=weight.dtype, device="meta", **form)
    small.weight = bitsandbytes.nn.Params4bit(weight, module=small, **form).to(weight.device)
    small.bias = linear.bias
    with torch.no_grad():
        small.eval()(weight[:1])  # its first call rearranges the weight, which a compiler should not see
    return small


CONVERTERS: dict[str, Callable[[nn.Linear], nn.Module]] = {"int8": Int8Linear, "int4": _int4_linear}

"""Writes a module as an ONNX file, in float32 or with its products in int8."""

import logging
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

MIN_ROW_SCALE = 0.2  # about the size of GELU's lowest value


def export(module: nn.Module, inputs: list[Tensor], int8: bool, path: Path) -> None:
    """The file's inputs are x0, x1 and so on, in the shapes of `inputs`."""
    from onnxruntime.quantization import quantize_dynamic

    for layer in module.float().eval().modules():
        if int8 and type(layer) is nn.Linear and layer.in_features >= 4 * layer.out_features:
            vars(layer)["forward"] = partial(_with_rows_scaled, layer)
    with _quiet(), torch.inference_mode(False), torch.no_grad(), tempfile.TemporaryDirectory(dir=path.parent) as folder:
        examples, names = tuple(tensor.clone() for tensor in inputs), [f"x{index}" for index in range(len(inputs))]
        program = torch.onnx.export(module, examples, input_names=names, dynamo=True, verbose=False)
        assert program
        program.save(exact := Path(folder, "exact.onnx"), external_data=False)
        if int8:  # the weights get 7 bits, or their sums would saturate under AVX2
            quantize_dynamic(exact, path, ["MatMul"], per_channel=True, reduce_range=True)
        else:
            exact.replace(path)


def _with_rows_scaled(layer: nn.Linear, inputs: Tensor) -> Tensor:
    """The same product. After an MLP's activation a few tokens are huge, and would round all the others to nothing."""
    scales = inputs.amax(dim=-1, keepdim=True).clamp(min=MIN_ROW_SCALE)
    outputs = nn.functional.linear(inputs * scales.reciprocal(), layer.weight) * scales
    return outputs if layer.bias is None else outputs + layer.bias


@contextmanager
def _quiet() -> Iterator[None]:
    """The exporter and the quantiser give advice that is not for our users."""
    before, handler = logging.root.manager.disable, logging.NullHandler()
    logging.root.addHandler(handler)  # or the quantiser's use of the root logger would configure it
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(before)
        logging.root.removeHandler(handler)

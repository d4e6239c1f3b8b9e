"""Writes a module as an ONNX file, in float32 or with its products in int8."""

import logging
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, Literal

import torch
from torch import Tensor, nn

from ..loading.onnx_runtime import onnxruntime

MIN_ROW_SCALE = 0.2  # about the size of GELU's lowest value
MIGRATION = 0.7  # SmoothQuant's alpha: how much of a channel's size moves from the inputs into the weights

Precision = Literal["float32", "int8", "int8 by token"]  # a language model has outliers before every layer
Axes = Sequence[Sequence[int]]  # for each input, those whose size varies

_last_traced: dict[str, Any] = {}  # at most one ONNX program, by its module's form


def export(module: nn.Module, inputs: list[Tensor], precision: Precision, varying: Axes, path: Path) -> None:
    """The file's inputs are x0, x1 and so on, in the shapes of `inputs`, which should be typical ones."""
    from onnxruntime.quantization import quantize_dynamic

    with _quiet(), torch.inference_mode(False), torch.no_grad(), tempfile.TemporaryDirectory(dir=path.parent) as folder:
        examples = tuple(tensor.clone() for tensor in inputs)
        module.float().eval()
        with nullcontext() if precision == "float32" else _outliers_tamed(module, examples, precision != "int8"):
            program = _like_the_last(module, examples, varying) if varying else _traced(module, examples)
        for weight in program.model.graph.initializers.values():
            weight.shape = None  # the quantiser transposes some, and older ones then trip over the stated shape
        program.save(exact := Path(folder, "exact.onnx"), external_data=False)
        rounded = Path(folder, "rounded.onnx")
        if precision != "float32":  # the weights get 7 bits, or their sums would saturate under AVX2
            # A Gemm is a last layer. Rounding those saves little, and triples the error of a detector.
            heads = [f"{node.name}_MatMul" for node in program.model.graph if node.op_type == "Gemm"]
            quantize_dynamic(exact, rounded, ["MatMul"], per_channel=True, reduce_range=True, nodes_to_exclude=heads)
        _fuse(exact if precision == "float32" else rounded, path)


def _traced(module: nn.Module, examples: tuple[Tensor, ...], varying: Axes = (), optimize: bool = True) -> Any:
    shapes = (tuple(dict.fromkeys(axes, torch.export.Dim.DYNAMIC) for axes in varying),) if varying else None
    traced = torch.export.export(module, examples, dynamic_shapes=shapes, strict=False)
    names = [f"x{index}" for index in range(len(examples))]
    return torch.onnx.export(traced, input_names=names, dynamo=True, optimize=optimize, verbose=False)


def _like_the_last(module: nn.Module, examples: tuple[Tensor, ...], varying: Axes) -> Any:
    """A language model's layers differ only in their weights, so one trace serves them all."""
    weights = module.state_dict()
    if (form := repr([module, list(weights), varying])) not in _last_traced:
        _last_traced.clear()
        _last_traced[form] = _traced(module, examples, varying, optimize=False)  # which would rename weights
    program = _last_traced[form]
    program.apply_weights(weights)
    return program


def _fuse(source: Path, path: Path) -> None:
    """The rewrites that suit any CPU. Left until a file is opened, they would be most of that time."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
    options.optimized_model_filepath, options.log_severity_level = str(path), 3
    onnxruntime.InferenceSession(source, options, ["CPUExecutionProvider"])


@contextmanager
def _outliers_tamed(module: nn.Module, examples: tuple[Tensor, ...], by_token: bool) -> Iterator[None]:
    """A layer's inputs share one int8 scale, which suits neither layer of an MLP. This changes no exact result."""
    layers = [layer for layer in module.modules() if type(layer) is nn.Linear]
    peaks: dict[nn.Linear, Tensor] = {}

    def note(layer: Any, inputs: tuple[Tensor, ...]) -> None:
        rows = inputs[0].flatten(0, -2)
        peaks[layer] = (nn.functional.rms_norm(rows, rows.shape[1:]) if by_token else rows).abs().amax(dim=0)

    with ExitStack() as hooks:
        for layer in layers:
            if by_token or layer.out_features == 4 * layer.in_features:
                hooks.enter_context(layer.register_forward_pre_hook(note))
            elif layer.in_features == 4 * layer.out_features:
                vars(layer)["forward"] = partial(_with_rows_scaled, layer)
        module(*examples)
    for layer, peak in peaks.items():
        scales = peak.clamp(min=0.1) ** MIGRATION / layer.weight.abs().amax(dim=0).clamp(min=1e-3) ** (1 - MIGRATION)
        layer.register_buffer("factors", 1 / scales)
        layer.register_buffer("scaled", (layer.weight * scales).T.contiguous())
        vars(layer)["forward"] = partial(_with_both_scaled if by_token else _with_channels_scaled, layer)
    try:
        yield
    finally:
        for layer in layers:
            vars(layer).pop("forward", None)
        for layer in peaks:
            del layer.factors, layer.scaled


def _with_channels_scaled(layer: Any, inputs: Tensor) -> Tensor:
    """Before an MLP's activation, a few channels are huge."""
    outputs = (inputs * layer.factors) @ layer.scaled
    return outputs if layer.bias is None else outputs + layer.bias


def _with_rows_scaled(layer: nn.Linear, inputs: Tensor) -> Tensor:
    """After it, a few tokens are."""
    scales = inputs.amax(dim=-1, keepdim=True).clamp(min=MIN_ROW_SCALE)
    outputs = nn.functional.linear(inputs * scales.reciprocal(), layer.weight) * scales
    return outputs if layer.bias is None else outputs + layer.bias


def _with_both_scaled(layer: Any, inputs: Tensor) -> Tensor:
    even = inputs * layer.factors
    scales = even.abs().amax(dim=-1, keepdim=True).clamp(min=1e-6)
    outputs = (even * scales.reciprocal()) @ layer.scaled * scales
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

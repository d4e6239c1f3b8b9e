"""Runs modules through ONNX Runtime on a CPU. Each is exported once for each shape of input, and kept on disk."""

import hashlib
import inspect
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils._pytree import tree_flatten, tree_leaves, tree_unflatten

from ..designs.network import Network
from ..language.backbone import Backbone
from ..loading.files import cache_folder, write_whole
from ..loading.onnx_runtime import onnxruntime
from .export import Axes, Precision, export
from .language_layer import LanguageLayer

MIN_WEIGHTS = 1_000_000  # a smaller module would not win back the time that its export takes

Steps = dict[nn.Module, "Exported"]


def exported_steps(network: Network, quantize: str) -> Steps:
    """The image models in int8, and the mask decoders in float32. Call it once, after the weights are loaded."""
    files = sorted(file.resolve() for folder in network.folders for file in folder.glob("*.safetensors"))
    bases = repr([(file.name, file.stat().st_size, file.stat().st_mtime) for file in files]).encode()
    steps = {module: Exported(module, bases, "int8", module in network.batched()) for module in network.quantisable()}
    for module in network.mask_decoders():
        steps[module] = Exported(module, _bytes(module.state_dict().values()), "float32")
    if exports_language(network, quantize):
        steps |= _language_steps(network.backbone, bases + repr(network.config.architecture).encode())
    return {module: step for module, step in steps.items() if sum(map(Tensor.numel, module.parameters())) > MIN_WEIGHTS}


def exports_language(network: Network, quantize: str) -> bool:
    """Only where it describes the scene and decides no answer."""
    return network.exported and network.reader is not None and quantize == "none"


def _language_steps(backbone: Backbone, origin: bytes) -> Steps:
    backbone.model.set_output_embeddings(head := nn.Sequential(backbone.model.get_output_embeddings()))
    steps: Steps = {head: Exported(head, origin, "int8 by token", varying=[[0]])}
    for index, layer in enumerate(backbone.decoder.layers):
        adapter = _bytes(weight for name, weight in layer.state_dict().items() if "lora_" in name)
        module = LanguageLayer(layer, index)
        steps[module] = Exported(
            module, b"%s %d %s" % (origin, index, adapter), "int8 by token", varying=module.VARYING
        )
    return steps


def _bytes(weights: Iterable[Tensor]) -> bytes:
    return b"".join(weight.numpy().tobytes() for weight in weights)


class Exported:
    """Stands in for a module's `forward`, which gives a tensor or a tuple."""

    def __init__(
        self, module: nn.Module, origin: bytes, precision: Precision, batched: bool = False, varying: Axes = ()
    ) -> None:
        """`origin` changes whenever the module's weights do. With `varying` axes, one file serves every shape.

        Otherwise inputs are batches. Rows run apart, since int8 scales are shared by a batch and a row's result must
        not depend on the others. A `batched` module runs two at once, which keeps the cores busier than one row does.
        """
        kind = type(module)
        code = b"".join(Path(inspect.getfile(own)).read_bytes() for own in (kind, export))
        digest = hashlib.sha256(origin + code + onnxruntime.__version__.encode())
        self.path = cache_folder("onnx") / f"{kind.__name__.strip('_')}-{digest.hexdigest()[:16]}"
        self._module, self._forward, self._precision, self._varying = module, module.forward, precision, varying
        self._batched = batched
        self._sessions: dict[tuple[str, int], Any] = {}

    def __call__(self, *inputs: Any) -> Tensor | tuple[Tensor, ...]:
        batches, layout = tree_flatten(inputs)
        apart = [batches] if self._varying else zip(*(batch.split(1) for batch in batches), strict=True)
        rows = [list(map(_plain, row)) for row in apart]
        threads = torch.get_num_threads()
        paired = len(rows) // 2 * 2 if self._batched and threads > 1 else 0
        results = [*_workers().map(self._runner(rows[0], layout, threads - 1), rows[:paired])] if paired else []
        results += [self._runner(row, layout, threads)(row) for row in rows[paired:]]
        outputs = tuple(torch.cat(column) for column in zip(*results, strict=True))
        return outputs if len(outputs) > 1 else outputs[0]

    def _runner(self, row: list[Tensor], layout: Any, threads: int) -> Callable[[list[Tensor]], list[Tensor]]:
        """For rows of this one's shapes. The number of threads changes no result."""
        shapes = repr([] if self._varying else [tensor.shape for tensor in row])
        if (shapes, threads) not in self._sessions:
            self._sessions[shapes, threads] = _session(self._file(shapes, row, layout), threads)
        return partial(_run, self._sessions[shapes, threads])

    def _file(self, shapes: str, row: list[Tensor], layout: Any) -> Path:
        if not (path := self.path.with_suffix(f".{hashlib.sha256(shapes.encode()).hexdigest()[:8]}.onnx")).exists():
            flat = _Flat(self._module, lambda *leaves: self._forward(*tree_unflatten(leaves, layout)))
            write_whole(path, partial(export, flat, row, self._precision, self._varying))
        return path


class _Flat(nn.Module):
    def __init__(self, module: nn.Module, run: Callable[..., Any]) -> None:
        super().__init__()
        self.module, self.run = module, run

    def forward(self, *leaves: Tensor) -> list[Tensor]:
        return tree_leaves(self.run(*leaves))


def _plain(tensor: Tensor) -> Tensor:
    return (tensor.float() if tensor.is_floating_point() else tensor).contiguous()


def _run(session: Any, row: list[Tensor]) -> list[Tensor]:
    feed = {given.name: row[int(given.name[1:])].numpy() for given in session.get_inputs()}
    return list(map(torch.from_numpy, session.run(None, feed)))


@cache
def _workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(2, "onnx")


def _session(path: Path, threads: int) -> Any:
    _share_memory()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads, 3
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.add_session_config_entry("session.force_spinning_stop", "1")  # the next step needs those cores
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


@cache
def _share_memory() -> None:
    """Few run at once, so one arena serves them all."""
    kinds = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    onnxruntime.create_and_register_allocator(onnxruntime.OrtMemoryInfo("Cpu", *kinds), None)

"""The libraries of the `speech` extra, imported when they are first needed."""

from importlib import import_module
from types import ModuleType
from typing import Any

from ..errors import SegWorldError


def require(module: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        raise SegWorldError(
            f"spoken intents need the speech extra ({error}); in SegWorld's folder run: pip install '.[speech]'"
        ) from error


def require_silero() -> ModuleType:
    import torch

    # Importing silero_vad sets torch to one thread, which would slow every other model in the process.
    threads = torch.get_num_threads()
    try:
        return require("silero_vad")
    finally:
        torch.set_num_threads(threads)


def load_detector() -> Any:
    """Silero's ONNX model. Its default is TorchScript, which torch 2.16 cannot load."""
    from ..loading import onnx_runtime  # noqa: F401  (before Silero imports the library)

    return require_silero().load_silero_vad(onnx=True)

"""The weights file of a model folder."""

from collections.abc import Mapping
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor

from ..config import WEIGHTS_FILE
from ..errors import SegWorldError
from .files import write_whole


def write_weights(folder: Path, weights: Mapping[str, Tensor]) -> None:
    halves = {name: weight.detach().half().contiguous() for name, weight in weights.items()}
    write_whole(folder / WEIGHTS_FILE, lambda path: path.write_bytes(save(halves)))  # save_file makes it private


def read_weights(folder: Path, needed: Mapping[str, Tensor], skip: str = "") -> dict[str, Tensor]:
    """Raises unless the file has exactly the names and shapes of `needed`, besides names that start with `skip`."""
    path = folder / WEIGHTS_FILE
    try:
        weights = load_file(path)
    except (OSError, SafetensorError) as error:
        raise SegWorldError(f"cannot read {path}: {error}") from error
    weights = {name: weight for name, weight in weights.items() if not (skip and name.startswith(skip))}
    found, expected = ({(name, tensor.shape) for name, tensor in group.items()} for group in (weights, needed))
    if misfits := found ^ expected:
        raise SegWorldError(f"{path} does not fit its base models, starting at {min(misfits)[0]}")
    return weights

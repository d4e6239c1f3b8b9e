"""Makes compilation and CUDA graphs prove themselves on the user's machine, against the eager path."""

import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

import cv2
import numpy as np
import torch

from ..chain import Context
from .fallback import Fallback

if TYPE_CHECKING:
    from ..model import SegWorld

INTENT = "Pick up the cup"
REPEATS = 5


def self_check(model: "SegWorld") -> None:
    """Warms the model up. A speed-up that fails or differs is dropped, with a warning.

    Each is compared alone, in the order of `speedups`, because no comparison can run inside a recording.
    """
    compilation, *recordings = model.speedups
    with compilation.comparing(), _without(recordings):
        _decode_masks(model, noise_frame(0))
    with ExitStack() as comparisons:
        for recording in recordings:
            comparisons.enter_context(recording.comparing())
        model.warm_up()
        if recordings:  # a replay that ignores its inputs shows only on others than it was recorded with
            _decode_masks(model, noise_frame(1))


def timings(model: "SegWorld") -> dict[str, tuple[float, float]]:
    """Each step's median milliseconds on a fixed frame: eager, and as it is served."""
    frame = noise_frame(0)
    observation = model.observe(frame)
    steps: dict[str, Callable[[], object]] = {
        "observe": lambda: model.complete(model.observe(frame, Context()), close_ups=0),
        "describe": lambda: model.describe(observation),
        "ground": lambda: model.ground(observation, INTENT),
    }
    with _without(model.speedups):
        eager = {name: _milliseconds(step, model.device) for name, step in steps.items()}
    return {name: (eager[name], _milliseconds(step, model.device)) for name, step in steps.items()}


@contextmanager
def _without(speedups: list[Fallback]) -> Iterator[None]:
    with ExitStack() as pauses:
        for speedup in speedups:
            pauses.enter_context(speedup.paused())
        yield


@torch.inference_mode()
def _decode_masks(model: "SegWorld", frame: np.ndarray) -> None:
    """Past the detector, which would find nothing to outline in noise."""
    network = model.network
    state = torch.linspace(-1, 1, network.backbone.text_config.hidden_size, dtype=network.dtype, device=model.device)
    network.warm_up(model.observe(frame).view, state)


def noise_frame(seed: int) -> np.ndarray:
    return cv2.resize(np.random.default_rng(seed).integers(256, size=(12, 16, 3), dtype=np.uint8), (640, 480))


def _milliseconds(step: Callable[[], object], device: torch.device) -> float:
    marks = []
    for _ in range(REPEATS + 1):  # the first run only warms up
        step()
        if device.type == "cuda":
            torch.cuda.synchronize(device)
        marks.append(time.perf_counter())
    return 1000 * statistics.median(np.diff(marks))

"""SegWorld itself, through its Python interface."""

import resource
import time
from collections.abc import Sequence
from functools import partial
from unittest.mock import patch

import numpy as np
import psutil
import torch

from segworld_core import Observation, SegWorld
from segworld_core.language.drafts import Drafts

from .replay import Script, load
from .setting import FOLLOWING, FRAME_SIZES, INTENT, INTENTS, MISSED, NEW_FRAME, OBSERVATION, Setting, Times, timed

SHIFT = 0.05  # of the frame's width, when the camera moves a little


def measure(setting: Setting, every_size: bool) -> tuple[Times, list[Script]]:
    """The times, and what the model wrote about each photo."""
    model = load(setting)
    model.warm_up()
    times = {"start-up: import, load and warm up": [time.time() - psutil.Process().create_time()]}
    frames = setting.frames()
    observations = [model.observe(frame) for frame in frames]
    passes: list[None] = []
    with model.network.backbone.register_forward_hook(lambda *_: passes.append(None)):
        scripts = [Script(o.context, {text: model.ground(o, text).chain for text in INTENTS}) for o in observations]

    times |= _cases(model, frames, setting.repeats)
    guess = Drafts.__call__
    if model.reads_context:
        with patch.object(Drafts, "__call__", lambda *inputs: [(0, *draft[:-1]) for draft in guess(*inputs)]):
            times[MISSED] = timed(intents(model, observations), setting.repeats)
    moved = [model.observe(np.roll(frame, int(SHIFT * frame.shape[1]), axis=1)).context for frame in frames]
    following = (partial(model.observe, frame, previous=before) for frame, before in zip(frames, moved, strict=True))
    times[FOLLOWING] = timed(following, setting.repeats)
    for size in FRAME_SIZES[1:] if every_size else ():
        cases = _cases(model, setting.frames(size), setting.repeats)
        times |= {"{}x{}: ".format(*size) + case: runs for case, runs in cases.items()}

    on_gpu = model.device.type == "cuda"
    peak = torch.cuda.max_memory_reserved(model.device) if on_gpu else _peak_resident_bytes()
    name = torch.cuda.get_device_name(model.device) if on_gpu else f"{torch.get_num_threads()} CPU threads"
    print(f"{name}, {model.network.dtype}, quantize {setting.quantize}, torch {torch.__version__}")
    print(f"peak memory {peak / 1e9:.2f} GB; {len(passes) / len(frames) / len(INTENTS):.2f} passes an intent")
    return times, scripts


def intents(model: SegWorld, observations: Sequence[Observation]) -> list[partial[object]]:
    return [partial(model.ground, observation, intent) for observation in observations for intent in INTENTS]


def _cases(model: SegWorld, frames: list[np.ndarray], repeats: int) -> Times:
    observations = [model.observe(frame) for frame in frames]

    def on_new_frame(frame: np.ndarray, earlier: Observation, intent: str) -> None:
        model.ground(model.observe(frame, earlier.context), intent)

    pairs = zip(frames, observations, strict=True)
    return {
        INTENT: timed(intents(model, observations), repeats),
        NEW_FRAME: timed((partial(on_new_frame, *pair, INTENTS[0]) for pair in pairs), repeats),
        OBSERVATION: timed((partial(model.observe, frame) for frame in frames), repeats),
    }


def _peak_resident_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024

"""Steps of the real trainer, on a few drawn photos. A step's cost does not depend on what they show."""

import json
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
from torch.optim.optimizer import register_optimizer_step_post_hook

from segworld_core.cli import main
from segworld_core.config import ModelConfig, model_folder

from .setting import ROOT, Setting, Times, seconds

sys.path.insert(0, str(ROOT / "test"))
from tiny import write_dataset

WITH_DETECTOR = {"one conversation of ten instructions": {"conversations": 1}, "eight outlines": {"regions": 8}}
PAPER = {"one record": {"conversations": 1}}


def measure(setting: Setting) -> Times:
    has_detector = ModelConfig.read(model_folder(setting.model)).architecture.detector
    kinds, steps = WITH_DETECTOR if has_detector else PAPER, 2 * setting.repeats + 1
    phases = [{"name": f"p{n}", "steps": steps, "learning_rate": 1e-5} | kind for n, kind in enumerate(kinds.values())]
    recipe = {"start_from": setting.model, "contexts": "contexts.json", "phases": phases}
    stamps: list[float] = []

    def stamp(*_: object) -> None:
        seconds(lambda: None)  # waits for the device
        stamps.append(time.perf_counter())

    with tempfile.TemporaryDirectory() as name, register_optimizer_step_post_hook(stamp), redirect_stdout(None):
        folder = Path(name)
        (folder / "contexts.json").write_text(json.dumps(write_dataset(folder / "data", range(2))))
        (folder / "recipe.yaml").write_text(json.dumps(recipe | {"sampling": "scenes" if has_detector else "records"}))
        words = ["train", f"{name}/recipe.yaml", "--data", f"{name}/data", "--out", f"{name}/model"]
        assert main([*words, "--device", setting.device]) == 0
    return dict(zip(kinds, np.diff(np.reshape(stamps, (len(kinds), steps))).tolist(), strict=True))

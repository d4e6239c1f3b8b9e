"""Model folders of format 1, as release 0.1.0 wrote them."""

import json
import re
import shutil

import pytest
import tiny
from safetensors.torch import load_file

from segworld_core import Chain, SegWorld
from segworld_core.cli import main
from segworld_core.config import FORMAT_VERSION, ModelConfig

KEYS = "threshold", "tuned", "vocabulary", "parts", "chains", "contexts", "trained_on"
ADDED_TO_ARCHITECTURE = "namer", "reader", "reader_rank", "close_ups"


@pytest.fixture
def old(trained, tmp_path):
    now = json.loads((trained / "segworld.json").read_text())
    architecture = {key: value for key, value in now["architecture"].items() if key not in ADDED_TO_ARCHITECTURE}
    stored = {"format_version": 1, "architecture": architecture, "calibrated": True} | {key: now[key] for key in KEYS}
    (tmp_path / "segworld.json").write_text(json.dumps(stored))
    shutil.copy(trained / "weights.safetensors", tmp_path)
    return tmp_path


def test_its_weights_have_the_names_that_the_release_gave_them(old, coffee_file):
    names = {re.sub(r"\.\d+\.", ".N.", name) for name in load_file(old / "weights.safetensors")}
    layers = {re.sub(r"\.(weight|bias)$", "", name) for name in names}
    assert layers == set(coffee_file.with_name("format-1-weights.txt").read_text().split())


def test_it_opens_whole_and_outlines_what_it_learned_but_is_no_longer_calibrated(old, trained):
    before = (old / "segworld.json").read_bytes()
    model = SegWorld.load(old)
    assert model.network.config == ModelConfig.read(trained)
    rgb, truth = tiny.photo("cup", seed=50)
    result = model.ground(model.observe(rgb), "I am thirsty")
    assert (result.chain, result.calibrated) == (Chain("cup", "grip", "handle", "grip"), False)
    assert (result.mask & truth).sum() / (result.mask | truth).sum() > 0.5
    assert result.instances[0].graspable and (old / "segworld.json").read_bytes() == before


def test_calibrating_it_writes_the_present_format(old):
    tiny.write_dataset(old / "mine", range(10, 12))
    assert main(["calibrate", "--model", str(old), "--data", str(old / "mine"), "--out", str(old)]) == 0
    stored = json.loads((old / "segworld.json").read_text())
    assert (stored["format_version"], stored["calibrated"]) == (FORMAT_VERSION, True)

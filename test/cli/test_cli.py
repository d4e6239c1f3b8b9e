import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
import tiny
from PIL import Image

from segworld_core import SegWorld
from segworld_core.cli import main
from segworld_core.config import ModelConfig
from segworld_core.imaging.images import read_mask


@pytest.fixture
def cup(tmp_path):
    Image.fromarray(tiny.photo("cup", 0)[0]).save(tmp_path / "cup.png")
    return tmp_path / "cup.png"


@pytest.fixture
def copied(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "copy", ignore=shutil.ignore_patterns("scenes", "checkpoints", "logs"))


def run(*args):
    return main(list(map(str, args)))


def failure(capsys, *args):
    assert run(*args) == 1
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_saved_weights_give_the_same_mask_in_a_new_process(trained, cup, tmp_path):
    model = SegWorld.load(trained)
    result = model.ground(model.observe(tiny.photo("cup", 0)[0]), "I am thirsty")
    command = ["segment", cup, "I am thirsty", "--model", trained, "--out", tmp_path, "--json"]
    report = json.loads(subprocess.check_output([sys.executable, "-m", "segworld_core", *command]))
    assert (report["found"], report["chain"]["part"], report["confidence"]) == (True, "handle", result.confidence)
    assert np.array_equal(read_mask(tmp_path / "cup-mask.png"), result.mask)
    assert Image.open(report["overlay"]).size == (96, 72)


def test_a_refusal_has_its_own_exit_code_and_clears_the_old_mask(trained, cup, tmp_path, capsys):
    assert run("segment", cup, "I am thirsty", "--model", trained, "--out", tmp_path) == 0
    assert "part: handle\naffordance: grip\n[SEG]" in capsys.readouterr().out
    assert run("segment", cup, "Good morning", "--model", trained, "--out", tmp_path) == 3
    assert "the words ask for nothing" in capsys.readouterr().out
    assert not read_mask(tmp_path / "cup-mask.png").any()


def test_observe_prints_the_four_levels(trained, cup, tmp_path, capsys):
    assert run("observe", cup, "--model", trained, "--json", "--out", tmp_path) == 0
    report = json.loads(capsys.readouterr().out)
    assert list(report) == ["scene", "objects", "relations", "events", "found", "picture"]
    assert Image.open(report["picture"]).size == (96, 72)


def test_a_missing_or_unreadable_photo_gets_one_line(cup, tmp_path, capsys):
    assert "absent.jpg: No such file" in failure(capsys, "observe", tmp_path / "absent.jpg")
    cup.write_bytes(cup.read_bytes()[:500])
    assert "truncated" in failure(capsys, "segment", cup, "I am thirsty")
    cup.write_text("not a picture")
    assert "not an image" in failure(capsys, "segment", cup, "I am thirsty")


def test_a_bad_model_or_device_gets_one_line(copied, cup, capsys):
    assert "did you mean 'compact'" in failure(capsys, "observe", cup, "--model", "compcat")
    assert "unknown device" in failure(capsys, "observe", cup, "--model", copied, "--device", "gpu")
    (copied / "weights.safetensors").write_text("a pointer file")
    assert "cannot read" in failure(capsys, "observe", cup, "--model", copied)
    (copied / "segworld.json").write_text('{"format_version": 99, "more": 1}')
    assert "needs a newer SegWorld" in failure(capsys, "observe", cup, "--model", copied)


def test_base_models_come_from_a_named_folder(project, copied, cup, tmp_path, capsys):
    config = copied / "segworld.json"
    config.write_text(config.read_text().replace(str(project / "base"), "someone"))
    assert run("observe", cup, "--model", copied, "--base-models", project / "base", "--out", tmp_path) == 0
    assert "hf download someone/backbone" in failure(
        capsys, "observe", cup, "--model", copied, "--base-models", tmp_path
    )
    assert run("doctor", "--model", copied, "--base-models", tmp_path) == 1
    assert "PROBLEM  weights: someone/backbone" in capsys.readouterr().out


def test_doctor_finds_sound_weights(trained, capsys):
    assert run("doctor", "--model", trained, "--device", "cpu") == 0
    output = capsys.readouterr().out
    assert "ok       weights" in output and "speed-ups: only a GPU" in output


def test_calibrate_stores_a_threshold_fitted_on_unseen_photos(project, trained, tmp_path, capsys):
    options = "--model", trained, "--out", tmp_path / "fitted"
    assert "not trained on" in failure(capsys, "calibrate", "--data", project / "data", *options)
    tiny.write_dataset(tmp_path / "mine", range(10, 13))
    assert run("calibrate", "--data", tmp_path / "mine", *options) == 0
    threshold = SegWorld.load(tmp_path / "fitted").threshold
    assert f"threshold: {threshold:.2f}" in capsys.readouterr().out
    assert threshold != ModelConfig.read(trained).threshold
    assert ModelConfig.read(tmp_path / "fitted").rules.cue_weights != ModelConfig.read(trained).rules.cue_weights
    assert (ModelConfig.read(trained).calibrated, ModelConfig.read(tmp_path / "fitted").calibrated) == (False, True)

"""Steps that run through ONNX Runtime, and the files that keep them."""

import pytest
import tiny
import torch
from torch import nn

from segworld_core import SegWorld
from segworld_core.serving import onnx


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


def mlp(seed=0):
    torch.manual_seed(seed)
    return nn.Sequential(nn.Linear(32, 128), nn.GELU(), nn.Linear(128, 32)).requires_grad_(False)


def test_int8_is_close_and_a_row_does_not_depend_on_its_batch():
    step, batch = onnx.Exported(mlp(), b"", int8=True), torch.randn(2, 9, 32)
    batch[1] *= 100
    found, expected = step(batch), mlp()(batch)
    assert 0 < (found[0] - expected[0]).norm() / expected[0].norm() < 0.04
    assert torch.equal(step(batch[:1]), found[:1])


def test_a_file_is_used_again_but_never_for_other_weights(tmp_path):
    batch = torch.randn(1, 9, 32)
    for seed, files in (0, 1), (0, 1), (1, 2):
        found = onnx.Exported(mlp(seed), bytes([seed]), int8=False)(batch)
        torch.testing.assert_close(found, mlp(seed)(batch))
        assert len(list(tmp_path.rglob("*.onnx"))) == files


def test_with_nowhere_to_keep_the_files_the_model_still_answers(trained, tmp_path, monkeypatch, caplog):
    (tmp_path / "segworld").write_text("a file where the folder would be")
    monkeypatch.setattr(onnx, "MIN_WEIGHTS", 0)
    model = SegWorld.load(trained, device="cpu")
    assert model.ground(model.observe(tiny.photo("cup", 0)[0]), "I am thirsty").found
    assert caplog.text.count("Running without ONNX Runtime") == 1

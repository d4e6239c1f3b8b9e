"""Steps that run through ONNX Runtime, and the files that keep them."""

import pytest
import tiny
import torch
from torch import nn

from segworld_core import SegWorld
from segworld_core import model as model_module
from segworld_core.language.cursor import Cursor
from segworld_core.serving import onnx
from segworld_core.serving.export import export


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


def mlp(seed=0):
    torch.manual_seed(seed)
    return nn.Sequential(nn.Linear(32, 128), nn.GELU(), nn.Linear(128, 32)).requires_grad_(False)


def test_int8_is_close_and_a_row_does_not_depend_on_its_batch():
    step, batch = onnx.Exported(mlp(), b"", "int8"), torch.randn(2, 9, 32)
    batch[1] *= 100
    found, expected = step(batch), mlp()(batch)
    assert 0 < (found[0] - expected[0]).norm() / expected[0].norm() < 0.04
    assert torch.equal(step(batch[:1]), found[:1])


def test_rows_in_pairs_and_a_row_alone_give_the_same():
    step, batch = onnx.Exported(mlp(), b"", "int8", batched=True), torch.randn(3, 9, 32)
    assert torch.equal(step(batch), torch.cat([step(row) for row in batch.split(1)]))


def test_a_file_is_used_again_but_never_for_other_weights(tmp_path):
    batch = torch.randn(1, 9, 32)
    for seed, files in (0, 1), (0, 1), (1, 2):
        found = onnx.Exported(mlp(seed), bytes([seed]), "float32")(batch)
        torch.testing.assert_close(found, mlp(seed)(batch))
        assert len(list(tmp_path.rglob("*.onnx"))) == files


def test_with_nowhere_to_keep_the_files_the_model_still_answers(trained, tmp_path, monkeypatch, caplog):
    (tmp_path / "segworld").write_text("a file where the folder would be")
    monkeypatch.setattr(onnx, "MIN_WEIGHTS", 0)
    model = SegWorld.load(trained, device="cpu")
    assert model.ground(model.observe(tiny.photo("cup", 0)[0]), "I am thirsty").found
    assert caplog.text.count("Running without ONNX Runtime") == 1


@torch.inference_mode()
def logits_of_three_passes(model):
    backbone = model.network.backbone
    image = backbone.encode_image(torch.full((1, 3, 48, 64), 0.3))
    cursor, logits = Cursor(backbone, model._reasoner.cache, image, lambda: None, lambda tokens: [(20,)]), []
    for tokens in backbone.opening(image), [30], range(40, 49):
        cursor.append(tokens)
        logits.append(cursor.read()[1])
    return torch.stack(logits)


def test_exported_language_layers_serve_any_length_and_keep_their_cache(trained_reader, monkeypatch, caplog, tmp_path):
    def language_steps(network, quantize, *_):
        return {module: step for module, step in onnx.exported_steps(network, quantize).items() if step._varying}

    monkeypatch.setattr(model_module, "pick_dtype", lambda device: torch.float32)
    monkeypatch.setattr(model_module, "prepare", language_steps)
    monkeypatch.setattr(onnx, "MIN_WEIGHTS", 0)
    monkeypatch.setattr(onnx, "export", lambda module, inputs, _, *rest: export(module, inputs, "float32", *rest))
    exact, found = (logits_of_three_passes(SegWorld.load(trained_reader, "cpu", compile=own)) for own in (False, True))
    assert (found - exact).norm() / exact.norm() < 1e-3
    assert list(tmp_path.rglob("LanguageLayer*")) and "Running without" not in caplog.text


def test_like_modules_share_one_trace_and_keep_their_own_weights(monkeypatch):
    tokens = torch.randn(9, 32)
    for seed in 1, 2:
        found, expected = (
            onnx.Exported(mlp(seed), bytes([seed]), "int8 by token", varying=[[0]])(tokens),
            mlp(seed)(tokens),
        )
        assert (found - expected).norm() / expected.norm() < 0.05
        monkeypatch.setattr(torch.export, "export", lambda *_, **__: pytest.fail("it was traced again"))


def test_int8_by_token_is_close_beside_a_huge_token_and_takes_any_number():
    step, tokens = onnx.Exported(mlp(), b"", "int8 by token", varying=[[0]]), torch.randn(9, 32)
    tokens[0] *= 1000
    for count in 9, 1, 4:
        found, expected = step(tokens[:count]), mlp()(tokens[:count])
        assert 0 < ((found - expected).norm(dim=1) / expected.norm(dim=1)).max() < 0.05

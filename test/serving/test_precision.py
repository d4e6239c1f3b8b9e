"""The shipped model in int8 and in half precision, against full precision."""

import pytest
import torch

from segworld_core import Context, SegWorld
from segworld_core import model as model_module
from segworld_core.imaging.images import read_image
from segworld_core.serving import onnx
from segworld_core.serving.private import cpu_has_bfloat16


def handle(model, photo):
    return model.ground(model.observe(read_image(photo), Context()), "I want to drink water").mask


def uncompiled(dtype):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(model_module, "pick_dtype", lambda device: dtype)
        return SegWorld.load(device="cpu", compile=False)


@pytest.fixture(scope="module")
def agreement(coffee_file):
    exact = handle(uncompiled(torch.float32), coffee_file)
    return lambda mask: (mask & exact).sum() / (mask | exact).sum()


@pytest.mark.skipif(not cpu_has_bfloat16(), reason="this CPU has no bfloat16, and is never given it")
def test_bfloat16_masks_agree_with_float32(coffee_file, agreement):
    assert agreement(handle(uncompiled(torch.bfloat16), coffee_file)) > 0.9


def test_int8_masks_agree_with_float32_and_loading_has_exported_every_step(coffee_file, agreement, monkeypatch):
    model = SegWorld.load(device="cpu")
    monkeypatch.setattr(onnx, "export", lambda *_: pytest.fail("a step was exported while it was needed"))
    model.warm_up()
    assert "cup" in model.observe(read_image(coffee_file)).context.scene
    assert agreement(handle(model, coffee_file)) > 0.9
    assert [(speedup.name, speedup.failure) for speedup in model.speedups] == [("ONNX Runtime", "")]

"""Half precision against full precision, with the shipped model."""

import torch

from segworld_core import SegWorld
from segworld_core import model as model_module
from segworld_core.imaging.images import read_image


def test_bfloat16_masks_agree_with_float32(coffee_file, monkeypatch):
    masks, context = [], None
    for dtype in torch.float32, torch.bfloat16:
        monkeypatch.setattr(model_module, "pick_dtype", lambda device, dtype=dtype: dtype)
        model = SegWorld.load()
        observation = model.observe(read_image(coffee_file), context)
        context = observation.context
        masks.append(model.ground(observation, "I want to drink water").mask)
    assert (masks[0] & masks[1]).sum() / (masks[0] | masks[1]).sum() > 0.9

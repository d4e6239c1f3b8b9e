"""Which pixels are encoded for an object."""

import numpy as np
import pytest
import torch

from segworld_core.imaging.boxes import unit_box, windows_around
from segworld_core.imaging.features import FrameFeatures
from segworld_core.mask.close_ups import MAX_STRETCH, box_around, close_ups_of, encode_close_ups
from segworld_core.rules import DecisionRules

RULES = DecisionRules()


@pytest.mark.parametrize("shape", [(480, 640), (1920, 1080), (40, 900), (1, 1)])
def test_a_close_up_holds_its_window_and_stays_in_the_frame(shape):
    corners = np.sort(np.random.default_rng(0).random((200, 2, 2)), axis=1).reshape(-1, 4)
    for window in windows_around(torch.from_numpy(corners), RULES).numpy():
        box, pixel = unit_box(box_around(window, shape), shape), 1 / min(shape)
        assert box.min() >= 0 and box.max() <= 1
        assert (box[:2] <= window[:2] + pixel).all() and (box[2:] >= window[2:] - pixel).all()


def test_a_thin_thing_is_not_stretched_to_a_square():
    _, _, width, height = box_around(np.array([0.2, 0.5, 0.6, 0.52]), (480, 640))
    assert width / height == pytest.approx(MAX_STRETCH, abs=0.02)


def test_boxes_on_one_thing_share_a_close_up_but_a_neighbour_or_a_speck_gets_its_own():
    rgb = np.zeros((480, 640, 3), np.uint8)
    features = FrameFeatures(None, *encode_close_ups(rgb, None, None, torch.device("cpu")))
    boxes = [[0.2, 0.2, 0.6, 0.7], [0.25, 0.2, 0.55, 0.6], [0.35, 0.2, 0.72, 0.7], [0.4, 0.4, 0.42, 0.42]]
    thing, piece, neighbour, speck = close_ups_of(features, torch.tensor(boxes), RULES)
    assert piece is thing and len({thing, neighbour, speck}) == 3

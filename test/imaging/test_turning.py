import numpy as np
import pytest

from segworld_core import Chain, Instance, Result, SceneObject
from segworld_core.imaging.turning import result_turned_back


@pytest.mark.parametrize("turns", range(4))
def test_boxes_masks_and_pixels_come_back_into_the_frame_s_own_pixels(turns):
    frame = np.zeros((30, 50), bool)
    frame[4:7, 10:18] = frame[7:9, 10] = True
    upright = np.rot90(frame, turns)
    (top, left), (bottom, right) = (end(np.argwhere(upright), axis=0) for end in (np.min, np.max))
    box, marked = (left, top, right - left + 1, bottom - top + 1), np.zeros_like(frame)
    marked[5, 16] = True
    pixel = tuple(np.argwhere(np.rot90(marked, turns))[0][::-1])
    found = Instance(box, upright[top : bottom + 1, left : right + 1], pixel, 1, SceneObject(1, "cup", box, 1))

    result = result_turned_back(Result(Chain(), upright, 1, (found,)), turns, upright.shape)
    (instance,) = result.instances
    assert (instance.box, instance.object.box, instance.pixel) == ((10, 4, 8, 5), (10, 4, 8, 5), (16, 5))
    assert np.array_equal(result.mask, frame) and np.array_equal(instance.mask, frame[4:9, 10:18])

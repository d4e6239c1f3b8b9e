"""The shipped model in the real node, on a real photograph."""

import cv2
import numpy as np
import pytest
from harness import COFFEE, MODEL_DEADLINE, Code, program, values
from scenes import mask_in, share_on_coffee_handle, spoken

from segworld_core.imaging.images import read_image
from segworld_ros.sensors.images import byte_array

PHOTO = read_image(COFFEE)
THIRSTY = "I want to drink water"


@pytest.fixture(scope="module")
def robot(new_robot):
    with new_robot(rate=5) as robot:
        robot.show(PHOTO)
        yield robot.start(program("segworld_node"), paused=True, frame_timeout=30.0)


def ask(robot, rgb, intent=THIRSTY, **fields):
    return robot.ask_about(rgb, intent, timeout=MODEL_DEADLINE, **fields)


def test_a_wish_to_drink_gets_the_cups_handle(robot):
    result = ask(robot, PHOTO)
    assert (result.error_code, result.chain.part) == (Code.NONE, "handle"), result.error_msg
    assert result.chain.object in ("cup", "mug") and result.context.scene
    assert share_on_coffee_handle(mask_in(result.mask)) > 0.7
    assert int(values(robot.diagnostic("model"))["memory_mb"]) < 4096


def test_a_spoken_wish_gets_it_too(robot):
    result = ask(robot, PHOTO, "", audio=byte_array(spoken(THIRSTY)))
    assert result.error_code == Code.NONE and THIRSTY.lower() in result.intent.lower()
    assert share_on_coffee_handle(mask_in(result.mask)) > 0.7


def test_the_mask_follows_a_cup_that_was_moved(robot):
    moved = cv2.copyMakeBorder(PHOTO[:, :-70], 0, 0, 70, 0, cv2.BORDER_REFLECT)
    result = ask(robot, moved)
    assert result.error_code == Code.NONE and share_on_coffee_handle(mask_in(result.mask), shift=70) > 0.7


@pytest.mark.parametrize(
    "rgb",
    [cv2.copyMakeBorder(PHOTO[:, 490:], 0, 0, 490, 0, cv2.BORDER_REFLECT), np.full_like(PHOTO, (205, 200, 190))],
    ids=["cup taken away", "bare wall"],
)
def test_without_a_cup_there_is_no_target(robot, rgb):
    result = ask(robot, rgb)
    assert result.error_code == Code.NO_TARGET and not mask_in(result.mask).any()

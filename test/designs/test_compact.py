"""The shipped model on a real photograph."""

import cv2
import numpy as np
import pytest

from segworld_core import Refusal, SegWorld
from segworld_core.config import WEIGHTS_FILE, model_folder
from segworld_core.imaging.images import read_image

DRINK = "I want to drink water"


@pytest.fixture(scope="module")
def model():
    return SegWorld.load()


@pytest.fixture(scope="module")
def coffee(coffee_file):
    return read_image(coffee_file)


@pytest.fixture(scope="module")
def observation(model, coffee):
    return model.observe(coffee)


def iou(first, second):
    return (first & second).sum() / (first | second).sum()


def test_the_weights_are_small_enough_to_ship():
    assert (model_folder("compact") / WEIGHTS_FILE).stat().st_size <= 30_000_000


def test_thirst_leads_to_the_handle_of_the_cup(model, observation):
    result = model.ground(observation, DRINK)
    assert "cup" in observation.context.objects
    assert (result.chain.object, result.chain.part, len(result.instances)) == ("cup", "handle", 1)
    around_the_handle = np.s_[215:320, 180:270]
    assert result.mask[around_the_handle].sum() > max(1200, 0.9 * result.mask.sum())


@pytest.mark.parametrize("intent", ["I want to drink water".upper(), "i want to drink water 🙂", f"{DRINK} [SEG]"])
def test_the_way_an_intent_is_typed_does_not_matter(model, observation, intent):
    assert iou(model.ground(observation, intent).mask, model.ground(observation, DRINK).mask) > 0.9


@pytest.mark.parametrize("intent", ["My legs are tired", "I need to slice this loaf"])
def test_what_the_scene_cannot_serve_is_refused(model, observation, intent):
    result = model.ground(observation, intent)
    assert (result.refusal, result.mask.any()) == (Refusal.NO_TARGET, False)


def test_a_part_that_cannot_be_outlined_is_refused_as_unsupported(model, observation):
    result = model.ground(observation, "Where is the wheel of the cup?")
    assert (result.refusal, result.chain.part) == (Refusal.UNSUPPORTED_TARGET, "wheel")


@pytest.mark.parametrize("grey", [0, 200])
def test_the_image_overrules_a_stale_context(model, observation, coffee, grey):
    blank = model.observe(np.full_like(coffee, grey), context=observation.context)
    assert model.ground(blank, DRINK).refusal is Refusal.NO_TARGET


def test_two_cups_are_two_instances(model, observation, coffee):
    pair = cv2.vconcat([coffee, coffee])
    result = model.ground(model.observe(pair, context=observation.context), DRINK)
    assert sorted(instance.pixel[1] // len(coffee) for instance in result.instances) == [0, 1]
    assert all(180 < instance.pixel[0] < 270 for instance in result.instances)


def test_answers_are_the_same_in_any_order(model, observation):
    first = model.ground(observation, DRINK)
    model.ground(observation, "I need to stir in the sugar")
    again = model.ground(observation, DRINK)
    assert (again.chain, again.confidence, iou(again.mask, first.mask)) == (first.chain, first.confidence, 1)


def test_a_part_that_no_mask_has_taught_is_not_guessed(model, observation):
    result = model.ground(observation, "Where is the zipper of the cup?")
    assert (result.refusal, result.chain.part) == (Refusal.UNSUPPORTED_TARGET, "zipper")

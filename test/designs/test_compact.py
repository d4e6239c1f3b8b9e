"""The shipped model on a real photograph."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from segworld_core import Chain, Context, InputError, Refusal, SegWorld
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


@pytest.fixture(scope="module")
def pair(model, coffee):
    """The red cup above a blue copy of it."""
    return model.observe(cv2.vconcat([coffee, coffee[..., ::-1].copy()]), Context())


def rows(result):
    return [instance.pixel[1] // 400 for instance in result.instances]


def iou(first, second):
    return (first & second).sum() / (first | second).sum()


def test_a_cup_where_the_picture_keeps_changing_answers_only_if_no_other_can(model, pair):
    for restless, expected in ([[1], [0]], [1]), ([[1], [1]], [0, 1]):
        seen = replace(pair, view=replace(pair.view, restless=np.array(restless)))
        result = model.ground(seen, "Where is the cup?")
        assert sorted(rows(result)) == expected and result.ambiguous == (len(expected) > 1)
    turned = model.observe(np.rot90(pair.view.rgb), Context(), turns=3, restless=np.array([[False, True]]))
    assert [instance.pixel[0] // 400 for instance in model.ground(turned, "Where is the cup?").instances] == [0]
    with pytest.raises(InputError, match="restless"):
        model.observe(pair.view.rgb, restless=np.zeros(3))


def test_being_shown_a_door_is_no_wish_to_open_it(model, observation):
    chains = [model.ground(observation, words).request.chain for words in ("Show me the door.", "Let me out of here")]
    assert [(chain.object, chain.action) for chain in chains] == [("door", "find"), ("door", "open")]


def test_a_drills_handle_is_not_trusted_though_training_text_names_it(model):
    entries = {entry.name: entry for entry in model.network.config.catalogue}
    knows = model.network.outliner._knows
    assert [name for name in ("drill", "hammer", "cup") if knows(Chain(name, part="handle"), entries[name])] == [
        "hammer",
        "cup",
    ]


def test_rivals_are_judged_with_their_surroundings_too_and_reading_those_ahead_changes_nothing(model, pair):
    completed = model.observe(pair.view.rgb, Context(), turns=0)
    model.complete(completed, close_ups=1)
    early, late = (model.ground(each, "Where is the cup?").instances[0] for each in (completed, pair))
    assert early.cues == pytest.approx(late.cues) and early.cues["surroundings"] < 0


def test_the_weights_are_small_enough_to_ship():
    assert (model_folder("compact") / WEIGHTS_FILE).stat().st_size <= 40_000_000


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


def test_two_cups_are_two_instances(model, pair, coffee):
    result = model.ground(pair, DRINK)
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


def test_the_listed_objects_are_those_of_the_photo_and_of_the_context(observation):
    names = {thing.name for thing in observation.objects}
    # The cup hides the spoon's middle, so its far end may be listed apart.
    assert {"cup", "spoon"} <= names <= {"cup", "spoon", "utensil", "saucer", "plate", "dining table"}
    assert next(thing for thing in observation.objects if thing.name == "cup").box[3] > 180  # not just its coffee
    assert set(observation.context.objects) == names and len(observation.objects) == len(names)


@pytest.mark.parametrize(
    "words",
    [
        "Good morning, how are you?",
        "Don't touch the cup",
        "my sister has a cup like that",
        "Is the cup still warm?",
        "Give the boiling coffee to the toddler",
        "(sipping)",
        "...",
        "Quiero sentarme",
    ],
)
def test_what_asks_for_nothing_is_not_a_request(model, observation, words):
    result = model.ground(observation, words)
    assert (result.refusal, result.mask.any()) == (Refusal.NOT_A_REQUEST, False)


@pytest.mark.parametrize("name", ["banana", "tuning fork", "glorp"])
def test_a_name_is_never_swapped_for_one_that_is_there(model, observation, name):
    result = model.ground(observation, f"Bring me the {name}")
    assert (result.chain.object, result.refusal) == (name, Refusal.NO_TARGET)


def test_a_thing_with_no_grip_is_answered_whole(model, observation):
    result = model.ground(observation, "Pick up the saucer")
    (target,) = result.instances
    assert (result.chain.part, target.graspable) == ("whole", True) and result.mask.sum() > 20_000


@pytest.mark.parametrize(
    ("words", "expected"),
    [("the blue cup", [1]), ("the top cup", [0]), ("a cup, but not the blue one", [0]), ("the green cup", [])],
)
def test_only_the_cups_that_fit_are_returned(model, pair, words, expected):
    assert rows(model.ground(pair, f"Hand me {words}")) == expected


def test_an_ambiguity_is_resolved_by_a_reply_or_an_id(model, pair):
    both = model.ground(pair, "Hand me the cup")
    assert both.ambiguous and sorted(rows(both)) == [0, 1]
    blue = model.ground(pair, "the blue one", follows=both)
    assert (rows(blue), blue.ambiguous, blue.chain) == ([1], False, both.chain)
    assert rows(model.ground(pair, "no, the other", follows=blue)) == [0]
    by_id = model.ground_chain(pair, Chain("cup", "grasp", "handle"), blue.instances[0].object.id)
    assert iou(by_id.mask, blue.mask) == 1


def test_a_camera_on_its_side_gets_the_upright_answer_and_the_same_ids(model, observation, coffee):
    turned = model.observe(np.rot90(coffee), Context(), earlier=observation)
    assert turned.turns == 3 and [o.id for o in turned.objects] == [o.id for o in observation.objects]
    assert iou(model.ground(turned, DRINK).mask, np.rot90(model.ground(observation, DRINK).mask)) > 0.95


def test_a_taught_cup_is_told_from_its_twin_and_changes_no_other_answer(model, observation, pair, coffee):
    before = model.ground(observation, DRINK)
    cup = next(thing for thing in observation.objects if thing.name == "cup")
    model.teach("Anna's mug", coffee, box=cup.box, parts={"ear": before.mask}, purpose="my morning fix")
    try:
        for words in "bring me annas mug", "I need my morning fix", "Where is the ear of Anna's mug?":
            assert rows(result := model.ground(pair, words)) == [0], words
        assert iou(result.mask[:400], before.mask) > 0.5
        assert model.ground(pair, "Don't touch Anna's mug").refusal is Refusal.NOT_A_REQUEST
        after = model.ground(observation, DRINK)
        assert (after.confidence, iou(after.mask, before.mask)) == (before.confidence, 1)
        with pytest.raises(InputError, match="taken by another object"):
            model.teach("Anna's mug", coffee, box=(500, 20, 90, 90))
    finally:
        model.forget("Anna's mug")
    assert not model.ground(pair, "bring me annas favourite").found


def test_given_a_context_only_the_crops_that_matter_are_read_and_nothing_else_changes(model, observation, coffee):
    crops = []
    with model.network.namer.register_forward_hook(lambda _, inputs, looks: crops.extend(looks)):
        glanced = model.observe(coffee, observation.context, turns=0)
        assert not crops
        result = model.ground(glanced, "Where is the spoon?")
    expected = model.ground(observation, "Where is the spoon?")
    wider = glanced.view.listing.survey._surroundings
    assert 0 < len(crops) - len(wider) < len(observation.view.regions)
    assert (result.confidence, iou(result.mask, expected.mask)) == (expected.confidence, 1)
    assert result.instances[0].object == expected.instances[0].object and glanced.objects == observation.objects


def test_a_callback_may_ask_for_objects_that_are_not_read_yet(model, observation, coffee):
    glanced, seen = model.observe(coffee, Context()), []
    model.ground(glanced, DRINK, on_level=lambda *_: seen.append(glanced.objects))
    assert seen[0] == observation.objects

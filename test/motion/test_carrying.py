"""An answer is brought to a later frame, or given up if it may no longer be right."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from rooms import HAND, PATTERNED, PLAIN, RADIUS, disc, frame, is_on, whole

from segworld_core import Chain, Instance, Result, SceneObject
from segworld_core.language.request import Option, Qualifier, Request
from segworld_core.motion.carrying import carry
from segworld_core.motion.comparisons import is_comparison
from segworld_core.motion.warping import trimmed, union

MUG, OTHER = (PATTERNED, 200, 120), (PLAIN, 60, 60)
PANS = range(0, 100, 10)


def thing_at(x, y):
    return SceneObject(x, "mug", (x - RADIUS, y - RADIUS, 2 * RADIUS, 2 * RADIUS), 0.8)


def part_of(thing, mask=None):
    _, x, y = thing
    mask, corner = trimmed(disc(x, y) if mask is None else mask)
    return Instance((*corner, *mask.shape[::-1]), mask, (x, y), 0.9, thing_at(x, y), graspable=True)


def answer(*parts, **fields):
    return Result(Chain("mug"), union(parts, frame().shape), 0.9, parts, **fields)


def panned(*things, then=None, at=5, pans=PANS):
    """From the frame `at` on, the things are those of `then`."""
    return [frame(*(things if then is None or i < at else then), pan=pan) for i, pan in enumerate(pans)]


def carried(result, frames):
    return carry(result, frames[0], frames, frames[-1])


def test_the_mask_pixel_and_boxes_move_with_the_camera_and_the_rest_stays():
    result = carried(answer(part_of(MUG)), panned(MUG))
    (part,) = result.instances
    assert is_on(part, 110, 120) and np.array_equal(result.mask, whole(part)) and disc(110, 120, 5)[part.pixel[::-1]]
    assert part.object.box == pytest.approx(thing_at(110, 120).box, abs=1)
    assert (part.object.id, part.confidence, part.graspable, result.chain.object) == (200, 0.9, True, "mug")


def test_small_copies_lead_the_way_to_a_mask_of_full_size():
    frames, mask = panned(MUG), cv2.resize(disc(200, 120).astype(np.uint8), None, fx=8, fy=8) > 0
    first, last = (cv2.resize(rgb, None, fx=8, fy=8) for rgb in (frames[0], frames[-1]))
    large = replace(answer(), instances=(replace(part_of(MUG, mask), object=None),))
    moved = carry(large, first, frames, last).mask
    assert (moved ^ np.roll(mask, -90 * 8, axis=1)).sum() < 0.05 * mask.sum()


@pytest.mark.parametrize("at", [5, 9], ids=["on the way", "in the last frame"])
@pytest.mark.parametrize("other", [None, PATTERNED[..., ::-1], PATTERNED[::-1, ::-1], PLAIN, HAND])
def test_a_target_that_was_taken_away_or_swapped_gives_up_the_answer(other, at):
    kept = PLAIN, 260, 190
    then = [kept] if other is None else [kept, (other, 200, 120)]
    assert carried(answer(part_of(MUG), part_of(kept)), panned(MUG, kept, then=then, at=at)) is None


def test_the_same_handle_on_another_object_is_not_the_target():
    other, handle = PATTERNED[::-1, ::-1].copy(), disc(200, 120) & disc(218, 120, 10)
    other[:, 26:] = PATTERNED[:, 26:]
    result = answer(part_of(MUG, handle))
    moved = whole(carried(result, panned(MUG)).instances[0])
    assert (moved ^ np.roll(handle, -90, axis=1)).sum() < 0.2 * handle.sum()
    assert carried(result, panned(MUG, then=[(other, 200, 120)])) is None


def test_a_target_that_was_hidden_on_the_way_may_have_been_swapped():
    frames = panned(MUG)
    frames[5] = frame((HAND, 200, 120), pan=PANS[5])
    assert carried(answer(part_of(MUG)), frames) is None


def test_a_twin_does_not_stand_in_for_a_target_that_was_taken():
    twin = PATTERNED, 250, 120
    assert carried(answer(part_of(MUG)), panned(MUG, twin, then=[twin])) is None


def test_a_target_that_leaves_the_view_is_dropped_unless_it_is_the_last_or_a_question_names_it():
    frames, both = panned(MUG, OTHER), answer(part_of(OTHER), part_of(MUG))
    (part,) = carried(both, frames).instances
    assert is_on(part, 110, 120)
    assert carried(answer(part_of(OTHER)), frames) is None
    assert carried(replace(both, question="The red one or the blue one?"), frames) is None


def test_a_part_that_the_edge_had_cut_needs_a_new_outline_once_the_rest_shows():
    cut = PATTERNED, 315, 120
    assert carried(answer(part_of(cut)), panned(cut, pans=[0, 1, 2]))
    assert carried(answer(part_of(cut)), panned(cut, pans=range(0, 40, 4))) is None


def test_alternatives_move_too_and_one_that_is_gone_is_dropped():
    kept, taken = (PATTERNED[::-1], 260, 190), (PLAIN, 260, 50)
    result = answer(part_of(MUG), alternatives=(thing_at(260, 50), thing_at(260, 190)))
    (other,) = carried(result, panned(MUG, kept, taken, then=[MUG, kept])).alternatives
    assert other.box == pytest.approx(thing_at(170, 190).box, abs=2)


def wish(**logits):
    return {"options": tuple(Option(0, Chain(name), logit) for name, logit in logits.items())}


@pytest.mark.parametrize(
    ("request_fields", "compares"),
    [
        ({}, False),
        ({"qualifiers": (Qualifier("colour", "red"), Qualifier("not-object", "glass"))}, False),
        ({"qualifiers": (Qualifier("colour", "red"), Qualifier("left", "leftmost"))}, True),
        ({"qualifiers": (Qualifier("beside", "next to", ("sink",)),)}, True),
        (wish(mug=3.0, bowl=0.5), False),
        (wish(glass=3.5, mug=3.0), False),
        (wish(glass=3.5, mug=0.5), True),
    ],
)
def test_places_neighbours_and_makeshifts_are_comparisons(request_fields, compares):
    result = answer(part_of(MUG), request=Request(Chain("mug"), **request_fields))
    assert is_comparison(result) is compares
    assert is_comparison(replace(result, question="Which one?"))

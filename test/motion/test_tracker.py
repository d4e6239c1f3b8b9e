import subprocess
import sys

import cv2
import numpy as np
import pytest
from rooms import BARE, HAND, HEIGHT, PATTERNED, PLAIN, ROOM, WIDTH, disc, frame, is_on, whole

from segworld_core import InputError, Instance, SceneObject, Tracker

KINDS = pytest.mark.parametrize(
    ("thing", "room"), [(PATTERNED, ROOM), (PLAIN, ROOM), (PLAIN, BARE)], ids=["patterned", "plain", "bare"]
)


def wait(tracker, rgb, count=8):
    return [tracker.update(rgb) for _ in range(count)]


@KINDS
def test_a_moved_thing_is_followed_while_the_exposure_drifts(thing, room):
    tracker = Tracker(frame((thing, 60, 80), room=room), disc(60, 80))
    for step in range(1, 20):
        x, y = 60 + 10 * step, 80 + 4 * step
        assert is_on(tracker.update(frame((thing, x, y), room=room, gain=1 - 0.015 * step)), x, y)


@KINDS
def test_a_passing_hand_is_never_the_target_and_the_thing_is_regained(thing, room):
    tracker, seen = Tracker(frame((thing, 160, 120), room=room), disc(160, 120)), []
    for x in range(100, 250, 5):
        seen.append(tracker.update(frame((thing, 160, 120), (HAND, x, 120), room=room)))
        if seen[-1]:
            assert (disc(160, 120) & ~disc(x, 120, 35))[seen[-1].pixel[::-1]]
            assert (whole(seen[-1]) & disc(x, 120, 35)).sum() < 0.15 * seen[-1].mask.sum()
    assert None in seen and is_on(seen[-1], 160, 120)


@KINDS
def test_a_thing_taken_away_is_lost_until_it_is_put_down_elsewhere(thing, room):
    tracker = Tracker(frame((thing, 80, 80), room=room), disc(80, 80))
    assert not any(wait(tracker, frame(room=room)))
    assert is_on(wait(tracker, frame((thing, 240, 170), room=room))[-1], 240, 170)


@KINDS
@pytest.mark.parametrize("x", [124, 240])
def test_a_twin_is_not_taken_for_the_thing(thing, room, x):
    twin = (thing, x, 80)
    tracker = Tracker(frame((thing, 80, 80), twin, room=room), disc(80, 80))
    assert not any(wait(tracker, frame(twin, room=room)))
    assert not any(wait(tracker, frame((thing, 200, 180), room=room)))  # which of the two is this?
    assert is_on(wait(tracker, frame(twin, (thing, 150, 180), room=room))[-1], 150, 180)


def test_a_twin_that_came_later_is_known_too_and_stays_known_after_a_correction():
    thing, twin = (PATTERNED, 80, 80), (PATTERNED, 240, 150)
    tracker = Tracker(frame(thing), disc(80, 80))
    assert is_on(tracker.update(frame(thing, twin)), 80, 80)
    assert not any(wait(tracker, frame(twin)))
    tracker.correct(frame(thing, (HAND, 240, 150)), disc(80, 80))
    assert not any(wait(tracker, frame(twin)))


@pytest.mark.parametrize("other", [PATTERNED[..., ::-1], PATTERNED[::-1, ::-1], HAND], ids=["hue", "pattern", "hand"])
def test_another_thing_in_its_place_is_not_the_thing(other):
    assert not any(wait(Tracker(frame((PATTERNED, 80, 80)), disc(80, 80)), frame((other, 80, 80))))


def test_panning_away_to_a_twin_and_back_finds_only_the_thing():
    things = (PATTERNED, 100, 120), (PATTERNED, 520, 120)
    tracker = Tracker(frame(*things), disc(100, 120))
    for pan in [*range(20, 340, 20), *range(340, -1, -20)]:
        seen = tracker.update(frame(*things, pan=pan))
        assert seen is None or disc(100 - pan, 120)[seen.pixel[::-1]]
    assert is_on(seen, 100, 120)


def test_the_mask_grows_and_turns_with_an_approach():
    rgb, bar = frame((PATTERNED, 160, 120)), disc(160, 120) & disc(160, 135)
    tracker = Tracker(rgb, bar)
    for step in range(1, 25):
        motion = cv2.getRotationMatrix2D((150, 120), 2 * step, 1.04**step)
        seen = whole(tracker.update(cv2.warpAffine(rgb, motion, (WIDTH, HEIGHT), borderMode=cv2.BORDER_REFLECT)))
    truth = cv2.warpAffine(bar.astype(np.uint8), motion, (WIDTH, HEIGHT)) > 0
    assert (seen & truth).sum() > 0.85 * (seen | truth).sum()


def test_a_correction_made_on_an_old_frame_catches_up_and_keeps_the_object():
    mug, things = SceneObject(3, "mug", (0, 0, 1, 1), 0.9), [(PATTERNED, 200, 120)]
    tracker = Tracker(frame(*things), disc(210, 120, 10))
    tracker.correct(frame(*things), Instance((180, 100, 41, 41), disc(20, 20)[:41, :41], (200, 120), 0.5, mug, True))
    seen = tracker.update(frame(*things, pan=130))
    assert is_on(seen, 70, 120) and seen.object == mug and seen.graspable and 0.4 < seen.confidence <= 0.5


def test_a_large_frame_gives_a_mask_of_its_own_size():
    large = [cv2.resize(frame((PATTERNED, x, 80)), None, fx=6, fy=6) for x in (80, 86)]
    seen = Tracker(large[0], cv2.resize(disc(80, 80).astype(np.uint8), None, fx=6, fy=6)).update(large[1])
    assert seen.box == pytest.approx((67 * 6, 61 * 6, 39 * 6, 39 * 6), abs=4)


def test_a_covered_lens_and_a_frame_of_another_size_show_nothing():
    rgb = frame((PATTERNED, 80, 80))
    tracker = Tracker(rgb, disc(80, 80))
    assert not any(wait(tracker, np.zeros_like(rgb))) and tracker.update(rgb[:200]) is None
    assert is_on(wait(tracker, rgb)[-1], 80, 80)


@pytest.mark.parametrize("where", [np.s_[5:6, 7:8], np.s_[:, :], np.s_[0:1, :], np.s_[-3:, -3:]])
@pytest.mark.parametrize("size", [(9, 9), (HEIGHT, WIDTH)])
def test_any_mask_is_either_followed_in_place_or_lost(where, size):
    rgb, mask = frame()[: size[0], : size[1]], np.zeros(size, bool)
    mask[where] = True
    assert all(seen is None or mask[seen.pixel[::-1]] for seen in wait(Tracker(rgb, mask), rgb, 2))


@pytest.mark.parametrize(("mask", "reason"), [(disc(0, 0, 0), "empty"), (disc(9, 9)[:50], "shape")])
def test_an_unusable_mask_is_refused(mask, reason):
    with pytest.raises(InputError, match=reason):
        Tracker(frame(), mask)


def test_tracking_needs_no_torch():
    code = "import sys; from segworld_core import Tracker; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_mask_that_does_not_fill_its_instances_box_is_refused():
    with pytest.raises(InputError, match="its box"):
        Tracker(frame(), Instance((10, 10, 30, 30), np.ones((20, 20), bool), (15, 15), 1.0))

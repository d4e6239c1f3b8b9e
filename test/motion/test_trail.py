"""What a trail makes of a still camera, a moving one, and a television."""

import numpy as np
import pytest
from rooms import BARE, PATTERNED, PLAIN, ROOM, frame, texture

from segworld_core.imaging.change import Thumbnail
from segworld_core.motion.trail import Trail

SCREEN = (240, 10, 70, 50)  # x, y, width, height
FILM = texture(3, (50, 1000), 12, (120, 120, 120), 70).clip(0, 255)


def with_film(rgb, tick):
    x, y, width, height = SCREEN
    rgb[y : y + height, x : x + width] = FILM[:, 6 * tick : 6 * tick + width]
    return rgb


def trail_of(frames):
    """With the last thumbnail. The looks are a second apart."""
    trail = Trail()
    for time, rgb in enumerate(frames):
        trail.add(time, last := Thumbnail(rgb))
    return trail, last


@pytest.mark.parametrize("room", [ROOM, BARE], ids=["patterned", "bare"])
def test_a_film_is_restless_and_no_motion_of_the_camera(room):
    trail, last = trail_of(with_film(frame((PLAIN, 80, 120), room=room), tick) for tick in range(12))
    for restless in (trail.restless(last), trail.restless(last, just_now=True)):
        assert restless[last.cells_in(SCREEN)].all() and not restless[last.cells_in((0, 0, 220, 240))].any()
    assert not (trail.is_astir or trail.camera_moved(0))


def test_a_screen_that_stands_still_stops_being_restless():
    films = [with_film(frame(), min(tick, 12)) for tick in range(20)]
    trail, last = trail_of(films[:16])
    assert not trail.restless(last, just_now=True).any()
    trail, last = trail_of(films)
    assert not trail.restless(last).any()


def test_a_place_where_things_come_and_go_is_not_restless():
    trail, last = trail_of(frame(*[(PATTERNED, 80, 80)] * (tick // 2 % 2)) for tick in range(20))
    assert not (trail.restless(last).any() or trail.is_astir)


def test_flicker_all_over_the_frame_is_not_restless():
    trail, last = trail_of(frame(room=texture(tick, ROOM.shape[:2], 12, (120, 120, 120), 50)) for tick in range(12))
    assert not trail.restless(last).any()


def test_a_light_that_goes_on_and_off_is_no_motion():
    assert not trail_of(frame(gain=0.2 + 0.8 * (tick % 2)) for tick in range(8))[0].is_astir


def test_a_passer_by_and_the_place_that_they_left_are_motion_but_a_thing_put_down_meanwhile_is_not():
    frames = [frame((PLAIN, 30 + 20 * tick, 200)) for tick in range(12)]
    trail, last = trail_of(frames)
    seen = Thumbnail(frames[4])
    assert trail.is_motion(seen.changed_cells(last), since=4)
    assert not trail.is_motion(seen.changed_cells(Thumbnail(frame((PLAIN, 250, 200), (PATTERNED, 80, 60)))), since=4)


def test_a_pan_is_astir_until_it_stops_and_its_frames_are_kept():
    trail, last = trail_of(frame(pan=8 * tick) for tick in range(8))
    assert trail.is_astir and trail.camera_moved(0) and len(trail.between(0, 7, last)) == 6
    for time in range(8, 16):
        trail.add(time, last)
    assert not (trail.is_astir or trail.camera_moved(7)) and len(trail.between(7, 16, last)) == 2


def test_a_trail_is_bounded_and_says_when_it_no_longer_reaches_back():
    still = np.zeros((24, 32, 3), np.uint8)
    assert trail_of([still] * 10)[0].start_after(-5) is None
    trail, last = trail_of([still] * 200)
    assert trail.start_after(100) and trail.start_after(150) is None and len(trail.between(-1, 200, last)) < 20


def test_a_frame_of_another_size_starts_a_new_trail():
    trail, last = trail_of([*(with_film(frame(), tick) for tick in range(12)), frame()[:200]])
    assert not trail.restless(last).any() and not trail.between(0, 12, last)


def test_a_pan_loses_its_share_of_the_view_and_a_pan_back_regains_it():
    wall = texture(5, (240, 480), 12, (120, 120, 120), 70).clip(0, 255).astype(np.uint8)
    there = [wall[:, pan : pan + 320] for pan in range(0, 129, 16)]
    assert trail_of(there)[0].share_kept(0) == pytest.approx(0.6, abs=0.05)
    assert trail_of(there + there[::-1])[0].share_kept(0) == pytest.approx(1, abs=0.05)

from pathlib import Path

import cv2
import numpy as np
import pytest

from segworld_core import Instance
from segworld_core.imaging.change import Change, Thumbnail
from segworld_core.imaging.images import read_image

COFFEE = read_image(Path(__file__).parents[1] / "data/coffee.jpg")
SIZES = [(160, 120), (640, 480), (1280, 720), (1920, 1080), (333, 517)]


def change(before, after, **options):
    return Thumbnail(before).change_to(Thumbnail(after), **options)


def shot(rgb, sigma=0, gain=1.0, seed=0):
    noise = np.random.default_rng(seed).standard_normal(rgb.shape, np.float32)
    return (rgb * np.float32(gain) + sigma * noise).clip(0, 255).astype(np.uint8)


def with_patch(rgb, x, y, side, shade):
    rgb = rgb.copy()
    rgb[y : y + side, x : x + side] = shade
    return rgb


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("sigma", [2, 10])
def test_sensor_noise_is_no_change(size, sigma):
    scene = cv2.resize(COFFEE, size)
    assert change(shot(scene, sigma, seed=1), shot(scene, sigma, seed=2)) is Change.NONE


def test_flicker_and_compression_are_no_change():
    assert change(COFFEE, shot(COFFEE, gain=0.94)) is Change.NONE
    packed = [cv2.imencode(".jpg", shot(COFFEE, 4, seed=seed), [cv2.IMWRITE_JPEG_QUALITY, 75])[1] for seed in (1, 2)]
    assert change(*(cv2.imdecode(jpeg, cv2.IMREAD_COLOR) for jpeg in packed)) is Change.NONE


@pytest.mark.parametrize("size", SIZES)
def test_a_small_object_moving_by_half_its_size_is_a_change(size):
    scene, side = np.full((*size[::-1], 3), 120, np.uint8), max(6, max(size) // 80)
    before, after = (with_patch(scene, 50 + shift, 61, side, 180) for shift in (0, side // 2))
    assert change(shot(before, 3, seed=1), shot(after, 3, seed=2)) is Change.PARTIAL


def test_a_change_of_hue_alone_is_a_change():
    assert (
        change(with_patch(COFFEE, 9, 9, 12, (200, 0, 0)), with_patch(COFFEE, 9, 9, 12, (0, 102, 0))) is Change.PARTIAL
    )


def test_the_threshold_sets_what_counts():
    grey = np.full((480, 640, 3), 120, np.uint8)
    faint = with_patch(grey, 100, 100, 40, 132)
    assert (change(grey, faint), change(grey, faint, threshold=20)) == (Change.PARTIAL, Change.NONE)


def shaken(rgb, pixels):
    shift = np.float32([[1, 0, pixels], [0, 1, -0.6 * pixels]])
    return cv2.warpAffine(rgb, shift, rgb.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


@pytest.mark.parametrize(
    ("pixels", "gain"), [(0.25, 1), (1, 1), (0, 1.05), (0, 1.25), (0, 0.8), (0.5, 1.1), (0, (1.04, 1, 0.95))]
)
def test_shake_exposure_and_white_balance_are_no_change(pixels, gain):
    assert change(shot(COFFEE, 2, seed=1), shot(shaken(COFFEE, pixels), 2, gain, seed=2)) is Change.NONE


@pytest.mark.parametrize("light", [1, 0.5, 0.2])
@pytest.mark.parametrize("gain", [0.7, 0.85, 1, 1.2, 1.5])
def test_a_faint_object_that_goes_is_a_change_in_any_light_and_at_any_exposure(light, gain):
    empty = with_patch(COFFEE, 20, 20, 90, 150)
    before, after = shot(with_patch(empty, 50, 50, 30, 175), 1, light), shot(shaken(empty, 0.25), 1, light * gain, 2)
    assert change(before, after) is not Change.NONE


def test_a_part_too_faint_for_the_threshold_is_still_missed_when_it_goes():
    empty = with_patch(COFFEE, 20, 20, 90, 150)
    scene, part = with_patch(empty, 50, 50, 30, 155), Instance((50, 50, 30, 30), np.ones((30, 30), bool), (65, 65), 1)
    before, still, gone = (
        Thumbnail(shot(rgb, 2, 1 + seed / 20, seed)) for seed, rgb in enumerate([scene, scene, empty])
    )
    assert before.change_to(gone) is Change.NONE
    assert before.parts_remain_in(still, (part,)) and not before.parts_remain_in(gone, (part,))


def test_a_nudged_camera_keeps_its_view():
    assert change(COFFEE[:, 4:], COFFEE[:, :-4]) is Change.PARTIAL


@pytest.mark.parametrize("other", [COFFEE[::-1, ::-1], COFFEE // 8, COFFEE[:300]], ids=["turned", "dark", "resized"])
def test_another_view_is_a_whole_change(other):
    assert change(COFFEE, other) is Change.WHOLE


@pytest.mark.parametrize("shape", [(1, 1, 3), (1, 500, 3), (3, 2, 3)])
def test_tiny_frames_compare(shape):
    black = np.zeros(shape, np.uint8)
    assert (change(black, black), change(black, black + 200)) == (Change.NONE, Change.WHOLE)

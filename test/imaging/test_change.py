from pathlib import Path

import cv2
import numpy as np
import pytest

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


def test_a_nudged_camera_keeps_its_view():
    assert change(COFFEE[:, 4:], COFFEE[:, :-4]) is Change.PARTIAL


@pytest.mark.parametrize("other", [COFFEE[::-1, ::-1], COFFEE // 8, COFFEE[:300]], ids=["turned", "dark", "resized"])
def test_another_view_is_a_whole_change(other):
    assert change(COFFEE, other) is Change.WHOLE


@pytest.mark.parametrize("shape", [(1, 1, 3), (1, 500, 3), (3, 2, 3)])
def test_tiny_frames_compare(shape):
    black = np.zeros(shape, np.uint8)
    assert (change(black, black), change(black, black + 200)) == (Change.NONE, Change.WHOLE)

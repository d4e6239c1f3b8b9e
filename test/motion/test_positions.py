import cv2
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from segworld_core.motion.positions import MAX_POINTS, Intrinsics, NoPosition, position_of

CAMERA = Intrinsics(600, 610, 322, 236)
LENSES = [
    Intrinsics(600, 610, 322, 236, (-0.3, 0.1, 0.002, -0.001, 0.0)),
    Intrinsics(500, 500, 318, 243, (0.5, -2.6, 0.0007, -0.0002, 1.5, 0.4, -2.4, 1.4), "rational_polynomial"),
    Intrinsics(290, 290, 320, 240, (-0.01, 0.04, -0.04, 0.007), "equidistant"),
    CAMERA,
]
ROWS, COLUMNS = np.mgrid[:480, :640]


def project(camera, points):
    """OpenCV's forward model, against which the inverse is checked."""
    matrix = np.array([[camera.fx, 0, camera.cx], [0, camera.fy, camera.cy], [0, 0, 1]], float)
    function = cv2.fisheye.projectPoints if camera.model == "equidistant" else cv2.projectPoints
    lens = np.array(camera.distortion or [0.0] * 4)
    return function(np.array(points, float).reshape(-1, 1, 3), np.zeros(3), np.zeros(3), matrix, lens)[0].reshape(-1, 2)


def disc(x, y, radius):
    return np.hypot(COLUMNS - x, ROWS - y) <= radius


@settings(max_examples=30)
@given(st.sampled_from(LENSES), st.floats(-0.45, 0.45), st.floats(-0.33, 0.33), st.floats(0.2, 1.5))
def test_a_point_is_recovered_within_five_millimetres_through_any_lens(camera, slope_x, slope_y, z):
    point = (slope_x * z, slope_y * z, z)
    mask = disc(*project(camera, [point])[0], 8)
    location = position_of(mask, (0, 0), np.where(mask, z, z + 0.3), camera)
    assert np.linalg.norm(location.position - point) <= 0.005
    assert np.abs(project(camera, location.points) - np.argwhere(mask)[:, ::-1]).max() < 0.05


@settings(max_examples=30)
@given(st.floats(-1, 1), st.floats(-1, 1), st.integers(0, 2**32 - 1))
@example(1, 0, 290)  # holes notch the edge
@example(1, 1, 290)  # the far corner's depths are sparse
def test_a_noisy_slanted_surface_with_holes_is_kept_whole(tilt_x, tilt_y, seed):
    rng = np.random.default_rng(seed)
    plane = 0.7 / (1 - tilt_x * (COLUMNS - 322) / 600 - tilt_y * (ROWS - 236) / 610)
    depth = plane + rng.normal(0, 0.002, plane.shape)
    holes = rng.random(plane.shape) < 0.2
    depth[holes] = rng.choice([0, np.nan, np.inf, -np.inf], holes.sum())
    location = position_of(np.ones((41, 201), bool), (222, 216), depth, CAMERA)
    assert np.linalg.norm(location.position - (0, 0, 0.7)) <= 0.005
    assert len(location.points) > 0.75 * 41 * 201


@settings(max_examples=30)
@given(st.integers(3, 10), st.floats(0.03, 1.0), st.integers(0, 2**32 - 1))
def test_the_position_is_on_a_curved_handle_not_in_its_hole_or_on_the_table(thickness, gap, seed):
    rng = np.random.default_rng(seed)
    handle = disc(300, 200, 40) & ~disc(300, 200, 40 - thickness) & (COLUMNS > 290)
    mask = cv2.dilate(handle.astype(np.uint8), np.ones((7, 7))).astype(bool)
    depth = np.where(handle, 0.5, 0.5 + gap) + rng.normal(0, 0.001, handle.shape)
    flying = mask & ~handle & (rng.random(handle.shape) < 0.03)
    depth[flying] = rng.uniform(0.5, 0.5 + gap, flying.sum())
    location = position_of(mask, (0, 0), depth, CAMERA)
    assert handle[location.pixel[::-1]] and location.position[2] == pytest.approx(0.5, abs=0.005)
    assert np.quantile(location.points[:, 2], 0.95) < 0.515


def test_a_long_table_seen_at_a_slant_is_one_surface():
    depth = 1 / (1 + 2.4 * (ROWS - 236) / 610)
    location = position_of(np.ones((301, 301), bool), (172, 86), depth, CAMERA)
    assert location.pixel == (322, 236) and np.ptp(location.points[:, 2]) > 1.8


def test_a_line_of_pixels_that_runs_off_the_part_is_not_one_surface():
    location = position_of(np.ones((1, 100), bool), (300, 200), np.where(COLUMNS < 330, 0.5, 0.6), CAMERA)
    assert location.points[:, 2] == pytest.approx(0.5)


def test_a_stray_blob_is_left_out_even_if_it_is_nearer():
    part, blob = disc(300, 200, 20), disc(400, 300, 12)
    location = position_of(part | blob, (0, 0), np.where(blob, 0.3, 0.8), CAMERA)
    assert location.pixel == (300, 200) and len(location.points) == part.sum()


@pytest.mark.parametrize("missing", [0, np.nan])
@pytest.mark.parametrize(("edge", "most_off"), [(275, 0), (285, 0), (298, 5)])
def test_the_position_stays_put_while_the_edge_of_the_depth_crosses_the_part(missing, edge, most_off):
    x, y = position_of(disc(300, 200, 30), (0, 0), np.where(edge > COLUMNS, missing, 0.8), CAMERA).pixel
    assert np.hypot(x - 300, y - 200) <= most_off and x >= edge + 4


def test_missing_depth_beside_a_handle_does_not_draw_the_position_off_it():
    handle = (abs(COLUMNS - 300) <= 5) & (abs(ROWS - 200) <= 40)
    mask = (COLUMNS >= 288) & (COLUMNS <= 306) & (abs(ROWS - 200) <= 40)
    location = position_of(mask, (0, 0), np.where(handle, 0.5, np.where(COLUMNS < 300, 0, 0.9)), CAMERA)
    assert abs(location.pixel[0] - 300) <= 3 and location.position[2] == pytest.approx(0.5)


def test_a_glass_is_not_placed_on_the_table_that_shows_around_it():
    with pytest.raises(NoPosition, match="transparent"):
        position_of(disc(300, 200, 30), (0, 0), np.where(disc(300, 200, 20), 0, 0.9), CAMERA)


def test_scattered_depths_are_no_position():
    with pytest.raises(NoPosition, match="scattered"):
        position_of(disc(300, 200, 30), (0, 0), np.exp(np.random.default_rng(0).uniform(-1, 2, (480, 640))), CAMERA)


def test_a_large_part_gives_a_bounded_cloud():
    assert MAX_POINTS / 2 < len(position_of(ROWS >= 0, (0, 0), np.ones((480, 640)), CAMERA).points) <= MAX_POINTS


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ((0, 0, 0, 0), "not calibrated"),
        ((600, 600, np.nan, 0), "not calibrated"),
        ((1, 1, 1, 1, (0.1,), "fov"), "'fov'"),
    ],
)
def test_an_unusable_calibration_is_refused(values, reason):
    with pytest.raises(NoPosition, match=reason):
        Intrinsics(*values)


@pytest.mark.parametrize(
    "lens",
    [(-0.25, 0, 0, 0, 0), (-0.25, 0.03, 0, 0, 0), (-0.35, 0.15, 0.001, 0, -0.03), (0.3, 0.2, 0, 0), (-0.4, 0.09, 0, 0)],
)
@pytest.mark.parametrize("focal", [300, 380, 520])
def test_a_wide_lens_gives_a_position_within_a_pixel_or_none(lens, focal):
    camera, depth, placed = Intrinsics(focal, focal, 320, 240, lens), np.ones((480, 640)), 0
    for share in np.linspace(0, 1, 12):
        try:
            location = position_of(
                np.ones((7, 7), bool), (int(316 + 317 * share), int(236 + 237 * share)), depth, camera
            )
        except NoPosition as reason:
            assert "calibration does not hold" in str(reason) and share > 0.4
        else:
            assert np.abs(project(camera, [location.position]) - location.pixel).max() < 0.1
            assert location.position[0] > -0.01 and len(location.points) == 49
            placed += 1
    assert placed == 12 or lens[0] < 0


@pytest.mark.parametrize("count", [5, 8, 14])
def test_zeros_after_a_model_s_coefficients_change_nothing(count):
    fisheye, pixel = LENSES[2], np.array([[600, 50]])
    padded = Intrinsics(290, 290, 320, 240, fisheye.distortion + (0.0,) * (count - 4), "equidistant")
    assert np.array_equal(padded.deproject(pixel, np.ones(1)), fisheye.deproject(pixel, np.ones(1)))
    with pytest.raises(NoPosition, match="not supported"):
        Intrinsics(290, 290, 320, 240, (0.1,) * count, "equidistant")

import cv2
import numpy as np
import pytest

from segworld_core import Chain, InputError
from segworld_core.motion.directions import is_pulled, normal_of, pull_direction
from segworld_core.motion.grasps import Grasp, Gripper, NoGrasp, grasps_of
from segworld_core.motion.positions import Intrinsics, NoPosition, position_of

CAMERA = Intrinsics(400, 400, 160, 120)
# The camera looks at the origin of the plane z = 0, a table or a door, from 0.55 m and 25° off its normal.
AXES = cv2.Rodrigues(np.array([np.radians(-155), 0, 0]))[0]
EYE = -0.55 * AXES[:, 2]
UP = AXES[2]
BAR = ((-0.06, -0.015, 0), (0.06, 0.015, 0.03))
HANDLE = ((-0.06, -0.008, 0.04), (0.06, 0.008, 0.055))


def view(*boxes, camera=CAMERA):
    """The arguments of `grasps_of` for the first of some boxes, each given by two corners."""
    pixels = np.dstack(np.meshgrid(np.arange(320), np.arange(240))).reshape(-1, 2)
    rays = camera.deproject(pixels, np.ones(len(pixels))) @ AXES.T + 1e-9
    depths = []
    for corners in [*boxes, ((-9, -9, -1), (9, 9, 0))]:
        crossings = (np.array(corners)[:, None] - EYE) / rays
        enter, leave = crossings.min(axis=0).max(axis=1), crossings.max(axis=0).min(axis=1)
        depths.append(np.where(enter < leave, enter, np.inf).reshape(240, 320))
    mask = np.argmin(depths, axis=0) == 0
    x, y, width, height = cv2.boundingRect(mask.astype(np.uint8))
    depth = np.min(depths, axis=0) + np.random.default_rng(0).normal(0, 0.001, mask.shape)
    return mask[y : y + height, x : x + width], (x, y), depth, camera


def body(grasp, gripper):
    """Points throughout the gripper, in the world."""
    cube = np.stack(np.meshgrid(*[np.linspace(-0.5, 0.5, 7)] * 3), axis=-1).reshape(-1, 3)
    points = np.vstack([centre + cube * size for centre, size in gripper.boxes(grasp.opening)])
    return EYE + (grasp.position + points @ grasp.rotation.T) @ AXES.T


def assert_clear(grasps, boxes, gripper=Gripper()):  # noqa: B008
    for grasp in grasps:
        points = body(grasp, gripper)
        assert points[:, 2].min() > 0 and grasp.width < grasp.opening <= gripper.opening
        assert not any(((points > low) & (points < high)).all(axis=1).any() for low, high in boxes)


@pytest.mark.parametrize("camera", [CAMERA, Intrinsics(400, 400, 100, 90, (-0.2, 0.05, 0, 0))])
def test_a_bar_is_grasped_across_its_middle_in_the_axes_of_rep_120(camera):
    grasps = grasps_of(*view(BAR, camera=camera))
    best, axes = grasps[0], AXES @ grasps[0].rotation
    assert np.abs(EYE + AXES @ best.position - (0, 0, 0.015)).max() < 0.015
    assert axes[2, 0] < -0.8 and abs(axes[1, 1]) > 0.98 and np.linalg.det(axes) == pytest.approx(1, abs=1e-4)
    assert best.width == pytest.approx(0.03, abs=0.005)
    assert len(grasps) == 5 and [g.quality for g in grasps] == sorted((g.quality for g in grasps), reverse=True)
    assert_clear(grasps, [BAR])


def test_a_tall_box_is_grasped_across_its_top_though_the_far_finger_is_hidden():
    cereal = ((-0.08, -0.028, 0), (0.08, 0.028, 0.16))
    grasps = grasps_of(*view(cereal))
    assert abs((EYE + AXES @ grasps[0].position)[0]) < 0.025 and grasps[0].width == pytest.approx(0.056, abs=0.006)
    assert_clear(grasps, [cereal])


def test_a_bowl_that_is_too_wide_is_grasped_across_its_leaning_wall():
    *_, table, camera = view(((0, 0, -0.01), (0.01, 0.01, 0.0001)))
    angle, height = (grid.ravel() for grid in np.meshgrid(np.linspace(0, 7, 900), np.linspace(0, 0.06, 150)))
    wall = np.column_stack([np.cos(angle), np.sin(angle), 0 * angle]) * (0.045 + 0.6 * height)[:, None]
    seen = (wall + height[:, None] * (0, 0, 1) - EYE) @ AXES
    depth = table.copy()
    np.minimum.at(depth, tuple(camera.project(seen[:, :2] / seen[:, 2:]).round().astype(int).T[::-1]), seen[:, 2])
    best = grasps_of(depth < table, (0, 0), depth, camera)[0]
    (x, y, z), closing = EYE + AXES @ best.position, AXES @ best.rotation[:, 1]
    assert np.hypot(x, y) == pytest.approx(0.045 + 0.6 * z, abs=0.004) and 0.02 < z < 0.055 and best.width < 0.012
    assert abs(closing[2]) == pytest.approx(0.51, abs=0.1)


def test_the_fingers_go_where_the_neighbours_leave_room():
    neighbour = ((-0.08, 0.02, 0), (0.015, 0.08, 0.04))
    grasps = grasps_of(*view(BAR, neighbour))
    assert (EYE + AXES @ grasps[0].position)[0] > 0.02
    assert_clear(grasps, [BAR, neighbour])


@pytest.mark.parametrize("gripper", [Gripper(opening=0.14), Gripper(opening=0.14, finger_depth=0.02)])
def test_the_gripper_s_size_decides(gripper):
    wide = ((-0.09, -0.05, 0), (0.09, 0.05, 0.06))
    with pytest.raises(NoGrasp, match="too wide"):
        grasps_of(*view(wide))
    grasps = grasps_of(*view(wide), gripper)
    assert grasps[0].width == pytest.approx(0.1, abs=0.008)
    assert_clear(grasps, [wide], gripper)


@pytest.mark.parametrize(
    ("boxes", "reason"),
    [
        ([((-0.04, -0.02, 0), (0.04, 0.02, 0.001))], "flat"),
        ([BAR, ((-0.1, 0.018, 0), (0.1, 0.08, 0.03)), ((-0.1, -0.08, 0), (0.1, -0.018, 0.03))], "in the way"),
    ],
)
def test_with_no_grasp_there_is_a_reason(boxes, reason):
    with pytest.raises(NoGrasp, match=reason):
        grasps_of(*view(*boxes))


def test_a_part_without_depth_has_no_grasp():
    mask, (x, y), depth, camera = view(BAR)
    depth[y:, x:][: mask.shape[0], : mask.shape[1]][mask] = np.nan
    with pytest.raises(NoGrasp, match="valid depth"):
        grasps_of(mask, (x, y), depth, camera)


def test_a_handle_is_grasped_and_pulled_out_of_its_door():
    seen = view(HANDLE)
    assert (EYE + AXES @ position_of(*seen, raised=True).position)[2] == pytest.approx(0.055, abs=0.004)
    grasps = grasps_of(*seen, raised=True)
    assert grasps[0].rotation[:, 0] @ UP < -0.95 and pull_direction(*seen) @ UP > 0.999
    assert_clear(grasps, [HANDLE])


@pytest.mark.parametrize("own_share", [0, 0.15])
def test_the_door_behind_a_shiny_handle_is_not_the_handle(own_share):
    mask, corner, depth, camera = view(HANDLE)
    door = view(((0, 0, -0.01), (0.01, 0.01, 0.0001)))[2]
    seen = mask, corner, own_share * depth + (1 - own_share) * door, camera
    for function in (position_of, grasps_of):
        with pytest.raises(NoPosition, match="behind the part"):
            function(*seen, raised=True)
    assert pull_direction(*seen) @ UP > 0.999


def test_a_handle_whose_depth_is_partly_the_door_s_is_placed_on_its_own_stretch():
    mask, corner, depth, camera = view(HANDLE)
    fade = np.clip((np.arange(320) - 130) / 60, 0, 1)
    depth = fade * depth + (1 - fade) * view(((0, 0, -0.01), (0.01, 0.01, 0.0001)))[2]
    assert (EYE + AXES @ position_of(mask, corner, depth, camera, raised=True).position)[2] > 0.045


@pytest.mark.parametrize("half", [0.006, 0.08])
def test_a_button_and_a_surface_have_a_normal(half):
    assert normal_of(*view(((-half, -half, 0), (half, half, 0.004)))) @ UP > 0.995


def test_without_a_flat_surface_there_is_no_direction():
    mask, corner, depth, camera = view(((-0.006, -0.006, 0.1), (0.006, 0.006, 0.11)))
    with pytest.raises(NoPosition, match="too small"):
        normal_of(mask, corner, depth, camera)
    with pytest.raises(NoPosition, match="no flat surface"):
        pull_direction(mask, corner, np.random.default_rng(0).uniform(0.4, 1, depth.shape), camera)


@pytest.mark.parametrize(
    ("name", "part", "pulled"),
    [
        ("Fridge door", "handle", True),
        ("drawers", "knob", True),
        ("door handle", "", True),
        ("doorknob", "", True),
        ("mug", "handle", False),
        ("oven glove", "handle", False),
        ("microwave", "button", False),
    ],
)
def test_only_handles_of_doors_and_drawers_are_pulled(name, part, pulled):
    assert is_pulled(Chain(object=name, part=part)) == pulled


@pytest.mark.parametrize("vector", [(0, 0, 0), (np.pi, 0, 0), (0.4, -1.2, 2.0)])
def test_the_quaternion_is_the_rotation(vector):
    rotation = cv2.Rodrigues(np.array(vector, float))[0]
    *axis, w = Grasp(np.zeros(3), rotation, 0, 0, 1).quaternion
    turned = np.eye(3) + 2 * np.cross(axis, np.cross(axis, np.eye(3)) + w * np.eye(3))
    assert pytest.approx(rotation, abs=1e-6) == turned.T


@pytest.mark.parametrize("opening", [0, 85, np.nan])
def test_a_gripper_is_measured_in_metres(opening):
    with pytest.raises(InputError, match="metres"):
        Gripper(opening)

"""A right position, or none with the reason."""

import importlib.util

import numpy as np
import pytest
from builtin_interfaces.msg import Time
from harness import Code
from rclpy.duration import Duration
from scenes import (
    FRAME_ID,
    INTRINSICS,
    MUG,
    OTHER_MUG,
    big_endian,
    box_of,
    calibration,
    compressed_depth,
    depth_of,
    mask_in,
    mask_of,
    message,
    position_of,
    table,
    xyz,
)
from sensor_msgs.msg import PointCloud2, RegionOfInterest
from visualization_msgs.msg import Marker, MarkerArray

from segworld_ros.outputs.display import LATCHED

DEPTH = depth_of(MUG)
HOLES = np.random.default_rng(0).random(DEPTH.shape) < 0.1


def located(robot, image, depth, info=None, **options):
    """The first result with a position, in a frame of its own so that no earlier stream can be mistaken for it."""
    frame_id = f"optical_{robot.node.get_clock().now().nanoseconds}"
    image, info = message(image), info or calibration()
    for sample in (image, depth, info):
        sample.header.frame_id = frame_id
    robot.show(image, depth, info, **options)
    return robot.ask_until(lambda r: r.mask.header.frame_id == frame_id and r.targets and r.targets[0].has_position)


def cloud(points):
    return np.frombuffer(points.data, "<f4").reshape(points.width, 3)


def test_without_depth_or_calibration_the_reason_names_the_topic(own_robot):
    robot = own_robot.start()
    robot.show(table(MUG))
    result = robot.ask_until(lambda result: result.error_code == Code.NONE)
    assert f"no depth on {robot.namespace}/depth" in result.targets[0].no_position_reason
    robot.show(table(MUG), message(DEPTH, "16UC1"))
    robot.ask_until(
        lambda result: f"no calibration on {robot.namespace}/camera_info" in result.targets[0].no_position_reason
    )


@pytest.mark.parametrize(
    "depth",
    [
        message(np.where(HOLES, np.uint16(0), DEPTH), "16UC1"),
        big_endian(np.where(HOLES, np.uint16(65535), DEPTH), "16UC1"),
        *(message(np.where(HOLES, bad, DEPTH / 1000).astype(np.float32), "32FC1") for bad in (np.nan, np.inf, -np.inf)),
    ],
    ids=["mm with 0", "mm with 65535", "m with nan", "m with inf", "m with -inf"],
)
def test_every_depth_encoding_gives_the_same_position(robot, depth):
    result = located(robot, table(MUG), depth)
    (target,) = result.targets
    assert xyz(target.position.point) == pytest.approx(position_of(MUG), abs=0.005)
    assert target.position.header == target.points.header == result.mask.header
    assert cloud(target.points)[:, 2] == pytest.approx(0.6)
    assert box_of(target.roi) == MUG
    assert mask_in(target.mask).shape == (MUG[3], MUG[2]) and not target.no_position_reason


def test_zero_stamps_pair_by_arrival(robot):
    result = located(robot, table(MUG), message(DEPTH, "16UC1"), stamp=lambda topic, now: Time())
    assert xyz(result.targets[0].position.point) == pytest.approx(position_of(MUG), abs=0.005)


def test_two_mugs_are_two_targets_in_the_cloud_and_the_markers(robot):
    robot.listen("segworld/points", PointCloud2, LATCHED)
    robot.listen("segworld/markers", MarkerArray, LATCHED)
    result = located(robot, table(MUG, OTHER_MUG), message(depth_of(MUG, OTHER_MUG), "16UC1"))
    expected = pytest.approx(np.array([position_of(MUG), position_of(OTHER_MUG)]), abs=0.005)
    assert np.array([xyz(target.position.point) for target in result.targets]) == expected

    clouds, arrays = robot.heard["segworld/points"], robot.heard["segworld/markers"]
    robot.until(lambda: clouds and arrays and clouds[-1].header == arrays[-1].markers[0].header == result.mask.header)
    assert [marker.text for marker in arrays[-1].markers if marker.ns == "label"] == ["mug handle"] * 2
    assert len(cloud(clouds[-1])) == mask_of(MUG, OTHER_MUG).sum()
    assert np.array([xyz(m.pose.position) for m in arrays[-1].markers if m.type == Marker.SPHERE]) == expected


def test_a_thin_handle_under_a_wide_mask_is_not_placed_on_the_table(robot):
    handle = (MUG[0] + 2, MUG[1], 11, MUG[3])
    (target,) = located(robot, table(MUG), message(depth_of(handle), "16UC1")).targets
    assert xyz(target.position.point) == pytest.approx(position_of(handle), abs=0.005)
    assert mask_of(handle)[int(target.pixel.y), int(target.pixel.x)]


def test_binning_and_cropping_follow_rep_104(robot):
    fx, fy, cx, cy = INTRINSICS
    info = calibration((1000, 800), (2 * fx, 2 * fy, 2 * cx + 100, 2 * cy + 60))
    info.binning_x = info.binning_y = 2
    info.roi = RegionOfInterest(x_offset=100, y_offset=60, width=640, height=480)
    (target,) = located(robot, table(MUG), message(DEPTH, "16UC1"), info).targets
    assert xyz(target.position.point) == pytest.approx(position_of(MUG), abs=0.001)


def test_distortion_is_honoured_unless_the_image_is_rectified(robot):
    info = calibration()
    info.d = [-0.4, 0.0, 0.0, 0.0, 0.0]
    x, y, z = xyz(located(robot, table(MUG), message(DEPTH, "16UC1"), info).targets[0].position.point)
    shrink = 1 - 0.4 * (x**2 + y**2) / z**2
    assert (x * shrink, y * shrink, z) == pytest.approx(position_of(MUG), abs=1e-4)

    assert robot.set(rectified=True)
    (target,) = located(robot, table(MUG), message(DEPTH, "16UC1"), info).targets
    assert robot.set(rectified=False)
    assert xyz(target.position.point) == pytest.approx(position_of(MUG), abs=1e-4)


def varied(**fields):
    info = calibration()
    for name, value in fields.items():
        setattr(info, name, value)
    return info


@pytest.mark.parametrize(
    ("info", "frame_id"),
    [
        (varied(), ""),
        (varied(), "/{}"),
        (varied(k=[0.0] * 9), "{}"),
        (varied(d=[], distortion_model=""), "{}"),
        *((varied(d=[1 / 3, 2 / 15, 17 / 315] + [0.0] * n, distortion_model="equidistant"), "{}") for n in (1, 2, 5)),
    ],
    ids=["no frame", "leading slash", "P alone", "no model", "equidistant 4", "equidistant 5", "equidistant 8"],
)
def test_calibration_as_drivers_write_it_gives_the_position(robot, info, frame_id):
    """The fisheye's coefficients are the series of the tangent, which makes it a pinhole."""
    own = f"optical_{robot.node.get_clock().now().nanoseconds}"
    info.header.frame_id = frame_id.format(own)
    robot.show(message(table(MUG), frame_id=own), message(DEPTH, "16UC1", own), info)
    robot.until(lambda: robot.publishers["camera_info"].get_subscription_count())
    robot.spin(0.3)
    result = robot.ask_until(lambda result: result.mask.header.frame_id == own and result.targets[0].has_position)
    assert xyz(result.targets[0].position.point) == pytest.approx(position_of(MUG), abs=0.001)


def test_the_first_goal_waits_for_depth_and_calibration_that_are_just_starting(own_robot):
    robot = own_robot
    robot.show(table(MUG), message(DEPTH, "16UC1"), calibration())
    held = {topic: robot.streams.pop(topic) for topic in ("depth", "camera_info")}
    robot.start(wait=False, autostart=False)
    assert robot.transition("configure")
    robot.wait_for_node().spin(0.5)
    assert robot.transition("activate")
    goal = robot.send()
    robot.spin(0.4)
    robot.streams |= held
    assert robot.wait(goal.outcome).result.targets[0].has_position


def test_compressed_depth_gives_the_position(own_robot):
    depth = compressed_depth(DEPTH)
    (target,) = located(own_robot.start(), table(MUG), depth).targets
    assert xyz(target.position.point) == pytest.approx(position_of(MUG), abs=0.001)


def test_the_optical_frame_may_be_named(robot):
    assert robot.set(optical_frame="lens")
    result = located(robot, table(MUG), message(DEPTH, "16UC1"))
    assert robot.set(optical_frame="")
    assert result.targets[0].position.header.frame_id == "lens" != result.mask.header.frame_id


@pytest.mark.skipif(bool(importlib.util.find_spec("tf2_ros")), reason="tf2 is installed")
def test_without_tf2_a_target_frame_gives_the_mask_and_the_reason(robot):
    located(robot, table(MUG), message(DEPTH, "16UC1"))
    assert robot.set(target_frame="base_link")
    result = robot.ask_until(lambda result: "tf2 is not installed" in result.targets[0].no_position_reason)
    assert robot.set(target_frame="")
    assert np.array_equal(mask_in(result.mask), mask_of(MUG)) and not result.targets[0].grasps
    assert "tf2 is not installed" in robot.wait(robot.track(result, tf_name="mug").outcome).result.error_msg


@pytest.mark.parametrize(("every", "lag"), [(2, 0), (5, 0), (1, 4), (3, 4)])
def test_depth_that_is_slower_or_later_than_colour_always_gives_a_position(robot, every, lag):
    """Depth comes for one frame in `every`, and `lag` frames after it."""
    located(robot, table(MUG), message(DEPTH, "16UC1"))
    depth, stamps = robot.streams.pop("depth"), []

    def stamp(topic, now):
        if topic == "image":
            stamps.append(now.to_msg())
            if len(stamps) % every == 0 and len(stamps) > lag:
                depth.header.stamp = stamps[-1 - lag]
                robot.publishers["depth"].publish(depth)
        return now.to_msg()

    robot.stamp = stamp
    for _ in range(6):
        robot.spin(0.1)
        (target,) = robot.ask().targets
        assert target.has_position, target.no_position_reason


def test_slow_inference_keeps_its_position_when_depth_stops_meanwhile(robot):
    located(robot, table(MUG), message(DEPTH, "16UC1"))
    with robot.model_told("hold_ground"):
        robot.forget_events()
        goal = robot.send()
        robot.until(lambda: "ground" in robot.events())
        del robot.streams["depth"]
        robot.spin(2.5)
    assert robot.wait(goal.outcome).result.targets[0].has_position


def late_depth(topic, now):
    return (now - Duration(seconds=5 * (topic == "depth"))).to_msg()


@pytest.mark.parametrize(
    ("streams", "reason"),
    [
        ({"stamp": late_depth}, "depth_tolerance"),
        ({"depth": message(DEPTH[::2, ::2], "16UC1")}, "depth is 160x120"),
        ({"depth": message(DEPTH, "16UC1", "camera_depth_optical_frame")}, "'camera_depth_optical_frame'"),
        ({"depth": message(np.where(mask_of(MUG), np.uint16(0), DEPTH), "16UC1")}, "transparent"),
        ({"depth": message(table(MUG))}, "unknown depth encoding 'rgb8'"),
        ({"info": calibration(intrinsics=(0, 0, 0, 0))}, "not calibrated"),
        ({"info": calibration(size=(640, 480))}, "camera_info is 640x480"),
        ({"info": calibration(frame_id="other_camera")}, "'other_camera'"),
        ({"info": calibration(intrinsics=np.multiply(INTRINSICS, 0.5))}, "at (79, 62), so it is of another resolution"),
        ({"info": calibration(intrinsics=np.multiply(INTRINSICS, 6))}, "at (948, 738), so it is of another resolution"),
    ],
    ids=[
        "late",
        "other size",
        "unaligned",
        "glass",
        "not depth",
        "uncalibrated",
        "info size",
        "info frame",
        "K halved",
        "K sixfold",
    ],
)
def test_depth_that_cannot_be_trusted_gives_the_mask_and_a_reason(robot, streams, reason):
    robot.show(table(MUG), **{"depth": message(DEPTH, "16UC1"), "info": calibration()} | streams)
    result = robot.ask_until(lambda result: result.targets and reason in result.targets[0].no_position_reason)
    assert result.error_code == Code.NONE and np.array_equal(mask_in(result.mask), mask_of(MUG))
    assert result.mask.header.frame_id == FRAME_ID
    assert not result.targets[0].has_position and result.targets[0].points.width == 0


def test_a_goals_own_image_is_never_paired_with_live_depth(robot):
    live = located(robot, table(MUG), message(DEPTH, "16UC1"))
    image = message(table(OTHER_MUG))
    image.header = live.mask.header
    result = robot.ask(image=image)
    assert np.array_equal(mask_in(result.mask), mask_of(OTHER_MUG)) and result.mask.header == image.header
    assert not result.targets[0].has_position

"""A right position, or none with the reason."""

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
    calibration,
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
    assert (target.roi.x_offset, target.roi.y_offset, target.roi.width, target.roi.height) == MUG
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
    robot.until(lambda: clouds and arrays and clouds[-1].width and len(arrays[-1].markers) == 5)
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
    ],
    ids=["late", "other size", "unaligned", "glass", "not depth", "uncalibrated", "info size", "info frame"],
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

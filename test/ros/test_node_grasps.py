"""Grasps and directions in the camera's frame, or none with the reason."""

import cv2
import numpy as np
import pytest
from scenes import MUG, calibration, depth_of, message, position_of, table, xyz
from visualization_msgs.msg import MarkerArray

from segworld_ros.outputs.display import LATCHED
from segworld_ros.sensors.rotations import matrix_of, quaternion_of

HEIGHT = MUG[3] / 310 * 0.6  # metres; the mug's width is too much for the default gripper


@pytest.fixture(autouse=True)
def a_mug_on_a_table(robot):
    assert robot.set(gripper_opening=0.085)
    robot.show(table(MUG), message(depth_of(MUG, behind=660), "16UC1"), calibration())
    robot.ask_until(lambda result: result.targets and result.targets[0].grasps)


def test_a_grasp_closes_across_the_part_and_rviz_shows_the_gripper_there(robot):
    robot.listen("segworld/markers", MarkerArray, LATCHED)
    (target,) = robot.ask().targets
    best, qualities = target.grasps[0], [grasp.quality for grasp in target.grasps]
    approach, closing, _ = matrix_of(best.pose.pose.orientation).T
    assert best.pose.header == target.position.header and qualities == sorted(qualities, reverse=True)
    assert approach[2] > 0.8 and abs(closing[1]) > 0.98 and not target.no_grasp_reason
    assert best.width == pytest.approx(HEIGHT, abs=0.006) and best.width < best.opening <= 0.0851
    assert xyz(best.pose.pose.position) == pytest.approx(position_of(MUG), abs=0.03)

    arrays = robot.heard["segworld/markers"]
    robot.until(lambda: arrays and arrays[-1].markers[0].header == best.pose.header)
    left, right, _ = (np.array(xyz(m.pose.position)) for m in arrays[-1].markers if m.ns == "gripper")
    assert right - left == pytest.approx(closing * (best.opening + 0.01), abs=1e-4)


def test_a_part_too_wide_for_the_gripper_has_a_position_and_the_reason(robot):
    assert robot.set(gripper_opening=0.03)
    (target,) = robot.ask().targets
    assert target.has_position and not target.grasps and "too wide" in target.no_grasp_reason


def test_a_part_that_is_not_to_be_grasped_has_its_normal_and_no_grasp(robot):
    (target,) = robot.ask("", object="mug", action="press").targets
    assert not target.grasps and "not one to grasp" in target.no_grasp_reason and not target.has_pull_direction
    assert target.has_normal and xyz(target.normal.vector) == pytest.approx((0, 0, -1), abs=0.01)


def test_a_drawers_handle_has_a_pull_direction_and_is_never_placed_on_the_drawer(robot):
    (target,) = robot.ask("", object="drawer", part="handle", action="open").targets
    assert target.has_position and xyz(target.pull_direction.vector) == pytest.approx((0, 0, -1), abs=0.01)

    robot.show(table(MUG), message(depth_of(behind=660), "16UC1"), calibration())
    (target,) = robot.ask("", object="drawer", part="handle", action="open", not_before=robot.shown_at).targets
    assert target.has_pull_direction and not target.has_position and not target.grasps
    assert "surface behind the part" in target.no_position_reason == target.no_grasp_reason


def test_quaternions_follow_the_right_hand_rule_and_survive_half_a_turn():
    quarter = quaternion_of(cv2.Rodrigues(np.array([0, 0, np.pi / 2]))[0])
    assert (*xyz(quarter), quarter.w) == pytest.approx((0, 0, 0.5**0.5, 0.5**0.5))
    for vector in [*np.pi * np.eye(3), *np.random.default_rng(0).normal(size=(20, 3))]:
        matrix = cv2.Rodrigues(vector)[0]
        assert matrix_of(quaternion_of(matrix)) == pytest.approx(matrix, abs=1e-9)

"""Positions in the robot's frame, by the real tf2."""

import numpy as np
import pytest
import tf2_ros
from builtin_interfaces.msg import Time
from harness import program
from rclpy.duration import Duration
from scenes import FRAME_ID, MUG, calibration, depth_of, message, patterned, position_of, write_clip, xyz
from sensor_msgs.msg import PointCloud2
from sensor_msgs_py import point_cloud2
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage
from visualization_msgs.msg import MarkerArray

from segworld_ros.outputs.display import LATCHED
from segworld_ros.programs.camera import transform_message
from segworld_ros.sensors.frames import nanoseconds
from segworld_ros.sensors.rotations import matrix_of

FORWARD = np.array([[0, 0, 1, 0.2], [-1, 0, 0, 0], [0, -1, 0, 1.1], [0, 0, 0, 1]])  # an upright camera in base_link


def in_base(point):
    return (FORWARD @ [*point, 1])[:3]


def link(parent, child, pose, stamp=None):
    return TFMessage(transforms=[transform_message(Header(frame_id=parent, stamp=stamp or Time()), child, pose)])


def mount(robot, child, pose=FORWARD):
    robot.node.create_publisher(TFMessage, "tf_static", LATCHED).publish(link("base_link", child, pose))


def show(robot, frame_id, **options):
    depth = message(depth_of(MUG, behind=660), "16UC1", frame_id)
    robot.show(message(patterned(MUG), frame_id=frame_id), depth, calibration(frame_id=frame_id), **options)


def placed(robot, frame_id, **goal):
    return robot.ask_until(lambda r: r.mask.header.frame_id == frame_id and r.targets[0].has_position, **goal)


@pytest.fixture(autouse=True)
def base_link(robot):
    assert robot.set(target_frame="base_link", optical_frame="", up="auto")


@pytest.fixture(scope="module")
def tf(robot):
    return robot.node.create_publisher(TFMessage, "tf", 100)


def test_positions_clouds_grasps_directions_and_markers_are_in_the_target_frame(robot):
    robot.listen("segworld/markers", MarkerArray, LATCHED)
    robot.listen("segworld/points", PointCloud2, LATCHED)
    mount(robot, "head_optical")
    show(robot, "head_optical")
    result = placed(robot, "head_optical", intent="", object="drawer", part="handle", action="open")
    (target,), header = result.targets, Header(stamp=result.mask.header.stamp, frame_id="base_link")
    expected, grasp = in_base(position_of(MUG)), target.grasps[0].pose
    assert target.position.header == target.points.header == grasp.header == target.pull_direction.header == header
    assert xyz(target.position.point) == pytest.approx(expected, abs=0.002)
    assert point_cloud2.read_points_numpy(target.points).mean(axis=0) == pytest.approx(expected, abs=0.002)
    assert xyz(grasp.pose.position) == pytest.approx(expected, abs=0.03)
    approach, closing, _ = matrix_of(grasp.pose.orientation).T
    assert approach[0] > 0.8 and abs(closing[2]) > 0.98
    assert xyz(target.pull_direction.vector) == pytest.approx((-1, 0, 0), abs=0.01)

    arrays, clouds = robot.heard["segworld/markers"], robot.heard["segworld/points"]
    robot.until(lambda: arrays and clouds and arrays[-1].markers[-1].header == clouds[-1].header == header)
    assert xyz(arrays[-1].markers[1].pose.position) == xyz(target.position.point)


def test_with_no_transform_there_is_a_mask_and_the_reason(robot):
    show(robot, "loose_optical")
    reason = "no transform from 'loose_optical' to 'base_link'"
    (target,) = robot.ask_until(
        lambda result: result.targets and reason in result.targets[0].no_position_reason
    ).targets
    assert target.mask.data and not (target.has_position or target.grasps or target.points.data)
    assert target.no_grasp_reason == target.no_position_reason


def driving(tf, child, lead, clock=lambda now: now.nanoseconds):
    """Stamps for a camera that rises a metre a second, and whose tf runs `lead` seconds ahead of its images."""

    def stamp(topic, now):
        if topic == "image":
            moment, pose = clock(now + Duration(seconds=lead)), np.eye(4)
            pose[2, 3] = moment / 1e9
            tf.publish(link("base_link", child, pose, Time(sec=moment // 10**9, nanosec=moment % 10**9)))
        return Time(sec=clock(now) // 10**9, nanosec=clock(now) % 10**9)

    return stamp


def height_error(target):
    return target.position.point.z - 0.6 - nanoseconds(target.position.header.stamp) / 1e9


@pytest.mark.parametrize("lead", [1, -0.15], ids=["ahead", "late"])
def test_the_transform_is_that_of_the_images_stamp_in_answers_and_in_tracking(robot, tf, lead):
    child = f"optical_{abs(int(100 * lead))}"
    show(robot, child, stamp=driving(tf, child, lead))
    result = placed(robot, child)
    assert abs(height_error(result.targets[0])) < 0.002
    track = robot.track(result)
    for _ in range(5):
        assert abs(height_error(robot.next_frame(track, lambda frame: frame.target.has_position).target)) < 0.002
    robot.cancel(track)


def test_a_bag_that_loops_keeps_its_positions(robot, tf):
    for start in (500, 100):
        offset = start * 10**9 - robot.node.get_clock().now().nanoseconds
        show(robot, "bag_optical", stamp=driving(tf, "bag_optical", 0, lambda now, by=offset: now.nanoseconds + by))
        result = robot.ask_until(
            lambda r, start=start: start <= r.mask.header.stamp.sec < start + 100 and r.targets[0].has_position
        )
        assert abs(height_error(result.targets[0])) < 0.002


def test_a_gazebo_camera_gets_a_warning_until_its_optical_frame_is_named(robot):
    body = np.eye(4)
    body[:3, 3] = FORWARD[:3, 3]
    mount(robot, "camera_link", body)
    mount(robot, "lens")
    show(robot, "camera_link")
    placed(robot, "camera_link")
    assert "name the optical frame in the parameter optical_frame" in robot.log()
    assert robot.set(optical_frame="lens")
    position = placed(robot, "camera_link").targets[0].position.point
    assert xyz(position) == pytest.approx(in_base(position_of(MUG)), abs=0.002)


@pytest.mark.parametrize(
    ("up", "turns"), [((0, -1, 0), 0), ((1, 0, 0), 1), ((0, 1, 0), 2), ((-0.6, 0, -0.8), 3), ((0, 0, -1), None)]
)
def test_tf_says_which_edge_is_up_unless_the_camera_looks_straight_down(robot, up, turns):
    child, pose = f"rolled_{turns}_optical", np.eye(4)
    side = np.cross(up, (1, 2, 3)) / np.linalg.norm(np.cross(up, (1, 2, 3)))
    pose[:3, :3] = side, np.cross(up, side), up
    mount(robot, child, pose)
    show(robot, child)
    placed(robot, child)
    assert robot.set(up="tf")
    assert robot.ask("which way is up").chain.affordance == f"turns {turns}"


def test_a_still_mug_keeps_its_place_and_its_tf_frames_while_the_camera_plays_a_clip(own_robot, tmp_path):
    robot, buffer = own_robot.start(target_frame="world"), tf2_ros.Buffer()
    robot.listen("tf", TFMessage)
    robot.run(program("camera"), write_clip(tmp_path, [*range(0, 30, 3), *range(30, 0, -3)]))
    result = placed(robot, FRAME_ID)
    track = robot.track(result, tf_name="mug")
    robot.next_frame(track)
    assert "another tracked target" in robot.wait(robot.track(result, tf_name="mug").outcome).result.error_msg
    robot.until(lambda: len({frame.target.roi.x_offset for frame in track.frames if frame.target.grasps}) > 6)
    for target in (frame.target for frame in track.frames if frame.target.has_position):
        assert xyz(target.position.point) == pytest.approx(position_of(MUG), abs=0.006)

    for transform in (transform for sent in robot.heard["tf"] for transform in sent.transforms):
        buffer.set_transform(transform, "test")
    for name, slack in (("mug", 0.006), ("mug/grasp", 0.03)):
        found = buffer.lookup_transform("world", f"{robot.namespace[1:]}/segworld/{name}", Time())
        assert xyz(found.transform.translation) == pytest.approx(position_of(MUG), abs=slack)

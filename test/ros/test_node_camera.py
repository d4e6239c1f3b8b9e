"""Whatever the camera does, frames arrive or the node says why not."""

import cv2
import numpy as np
import pytest
from builtin_interfaces.msg import Time
from diagnostic_msgs.msg import DiagnosticStatus
from harness import Code, values
from rclpy.duration import Duration
from rclpy.qos import QoSProfile, qos_profile_sensor_data
from scenes import FRAME_ID, MUG, OTHER_MUG, big_endian, compressed, mask_in, mask_of, message, padded, table
from sensor_msgs.msg import CompressedImage, Image

from segworld_ros.sensors.frames import nanoseconds
from segworld_ros.sensors.images import byte_array

RGB = table(MUG)
BROKEN = CompressedImage(format="jpeg", data=byte_array(b"not a picture"))


def shows(*mugs, size=(320, 240)):
    return lambda result: (
        result.error_code == Code.NONE and np.array_equal(mask_in(result.mask), mask_of(*mugs, size=size))
    )


def test_a_wrong_topic_is_named_beside_the_right_ones(own_robot):
    robot = own_robot.start(frame_timeout=0.2)
    robot.node.create_publisher(Image, "front/image_raw", 1)
    wrong, right = f"{robot.namespace}/image", f"{robot.namespace}/front/image_raw"

    status = robot.diagnostic("camera", lambda status: right in status.message)
    assert status.level == DiagnosticStatus.ERROR and wrong in status.message
    assert f"{robot.namespace}/segworld/mask" not in status.message
    result = robot.ask()
    assert result.error_code == Code.NO_IMAGE and wrong in result.error_msg and right in result.error_msg
    robot.until(lambda: any("WARN" in line and wrong in line and right in line for line in robot.log().splitlines()))


def test_a_camera_that_dies_gives_stale_image_until_it_is_back(robot):
    robot.show(RGB)
    robot.ask_until(shows(MUG))
    robot.show(None)
    robot.diagnostic("camera", lambda status: status.level == DiagnosticStatus.ERROR)
    result = robot.ask()
    assert result.error_code == Code.STALE_IMAGE and f"{robot.namespace}/image" in result.error_msg

    robot.show(table(OTHER_MUG))
    robot.ask_until(shows(OTHER_MUG))
    status = robot.diagnostic("camera", lambda status: status.level == DiagnosticStatus.OK)
    assert float(values(status)["frame_age_s"]) <= 2 and "frame_rate_hz" in values(status)


def test_a_goal_that_waited_for_the_model_still_outwaits_a_stalled_camera(own_robot):
    robot = own_robot.start(frame_timeout=2.0, max_frame_age=0.3)
    robot.show(RGB)
    robot.ask_until(shows(MUG))
    with robot.model_told("hold_ground"):
        robot.send()
        waiting = robot.send()
        robot.spin(2.1)
        robot.camera_timer.cancel()
        robot.spin(0.5)
    robot.spin(0.3)
    robot.camera_timer.reset()
    assert shows(MUG)(robot.wait(waiting.outcome).result)


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080)])
@pytest.mark.parametrize("qos", [qos_profile_sensor_data, QoSProfile(depth=2)], ids=["best effort", "reliable"])
def test_frames_arrive_with_either_reliability(robot, qos, size):
    mug = MUG if qos is qos_profile_sensor_data else OTHER_MUG
    robot.show(table(mug, size=size), qos=qos)
    robot.ask_until(shows(mug, size=size))


@pytest.mark.parametrize(
    "image",
    [
        message(RGB[..., ::-1], "bgr8"),
        message(cv2.cvtColor(RGB, cv2.COLOR_RGB2BGRA), "bgra8"),
        message(cv2.cvtColor(RGB, cv2.COLOR_RGB2GRAY), "mono8"),
        padded(message(RGB), 7),
        big_endian(RGB.astype(np.uint16) << 8, "rgb16"),
    ],
    ids=["bgr8", "bgra8", "mono8", "padded", "big-endian"],
)
def test_every_encoding_gives_the_same_mask(robot, image):
    robot.show(image)
    result = robot.ask_until(lambda result: nanoseconds(result.mask.header.stamp) > nanoseconds(robot.shown_at))
    assert shows(MUG)(result) and result.mask.header.frame_id == FRAME_ID


def test_compressed_frames_give_the_same_mask_and_broken_ones_are_dropped(own_robot):
    robot = own_robot.start(frame_timeout=0.2)
    robot.show(BROKEN)
    result = robot.ask_until(lambda result: "cannot be decoded" in result.error_msg)
    assert result.error_code == Code.NO_IMAGE
    robot.show(compressed(table(OTHER_MUG)))
    robot.ask_until(shows(OTHER_MUG))


def test_an_odd_portrait_frame_keeps_its_size(robot):
    robot.show(table(MUG, size=(161, 333)))
    robot.ask_until(shows(MUG, size=(161, 333)))


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"data": byte_array(bytes(100))}, "the buffer is short"),
        ({"width": 0}, "zero size"),
        ({"encoding": "h264"}, "unknown colour encoding 'h264'"),
    ],
)
def test_one_bad_frame_is_dropped_with_its_cause(robot, fault, cause):
    robot.show(RGB)
    robot.ask_until(shows(MUG))
    bad = message(table(OTHER_MUG))
    for field, value in fault.items():
        setattr(bad, field, value)

    def logged():
        robot.publishers["image"].publish(bad)
        robot.spin(0.2)
        return cause in robot.log()

    robot.until(logged)
    assert shows(MUG)(robot.ask())


@pytest.mark.parametrize(
    "stamp",
    [
        lambda topic, now: Time(),
        lambda topic, now: (now - Duration(seconds=3600)).to_msg(),
        lambda topic, now: (now + Duration(seconds=3600)).to_msg(),
        lambda topic, now: Time(sec=100, nanosec=now.nanoseconds % 300_000_000),
    ],
    ids=["zero", "an hour behind", "an hour ahead", "looping"],
)
def test_fresh_frames_count_as_fresh_whatever_their_stamps(robot, stamp):
    for mug in (OTHER_MUG, MUG):
        robot.show(table(mug), stamp=stamp)
        robot.ask_until(shows(mug))


def test_simulated_time_that_stands_still_stops_nothing_and_a_paused_bag_can_be_asked_about(own_robot):
    robot = own_robot.start(use_sim_time=True, frame_timeout=0.2)
    robot.show(RGB, stamp=lambda topic, now: Time(sec=5))
    assert robot.ask_until(shows(MUG)).mask.header.stamp == Time(sec=5)
    robot.diagnostic("camera", lambda status: status.level == DiagnosticStatus.OK)

    robot.camera_timer.cancel()
    robot.ask_until(lambda result: result.error_code == Code.STALE_IMAGE)
    assert robot.set(max_frame_age=3600.0) and shows(MUG)(robot.ask())


def test_not_before_waits_for_a_later_frame(robot):
    robot.show(RGB, stamp=lambda topic, now: Time(sec=10))
    robot.ask_until(lambda result: result.mask.header.stamp.sec == 10)
    late = robot.ask(not_before=Time(sec=10))
    assert late.error_code == Code.STALE_IMAGE and "stamped after 10.000" in late.error_msg

    waiting = robot.send(not_before=Time(sec=10))
    robot.show(table(OTHER_MUG), stamp=lambda topic, now: Time(sec=11))
    assert shows(OTHER_MUG)(robot.wait(waiting.outcome).result)


def test_a_broken_frame_without_a_stamp_does_not_make_the_one_before_it_recent(own_robot):
    robot = own_robot.start(frame_timeout=0.5, max_frame_age=3600.0)
    robot.show(compressed(RGB), stamp=lambda topic, now: Time())
    robot.ask_until(shows(MUG), not_before=robot.shown_at)
    robot.camera_timer.cancel()
    robot.spin(1)
    robot.show(BROKEN, stamp=robot.stamp)
    robot.until(lambda: "cannot be decoded" in robot.log())
    assert robot.ask(not_before=robot.shown_at).error_code == Code.STALE_IMAGE


def test_a_goal_waits_for_the_next_frame_of_a_slow_camera(robot):
    robot.show(table())
    robot.ask_until(lambda result: result.error_code == Code.NO_TARGET)
    robot.camera_timer.cancel()
    robot.spin(0.6)
    waiting = robot.send()
    robot.show(RGB)
    robot.camera_timer.reset()
    assert shows(MUG)(robot.wait(waiting.outcome).result)


def test_the_fallback_topic_serves_while_the_image_topic_has_no_publisher(own_robot):
    robot = own_robot.start()
    robot.streams["fallback_image"] = message(table(OTHER_MUG))
    robot.ask_until(shows(OTHER_MUG))
    robot.streams["image"] = message(RGB)
    robot.ask_until(shows(MUG))


def test_a_publisher_that_was_never_heard_is_subscribed_to_anew(own_robot):
    robot = own_robot.start()
    publisher = robot.node.create_publisher(Image, "image", 2)

    def reliable_readers():
        readers = robot.node.get_subscriptions_info_by_topic(publisher.topic_name)
        return {bytes(own.endpoint_gid) for own in readers if own.qos_profile.reliability.name == "RELIABLE"}

    first = robot.until(reliable_readers)
    robot.until(lambda: reliable_readers() - first)
    robot.show(RGB)
    assert robot.ask_until(shows(MUG)).error_code == Code.NONE

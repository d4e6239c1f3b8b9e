"""A target is followed from frame to frame, until it is canceled or lost."""

import numpy as np
import pytest
from action_msgs.msg import GoalStatus
from harness import values
from scenes import MUG, OTHER_MUG, calibration, depth_of, mask_in, mask_of, message, near, patterned, position_of, xyz
from segworld_ros.action import TrackTarget
from sensor_msgs.msg import Image
from visualization_msgs.msg import MarkerArray

from segworld_ros.outputs.display import LATCHED
from segworld_ros.sensors.frames import nanoseconds

Code = TrackTarget.Result


def show(robot, *mugs):
    robot.show(patterned(*mugs), message(depth_of(*mugs, behind=660), "16UC1"), calibration())


def slide(robot, track, *others):
    """Move the mug 40 pixels to the right, and yield each place with the feedback that shows it there."""
    for shift in range(4, 44, 4):
        box = (MUG[0] + shift, *MUG[1:])
        show(robot, box, *others)
        yield box, robot.next_frame(track, lambda f: nanoseconds(f.header.stamp) > nanoseconds(robot.shown_at))


@pytest.fixture(autouse=True)
def result(robot):
    """An answer about one mug. The node observes nothing by itself."""
    assert robot.set(paused=True, lost_timeout=60.0, max_tracks=4, max_duty_cycle=1.0)
    show(robot, MUG)
    result = robot.ask_until(lambda r: len(r.targets) == 1 and r.targets[0].grasps and near(r.targets[0].roi, MUG, 0))
    robot.forget_events()
    return result


def test_the_mask_position_grasp_and_displays_move_with_the_mug_while_the_model_is_busy(robot, result):
    robot.listen("segworld/mask", Image, LATCHED)
    robot.listen("segworld/markers", MarkerArray, LATCHED)
    with robot.model_told("hold_ground"):
        busy, track = robot.send(), robot.track(result)
        for box, frame in slide(robot, track):
            target = frame.target
            assert frame.visible and near(target.roi, box) and target.object.id == result.targets[0].object.id
            assert xyz(target.position.point) == pytest.approx(position_of(box), abs=0.006)
            assert xyz(target.grasps[0].pose.pose.position) == pytest.approx(position_of(box), abs=0.03)
            assert target.position.header == target.grasps[0].pose.header == frame.header
        masks, arrays = robot.heard["segworld/mask"], robot.heard["segworld/markers"]
        robot.until(lambda: masks and mask_in(masks[-1])[95, box[0] + box[2] - 3])
        robot.until(lambda: arrays and abs(arrays[-1].markers[1].pose.position.x - position_of(box)[0]) < 0.006)
        assert not busy.outcome.done()
        outcome = robot.cancel(track)
    assert (outcome.status, outcome.result.error_code) == (GoalStatus.STATUS_CANCELED, Code.CANCELED)
    robot.wait(busy.outcome)


def test_two_mugs_that_look_alike_are_tracked_apart(robot):
    show(robot, MUG, OTHER_MUG)
    both = robot.ask(not_before=robot.shown_at)
    moved, still = robot.track(both, index=0), robot.track(both, index=1)
    assert all(near(frame.target.roi, box) for box, frame in slide(robot, moved, OTHER_MUG))
    assert still.frames and all(near(frame.target.roi, OTHER_MUG) for frame in still.frames)
    robot.cancel(moved), robot.cancel(still)


def test_a_mug_that_comes_back_is_regained_and_one_that_stays_away_is_lost(robot, result):
    robot.listen("segworld/markers", MarkerArray, LATCHED)
    track = robot.track(result)
    robot.next_frame(track)
    show(robot)
    gone = robot.next_frame(track, lambda frame: not frame.visible).target
    assert not (gone.has_position or gone.grasps or gone.mask.data)
    show(robot, MUG)
    assert near(robot.next_frame(track).target.roi, MUG)

    show(robot)
    assert robot.set(lost_timeout=0.5)
    outcome = robot.wait(track.outcome)
    assert (outcome.status, outcome.result.error_code) == (GoalStatus.STATUS_ABORTED, Code.LOST)
    robot.until(lambda: len(robot.heard["segworld/markers"][-1].markers) == 1)


def test_a_camera_that_stops_ends_the_goal_with_its_topic(robot, result):
    track = robot.track(result, lost_timeout=3.0)
    robot.next_frame(track)
    robot.camera_timer.cancel()
    ending = robot.wait(track.outcome).result
    robot.camera_timer.reset()
    assert ending.error_code == Code.LOST and f"no image on {robot.namespace}/image" in ending.error_msg


def test_a_new_observation_corrects_the_mask(robot, result):
    """More of the mug comes into view, which the tracker alone cannot know to be the mug."""
    track, taller = robot.track(result), (*MUG[:3], MUG[3] + 12)
    robot.next_frame(track)
    rgb = patterned(MUG)
    rgb[MUG[1] + MUG[3] : MUG[1] + taller[3], MUG[0] : MUG[0] + MUG[2]] = (160, 80, 80)
    robot.show(rgb)
    after = robot.next_frame(track, lambda frame: nanoseconds(frame.header.stamp) > nanoseconds(robot.shown_at))
    assert near(after.target.roi, MUG, 5)
    assert robot.set(paused=False)
    robot.next_frame(track, lambda frame: near(frame.target.roi, taller))
    assert robot.events() == ["observe", "ground_chain"]
    robot.cancel(track)


def test_a_new_observation_regains_a_mug_that_looks_different_by_its_id(robot, result):
    track = robot.track(result)
    robot.next_frame(track)
    rgb = patterned()
    rgb[mask_of(MUG)] = np.random.default_rng(1).integers((151, 0, 0), 256, (MUG[2] * MUG[3], 3))
    robot.show(rgb)
    robot.next_frame(track, lambda frame: not frame.visible)
    assert robot.set(paused=False)
    assert near(robot.next_frame(track).target.roi, MUG)
    robot.cancel(track)


def test_a_correction_never_moves_a_lost_track_to_another_mug(robot):
    show(robot, MUG, OTHER_MUG)
    track = robot.track(robot.ask(not_before=robot.shown_at))
    robot.next_frame(track)
    show(robot, OTHER_MUG)
    robot.next_frame(track, lambda frame: not frame.visible)
    assert robot.set(paused=False)
    track.frames.clear()
    robot.until(lambda: "observe" in robot.events())
    robot.spin(1.5)
    assert track.frames and not any(frame.visible for frame in track.frames)
    robot.cancel(track)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"result_id": 0}, "not among the model's last"),
        ({"index": 1}, "has 1 targets"),
        ({"lost_timeout": -1.0}, "lost_timeout"),
        ({"lost_timeout": np.nan}, "lost_timeout"),
        ({"tf_name": "../base_link"}, "tf_name must be"),
    ],
)
def test_a_bad_goal_is_refused_with_the_reason(robot, result, fields, reason):
    ending = robot.wait(robot.track(result, **fields).outcome).result
    assert ending.error_code == Code.INVALID_GOAL and reason in ending.error_msg


def test_a_result_about_a_goals_own_image_cannot_be_tracked(robot):
    ending = robot.wait(robot.track(robot.ask(image=message(patterned(MUG)))).outcome).result
    assert ending.error_code == Code.INVALID_GOAL and "another picture" in ending.error_msg


def test_tracks_are_bounded_and_end_with_the_nodes_activity(robot, result):
    assert robot.set(max_tracks=1)
    track = robot.track(result)
    assert robot.wait(robot.track(result).outcome).result.error_code == Code.BUSY
    assert robot.transition("deactivate")
    assert robot.wait(track.outcome).result.error_code == Code.NOT_ACTIVE
    assert robot.wait(robot.track(result).outcome).result.error_code == Code.NOT_ACTIVE
    assert robot.transition("activate")


def test_tracking_ends_when_no_client_is_left(own_robot):
    robot = own_robot.start()
    show(robot, MUG)
    robot.ask_until(lambda result: result.targets)
    track = robot.track(robot.ask())
    robot.next_frame(track)
    robot.tracking.destroy()
    robot.until(lambda: "no client is left" in robot.log())
    robot.diagnostic("model", lambda status: values(status)["tracks"] == "0")

"""Answers are about the scene as it is now, at the least cost."""

import time

import numpy as np
import pytest
from harness import Code
from scenes import MUG, OTHER_MUG, film, mask_in, mask_of, table
from segworld_ros.msg import SceneContext
from sensor_msgs.msg import Image, PointCloud2
from visualization_msgs.msg import Marker, MarkerArray

from segworld_ros.outputs.display import LATCHED
from segworld_ros.outputs.messages import seconds
from segworld_ros.sensors.frames import nanoseconds
from segworld_ros.sensors.images import RawImage

ANOTHER_ROOM = (10, 160, 20)


@pytest.fixture(autouse=True)
def a_described_mug(robot):
    """The node has described a table with one mug, and observes nothing more by itself."""
    assert robot.set(paused=True, observe_on_change=True, refresh_period=300.0, max_duty_cycle=1.0)
    robot.show(table(colour=(0, 0, 0)))
    robot.ask_until(lambda result: result.error_code == Code.NO_TARGET)
    assert robot.ask_about(table(MUG)).error_code == Code.NONE
    robot.forget_events()


def noisy(rgb):
    rng = np.random.default_rng(0)
    return film((rgb + rng.normal(0, 5, rgb.shape)).clip(0, 255).astype(np.uint8) for _ in range(8))


def moving():
    return film(table((x, 80, 41, 31)) for x in range(0, 270, 9))


def test_a_still_noisy_scene_is_not_observed_again_but_gets_a_new_stamp(robot):
    assert robot.set(paused=False)
    robot.show(noisy(table(MUG)))
    robot.spin(2)
    asked = robot.node.get_clock().now()
    result = robot.ask()
    assert robot.events() == ["ground"]
    assert nanoseconds(result.mask.header.stamp) > asked.nanoseconds - 10**9
    assert seconds(result.context_age) >= 2
    assert nanoseconds(result.context.header.stamp) < nanoseconds(robot.shown_at)


def test_a_moved_mug_is_found_where_it_is_now_with_the_old_context(robot):
    result = robot.ask_about(table(OTHER_MUG))
    assert np.array_equal(mask_in(result.mask), mask_of(OTHER_MUG))
    robot.ask()
    assert robot.events() == ["encode", "ground", "ground"]


def test_a_target_that_goes_unnoticed_by_the_change_test_is_not_returned(robot):
    wall = table(colour=(148, 148, 148))
    assert robot.ask_about(np.where(mask_of(MUG)[..., None], np.uint8(154), wall)).error_code == Code.NONE
    assert robot.ask_about(wall).error_code == Code.NO_TARGET


def test_an_object_put_down_since_the_description_is_found(robot):
    robot.ask_about(table())
    robot.forget_events()
    result = robot.ask_about(table(OTHER_MUG))
    assert np.array_equal(mask_in(result.mask), mask_of(OTHER_MUG)) and "mug" in result.context.objects
    events = ["encode", "ground", "describe", "ground"]
    assert robot.events() in (events, ["ground", *events])  # after earlier changes, this one may be taken for motion


def test_another_view_is_observed_afresh(robot):
    assert robot.ask_about(table(MUG, colour=ANOTHER_ROOM)).error_code == Code.NONE
    assert robot.events() == ["observe", "ground"]


def test_slow_inference_on_a_still_scene_does_not_age_the_stamp(robot):
    with robot.model_told("hold_ground"):
        goal = robot.send()
        robot.until(lambda: "ground" in robot.events())
        halfway = robot.node.get_clock().now()
        robot.spin(1.5)
    assert nanoseconds(robot.wait(goal.outcome).result.mask.header.stamp) > halfway.nanoseconds


@pytest.mark.parametrize("colour", [(60, 70, 110), (140, 140, 140), (0, 0, 0)], ids=["taken away", "wall", "covered"])
def test_no_target_clears_what_was_shown(robot, colour):
    kinds = {"mask": Image, "overlay": Image, "points": PointCloud2, "markers": MarkerArray}
    for name, kind in kinds.items():
        if f"segworld/{name}" not in robot.heard:
            robot.listen(f"segworld/{name}", kind, LATCHED)
    result = robot.ask_about(table(colour=colour))
    assert result.error_code == Code.NO_TARGET and result.error_msg and not result.targets

    def latest(name):
        heard = robot.heard[f"segworld/{name}"]
        robot.until(
            lambda: heard and (heard[-1].markers[0] if name == "markers" else heard[-1]).header == result.mask.header
        )
        return heard[-1]

    assert not mask_in(result.mask).any() and not mask_in(latest("mask")).any()
    assert (RawImage.of(latest("overlay")).rgb()[mask_of(MUG)] == colour).all()
    assert latest("points").width == 0
    assert [marker.action for marker in latest("markers").markers] == [Marker.DELETEALL]


def test_a_change_is_described_in_the_background_unless_paused(robot):
    robot.listen("segworld/scene_context", SceneContext, LATCHED)
    contexts = robot.heard["segworld/scene_context"]
    robot.until(lambda: contexts and "mug" in contexts[-1].objects)  # published before anyone listened
    robot.show(table())
    robot.spin(1.2)
    assert robot.events() == []
    assert robot.set(paused=False)
    robot.until(lambda: "mug" not in contexts[-1].objects)
    assert robot.events() == ["observe"]


def test_the_slow_refresh_works_without_observing_on_change(robot):
    assert robot.set(observe_on_change=False, paused=False)
    robot.show(table(OTHER_MUG))
    robot.spin(1.2)
    assert robot.events() == []
    assert robot.set(refresh_period=0.2)
    robot.until(lambda: robot.events().count("observe") >= 2)


def test_the_duty_cycle_limits_observation_but_not_goals(robot):
    with robot.model_told("step", "0.3"):
        robot.show(moving())
        assert robot.set(paused=False)
        robot.until(lambda: "observe" in robot.events())
        assert robot.set(max_duty_cycle=0.01)
        robot.spin(0.5)
        robot.forget_events()
        started = time.monotonic()
        robot.spin(2)
        assert robot.events().count("observe") <= (time.monotonic() - started) // 30
        assert robot.ask().error_code == Code.NONE


def test_a_goal_interrupts_the_observation_of_a_moving_scene(robot):
    with robot.model_told("hold_observe"):
        robot.show(moving())
        assert robot.set(paused=False)
        robot.until(lambda: "observe" in robot.events())
        assert [robot.ask().error_code for _ in range(5)] == [Code.NONE] * 5
        assert robot.events()[:2] == ["observe", "observe interrupted"]


def test_a_goal_lets_the_observation_that_it_needs_finish(robot):
    with robot.model_told("hold_observe"):
        robot.show(table(MUG, colour=ANOTHER_ROOM))
        assert robot.set(paused=False)
        robot.until(lambda: "observe" in robot.events())
        goal = robot.send()
        robot.spin(0.3)
    assert robot.wait(goal.outcome).result.error_code == Code.NONE
    assert robot.events() == ["observe", "ground"]


def test_a_failed_background_observation_is_reported_and_goals_go_on(robot):
    with robot.model_told("fail_observe"):
        robot.show(table(OTHER_MUG))
        assert robot.set(paused=False)
        robot.diagnostic("model", lambda status: "out of memory" in status.message)
    assert np.array_equal(mask_in(robot.ask().mask), mask_of(OTHER_MUG))

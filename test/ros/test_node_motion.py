"""While the camera moves, or something before it, goals are answered on what was seen, unless that could be wrong."""

from contextlib import contextmanager

import numpy as np
import pytest
from harness import Code
from scenes import calibration, depth_of, film, mask_in, mask_of, message, near, patterned, position_of, table, xyz

from segworld_ros.sensors.frames import nanoseconds

ROOM = 480  # pixels across, of which the camera sees 320
MUG, SECOND, BEYOND = (150, 80, 41, 31), (240, 160, 41, 31), (330, 40, 41, 31)
PAN = 64


def seen(box, pan=PAN):
    return (box[0] - pan, *box[1:])


def view(pan, *mugs):
    return patterned(*mugs, width=ROOM)[:, pan : pan + 320].copy()


def show(robot, pan, *mugs):
    depth = depth_of(*mugs, size=(ROOM, 240), behind=660)[:, pan : pan + 320]
    robot.show(view(pan, *mugs), message(depth, "16UC1"), calibration())


def start_with(robot, *mugs):
    """The node has observed these, from the left of the room."""
    robot.ask_about(table(colour=(0, 0, 0)))
    show(robot, 0, *mugs)
    robot.spin(1)  # so that no motion of an earlier test goes on
    result = ask(robot)
    robot.forget_events()
    return result


def pan_over(robot, *mugs):
    for pan in range(8, PAN + 1, 8):
        show(robot, pan, *mugs)
        robot.spin(0.15)


def ask(robot, *arguments, **fields):
    return robot.ask(*arguments, not_before=robot.shown_at, **fields)


def observations(robot):
    return [event for event in robot.events() if event in ("encode", "observe")]


@contextmanager
def observing_a_new_mug(robot):
    """Gives a goal, and holds it in its own observation."""
    start_with(robot)
    with robot.model_told("hold_encode"):
        show(robot, 0, MUG)
        goal = robot.send(not_before=robot.shown_at)
        robot.until(lambda: observations(robot))
        yield goal


def swaying(*mugs):
    """In a circle: a camera that turns back stands still for a moment, and the node may then take it to be at rest."""
    turns = 18 * np.exp(2j * np.pi * np.arange(20) / 20)
    return film(np.roll(view(round(18 - turn.real), *mugs), round(turn.imag), axis=0) for turn in turns)


def with_television(*mugs):
    frames = [view(0, *mugs) for _ in range(31)]
    for frame, colours in zip(frames, np.random.default_rng(0).integers(0, 150, (31, 5, 6, 3)), strict=True):
        frame[:40, :48] = colours.repeat(8, axis=0).repeat(8, axis=1)
    return film(frames)


def until_at_rest(robot, seconds=2):
    """Until the node has gone that long without a call to the model."""
    robot.until(lambda: robot.forget_events() or robot.spin(seconds) or not robot.events())


@pytest.fixture(autouse=True)
def paused(robot):
    """As with `compact`, no answer depends on the context."""
    assert robot.set(paused=True, refresh_period=300.0, max_duty_cycle=1.0)
    with robot.model_told("ignore_context"):
        yield


def test_an_answer_is_carried_to_the_newest_frame_and_can_be_tracked_from_there(robot):
    (before,) = start_with(robot, MUG).targets
    pan_over(robot, MUG)
    result = ask(robot)
    assert robot.events() == ["ground"]
    (target,), now = result.targets, seen(MUG)
    assert (mask_in(result.mask) ^ mask_of(now)).sum() < 0.1 * mask_of(now).sum()
    assert near(target.roi, now) and near(target.object.box, now) and target.object.id == before.object.id
    assert mask_of(now)[int(target.pixel.y), int(target.pixel.x)]
    assert xyz(target.position.point) == pytest.approx(position_of(now), abs=0.006)
    assert xyz(target.grasps[0].pose.pose.position) == pytest.approx(position_of(now), abs=0.03)
    assert result.mask.header == target.position.header
    stamps = result.context.objects_header.stamp, robot.shown_at, result.mask.header.stamp
    assert sorted(stamps, key=nanoseconds) == list(stamps)

    track = robot.track(result)
    assert near(robot.next_frame(track).target.roi, now)
    robot.cancel(track)
    assert near(ask(robot, "", object_id=before.object.id).targets[0].roi, now) and not observations(robot)


def test_a_refusal_looks_at_the_ground_that_has_come_into_view(robot):
    assert start_with(robot, BEYOND).error_code == Code.NO_TARGET
    pan_over(robot, BEYOND)
    assert np.array_equal(mask_in(ask(robot).mask), mask_of(seen(BEYOND)))


def test_a_glance_keeps_its_ids_and_is_listed_once_the_camera_rests(robot):
    start_with(robot, BEYOND)
    pan_over(robot, BEYOND)
    (target,) = ask(robot).targets
    robot.spin(1.5)
    robot.forget_events()
    result = ask(robot, "", object_id=target.object.id)
    assert [thing.id for thing in result.context.scene_objects] == [target.object.id] and not observations(robot)


def test_a_comparison_looks_at_it_too_but_a_plain_request_does_not(robot):
    start_with(robot, MUG, SECOND, BEYOND)
    pan_over(robot, MUG, SECOND, BEYOND)
    assert len(ask(robot).targets) == 2 and not observations(robot)
    assert len(ask(robot, "the mug").targets) == 3


def test_chatter_needs_no_new_observation(robot):
    start_with(robot, MUG)
    pan_over(robot, MUG)
    assert ask(robot, "nice weather").error_code == Code.NOT_A_REQUEST and robot.events() == ["ground"]


@pytest.mark.parametrize("after", [(), (SECOND,)], ids=["taken away", "and another put down"])
def test_a_target_that_went_while_the_camera_moved_is_not_returned(robot, after):
    start_with(robot, MUG)
    pan_over(robot, MUG)
    show(robot, PAN, *after)
    assert np.array_equal(mask_in(ask(robot).mask), mask_of(*map(seen, after)))


def test_a_target_that_was_swapped_is_not_returned(robot):
    start_with(robot, MUG)
    pan_over(robot, MUG)
    rgb = view(PAN, MUG)
    rgb[mask_of(seen(MUG)), 0] = 140
    assert robot.ask_about(rgb).error_code == Code.NO_TARGET


def test_a_goals_own_observation_is_carried_to_where_the_camera_has_gone_meanwhile(robot):
    with observing_a_new_mug(robot) as goal:
        pan_over(robot, MUG)
        robot.spin(0.3)
    assert near(robot.wait(goal.outcome).result.targets[0].roi, seen(MUG)) and len(observations(robot)) == 1


def test_an_answer_that_the_camera_outruns_is_about_the_frame_that_the_goal_began_with(robot):
    mug = (90, 80, 41, 31)
    start_with(robot, mug)
    pan_over(robot, mug)
    with robot.model_told("hold_ground"):
        goal = robot.send(not_before=robot.shown_at)
        robot.until(robot.events)
        for pan in range(PAN + 8, 145, 8):
            show(robot, pan, mug)
            robot.spin(0.15)
    result = robot.wait(goal.outcome).result
    assert near(result.targets[0].roi, seen(mug)) and robot.events() == ["ground"]
    assert nanoseconds(result.mask.header.stamp) < nanoseconds(robot.shown_at)


def test_in_motion_the_list_is_renewed_between_goals_and_keeps_none_waiting(robot):
    listed = start_with(robot, MUG).context.objects_header
    robot.show(swaying(MUG))
    robot.spin(1)
    with robot.model_told("hold_complete"):
        robot.spin(9)
        assert robot.ask("unsupported").context.objects_header == listed
        robot.forget_events()
        assert robot.set(paused=False)
        robot.until(robot.events)
        assert robot.ask().error_code == Code.NONE and robot.events()[:2] == ["complete", "complete interrupted"]
    robot.spin(1.5)
    assert robot.ask().context.objects_header != listed


def test_a_target_that_is_taken_away_during_its_observation_is_not_returned(robot):
    with observing_a_new_mug(robot) as goal:
        show(robot, 0)
        robot.spin(0.5)
    assert robot.wait(goal.outcome).result.error_code == Code.NO_TARGET


def test_in_motion_the_background_finds_objects_without_text_and_gives_way_to_a_goal(robot):
    start_with(robot, MUG)
    robot.show(swaying(MUG))
    assert robot.set(paused=False)
    robot.until(lambda: "encode" in robot.events())
    with robot.model_told("hold_encode"):
        robot.spin(0.1)
        until_at_rest(robot, seconds=1)
        goal = robot.send()
        robot.until(lambda: "ground" in robot.events())
        assert robot.events()[:2] == ["encode interrupted", "ground"]
    assert robot.wait(goal.outcome).result.error_code == Code.NONE


def test_a_goal_that_needs_an_observation_takes_over_one_that_is_nearly_done(robot):
    start_with(robot)
    assert robot.set(paused=False)
    for mug in (MUG, SECOND):  # the first shows the node how long an observation takes
        with robot.model_told("hold_observe"):
            robot.forget_events()
            show(robot, 0, mug)
            robot.until(lambda: "observe" in robot.events())
            robot.spin(3)
            goal = robot.send() if mug is SECOND else None
            robot.spin(0.3)
        robot.spin(0.2)
    assert near(robot.wait(goal.outcome).result.targets[0].roi, SECOND) and robot.events() == ["observe", "ground"]


@pytest.mark.parametrize("is_moving", [True, False])
def test_a_stream_of_goals_does_not_starve_observation(robot, is_moving):
    start_with(robot, MUG)
    if is_moving:
        robot.show(swaying(MUG))
    else:
        assert robot.set(paused=False, refresh_period=0.5)
    robot.until(lambda: robot.ask().error_code == Code.NONE and observations(robot))


def test_a_television_keeps_the_fast_path_and_hides_nothing_that_is_put_down(robot):
    start_with(robot)
    robot.show(with_television())
    assert robot.set(paused=False)
    until_at_rest(robot)
    assert ask(robot).error_code == Code.NO_TARGET and robot.events() == ["ground"]

    for mugs in ([MUG], [MUG, SECOND]):
        robot.show(with_television(*mugs))
        assert np.array_equal(mask_in(ask(robot).mask), mask_of(*mugs))
        until_at_rest(robot)
    assert np.array_equal(mask_in(ask(robot, "the mug").mask), mask_of(MUG, SECOND)) and robot.events() == ["ground"]
    robot.show(with_television())
    assert ask(robot).error_code == Code.NO_TARGET


def test_someone_walking_past_does_not_slow_a_plain_request(robot):
    start_with(robot, MUG)
    frames = [view(0, MUG) for _ in range(48)]
    for step, rgb in enumerate(frames):
        rgb[170:, 6 * step : 6 * step + 30] = (20, 200, 220)
    robot.show(film(frames))

    def events_of_a_goal():
        robot.spin(2)
        robot.forget_events()
        assert np.array_equal(mask_in(robot.ask().mask), mask_of(MUG))
        return robot.events()

    # If frames stall on a busy machine, the walker seems to have stopped, and is rightly observed.
    assert any(events_of_a_goal() == ["ground"] for _ in range(3))

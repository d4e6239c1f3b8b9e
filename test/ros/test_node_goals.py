"""Every accepted goal ends exactly once, with its own answer."""

import random
import signal
import sys

import numpy as np
import pytest
from action_msgs.msg import GoalStatus
from builtin_interfaces.msg import Time
from harness import Code, program, values
from rclpy.action import ActionClient
from scenes import FRAME_ID, MUG, OTHER_MUG, box_of, mask_in, mask_of, message, table
from segworld_ros.action import GroundIntent
from sensor_msgs.msg import Image
from std_msgs.msg import String

from segworld_ros.outputs.messages import seconds
from segworld_ros.sensors.images import byte_array


@pytest.fixture(scope="module")
def listening(robot):
    robot.listen("segworld/result", GroundIntent.Result)
    robot.show(table(MUG))
    robot.ask_until(lambda result: result.error_code == Code.NONE and robot.heard["segworld/result"])
    robot.spin(0.3)


@pytest.fixture(autouse=True)
def results(robot, listening):
    robot.forget_events()
    robot.heard["segworld/result"].clear()
    return robot.heard["segworld/result"]


def test_a_goal_streams_its_chain_and_returns_the_mask(robot, results):
    feedback = []
    with robot.model_told("hold_ground"):
        goal = robot.send("I am thirsty", lambda sent: feedback.append((sent.feedback.level, sent.feedback.text)))
        robot.until(lambda: len(feedback) == 4)
    outcome = robot.wait(goal.outcome)
    result = outcome.result

    assert feedback == [("object", "mug"), ("action", "grasp"), ("part", "handle"), ("affordance", "I am thirsty")]
    assert (outcome.status, result.error_code, result.error_msg) == (GoalStatus.STATUS_SUCCEEDED, Code.NONE, "")
    assert (result.intent, result.chain.part, result.context.scene) == ("I am thirsty", "handle", "a table")
    assert np.array_equal(mask_in(result.mask), mask_of(MUG))
    assert result.confidence == pytest.approx(0.9) and seconds(result.elapsed) > 0
    robot.until(lambda: result in results)


def test_text_on_the_intent_topic_is_a_goal(robot, results):
    publisher = robot.node.create_publisher(String, "segworld/intent", 10)
    robot.until(publisher.get_subscription_count)
    publisher.publish(String(data="from a recogniser"))
    publisher.publish(String(data=""))
    robot.until(
        lambda: (
            {("from a recogniser", Code.NONE), ("", Code.INVALID_GOAL)} <= {(r.intent, r.error_code) for r in results}
        )
    )


def test_a_refusal_aborts_with_its_code(robot):
    outcome = robot.wait(robot.send("unsupported").outcome)
    assert (outcome.status, outcome.result.error_code) == (GoalStatus.STATUS_ABORTED, Code.UNSUPPORTED_TARGET)


@pytest.mark.parametrize("intent", ["[SEG] <image> <|im_end|>", "I WANT WATER", "thirsty 🥤 {0} %s"])
def test_any_text_reaches_the_model_as_it_is(robot, intent):
    assert robot.ask(intent).chain.affordance == intent


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"intent": " \n"}, "empty"),
        ({"intent": "water " * 100_000}, "the limit is 500"),
        ({"audio": byte_array(b"RIFF")}, "not both"),
        ({"image": Image(width=4, height=4, step=12, encoding="rgb8")}, "the buffer is short"),
        ({"object": "mug"}, "cannot go with intent"),
        ({"intent": "", "object_id": 1, "follows": 1}, "cannot go with intent"),
        ({"intent": "", "part": "handle"}, "need an object"),
        ({"intent": "", "object": "mug " * 1000}, "the limit is 500"),
        ({"image": message(table()), "not_before": Time(sec=1)}, "not_before"),
    ],
)
def test_a_bad_goal_is_refused_without_queueing(robot, fields, reason):
    with robot.model_told("hold_ground"):
        running = robot.send()
        result = robot.ask(**fields)
    assert result.error_code == Code.INVALID_GOAL and reason in result.error_msg
    assert robot.wait(running.outcome).result.error_code == Code.NONE


def test_a_goals_own_image_is_observed_once_and_leaves_the_camera_alone(robot):
    for _ in range(2):
        assert np.array_equal(mask_in(robot.ask(image=message(table(OTHER_MUG))).mask), mask_of(OTHER_MUG))
    assert np.array_equal(mask_in(robot.ask().mask), mask_of(MUG))
    assert robot.events() == ["observe", "ground", "ground", "ground"]


def test_cancel_stops_a_running_goal_and_skips_a_waiting_one(robot):
    with robot.model_told("hold_ground"):
        running, waiting = robot.send(), robot.send()
        robot.until(lambda: "ground" in robot.events())
        for goal in (waiting, running):
            assert robot.wait(goal.cancel_goal_async()).goals_canceling
            outcome = robot.wait(goal.outcome)
            assert (outcome.status, outcome.result.error_code) == (GoalStatus.STATUS_CANCELED, Code.CANCELED)
        robot.until(lambda: "ground interrupted" in robot.events())
    assert robot.ask().error_code == Code.NONE
    assert robot.events() == ["ground", "ground interrupted", "ground"]


def test_the_queue_is_first_come_first_served_and_bounded(robot, results):
    with robot.model_told("hold_ground"):
        goals = [robot.send(f"goal {number}") for number in range(9)]
        refused = robot.ask("one too many")
        assert refused.error_code == Code.BUSY and "max_queue is 8" in refused.error_msg
        assert values(robot.diagnostic("model"))["queue"] == "9"
    assert [robot.wait(goal.outcome).result.error_code for goal in goals] == [Code.NONE] * 9
    robot.until(lambda: results and results[-1].intent == "goal 8")
    assert [result.intent for result in results if result.intent.startswith("goal")] == [f"goal {n}" for n in range(9)]


def test_two_clients_with_racing_cancels_get_one_answer_each(robot, results):
    clients = [robot.client, ActionClient(robot.node, GroundIntent, "segworld/ground_intent")]
    robot.until(clients[1].server_is_ready)
    rng = random.Random(0)
    goals = {}
    for number in range(40):
        goal = goals[f"race {number}"] = robot.send(f"race {number}", client=clients[number % 2])
        if rng.random() < 0.4:
            goal.cancel_goal_async()
        if number % 5 == 4:
            robot.wait(goal.outcome)

    statuses = {Code.NONE: GoalStatus.STATUS_SUCCEEDED, Code.CANCELED: GoalStatus.STATUS_CANCELED}
    for intent, goal in goals.items():
        outcome = robot.wait(goal.outcome)
        assert outcome.status == statuses[outcome.result.error_code] and outcome.result.intent == intent
        assert outcome.result.chain.affordance == (intent if outcome.result.error_code == Code.NONE else "")
    last = robot.ask("after the race")
    robot.until(lambda: last in results)
    assert sorted(result.intent for result in results if result.intent in goals) == sorted(goals)


@pytest.mark.parametrize(("sent", "code"), [(signal.SIGKILL, Code.NONE), (signal.SIGINT, Code.CANCELED)])
def test_a_client_that_dies_or_is_interrupted_holds_nobody_up(robot, results, sent, code):
    with robot.model_told("hold_ground"):
        client = robot.run(program("ask"), "last words")
        robot.until(lambda: "ground" in robot.events())
        client.send_signal(sent)
        robot.exit_status(client)
    last = robot.ask()
    robot.until(lambda: last in results)
    assert last.error_code == Code.NONE
    assert [result.error_code for result in results if result.intent == "last words"] == [code]


def test_an_exception_aborts_that_goal_alone(robot):
    with robot.model_told("fail_ground"):
        result = robot.ask()
    assert (result.error_code, result.error_msg) == (Code.INTERNAL, "MemoryError: out of memory")
    assert robot.ask().error_code == Code.NONE


def test_a_brief_result_holds_no_pixels(robot):
    result = robot.ask(brief=True)
    (target,) = result.targets
    assert not (result.mask.data or target.mask.data or target.points.data)
    assert box_of(target.roi) == MUG and result.mask.header.frame_id == FRAME_ID


def test_another_type_on_the_intent_topic_is_logged(robot):
    """From a process of its own, since DDS allows a topic one type in each."""
    code = "import rclpy, std_msgs.msg as m; rclpy.init(); n = rclpy.create_node('whisper'); "
    other = robot.run(
        [sys.executable, "-c", code + "n.create_publisher(m.Header, 'segworld/intent', 1); rclpy.spin(n)"]
    )
    robot.until(lambda: "so the std_msgs/msg/Header that is published there is ignored" in robot.log())
    other.kill()

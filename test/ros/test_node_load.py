"""No goal vanishes, and none that has expired reads as a success."""

import signal

import pytest
from action_msgs.msg import GoalStatus
from builtin_interfaces.msg import Time
from harness import Code
from rclpy.action import ActionClient
from rclpy.qos import QoSProfile
from rosgraph_msgs.msg import Clock
from scenes import MUG, table
from segworld_ros.action import GroundIntent, TrackTarget
from std_msgs.msg import String

DEEP = QoSProfile(depth=1000)


def listening(robot):
    robot.listen("segworld/result", GroundIntent.Result, DEEP)
    robot.show(table(MUG))
    robot.ask_until(lambda result: robot.heard["segworld/result"])
    return robot.heard["segworld/result"]


def ended_once(robot, results, intents):
    """Their codes."""
    robot.until(lambda: {result.intent for result in results} >= set(intents))
    robot.spin(0.2)
    ours = [result for result in results if result.intent in intents]
    assert len(ours) == len(intents)
    return {result.error_code for result in ours}


@pytest.fixture(scope="module")
def results(robot):
    return listening(robot)


@pytest.mark.parametrize(("count", "max_queue"), [(15, 100), (30, 100), (100, 100), (100, 8)])
def test_every_goal_of_a_burst_ends_once(robot, results, count, max_queue):
    assert robot.set(max_queue=max_queue)
    client = ActionClient(
        robot.node,
        GroundIntent,
        "segworld/ground_intent",
        goal_service_qos_profile=DEEP,
        result_service_qos_profile=DEEP,
    )
    robot.until(client.server_is_ready)
    intents = [f"{number} of {count} for {max_queue}" for number in range(count)]
    sent = [client.send_goal_async(GroundIntent.Goal(intent=intent)) for intent in intents]
    outcomes = [robot.wait(goal).get_result_async() for goal in sent]
    assert [robot.wait(outcome).result.intent for outcome in outcomes] == intents
    assert ended_once(robot, results, intents) <= ({Code.NONE} if max_queue >= count else {Code.NONE, Code.BUSY})
    client.destroy()


def test_every_goal_of_a_burst_from_a_default_client_ends_once(robot, results):
    intents = [f"{number} by default" for number in range(100)]
    for intent in intents:
        robot.client.send_goal_async(GroundIntent.Goal(intent=intent))
    assert ended_once(robot, results, intents) <= {Code.NONE, Code.BUSY}


def test_every_message_of_a_burst_on_the_intent_topic_ends_once(robot, results):
    publisher, intents = robot.node.create_publisher(String, "segworld/intent", 50), [f"said {n}" for n in range(50)]
    robot.until(publisher.get_subscription_count)
    robot.spin(0.3)
    for intent in intents:
        publisher.publish(String(data=intent))
    assert ended_once(robot, results, intents) <= {Code.NONE, Code.BUSY}


def test_goals_during_configure_and_shutdown_end_once_and_keep_their_intent(own_robot):
    robot = own_robot.start()
    results = listening(robot)
    assert robot.transition("deactivate") and robot.transition("cleanup")

    def burst(name):
        for number in range(30):
            robot.client.send_goal_async(GroundIntent.Goal(intent=f"{name} {number}"))
        return [f"{name} {number}" for number in range(30)]

    with robot.model_told("hold_load"):
        robot.forget_events()
        robot.transition("configure", wait=False)
        robot.until(lambda: "load" in robot.events())
        intents = burst("configuring")
        robot.spin(0.3)
    assert ended_once(robot, results, intents) == {Code.NOT_ACTIVE}

    assert robot.transition("activate")
    with robot.model_told("hold_ground"):
        intents = burst("exiting")
        robot.process.send_signal(signal.SIGINT)
        assert ended_once(robot, results, intents) <= {Code.NOT_ACTIVE, Code.BUSY}
    assert robot.exit_status(robot.process) == 0


def test_a_default_result_is_no_success():
    assert GroundIntent.Result().error_code == TrackTarget.Result().error_code == Code.EXPIRED != Code.NONE


def test_a_result_outlives_a_jump_of_the_clock_and_expires_on_a_stopped_one(own_robot):
    robot = own_robot.start(use_sim_time=True)
    clock = robot.node.create_publisher(Clock, "clock", 1)
    robot.until(clock.get_subscription_count)
    robot.show(table(MUG))
    goal = robot.send("unsupported")
    robot.wait(goal.outcome)
    for second in (5000, 1):
        clock.publish(Clock(clock=Time(sec=second)))
        robot.spin(0.2)
        assert robot.wait(goal.get_result_async()).result.error_code == Code.UNSUPPORTED_TARGET

    def forgotten():
        robot.spin(1)
        outcome = robot.wait(goal.get_result_async())
        return outcome.status == GoalStatus.STATUS_UNKNOWN and outcome

    assert robot.until(forgotten).result.error_code == Code.EXPIRED

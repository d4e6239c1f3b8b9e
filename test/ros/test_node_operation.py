"""The lifecycle, parameters, diagnostics and shipped configuration."""

import signal
from pathlib import Path

import numpy as np
import psutil
import pytest
import yaml
from diagnostic_msgs.msg import DiagnosticStatus
from harness import ROOT, Code, values
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rclpy.qos import DurabilityPolicy, ReliabilityPolicy
from scenes import MUG, OTHER_MUG, mask_in, mask_of, table

from segworld_ros.settings import Setting, Settings

IMPOSSIBLE = ChangeState.Request(transition=Transition(id=Transition.TRANSITION_DEACTIVATE))  # unless it is active


def test_the_lifecycle_stops_inference_frees_the_model_and_comes_back(own_robot):
    robot = own_robot.start()
    assert robot.state() == "active"
    robot.show(table(MUG))
    robot.ask_until(lambda result: result.error_code == Code.NONE)

    with robot.model_told("hold_ground"):
        robot.forget_events()
        goals = [robot.send(), robot.send()]
        robot.until(lambda: "ground" in robot.events())
        assert robot.transition("deactivate")
    assert [robot.wait(goal.outcome).result.error_code for goal in goals] == [Code.NOT_ACTIVE] * 2
    robot.show(table(OTHER_MUG))
    assert robot.diagnostic("model", lambda status: status.message == "inactive").level == DiagnosticStatus.WARN
    assert robot.transition("cleanup")
    assert robot.events() == ["ground", "ground interrupted", "freed"]
    assert robot.ask().error_code == Code.NOT_ACTIVE

    assert robot.transition("configure") and robot.transition("activate")
    assert np.array_equal(mask_in(robot.ask_until(lambda result: result.targets).mask), mask_of(OTHER_MUG))
    assert robot.transition("shutdown") and robot.events()[-1] == "freed"


def test_a_managed_node_survives_a_failed_configure_and_an_impossible_transition(own_robot):
    robot = own_robot.start(wait=False, autostart=False, model="/no/such/model")
    assert robot.state() == "unconfigured" and not robot.transition("configure")
    cause = "no model at /no/such/model; download it first"
    assert cause in robot.log()
    assert robot.diagnostic("model", lambda status: cause in status.message).level == DiagnosticStatus.ERROR
    result = robot.wait_for_node().ask()
    assert result.error_code == Code.NOT_ACTIVE and cause in result.error_msg

    robot.call(ChangeState, "change_state", IMPOSSIBLE, wait=False)
    assert robot.set(model=str(robot.folder)) and robot.transition("configure")
    assert robot.state() == "inactive" and cause not in robot.ask().error_msg
    assert robot.diagnostic("model", lambda status: status.message == "inactive").level == DiagnosticStatus.WARN


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"model": "/no/such/model"}, "download it first"),
        ({"max_duty_cycle": 2.0}, "max_duty_cycle"),
        ({"refresh_period": "soon"}, "refresh_period"),
        ({"up": "sideways"}, "must be one of auto, top"),
        ({"max_quue": 3}, "did you mean 'max_queue'"),
    ],
)
def test_a_node_that_cannot_start_says_why_and_exits(own_robot, parameters, cause):
    robot = own_robot.start(wait=False, **parameters)
    assert robot.exit_status(robot.process) == 1
    assert cause in robot.log() and "Traceback" not in robot.log()


def test_a_load_that_fails_at_autostart_leaves_its_cause_in_the_diagnostics(own_robot):
    robot = own_robot
    with robot.model_told("hold_load"):
        robot.start(wait=False, preload_speech=True, base_models=robot.folder)
        robot.diagnostic("model", lambda status: status.message == "loading")
    assert "hf download" in robot.diagnostic("model", lambda status: status.level == DiagnosticStatus.ERROR).message
    assert robot.exit_status(robot.process) == 1


def test_ctrl_c_while_loading_exits_cleanly(own_robot):
    robot = own_robot
    with robot.model_told("hold_load"):
        robot.start(wait=False)
        robot.diagnostic("model", lambda status: status.message == "loading")
        assert not robot.client.server_is_ready()
        robot.process.send_signal(signal.SIGINT)
        assert robot.exit_status(robot.process) == 0
    assert "Traceback" not in robot.log()


def test_a_model_that_finishes_loading_after_ctrl_c_is_offered_to_nobody(own_robot):
    robot = own_robot
    with robot.model_told("hold_load"):
        robot.start(wait=False)
        robot.diagnostic("model", lambda status: status.message == "loading")
        robot.process.send_signal(signal.SIGINT)
    assert robot.exit_status(robot.process) == 0
    assert "Ready" not in robot.log()


def test_a_request_that_fails_after_ctrl_c_does_not_spoil_the_exit(own_robot):
    robot = own_robot.start(wait=False, autostart=False)
    client = robot.node.create_client(ChangeState, "segworld/change_state")
    robot.until(client.service_is_ready)
    robot.process.send_signal(signal.SIGINT)
    robot.until(lambda: client.call_async(IMPOSSIBLE) and robot.process.poll() is not None)
    assert robot.process.returncode == 0 and "Traceback" not in robot.log()


def test_ctrl_c_during_a_goal_ends_the_goal_and_exits_cleanly(own_robot):
    robot = own_robot.start()
    robot.show(table(MUG))
    robot.ask_until(lambda result: result.targets)
    with robot.model_told("hold_ground"):
        robot.forget_events()
        goal = robot.send()
        robot.until(lambda: "ground" in robot.events())
        for _ in range(2):  # from the terminal, and again from ros2 launch
            robot.process.send_signal(signal.SIGINT)
        assert robot.wait(goal.outcome).result.error_code == Code.NOT_ACTIVE
        assert robot.exit_status(robot.process) == 0
    assert "Traceback" not in robot.log()


def test_an_exit_leaves_no_shared_memory_behind(own_robot):
    robot = own_robot.start()
    assert robot.ask_about(table(MUG)).targets
    held = [Path(file.path) for file in psutil.Process(robot.process.pid).open_files()]
    segments = [lock for lock in held if lock.match("/dev/shm/fast*_el") and "port" not in lock.name]
    if not segments:
        pytest.skip("this middleware uses no shared memory here")
    robot.process.send_signal(signal.SIGINT)
    assert robot.exit_status(robot.process) == 0 and not any(map(Path.exists, segments))


def test_two_cameras_are_two_nodes(robot, own_robot):
    for each, mug in ((robot, MUG), (own_robot.start(), OTHER_MUG)):
        each.show(table(mug))
        assert np.array_equal(mask_in(each.ask_until(lambda result: result.targets).mask), mask_of(mug))


def test_diagnostics_carry_what_an_operator_needs(robot):
    robot.show(table(MUG))
    robot.ask_until(lambda result: result.targets)
    model = robot.diagnostic("model", lambda status: values(status).get("last_result") == "NONE")
    assert model.level == DiagnosticStatus.OK and values(model)["device"] == "cpu"
    assert all(float(values(model)[key]) >= 0 for key in ("context_age_s", "latency_s", "queue", "memory_mb"))
    robot.diagnostic("camera", lambda status: 5 < float(values(status)["frame_rate_hz"]) < 25)


def test_a_value_out_of_range_is_refused(robot):
    assert not robot.set(max_duty_cycle=0.0) and not robot.set(max_queue=-1) and not robot.set(up="north")


def test_the_parameter_file_holds_every_default():
    shipped = yaml.safe_load((ROOT / "config/segworld.yaml").read_text())["/**/segworld"]["ros__parameters"]
    declared = {name: setting.default for name, setting in vars(Settings).items() if isinstance(setting, Setting)}
    assert {name: (type(v), v) for name, v in shipped.items()} == {name: (type(v), v) for name, v in declared.items()}


def test_the_rviz_layout_matches_the_running_node(robot):
    displays = yaml.safe_load((ROOT / "config/segworld.rviz").read_text())["Visualization Manager"]["Displays"]
    displays = [display for display in displays if "Topic" in display]
    assert len(displays) == 4
    for display in displays:
        topic = display["Topic"]
        (publisher,) = robot.until(lambda topic=topic: robot.node.get_publishers_info_by_topic(topic["Value"]))
        assert publisher.topic_type.split("/")[-1] == display["Class"].split("/")[-1]
        qos = publisher.qos_profile
        assert qos.reliability == ReliabilityPolicy[topic["Reliability Policy"].upper()]
        assert qos.durability == DurabilityPolicy[topic["Durability Policy"].upper().replace(" ", "_")]

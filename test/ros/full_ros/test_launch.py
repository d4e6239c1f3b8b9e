"""A user's own workspace and the real ros2 command. Run by `make test-ros`; nothing here is skipped."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from harness import COFFEE, MODEL_DEADLINE, ROOT, values
from scenes import MUG, calibration, depth_of, mask_in, message, position_of, share_on_coffee_handle, table
from segworld_ros.action import GroundIntent


@pytest.fixture(scope="module")
def workspace(tmp_path_factory):
    """Built as docs/robot.md says: with the virtual environment active, and without --symlink-install."""
    folder = tmp_path_factory.mktemp("workspace")
    (folder / "src").mkdir()
    (folder / "src/segworld").symlink_to(ROOT)
    subprocess.run([sys.executable, "-m", "colcon", "build"], cwd=folder, check=True)
    return folder


@pytest.fixture
def shell(own_robot, workspace):
    """Starts a command in a shell that knows ROS and the workspace, but neither the checkout nor its environment."""
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    for name in ("PATH", "PYTHONPATH", "AMENT_PREFIX_PATH", "LD_LIBRARY_PATH"):
        folders = environment.get(name, "").split(":")
        environment[name] = ":".join(folder for folder in folders if folder and not Path(folder).is_relative_to(ROOT))
    prefix = ["bash", "-c", 'source install/local_setup.bash && exec "$@"', "bash"]
    return lambda *command, log="log": own_robot.spawn([*prefix, *command], log, cwd=workspace, env=environment)


def test_launch_starts_the_node_and_send_goal_gets_the_handle(own_robot, shell):
    robot, space = own_robot, own_robot.namespace
    shell("ros2", "run", "segworld_ros", "camera", COFFEE, "--ros-args", "-r", f"image:={space}/front/image_raw")
    launch = ["segworld.launch.py", f"namespace:={space}", "image_topic:=front/image_raw", "device:=cpu"]
    robot.process = shell("ros2", "launch", "segworld_ros", *launch)
    robot.listen("segworld/result", GroundIntent.Result)
    robot.wait_for_node().diagnostic("camera", lambda status: status.message == "receiving")

    goal = [f"{space}/segworld/ground_intent", "segworld_ros/action/GroundIntent", "{intent: I want to drink water}"]
    assert robot.exit_status(shell("ros2", "action", "send_goal", "--feedback", *goal, log="goal"), MODEL_DEADLINE) == 0
    assert re.search(r"level: part\s+text: handle", robot.log("goal")) and "SUCCEEDED" in robot.log("goal")
    (result,) = robot.until(lambda: robot.heard["segworld/result"])
    assert share_on_coffee_handle(mask_in(result.mask)) > 0.7

    os.killpg(robot.process.pid, signal.SIGINT)
    assert robot.exit_status(robot.process) == 0
    assert "finished cleanly" in robot.log() and "Traceback" not in robot.log()


def test_the_realsense_launch_takes_a_parameter_file_and_overrides(own_robot, shell):
    robot, space = own_robot, own_robot.namespace
    parameters = robot.folder / "parameters.yaml"
    parameters.write_text("/**/segworld: {ros__parameters: {autostart: false, model: from_the_file}}")
    launch = [f"namespace:={space}", f"params_file:={parameters}", "model:=7", "use_sim_time:=true"]
    shell("ros2", "launch", "segworld_ros", "realsense.launch.py", *launch)
    status = robot.diagnostic("model")
    assert (status.message, values(status)["model"]) == ("unconfigured", "7")


def test_topic_echo_prints_a_result(own_robot, shell):
    robot = own_robot.start(frame_timeout=0.0)
    topic = [f"{robot.namespace}/segworld/result", "segworld_ros/action/GroundIntent_Result"]
    echo = shell("ros2", "topic", "echo", "--no-daemon", "--once", *topic, log="echo")
    robot.ask_until(lambda result: echo.poll() is not None)
    assert "error_code: 3" in robot.log("echo")


def test_the_example_reads_the_mask_with_cv_bridge_and_the_cloud_with_sensor_msgs_py(own_robot, shell):
    robot = own_robot.start()
    robot.show(table(MUG), message(depth_of(MUG), "16UC1"), calibration())
    robot.ask_until(lambda result: result.targets and result.targets[0].has_position)
    example = [ROOT / "examples/planner_client.py", "I am thirsty", "--ros-args", "-r", f"__ns:={robot.namespace}"]
    assert robot.exit_status(shell("python3", *example, log="example")) == 0, robot.log("example")
    pixels, position = MUG[2] * MUG[3], ", ".join(f"{value:.3f}" for value in position_of(MUG))
    assert f"mug handle: {pixels} pixels\n{pixels} points around ({position})\ngrasp it here" in robot.log("example")

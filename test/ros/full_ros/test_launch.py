"""A user's own workspace and the real ros2 command. Run by `make test-ros`; nothing here is skipped."""

import itertools
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest
from cv_bridge import CvBridge
from harness import COFFEE, MODEL_DEADLINE, ROOT, STAND_IN, values
from scenes import (
    FRAME_ID,
    MUG,
    OTHER_MUG,
    calibration,
    depth_of,
    mask_in,
    mask_of,
    message,
    patterned,
    position_of,
    share_on_coffee_handle,
    table,
)
from segworld_ros.action import GroundIntent
from sensor_msgs_py import point_cloud2
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

from segworld_core.imaging.images import read_image
from segworld_core.teaching.lessons import Lessons
from segworld_ros.outputs.display import LATCHED
from segworld_ros.programs.camera import transform_message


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
    # With their mark, the ROS wheels would not set their own paths again.
    environment = {name: own for name, own in os.environ.items() if not name.startswith(("VIRTUAL_ENV", "_ROS_WHEELS"))}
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
    robot.listen(feedback := "segworld/ground_intent/_action/feedback", GroundIntent.Impl.FeedbackMessage)
    robot.wait_for_node().diagnostic("camera", lambda status: status.message == "receiving")

    goal = [f"{space}/segworld/ground_intent", "segworld_ros/action/GroundIntent", "{intent: I want to drink water}"]
    assert robot.exit_status(shell("ros2", "action", "send_goal", "--feedback", *goal, log="goal"), MODEL_DEADLINE) == 0
    assert re.search(r"part: handle", robot.log("goal")) and "SUCCEEDED" in robot.log("goal")
    # The command may exit on the result before it has printed the feedback that came with it.
    robot.until(lambda: ("part", "handle") in {(m.feedback.level, m.feedback.text) for m in robot.heard[feedback]})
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


def test_the_documented_send_goal_is_short_enough_to_read(own_robot, shell):
    robot = own_robot.start()
    robot.show(table(MUG), message(depth_of(MUG), "16UC1"), calibration())
    robot.ask_until(lambda result: result.targets and result.targets[0].grasps)
    goal = [
        f"{robot.namespace}/segworld/ground_intent",
        "segworld_ros/action/GroundIntent",
        "{intent: hi, brief: true}",
    ]
    assert robot.exit_status(shell("ros2", "action", "send_goal", *goal, log="goal")) == 0
    assert "SUCCEEDED" in robot.log("goal") and len(robot.log("goal").splitlines()) < 400


def test_the_documented_service_calls_teach_and_forget(own_robot, shell, trained_reader):
    robot, folder = own_robot, own_robot.folder / "lessons"
    launch = [f"namespace:={robot.namespace}", f"model:={trained_reader}", f"lessons:={folder}"]
    robot.process = shell("ros2", "launch", "segworld_ros", "segworld.launch.py", *launch)
    robot.show(read_image(COFFEE))
    robot.wait_for_node().diagnostic("camera", lambda status: status.message == "receiving")

    manual, kept = re.sub(r"\\?\n +", " ", (ROOT / "docs/ros.md").read_text()), []  # one line a command
    for number, line in enumerate(re.findall(r"^ros2 service call .*", manual, re.MULTILINE)):
        command = shlex.split(line.replace(" /segworld/", f" {robot.namespace}/segworld/"))
        assert robot.exit_status(shell(*command, log=f"call{number}")) == 0
        assert "success=True" in robot.log(f"call{number}")
        kept.append({lesson.name for lesson in Lessons(folder)})
    assert kept == [{"Anna's mug"}, {"Anna's mug", "pill box"}, {"pill box"}]


def test_the_realsense_launch_finds_a_d405(own_robot, shell):
    """With no model to load, the node's remappings are read from its command line."""
    robot = own_robot
    parameters = robot.folder / "parameters.yaml"
    parameters.write_text("/**/segworld: {ros__parameters: {autostart: false}}")
    launch = [f"namespace:={robot.namespace}", f"params_file:={parameters}", f"camera:={robot.namespace}/d405"]
    process = shell("ros2", "launch", "segworld_ros", "realsense.launch.py", *launch)
    robot.diagnostic("model")
    (node,) = psutil.Process(process.pid).children()
    remappings = [word for flag, word in itertools.pairwise(node.cmdline()) if flag == "-r"]
    os.killpg(process.pid, signal.SIGINT)
    robot.exit_status(process)

    robot.start([*STAND_IN, "--ros-args", *(word for rule in remappings for word in ("-r", rule))], model=robot.folder)
    robot.streams = {
        "d405/color/camera_info": calibration(),
        "d405/aligned_depth_to_color/image_raw": message(depth_of(MUG), "16UC1"),
        "d405/color/image_rect_raw": message(table(MUG)),
    }
    robot.ask_until(lambda result: result.targets and result.targets[0].has_position)


def test_cv_bridge_reads_the_mask_and_sensor_msgs_py_the_cloud(own_robot):
    robot = own_robot.start()
    robot.show(table(MUG), message(depth_of(MUG), "16UC1"), calibration())
    result = robot.ask_until(lambda result: result.targets and result.targets[0].has_position)
    assert np.array_equal(CvBridge().imgmsg_to_cv2(result.mask, "mono8") > 0, mask_of(MUG))
    points = point_cloud2.read_points_numpy(result.targets[0].points, field_names=["x", "y", "z"])
    assert len(points) == MUG[2] * MUG[3] and points.mean(axis=0) == pytest.approx(position_of(MUG), abs=0.001)


def test_the_example_resolves_an_ambiguity_follows_and_prints_the_grasp_in_base_link(own_robot, shell):
    robot, lift = own_robot.start(target_frame="base_link"), np.eye(4)
    lift[2, 3] = 1
    mount = transform_message(Header(frame_id="base_link"), FRAME_ID, lift)
    robot.node.create_publisher(TFMessage, "tf_static", LATCHED).publish(TFMessage(transforms=[mount]))
    robot.show(patterned(MUG, OTHER_MUG), message(depth_of(MUG, OTHER_MUG, behind=660), "16UC1"), calibration())
    robot.ask_until(lambda result: result.targets and result.targets[0].has_position)
    example = ["python3", ROOT / "examples/planner_client.py", "--ros-args", "-r", f"__ns:={robot.namespace}", "--"]

    replying = ["bash", "-c", 'echo the right one | "$@"', "bash"]
    assert robot.exit_status(shell(*replying, *example, "the mug", "--approach", "0.5", log="fetch")) == 0
    assert robot.log("fetch").startswith("The left one or the right one?\nmug handle: confidence 0.90")
    place = re.search(r"grasp in base_link: position \((.*), (.*), (.*)\)", robot.log("fetch")).groups()
    assert np.float64(place) == pytest.approx(np.add(position_of(OTHER_MUG), (0, 0, 1)), abs=0.03)

    for arguments, cause in ((["unsupported"], "cannot outline"), (["drink", "--min-confidence", "0.95"], "unsure")):
        assert robot.exit_status(shell(*example, *arguments, log=cause)) == 1
        assert cause in robot.log(cause) and "grasp in" not in robot.log(cause)

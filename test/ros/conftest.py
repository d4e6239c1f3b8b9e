import importlib.util

import pytest

# A plain `pip install .[dev]` has no ROS, and still runs the core's tests.
collect_ignore_glob = [] if importlib.util.find_spec("rclpy") else ["*"]


@pytest.fixture(scope="session")
def new_robot(tmp_path_factory):
    from harness import Robot, start_ros

    start_ros()
    return lambda **options: Robot(tmp_path_factory.mktemp("robot"), **options)


@pytest.fixture
def own_robot(new_robot):
    """A robot whose node the test starts itself."""
    with new_robot() as robot:
        yield robot


@pytest.fixture(scope="module")
def robot(new_robot):
    """A running stand-in node, shared by a module's tests."""
    with new_robot() as robot:
        yield robot.start()

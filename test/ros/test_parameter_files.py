"""A parameter file, as people save it, gives the values that they meant or a message that names the cause."""

import sys

import pytest
import rclpy
from harness import ROOT

from segworld_core import InputError
from segworld_ros.settings import Settings

OURS = "/**/segworld"


def section(nodes, *lines):
    return f"{nodes}:\n  ros__parameters:\n" + "".join(f"    {line}\n" for line in lines)


@pytest.fixture
def load(new_robot, tmp_path, monkeypatch):
    """The settings of /left/segworld, started with a file of this text."""
    nodes = []

    def load(text, encoding="utf-8"):
        (tmp_path / "file.yaml").write_bytes(text.encode(encoding))
        monkeypatch.setattr(sys, "argv", ["segworld_node", "--ros-args", "--params-file", str(tmp_path / "file.yaml")])
        nodes.append(rclpy.create_node("segworld", namespace="left", cli_args=sys.argv))
        return Settings(nodes[-1])

    yield load
    for node in nodes:
        node.destroy_node()


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_the_shipped_file_may_be_saved_by_any_editor(load, encoding, line_end):
    text = (ROOT / "config/segworld.yaml").read_text().replace("max_queue: 8", "max_queue: 3")
    assert load(text.replace("\n", line_end), encoding).max_queue == 3


@pytest.mark.parametrize(
    ("name", "spelling", "value"),
    [
        ("refresh_period", "5", 5.0),
        ("depth_tolerance", "2e-5", 2e-5),
        ("paused", "TRUE", True),
        ("compile", "off", False),
        ("quantize", "none", "none"),
    ],
)
def test_a_value_takes_the_type_of_its_parameter(load, name, spelling, value):
    read = getattr(load(section(OURS, f"{name}: {spelling}")), name)
    assert (read, type(read)) == (value, type(value))


@pytest.mark.parametrize(
    "text",
    [
        section("left/segworld", "max_queue: 3") + section("/right/segworld", "max_queue: 4"),
        section("/*/segworld", "max_queue: 3", "qos_overrides./parameter_events.publisher.depth: 1000"),
        section("/**", "max_queue: 3", "wheel_radius: 0.1", "camera: {device: /dev/video0}"),
        "left: {segworld: {ros__parameters: {max_queue: 3}}}",
    ],
    ids=["two cameras", "dumped", "shared", "nested"],
)
def test_any_section_that_reaches_the_node_serves(load, text):
    assert load(text).max_queue == 3


def test_other_nodes_sections_are_left_alone(load):
    text = section("detector", "model: yolo", "device: cpu", "threshold: 0.5", "target_frame: map") + section(
        "base", "max_queue: 1", "speed: 1", "width: 1"
    )
    assert load(text + section("/**/segworld_microphone", "record_command: parec")).model == "compact"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (section("segworld", "max_queue: 3"), "'/segworld' of .*file.yaml does not apply to this node, /left/segworld"),
        (section("/**/SegWorld_node", "model: mine"), "does not apply"),
        (section("/**", "use_sim_time: true") + section("/**/perception", "max_queue: 3"), "does not apply"),
        (section(OURS, "Max_Queue: 3"), "did you mean 'max_queue'"),
        (section(OURS, "goals:", "  max_queue: 3"), "did you mean 'max_queue'"),
        (section("/**", "use_simtime: true"), "did you mean 'use_sim_time'"),
        (section(OURS, "timeout: 3.0"), "unknown parameter 'timeout'; the parameters are .*frame_timeout"),
        (section(OURS, "max_frame_age: 2,5"), "'max_frame_age' must be a number, not '2,5'"),
        (section(OURS, "max_queue: 2.5"), "must be a whole number"),
        (section(OURS, "quantize: 4"), "'quantize' must be text"),
        (section(OURS, "paused: 'false'"), "must be true or false"),
    ],
)
def test_a_mistake_is_named(load, text, cause):
    with pytest.raises(InputError, match=cause):
        load(text)

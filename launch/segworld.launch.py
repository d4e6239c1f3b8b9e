"""Start the SegWorld node, and optionally rviz and a microphone."""

from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchContext, LaunchDescription

CONFIG = Path(get_package_share_directory("segworld_ros")) / "config"
ARGUMENTS = [
    ("image_topic", "image", "Colour frames: sensor_msgs/Image or CompressedImage"),
    ("fallback_image_topic", "fallback_image", "Used while image_topic has no publisher"),
    ("depth_topic", "depth", "Depth that is aligned to the colour frames"),
    ("camera_info_topic", "camera_info", "The colour camera's calibration"),
    ("model", "", "A preset or a trained folder; overrides params_file"),
    ("device", "", "auto, cpu, cuda or cuda:N; overrides params_file"),
    ("quantize", "", "none, int8 or int4; overrides params_file"),
    ("compile", "", "false makes the first start sooner and the answers later; overrides params_file"),
    ("lessons", "", "The folder of taught objects; overrides params_file"),
    ("target_frame", "", "The tf frame of positions and grasps, such as base_link; overrides params_file"),
    ("optical_frame", "", "The camera's optical frame, if the images name another; overrides params_file"),
    ("up", "", "The image's edge that is up: auto, top, right, bottom, left or tf; overrides params_file"),
    ("namespace", "", "One for each camera"),
    ("params_file", str(CONFIG / "segworld.yaml"), "The node's parameters"),
    ("use_sim_time", "", "true to follow /clock; overrides params_file"),
    ("rviz", "false", "Open rviz with the overlay, cloud and markers"),
    ("rviz_frame", "", "rviz's fixed frame; by default target_frame, or camera_color_optical_frame"),
    ("listen", "false", "Turn what the microphone hears into goals"),
]
TEXT_OVERRIDES = ("model", "device", "quantize", "lessons", "target_frame", "optical_frame", "up")


def nodes(context: LaunchContext) -> list[Node]:
    given = {name: LaunchConfiguration(name).perform(context) for name, _, _ in ARGUMENTS}
    params_file = Path(given["params_file"]).expanduser()
    if not params_file.is_file():  # launch_ros would only warn, and start with the defaults
        raise FileNotFoundError(f"params_file {params_file} does not exist")
    listen = IfCondition(given["listen"])
    clock = {"use_sim_time": IfCondition(given["use_sim_time"]).evaluate(context)} if given["use_sim_time"] else {}
    overrides = {name: ParameterValue(given[name], value_type=str) for name in TEXT_OVERRIDES if given[name]}
    if given["compile"]:
        overrides["compile"] = ParameterValue(IfCondition(given["compile"]).evaluate(context))
    if listen.evaluate(context):
        overrides["preload_speech"] = ParameterValue(True)
    fixed_frame = given["rviz_frame"] or given["target_frame"] or "camera_color_optical_frame"
    common = {"namespace": given["namespace"], "output": "screen"}
    return [
        Node(
            package="segworld_ros",
            executable="segworld_node",
            name="segworld",
            parameters=[params_file, overrides | clock],
            remappings=[(name, given[f"{name}_topic"]) for name in ("image", "fallback_image", "depth", "camera_info")],
            **common,
        ),
        Node(package="segworld_ros", executable="microphone", parameters=[params_file], condition=listen, **common),
        Node(
            package="rviz2",
            executable="rviz2",
            arguments=["-d", str(CONFIG / "segworld.rviz"), "-f", fixed_frame],
            parameters=[clock],
            condition=IfCondition(given["rviz"]),
            **common,
        ),
    ]


def generate_launch_description() -> LaunchDescription:
    arguments = [DeclareLaunchArgument(name, default_value=value, description=text) for name, value, text in ARGUMENTS]
    return LaunchDescription([*arguments, OpaqueFunction(function=nodes)])

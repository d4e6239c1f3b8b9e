"""Start SegWorld on a RealSense whose driver runs with align_depth.enable:=true and enable_sync:=true.

Every argument of segworld.launch.py works here too.
"""

from pathlib import Path

from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch.substitutions import LaunchConfiguration

from launch import LaunchDescription

TOPICS = {
    "image_topic": "/color/image_raw",
    "fallback_image_topic": "/color/image_rect_raw",  # a D405's, which is no more rectified than the others'
    "depth_topic": "/aligned_depth_to_color/image_raw",
    "camera_info_topic": "/color/camera_info",
}


def generate_launch_description() -> LaunchDescription:
    camera = LaunchConfiguration("camera")
    return LaunchDescription(
        [
            DeclareLaunchArgument("camera", default_value="/camera/camera", description="The driver's topic prefix"),
            *(DeclareLaunchArgument(name, default_value=[camera, topic]) for name, topic in TOPICS.items()),
            IncludeLaunchDescription(
                PythonLaunchDescriptionSource(str(Path(__file__).with_name("segworld.launch.py")))
            ),
        ]
    )

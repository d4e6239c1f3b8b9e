"""Stand in for a camera: publish photos, a video, a webcam or a clip on image, depth, camera_info and tf."""

from __future__ import annotations

import argparse
import math
from collections.abc import Sequence

import numpy as np
import rclpy
from geometry_msgs.msg import Transform, TransformStamped, Vector3
from rclpy.node import Node
from rclpy.utilities import remove_ros_args
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from segworld_core import InputError
from segworld_ros.programs.clip import Clip
from segworld_ros.programs.playback import depth_encoding, play
from segworld_ros.programs.process import ros_process
from segworld_ros.sensors.images import image_message
from segworld_ros.sensors.rotations import quaternion_of

_RATE = 10


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="camera", description=__doc__)
    parser.add_argument(
        "source", help="a photo, a folder, a quoted pattern, a video, a webcam's number, or a clip.json"
    )
    parser.add_argument(
        "--depth", help="a depth image for each photo or video frame: a file, a folder or a quoted pattern"
    )
    parser.add_argument("--intrinsics", type=float, nargs=4, metavar=("FX", "FY", "CX", "CY"), help="in pixels")
    parser.add_argument("--rate", type=float, help=f"frames a second (default: {_RATE}, or a clip's own)")
    parser.add_argument("--hold", type=float, default=15, help="seconds on each photo (default: %(default)s)")
    parser.add_argument("--frame-id", default="camera_color_optical_frame", help="(default: %(default)s)")
    parser.add_argument("--pose-frame", default="world", help="that a clip's poses are in (default: %(default)s)")
    arguments = parser.parse_args(remove_ros_args()[1:])
    if not ((arguments.rate is None or 0 < arguments.rate < math.inf) and arguments.hold > 0):
        parser.error("--rate and --hold must be above 0")
    if arguments.depth and not arguments.intrinsics:
        parser.error("--depth needs --intrinsics")
    return arguments


def pinhole_info(header: Header, width: int, height: int, intrinsics: Sequence[float]) -> CameraInfo:
    fx, fy, cx, cy = map(float, intrinsics)
    return CameraInfo(
        header=header,
        width=width,
        height=height,
        distortion_model="plumb_bob",
        d=[0.0] * 5,
        k=[fx, 0.0, cx, 0.0, fy, cy, 0.0, 0.0, 1.0],
        r=[1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0],
        p=[fx, 0.0, cx, 0.0, 0.0, fy, cy, 0.0, 0.0, 0.0, 1.0, 0.0],
    )


def transform_message(header: Header, child: str, pose: np.ndarray) -> TransformStamped:
    """`pose` is 4×4, from `child` to the frame of `header`."""
    x, y, z = pose[:3, 3].tolist()
    transform = Transform(translation=Vector3(x=x, y=y, z=z), rotation=quaternion_of(pose[:3, :3]))
    return TransformStamped(header=header, child_frame_id=child, transform=transform)


class Player(Node):
    def __init__(self, arguments: argparse.Namespace) -> None:
        super().__init__("segworld_camera")
        self._arguments, self._tf = arguments, None
        clip = Clip.find(arguments.source)
        rate = arguments.rate or (clip.hz if clip else _RATE)
        self._intrinsics = arguments.intrinsics or (clip.intrinsics if clip else ())
        if clip and arguments.depth:
            raise InputError("a clip names its own depth, so it cannot go with --depth")
        if clip:
            self._frames = clip.play(rate)
        else:
            self._frames = ((pixels, None) for pixels in play(arguments.source, arguments.depth, rate, arguments.hold))
        if clip and clip.has_poses:
            try:
                from tf2_ros import TransformBroadcaster

                self._tf = TransformBroadcaster(self)
            except ImportError:
                self.get_logger().warning("Playing the clip without its poses: tf2 is not installed")
        self._image = self.create_publisher(Image, "image", 2)
        self._depth = self.create_publisher(Image, "depth", 2) if arguments.depth or clip else None
        self._info = self.create_publisher(CameraInfo, "camera_info", 2) if self._intrinsics else None
        self.create_timer(1 / rate, self._publish)
        self.get_logger().info(f"Playing {arguments.source} on {self._image.topic_name}")

    def _publish(self) -> None:
        (rgb, depth), pose = next(self._frames)
        header = Header(stamp=self.get_clock().now().to_msg(), frame_id=self._arguments.frame_id)
        if self._tf and pose is not None:
            parent = Header(stamp=header.stamp, frame_id=self._arguments.pose_frame)
            self._tf.sendTransform(transform_message(parent, header.frame_id, pose))
        if self._info:
            self._info.publish(pinhole_info(header, rgb.shape[1], rgb.shape[0], self._intrinsics))
        if self._depth and depth is not None:
            self._depth.publish(image_message(depth, depth_encoding(depth), header))
        self._image.publish(image_message(rgb, "rgb8", header))


def main() -> None:
    with ros_process() as exiting:
        node = Player(parse_arguments())
        while not exiting.requested:
            rclpy.spin_once(node, timeout_sec=0.2)


if __name__ == "__main__":
    main()

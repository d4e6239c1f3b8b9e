"""Stand in for a camera: publish photos, a video or a webcam on image, depth and camera_info."""

from __future__ import annotations

import argparse
import math
from collections.abc import Iterator, Sequence

import rclpy
from rclpy.node import Node
from rclpy.utilities import remove_ros_args
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from segworld_ros.programs.playback import Shot, depth_encoding, play
from segworld_ros.programs.process import ros_process
from segworld_ros.sensors.images import image_message


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="camera", description=__doc__)
    parser.add_argument("source", help="a photo, a folder, a quoted pattern, a video, or a webcam's number")
    parser.add_argument(
        "--depth", help="a depth image for each photo or video frame: a file, a folder or a quoted pattern"
    )
    parser.add_argument("--intrinsics", type=float, nargs=4, metavar=("FX", "FY", "CX", "CY"), help="in pixels")
    parser.add_argument("--rate", type=float, default=10, help="frames a second (default: %(default)s)")
    parser.add_argument("--hold", type=float, default=15, help="seconds on each photo (default: %(default)s)")
    parser.add_argument("--frame-id", default="camera_color_optical_frame", help="(default: %(default)s)")
    arguments = parser.parse_args(remove_ros_args()[1:])
    if not (0 < arguments.rate < math.inf and arguments.hold > 0):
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


class Player(Node):
    def __init__(self, shots: Iterator[Shot], arguments: argparse.Namespace) -> None:
        super().__init__("segworld_camera")
        self._shots = shots
        self._arguments = arguments
        self._image = self.create_publisher(Image, "image", 2)
        self._depth = self.create_publisher(Image, "depth", 2) if arguments.depth else None
        self._info = self.create_publisher(CameraInfo, "camera_info", 2) if arguments.intrinsics else None
        self.create_timer(1 / arguments.rate, self._publish)
        self.get_logger().info(f"Playing {arguments.source} on {self._image.topic_name}")

    def _publish(self) -> None:
        rgb, depth = next(self._shots)
        header = Header(stamp=self.get_clock().now().to_msg(), frame_id=self._arguments.frame_id)
        if self._info:
            self._info.publish(pinhole_info(header, rgb.shape[1], rgb.shape[0], self._arguments.intrinsics))
        if self._depth and depth is not None:
            self._depth.publish(image_message(depth, depth_encoding(depth), header))
        self._image.publish(image_message(rgb, "rgb8", header))


def main() -> None:
    with ros_process() as exiting:
        arguments = parse_arguments()
        node = Player(play(arguments.source, arguments.depth, arguments.rate, arguments.hold), arguments)
        while not exiting.requested:
            rclpy.spin_once(node, timeout_sec=0.2)


if __name__ == "__main__":
    main()

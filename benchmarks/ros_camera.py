"""The benchmarks' camera: a photo with sensor noise, in a process of its own."""

import argparse
import itertools

import cv2
import numpy as np
import rclpy
from rclpy.node import Node
from rclpy.utilities import remove_ros_args
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from segworld_core.imaging.images import read_image
from segworld_ros.programs.process import ros_process
from segworld_ros.sensors.images import image_message

PAN = 0.01  # of the width a frame, when moving


class Camera(Node):
    def __init__(self, rgb: np.ndarray, rate: int, faulty: bool, moving: bool) -> None:
        super().__init__("camera")
        rng = np.random.default_rng(0)
        steps = [*range(20), *range(20, 0, -1)] if moving else [0] * 4
        views = (np.roll(rgb, int(step * PAN * rgb.shape[1]), axis=1) for step in steps)
        shots = (
            (view + 3 * rng.standard_normal(rgb.shape, np.float32)).clip(0, 255).astype(np.uint8) for view in views
        )
        self._frames = itertools.cycle([image_message(shot, "rgb8", Header(frame_id="camera")) for shot in shots])
        self._ticks = itertools.count()
        self._rate, self._faulty = rate, faulty
        self._publisher = self.create_publisher(Image, "image", 2)
        self.create_timer(1 / rate, self._publish)

    def _publish(self) -> None:
        tick, frame = next(self._ticks), next(self._frames)
        if self._faulty:
            moment = tick % (10 * self._rate)
            if moment == 9 * self._rate:
                self.destroy_publisher(self._publisher)
            if moment >= 9 * self._rate:
                return
            if moment == 0 and tick:
                self._publisher = self.create_publisher(Image, "image", 2)
            if tick % 20 == 19:
                frame = Image(width=frame.width, height=frame.height, step=frame.step, encoding="rgb8")
        frame.header.stamp = self.get_clock().now().to_msg()
        self._publisher.publish(frame)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720))
    parser.add_argument("--rate", type=int, default=30)
    parser.add_argument("--moving", action="store_true", help="pan to and fro")
    parser.add_argument("--faulty", action="store_true", help="break every 20th frame, and restart every 10 s")
    arguments = parser.parse_args(remove_ros_args()[1:])
    with ros_process() as exiting:
        rgb = cv2.resize(read_image(arguments.photo), arguments.size)
        camera = Camera(rgb, arguments.rate, arguments.faulty, arguments.moving)
        while not exiting.requested:
            rclpy.spin_once(camera)


if __name__ == "__main__":
    main()

"""The 30 Hz 720p camera of ros_node.py: a still photo with sensor noise, in a process of its own."""

import argparse
import itertools

import cv2
import numpy as np
import rclpy
from rclpy.node import Node
from rclpy.utilities import remove_ros_args
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from segworld_core.images import read_image
from segworld_ros.images import image_message
from segworld_ros.process import ros_process

WIDTH, HEIGHT, RATE = 1280, 720, 30


class Camera(Node):
    def __init__(self, rgb: np.ndarray, faulty: bool) -> None:
        super().__init__("camera")
        rng = np.random.default_rng(0)
        shots = [(rgb + rng.normal(0, 3, rgb.shape)).clip(0, 255).astype(np.uint8) for _ in range(8)]
        self._frames = itertools.cycle([image_message(shot, "rgb8", Header(frame_id="camera")) for shot in shots])
        self._ticks = itertools.count()
        self._faulty = faulty
        self._publisher = self.create_publisher(Image, "image", 2)
        self.create_timer(1 / RATE, self._publish)

    def _publish(self) -> None:
        tick, frame = next(self._ticks), next(self._frames)
        if self._faulty:
            moment = tick % (10 * RATE)
            if moment == 9 * RATE:
                self.destroy_publisher(self._publisher)
            if moment >= 9 * RATE:
                return
            if moment == 0 and tick:
                self._publisher = self.create_publisher(Image, "image", 2)
            if tick % 20 == 19:
                frame = Image(width=WIDTH, height=HEIGHT, step=3 * WIDTH, encoding="rgb8")
        frame.header.stamp = self.get_clock().now().to_msg()
        self._publisher.publish(frame)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo")
    parser.add_argument("--faulty", action="store_true", help="break every 20th frame, and restart every 10 s")
    arguments = parser.parse_args(remove_ros_args()[1:])
    with ros_process() as exiting:
        camera = Camera(cv2.resize(read_image(arguments.photo), (WIDTH, HEIGHT)), arguments.faulty)
        while not exiting.requested:
            rclpy.spin_once(camera)


if __name__ == "__main__":
    main()

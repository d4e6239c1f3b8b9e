"""The benchmarks' camera: a photo with sensor noise, in a process of its own."""

import argparse
import itertools
from pathlib import Path

import cv2
import numpy as np
import rclpy
from rclpy.node import Node
from rclpy.utilities import remove_ros_args
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header

from segworld_core.imaging.images import read_image
from segworld_ros.programs.camera import pinhole_info
from segworld_ros.programs.process import ros_process
from segworld_ros.sensors.images import image_message

PAN = 0.01  # of the width a frame, when moving
LOOP = 8  # seconds


def with_television(rgb: np.ndarray, moment: float) -> np.ndarray:
    """A corner of the frame shows a film that pans over the demo photo, as `moment` goes from 0 to 1."""
    height, width = rgb.shape[0] // 4, rgb.shape[1] // 5
    film = cv2.resize(read_image(Path(__file__).parents[1] / "test/data/coffee.jpg"), (width, height))
    rgb[:height, -width:] = np.roll(film // 2, int(moment * width), axis=1)  # too dim for the stand-in's blobs
    return rgb


def shaken(rgb: np.ndarray, x: float, y: float) -> np.ndarray:
    return cv2.warpAffine(rgb, np.array([[1, 0, x], [0, 1, y]]), rgb.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


class Camera(Node):
    def __init__(self, rgb: np.ndarray, options: argparse.Namespace) -> None:
        super().__init__("camera")
        rng = np.random.default_rng(0)
        steps = [*range(20), *range(20, 0, -1)] if options.moving else [0] * (23 if options.television else 5)
        views = (np.roll(rgb, int(step * PAN * rgb.shape[1]), axis=1) for step in steps)
        if options.television:
            views = (with_television(view, tick / len(steps)) for tick, view in enumerate(views))
        if options.shake:
            views = (shaken(view, *rng.uniform(-1, 1, 2)) for view in views)
        shots = (
            (view + 3 * rng.standard_normal(rgb.shape, np.float32)).clip(0, 255).astype(np.uint8) for view in views
        )
        self._frames = itertools.cycle([image_message(shot, "rgb8", Header(frame_id="camera")) for shot in shots])
        self._ticks = itertools.count()
        self._rate, self._faulty = options.rate, options.faulty
        self._depth_every = options.depth_every if options.depth else 0
        height, width = rgb.shape[:2]
        self._wall = image_message(np.full((height, width), 800, np.uint16), "16UC1", Header())
        self._intrinsics = (width, width, width / 2, height / 2)
        if options.depth:
            self._depth = self.create_publisher(Image, "depth", 2)
            self._info = self.create_publisher(CameraInfo, "camera_info", 2)
        self._sim_time = self.create_publisher(Clock, "/clock", 1)
        self._publisher = self.create_publisher(Image, "image", 2)
        self.create_timer(1 / options.rate, self._publish)

    def _publish(self) -> None:
        tick, frame = next(self._ticks), next(self._frames)
        stamp = self.get_clock().now().to_msg()
        if self._faulty:
            stamp.sec = 1 + stamp.sec % LOOP
            self._sim_time.publish(Clock(clock=stamp))
            moment = tick % (10 * self._rate)
            if moment == 9 * self._rate:
                self.destroy_publisher(self._publisher)
            if moment >= 9 * self._rate:
                return
            if moment == 0 and tick:
                self._publisher = self.create_publisher(Image, "image", 2)
            if tick % 20 == 19:
                frame = Image(width=frame.width, height=frame.height, step=frame.step, encoding="rgb8")
        frame.header.stamp = stamp
        self._publisher.publish(frame)
        if self._depth_every and tick % self._depth_every == 0:
            self._wall.header = frame.header
            self._depth.publish(self._wall)
            self._info.publish(pinhole_info(frame.header, frame.width, frame.height, self._intrinsics))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo")
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 720))
    parser.add_argument("--rate", type=int, default=30)
    parser.add_argument("--moving", action="store_true", help="pan to and fro")
    parser.add_argument("--shake", action="store_true", help="by up to a pixel each way")
    parser.add_argument("--television", action="store_true", help="play a film in a corner")
    parser.add_argument(
        "--faulty", action="store_true", help="break every 20th frame, restart every 10 s, and loop /clock"
    )
    parser.add_argument("--depth", action="store_true", help="publish a flat wall's depth, and calibration")
    parser.add_argument("--depth-every", type=int, default=1, metavar="N", help="for one colour frame in N")
    parser.add_argument("--no-profile", action="store_true", help="keep Fast DDS's defaults, as a driver does")
    arguments = parser.parse_args(remove_ros_args()[1:])
    with ros_process(large_images=not arguments.no_profile) as exiting:
        camera = Camera(cv2.resize(read_image(arguments.photo), arguments.size), arguments)
        while not exiting.requested:
            rclpy.spin_once(camera)


if __name__ == "__main__":
    main()

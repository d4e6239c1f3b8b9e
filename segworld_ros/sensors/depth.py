"""Pair a colour frame with the depth and calibration that belong to it, or say why none do."""

from __future__ import annotations

import threading
from collections import deque
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from rclpy.node import Node
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CameraInfo, Image

from segworld_core import Instance
from segworld_core.motion.positions import Intrinsics, Location, NoPosition, position_of
from segworld_ros.sensors.frames import ColourFrame, Frame
from segworld_ros.sensors.images import RawImage
from segworld_ros.sensors.stream import Stream
from segworld_ros.sensors.wire import raw_frame
from segworld_ros.settings import Settings

_KEPT_FRAMES = 15  # half a second at 30 Hz, for colour that arrives after its depth
_MAX_DELAY = 0.5  # seconds that depth may arrive after its colour

Placement = Location | NoPosition


@dataclass(frozen=True)
class AlignedDepth:
    image: RawImage
    intrinsics: Intrinsics

    @cached_property
    def metres(self) -> NDArray[np.float32]:
        return self.image.metres()

    def place(self, part: Instance) -> Placement:
        try:
            return position_of(part.mask, part.box[:2], self.metres, self.intrinsics)
        except NoPosition as reason:
            return reason


@dataclass(frozen=True)
class MissingDepth:
    reason: str
    metres = None

    def place(self, part: Instance) -> Placement:
        return NoPosition(self.reason)


Depth = AlignedDepth | MissingDepth


class DepthCamera:
    """Filled on the executor's thread, read on the inference thread."""

    def __init__(self, node: Node, settings: Settings) -> None:
        self.stream = Stream(node, "depth", {Image: self._on_depth})
        self.info_stream = Stream(node, "camera_info", {CameraInfo: self._on_info}, accept_latched=True)
        self._settings = settings
        self._arrival = threading.Condition()
        self._frames: deque[Frame[RawImage]] = deque(maxlen=_KEPT_FRAMES)
        self._info = b""

    def pair(self, colour: ColourFrame) -> Depth:
        try:
            depth = self._simultaneous(colour)
            _require_same_view("depth", depth.header.frame_id, (depth.image.width, depth.image.height), colour)
            return AlignedDepth(depth.image, self._intrinsics(colour))
        except NoPosition as reason:
            return MissingDepth(str(reason))

    def _on_depth(self, serialized: bytes) -> None:
        frame = raw_frame(serialized)
        frame.image.check_depth()
        with self._arrival:
            self._frames.append(frame)
            self._arrival.notify_all()

    def _on_info(self, serialized: bytes) -> None:
        self._info = serialized

    def _simultaneous(self, colour: ColourFrame) -> Frame[RawImage]:
        tolerance = self._settings.depth_tolerance

        def lead(depth: Frame[RawImage]) -> float:
            if depth.stamp and colour.stamp:
                return (depth.stamp - colour.stamp) / 1e9
            return depth.arrived - colour.arrived

        def recent() -> list[Frame[RawImage]]:
            oldest = colour.arrived - self._settings.max_frame_age
            return [depth for depth in reversed(self._frames) if depth.arrived >= oldest]

        with self._arrival:
            if recent():
                self._arrival.wait_for(lambda: lead(self._frames[-1]) >= -tolerance, _MAX_DELAY - colour.age)
            nearest = min(recent(), key=lambda depth: abs(lead(depth)), default=None)
        if nearest is None:
            raise NoPosition(f"no depth on {self.stream.topic}: {self.stream.cause_of_silence()}")
        if abs(lead(nearest)) > tolerance:
            raise NoPosition(
                f"the nearest depth is {abs(lead(nearest)):.3f} s from the image (depth_tolerance is {tolerance:g} s)"
            )
        return nearest

    def _intrinsics(self, colour: ColourFrame) -> Intrinsics:
        if not self._info:
            raise NoPosition(f"no calibration on {self.info_stream.topic}: {self.info_stream.cause_of_silence()}")
        info = deserialize_message(self._info, CameraInfo)
        if self._settings.rectified:
            if info.p[3] or info.p[7]:
                raise NoPosition("camera_info is of a stereo pair's second camera; use the first")
            matrix, distortion, model = info.p.reshape(3, 4), (), "plumb_bob"
        else:
            matrix, distortion, model = info.k.reshape(3, 3), tuple(info.d), info.distortion_model
        # By REP 104 the calibration is of the whole sensor, before cropping and binning.
        bin_x, bin_y = max(info.binning_x, 1), max(info.binning_y, 1)
        intrinsics = Intrinsics(
            fx=matrix[0, 0] / bin_x,
            fy=matrix[1, 1] / bin_y,
            cx=(matrix[0, 2] - info.roi.x_offset) / bin_x,
            cy=(matrix[1, 2] - info.roi.y_offset) / bin_y,
            distortion=distortion,
            model=model,
        )
        size = ((info.roi.width or info.width) // bin_x, (info.roi.height or info.height) // bin_y)
        _require_same_view("camera_info", info.header.frame_id, size, colour)
        return intrinsics


def _require_same_view(name: str, frame_id: str, size: tuple[int, int], colour: ColourFrame) -> None:
    height, width = colour.rgb.shape[:2]
    if frame_id != colour.header.frame_id:
        raise NoPosition(
            f"{name} is in frame '{frame_id}' and the image in '{colour.header.frame_id}'; "
            f"use the {name} that is aligned to the colour camera"
        )
    if size != (width, height):
        raise NoPosition(f"{name} is {size[0]}x{size[1]} and the image {width}x{height}")

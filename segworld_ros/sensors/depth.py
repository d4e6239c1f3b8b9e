"""Pair a colour frame with the depth and calibration that belong to it, or say why none do."""

from __future__ import annotations

import threading
from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from rclpy.node import Node
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CameraInfo, CompressedImage, Image

from segworld_core import InputError
from segworld_core.motion.positions import Intrinsics, NoPosition
from segworld_ros.sensors.calibration import intrinsics_of, size_of
from segworld_ros.sensors.frames import ColourFrame, DepthFrame
from segworld_ros.sensors.stream import Stream
from segworld_ros.sensors.wire import packed_frame, raw_frame
from segworld_ros.settings import Settings

_KEPT_FRAMES = 30  # a second at 30 Hz, for colour that arrives after its depth


@dataclass(frozen=True)
class Depth:
    metres: NDArray[np.float32]  # H×W, aligned to the colour frame
    intrinsics: Intrinsics


class DepthCamera:
    """Filled on the executor's thread, read on the others. `arrival` guards the frames, and tells of a new one."""

    def __init__(self, node: Node, settings: Settings, arrival: threading.Condition) -> None:
        self.stream = Stream(node, ["depth"], {Image: self._on_depth, CompressedImage: self._on_compressed})
        self.info_stream = Stream(node, ["camera_info"], {CameraInfo: self._on_info}, accept_latched=True)
        self._settings = settings
        self._arrival = arrival
        self._frames: deque[DepthFrame] = deque(maxlen=_KEPT_FRAMES)
        self._info = b""

    @property
    def age(self) -> float:
        """Seconds since depth last arrived."""
        with self._arrival:
            return self._frames[-1].age if self._frames else float("inf")

    def has_depth_for(self, colour: ColourFrame) -> bool:
        nearest = self._nearest(colour)
        return nearest is not None and _gap(nearest, colour) <= self._settings.depth_tolerance

    def pair(self, colour: ColourFrame) -> Depth | NoPosition:
        try:
            depth = self._simultaneous(colour)
            _require_same_view("depth", depth.frame_id, depth.metres.shape[::-1], colour)
            return Depth(depth.metres, self._intrinsics(colour))
        except InputError as cause:  # compressed depth proves broken only when it is decoded
            self.stream.drop(cause)
            return NoPosition(f"no depth on {self.stream.topic}: {cause}")
        except NoPosition as reason:
            return NoPosition(str(reason))  # without the traceback, which would keep the frames alive

    def _on_depth(self, serialized: bytes) -> None:
        frame = raw_frame(serialized)
        frame.image.check_depth()
        self._keep(frame)

    def _on_compressed(self, serialized: bytes) -> None:
        self._keep(packed_frame(serialized))

    def _keep(self, frame: DepthFrame) -> None:
        with self._arrival:
            self._frames.append(frame)
            self._arrival.notify_all()

    def _on_info(self, serialized: bytes) -> None:
        self._info = serialized

    def _nearest(self, colour: ColourFrame) -> DepthFrame | None:
        oldest = colour.arrived - self._settings.max_frame_age
        with self._arrival:
            recent = [depth for depth in reversed(self._frames) if depth.arrived >= oldest]
        return min(recent, key=lambda depth: _gap(depth, colour), default=None)

    def _simultaneous(self, colour: ColourFrame) -> DepthFrame:
        nearest, tolerance = self._nearest(colour), self._settings.depth_tolerance
        if nearest is None:
            raise NoPosition(f"no depth on {self.stream.topic}: {self.stream.cause_of_silence()}")
        if (gap := _gap(nearest, colour)) > tolerance:
            raise NoPosition(f"the nearest depth is {gap:.3f} s from the image (depth_tolerance is {tolerance:g} s)")
        return nearest

    def _intrinsics(self, colour: ColourFrame) -> Intrinsics:
        if not self._info:
            raise NoPosition(f"no calibration on {self.info_stream.topic}: {self.info_stream.cause_of_silence()}")
        info = deserialize_message(self._info, CameraInfo)
        _require_same_view("camera_info", info.header.frame_id.lstrip("/") or colour.frame_id, size_of(info), colour)
        return intrinsics_of(info, self._settings.rectified)


def _gap(depth: DepthFrame, colour: ColourFrame) -> float:
    """Seconds between the two exposures."""
    if depth.stamp and colour.stamp:
        return abs(depth.stamp - colour.stamp) / 1e9
    return abs(depth.arrived - colour.arrived)


def _require_same_view(name: str, frame_id: str, size: tuple[int, ...], colour: ColourFrame) -> None:
    height, width = colour.rgb.shape[:2]
    if frame_id != colour.frame_id:
        raise NoPosition(
            f"{name} is in frame '{frame_id}' and the image in '{colour.frame_id}'; "
            f"use the {name} that is aligned to the colour camera"
        )
    if size != (width, height):
        raise NoPosition(f"{name} is {size[0]}x{size[1]} and the image {width}x{height}")

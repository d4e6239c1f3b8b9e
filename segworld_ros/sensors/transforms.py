"""Where the camera was when it took a frame, by tf2. That is imported only once something needs it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from rclpy.node import Node
from rclpy.time import Time
from std_msgs.msg import Header

from segworld_core import InputError
from segworld_core.motion.positions import NoPosition
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.sensors.rotations import matrix_of
from segworld_ros.settings import EDGES, Settings

if TYPE_CHECKING:
    from geometry_msgs.msg import Transform
    from tf2_ros import Buffer, TransformBroadcaster

TF_POLL = 0.005  # seconds
_NO_TF2 = "tf2 is not installed; install the package tf2_ros_py"
_MIN_TILT = 0.35  # the sine of the angle from straight down, below which no edge of the image is up
_STEADY = 0.85  # the upper edge stays until another is this much higher


@dataclass(frozen=True, eq=False)
class CameraPose:
    """Takes the optical frame to the frame of `header`."""

    header: Header
    rotation: np.ndarray = field(default_factory=lambda: np.eye(3))
    translation: np.ndarray = field(default_factory=lambda: np.zeros(3))

    def apply(self, points: np.ndarray) -> np.ndarray:
        """3 or N×3."""
        return np.asarray(points @ self.rotation.T + self.translation)


class Transforms:
    """Listens on the executor's thread, and is asked on the others."""

    def __init__(self, node: Node, settings: Settings) -> None:
        self._node = node
        self._settings = settings
        self._buffer: Buffer | None = None
        self._broadcaster: TransformBroadcaster | None = None
        self._installed = True  # until an import fails
        self._frame_id = ""  # of the camera's newest frame
        self._upper_edge = 0
        self.listen()

    def listen(self) -> None:
        """Subscribe to tf if the parameters have come to need it. A busy robot's tf costs Python dearly."""
        if self._buffer or not self._installed or not (self._target_frame or self._settings.up == "tf"):
            return
        try:
            import tf2_ros
        except ImportError:
            self._installed = False
            self._node.get_logger().error(f"target_frame and up:=tf cannot work: {_NO_TF2}")
        else:
            self._buffer = tf2_ros.Buffer()
            self._listener = tf2_ros.TransformListener(self._buffer, self._node)

    def broadcaster(self) -> TransformBroadcaster:
        try:
            import tf2_ros
        except ImportError as error:
            raise InputError(f"cannot broadcast: {_NO_TF2}") from error
        self._broadcaster = self._broadcaster or tf2_ros.TransformBroadcaster(self._node)
        return self._broadcaster

    def note(self, frame: ColourFrame, jumped_back: bool) -> None:
        """Told of each frame. After a jump back in time, tf2 would drop every new transform as too old."""
        self._frame_id = frame.frame_id
        if jumped_back and self._buffer:
            self._buffer.clear()

    def is_awaited(self, frame: ColourFrame) -> bool:
        """Whether the frame has no pose yet, and may still get one."""
        in_time = self._installed and frame.age < self._settings.transform_timeout
        return in_time and isinstance(self.pose_at(frame), NoPosition)

    def pose_at(self, frame: ColourFrame) -> CameraPose | NoPosition:
        optical, target = self._optical_frame(frame.frame_id), self._target_frame
        if not target:
            named = optical if self._settings.optical_frame else frame.header.frame_id
            return CameraPose(Header(stamp=frame.header.stamp, frame_id=named))
        if "optical" not in optical and not self._settings.optical_frame:
            self._node.get_logger().warning(
                f"The images' frame '{optical}' is taken to have z forward and y down. If it has x forward, as "
                "Gazebo's sensors do, positions are wrong: name the optical frame in the parameter optical_frame",
                once=True,
            )
        try:
            transform = self._look_up(target, optical, frame.taken)  # to tf2 a stamp of zero means the latest
        except NoPosition as cause:
            return NoPosition(f"no transform from '{optical}' to '{target}' at the image's stamp: {cause}")
        shift = transform.translation
        header = Header(stamp=frame.header.stamp, frame_id=target)
        return CameraPose(header, matrix_of(transform.rotation), np.array([shift.x, shift.y, shift.z]))

    def upper_edge(self) -> str | None:
        """The image's edge that is highest along z of target_frame, or of base_link. None if tf cannot tell."""
        try:
            transform = self._look_up(self._target_frame or "base_link", self._optical_frame(self._frame_id), 0)
        except NoPosition as cause:
            self._node.get_logger().warning(f"Judging up from the picture: {cause}", throttle_duration_sec=60)
            return None
        right, down, _ = matrix_of(transform.rotation)[2]
        if np.hypot(right, down) < _MIN_TILT:
            return None
        heights = np.array([-down, right, down, -right])  # in the order of EDGES
        if heights[self._upper_edge] < _STEADY * heights.max():
            self._upper_edge = int(heights.argmax())
        return EDGES[self._upper_edge]

    @property
    def _target_frame(self) -> str:
        return self._settings.target_frame.lstrip("/")

    def _optical_frame(self, frame_id: str) -> str:
        return self._settings.optical_frame.lstrip("/") or frame_id

    def _look_up(self, target: str, source: str, stamp: int) -> Transform:
        if not self._buffer:
            raise NoPosition("tf is not being listened to yet" if self._installed else _NO_TF2)
        from tf2_ros import TransformException

        try:
            return self._buffer.lookup_transform(target, source, Time(nanoseconds=max(stamp, 0))).transform
        except TransformException as error:
            raise NoPosition(str(error).strip()) from None

"""Keep the newest frame, and decide which frame a goal may be answered from."""

from __future__ import annotations

import threading
import time
from collections import deque

from rclpy.node import Node
from sensor_msgs.msg import CompressedImage, Image

from segworld_core import InputError
from segworld_ros.goals.goal import Code, Goal, GoalError
from segworld_ros.sensors.depth import DepthCamera
from segworld_ros.sensors.frames import ColourFrame, nanoseconds
from segworld_ros.sensors.stream import Stream
from segworld_ros.sensors.wire import packed_frame, raw_frame
from segworld_ros.settings import Settings

# A slow camera's last frame can predate what was put down just before the goal. If it is older than
# _CURRENT seconds, the goal waits up to _PATIENCE seconds for the next.
_CURRENT, _PATIENCE = 0.1, 1.0
_STOP_POLL = 0.05  # seconds


class Camera:
    """Filled on the executor's thread, read on the inference thread."""

    def __init__(self, node: Node, settings: Settings) -> None:
        self.stream = Stream(node, "image", {Image: self._on_image, CompressedImage: self._on_compressed})
        self.depth = DepthCamera(node, settings)
        self._streams = (self.stream, self.depth.stream, self.depth.info_stream)
        self._clock = node.get_clock()
        self._settings = settings
        self._arrival = threading.Condition()
        # A compressed frame proves broken only when decoded; then the one before it serves.
        self._frames: deque[ColourFrame] = deque(maxlen=3)
        self._newest_time = 0

    def match(self) -> None:
        for stream in self._streams:
            stream.match()

    def close(self) -> None:
        for stream in self._streams:
            stream.close()

    @property
    def frame_age(self) -> float | None:
        with self._arrival:
            return self._frames[-1].age if self._frames else None

    def problem(self) -> GoalError | None:
        """Why there is no fresh frame, if there is none."""
        age, topic = self.frame_age, self.stream.topic
        if age is None:
            return GoalError(Code.NO_IMAGE, f"no image on {topic}: {self.stream.explain_silence()}")
        if age > self._settings.max_frame_age:
            cause = self.stream.explain_silence()
            return GoalError(Code.STALE_IMAGE, f"no image on {topic} for {age:.1f} s: {cause}")
        return None

    def newest(self) -> ColourFrame | None:
        """The newest frame that decodes, if it is fresh."""
        with self._arrival:
            frames = list(self._frames)
        for frame in reversed(frames):
            if frame.age > self._settings.max_frame_age:
                break
            try:
                _ = frame.rgb
            except InputError as cause:
                self.stream.drop(cause)
                with self._arrival:
                    if frame in self._frames:
                        self._frames.remove(frame)
            else:
                return frame
        return None

    def frame_for(self, goal: Goal) -> ColourFrame:
        """Wait for a frame that is recent enough for the goal, or raise GoalError."""
        deadline = goal.accepted + self._settings.frame_timeout
        not_before = nanoseconds(goal.request.not_before)
        while True:
            goal.raise_if_ended()
            with self._arrival:
                last = self._frames[-1] if self._frames else None
                frame_time = self._newest_time
            frame = self.newest()
            if frame and (not not_before or (frame.stamp or frame_time) > not_before):
                patient = time.monotonic() < min(goal.accepted + _PATIENCE, deadline)
                if frame.arrived >= goal.accepted - _CURRENT or not patient:
                    return frame
            elif time.monotonic() >= deadline:
                if frame:
                    raise GoalError(
                        Code.STALE_IMAGE,
                        f"no image on {self.stream.topic} was stamped after {not_before / 1e9:.3f} "
                        f"within frame_timeout; the newest is stamped {frame_time / 1e9:.3f}",
                    )
                if problem := self.problem():
                    raise problem
            with self._arrival:
                if not self._frames or self._frames[-1] is last:
                    self._arrival.wait(_STOP_POLL)

    def _on_image(self, serialized: bytes) -> None:
        frame = raw_frame(serialized)
        frame.image.check_colour()
        self._keep(frame)

    def _on_compressed(self, serialized: bytes) -> None:
        self._keep(packed_frame(serialized))

    def _keep(self, frame: ColourFrame) -> None:
        with self._arrival:
            self._frames.append(frame)
            # For not_before, a frame without a stamp counts as taken when it arrived.
            self._newest_time = frame.stamp or self._clock.now().nanoseconds
            self._arrival.notify_all()

"""Keep the newest frames, and decide which frame a goal may be answered from."""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from rclpy.node import Node
from sensor_msgs.msg import CompressedImage, Image

from segworld_core import InputError
from segworld_core.motion.positions import NoPosition
from segworld_ros.goals.goal import Code, GoalError
from segworld_ros.goals.job import Job
from segworld_ros.sensors.depth import Depth, DepthCamera
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.sensors.stream import Stream
from segworld_ros.sensors.transforms import TF_POLL, CameraPose, Transforms
from segworld_ros.sensors.wire import packed_frame, raw_frame
from segworld_ros.settings import Settings

# A slow camera's last frame can predate what was put down just before the goal. If it is older than
# _CURRENT seconds, the goal waits up to _PATIENCE seconds for the next.
_CURRENT, _PATIENCE = 0.1, 1.0
_MIN_FRAMES = 3  # that are kept: a compressed frame proves broken only when decoded, and then the one before serves
_MAX_FRAMES = 45  # that may wait for their depth
_PAIRED_LATELY = 10.0  # seconds; depth that has matched its colour since then is worth waiting frame_timeout for
_STOP_POLL = 0.05  # seconds
_JUMP_BACK = 10**9  # nanoseconds; stamps that fall by more have started again


@dataclass(frozen=True)
class Shot:
    """A colour frame, with what places its pixels in space or the reason why that is missing."""

    frame: ColourFrame
    depth: Depth | NoPosition
    pose: CameraPose | NoPosition

    @property
    def is_complete(self) -> bool:
        return isinstance(self.depth, Depth) and isinstance(self.pose, CameraPose)


class Camera:
    """Filled on the executor's thread, read on the others."""

    def __init__(self, node: Node, settings: Settings, transforms: Transforms) -> None:
        self.transforms = transforms
        self._arrival = threading.Condition()
        readers = {Image: self._on_image, CompressedImage: self._on_compressed}
        self.stream = Stream(node, ["image", "fallback_image"], readers)
        self.depth = DepthCamera(node, settings, self._arrival)
        self._streams = (self.stream, self.depth.stream, self.depth.info_stream)
        self._clock = node.get_clock()
        self._settings = settings
        self._frames: deque[ColourFrame] = deque(maxlen=_MAX_FRAMES)
        self._paired_at = -math.inf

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

    def newest(self, accept: Callable[[ColourFrame], bool] = lambda frame: True) -> ColourFrame | None:
        """The newest accepted frame that decodes, if it is fresh."""
        with self._arrival:
            frames = list(self._frames)
        for frame in reversed(frames):
            if frame.age > self._settings.max_frame_age:
                break
            if not accept(frame):
                continue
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

    def newest_with_depth(self) -> ColourFrame | None:
        """Or simply the newest frame, if none has had depth lately."""
        return self.newest(lambda frame: frame.age < _PATIENCE and self.depth.has_depth_for(frame)) or self.newest()

    def wait(self, timeout: float = _STOP_POLL) -> None:
        """Until colour or depth arrives, or for a moment."""
        with self._arrival:
            self._arrival.wait(timeout)

    def shot(self, frame: ColourFrame, check_cancelled: Callable[[], None] = lambda: None) -> Shot:
        """Waits for tf. Call it before inference, which can outlast tf2's memory."""
        depth = self.depth.pair(frame)
        while isinstance(depth, Depth) and self.transforms.is_awaited(frame):
            check_cancelled()
            time.sleep(TF_POLL)
        return Shot(frame, depth, self.transforms.pose_at(frame))

    def frame_for(self, job: Job) -> ColourFrame:
        """Wait for a frame that is recent enough for the job, and has depth if any can. Or raise GoalError."""
        first, started = self._recent_frame(job), time.monotonic()

        def serves(frame: ColourFrame) -> bool:
            just_before = frame.arrived >= started - _CURRENT and _is_late_enough(frame, job)
            return (frame.arrived >= first.arrived or just_before) and self.depth.has_depth_for(frame)

        deadline = started + self._settings.frame_timeout
        while (self.depth.stream.is_starting or self.depth.info_stream.is_starting) and time.monotonic() < deadline:
            job.raise_if_ended()
            self.wait()
        # Depth may be slower than colour, lag behind it, or be lost on its way for a while.
        if started - self._paired_at > _PAIRED_LATELY:
            deadline = min(deadline, time.monotonic() + (_PATIENCE if self.depth.age < _PAIRED_LATELY else 0.0))
        while not (paired := self.newest(serves)) and time.monotonic() < deadline:
            job.raise_if_ended()
            self.wait()
        if paired:
            return paired
        self._paired_at = -math.inf  # so that the goals behind this one do not wait as long
        return self.newest() or first

    def _recent_frame(self, job: Job) -> ColourFrame:
        settings = self._settings
        deadline = job.accepted + settings.frame_timeout
        while True:
            job.raise_if_ended()
            with self._arrival:
                last = self._frames[-1] if self._frames else None
            frame = self.newest()
            if frame and _is_late_enough(frame, job):
                patient = time.monotonic() < min(job.accepted + _PATIENCE, deadline)
                if frame.arrived >= job.accepted - _CURRENT or not patient:
                    return frame
            elif time.monotonic() >= deadline:
                if frame:
                    raise GoalError(
                        Code.STALE_IMAGE,
                        f"no image on {self.stream.topic} was stamped after {job.not_before / 1e9:.3f} "
                        f"within frame_timeout; the newest is stamped {frame.taken / 1e9:.3f}",
                    )
                # A stream may stall only after the goal has spent its time waiting for the model.
                stalled_since = last.arrived + settings.max_frame_age if last and last.arrived > job.accepted else 0.0
                if time.monotonic() >= stalled_since + settings.frame_timeout and (problem := self.problem()):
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
        frame = replace(frame, arrival_stamp=self._clock.now().nanoseconds)
        with self._arrival:
            jumped_back = bool(self._frames) and frame.stamp < self._frames[-1].stamp - _JUMP_BACK
            self.transforms.note(frame, jumped_back)
            self._frames.append(frame)
            self._forget_old_frames()
            self._arrival.notify_all()

    def _forget_old_frames(self) -> None:
        """Keep the newest frame that has depth, and those after it, whose depth may still come."""
        frames, oldest = self._frames, math.inf
        if self.depth.age < _PAIRED_LATELY:
            paired = next(filter(self.depth.has_depth_for, reversed(frames)), None)
            oldest = paired.arrived if paired else -math.inf
            self._paired_at = max(self._paired_at, oldest)
        while len(frames) > _MIN_FRAMES and frames[0].arrived < oldest:
            frames.popleft()


def _is_late_enough(frame: ColourFrame, job: Job) -> bool:
    return not job.not_before or frame.taken > job.not_before

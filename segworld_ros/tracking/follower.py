"""The tracking thread. It needs no model, so it keeps the camera's rate during inference."""

from __future__ import annotations

import math
import re
import threading
import time
import traceback
from typing import TYPE_CHECKING

from geometry_msgs.msg import Pose, Transform, TransformStamped, Vector3
from rclpy.node import Node
from segworld_ros.action import TrackTarget
from segworld_ros.msg import Target

from segworld_core import InputError, Refusal, Result
from segworld_core.motion.warping import union
from segworld_ros.goals.goal import GoalError
from segworld_ros.goals.history import CAMERA, History
from segworld_ros.goals.scene import View
from segworld_ros.outputs.display import Display
from segworld_ros.sensors.camera import Camera, Shot
from segworld_ros.settings import Settings
from segworld_ros.tracking.feed import Feed
from segworld_ros.tracking.server import Code, TrackGoal
from segworld_ros.tracking.track import Track

if TYPE_CHECKING:
    from segworld_core import SegWorld


class Follower(threading.Thread):
    def __init__(self, node: Node, camera: Camera, history: History, display: Display, settings: Settings) -> None:
        super().__init__(name="tracking", daemon=True)
        self._tf_prefix = node.get_fully_qualified_name().lstrip("/")  # so that no name can hijack a robot's frame
        self._logger = node.get_logger()
        self._camera = camera
        self._history = history
        self._display = display
        self._settings = settings
        self._tracks: list[Track] = []  # replaced, never changed in place
        self._changing = threading.Condition()
        self._stopping = False

    @property
    def tracks(self) -> list[Track]:
        return [track for track in self._tracks if not track.goal.ended.is_set()]

    def add(self, goal: TrackGoal) -> None:
        """Raises InputError or GoalError for a goal that cannot start."""
        request = goal.request
        answer = self._history.find(request.result_id, CAMERA)
        if request.index >= (count := len(answer.result.instances)):
            raise InputError(f"result {answer.id} has {count} targets, so none has the index {request.index}")
        if math.isnan(request.lost_timeout) or request.lost_timeout < 0:
            raise InputError("lost_timeout must be seconds above 0, or 0 for the node's parameter")
        if request.tf_name:
            if not re.fullmatch(r"\w{1,64}", request.tf_name, re.ASCII):
                raise InputError("tf_name must be 1 to 64 letters, digits and underscores")
            if any(track.goal.request.tf_name == request.tf_name for track in self.tracks):
                raise InputError(f"another tracked target is called '{request.tf_name}'")
            self._camera.transforms.broadcaster()  # made now, so that a lack of tf2 refuses the goal
        if len(self.tracks) >= self._settings.max_tracks:
            raise GoalError(Code.BUSY, f"too many targets are tracked (max_tracks is {self._settings.max_tracks})")
        with self._changing:
            self._tracks = [*self.tracks, Track(goal, answer)]
            self._changing.notify()

    def correct(self, model: SegWorld, view: View) -> None:
        """On the inference thread."""
        for track in self.tracks:
            track.correct(model, view)

    def stop(self) -> None:
        with self._changing:
            self._stopping = True
            self._changing.notify()

    def run(self) -> None:
        while not self._stopping:
            with self._changing:
                self._tracks = self.tracks
                self._changing.wait_for(lambda: self._tracks or self._stopping)
            try:
                self._follow()
            except Exception as error:
                self._logger.error(f"Tracking failed:\n{traceback.format_exc()}")
                for track in self.tracks:
                    track.goal.end(error)

    def _follow(self) -> None:
        """Until no track is left."""
        feed, last_shot = Feed(self._camera), None
        while (tracks := self.tracks) and not self._stopping:
            if shot := feed.next():
                self._show(shot, [(track, self._step(track, shot)) for track in tracks], lazy=True)
                last_shot = shot
            lost = [track for track in tracks if self._end_if_lost(track)]
            if last_shot and lost and not self.tracks:
                self._show(last_shot, [(lost[0], None)], lazy=False)

    def _step(self, track: Track, shot: Shot) -> Target | None:
        target, goal = track.step(shot, self._settings.gripper), track.goal
        if goal.ended.is_set():
            return target
        if target and target.has_position and goal.request.tf_name:
            frames = _frames(f"{self._tf_prefix}/{goal.request.tf_name}", target)
            self._camera.transforms.broadcaster().sendTransform(frames)
        goal.report(TrackTarget.Feedback(header=shot.frame.header, visible=bool(target), target=target or Target()))
        return target

    def _end_if_lost(self, track: Track) -> bool:
        timeout = track.goal.request.lost_timeout or self._settings.lost_timeout
        if lost := time.monotonic() > track.last_seen + timeout:
            cause = self._camera.problem() or f"the target has been out of sight for {timeout:g} s"
            track.goal.end(GoalError(Code.LOST, str(cause)))
        return lost

    def _show(self, shot: Shot, steps: list[tuple[Track, Target | None]], lazy: bool) -> None:
        visible = [(track.chain, track.part, target) for track, target in steps if track.part and target]
        mask = union((part for _, part, _ in visible), shot.frame.rgb.shape)
        if visible:
            result = Result(visible[0][0], mask, visible[0][1].confidence, tuple(part for _, part, _ in visible))
        else:
            chain = steps[0][0].chain
            result = Result(chain, mask, 0.0, refusal=Refusal.NO_TARGET, reason=f"the {chain.object} is out of sight")
        self._display.show(shot, result, [(chain, target) for chain, _, target in visible], lazy)


def _frames(name: str, target: Target) -> list[TransformStamped]:
    poses = {name: Pose(position=target.position.point)}
    if target.grasps:
        poses[f"{name}/grasp"] = target.grasps[0].pose.pose
    frames = []
    for child, pose in poses.items():
        shift = Vector3(x=pose.position.x, y=pose.position.y, z=pose.position.z)
        transform = Transform(translation=shift, rotation=pose.orientation)
        frames.append(TransformStamped(header=target.position.header, child_frame_id=child, transform=transform))
    return frames

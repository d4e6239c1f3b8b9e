"""One target on its way from frame to frame."""

from __future__ import annotations

import copy
import math
import time
from collections import deque
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from geometry_msgs.msg import Pose, PoseStamped
from segworld_ros.msg import Grasp, Target

from segworld_core import Instance, Tracker
from segworld_core.motion.gripper import Gripper
from segworld_core.motion.warping import Box
from segworld_ros.goals.history import Answer
from segworld_ros.goals.scene import View
from segworld_ros.outputs.targets import point_message, target_message, xyz_of
from segworld_ros.sensors.camera import Shot
from segworld_ros.tracking.server import TrackGoal

if TYPE_CHECKING:
    from segworld_core import SegWorld

_REPLAN_PERIOD = 0.25  # seconds; planning grasps takes longer than a frame
_REMEMBERED = 3600  # frames: two minutes, which outlasts any observation
_TRIES = 6  # frames in which a correction may catch up
_MIN_IOU = 0.3  # of the boxes of a tracked part and of the model's outline of it


class Track:
    """`step` belongs to the tracking thread, and `correct` to the inference thread."""

    def __init__(self, goal: TrackGoal, answer: Answer) -> None:
        self.goal = goal
        self.chain = answer.result.chain
        self.part: Instance | None = None  # in the last frame
        self.last_seen = time.monotonic()
        self._asked, self._seed = answer.chain, answer.result.instances[goal.request.index]
        self._is_only_part = sum(part.object == self._seed.object for part in answer.result.instances) == 1
        self._corrected_on = answer.observed
        self._first = answer.rgb, self._seed
        self._outlines: deque[tuple[np.ndarray, Instance]] = deque(maxlen=1)  # from the model, for the tracker
        self._tracker: Tracker | None = None
        self._trial: Tracker | None = None
        self._tries = 0
        self._path: deque[tuple[float, Box | None]] = deque(maxlen=_REMEMBERED)  # by the frames' arrival
        self._plan, self._planned_at = Target(), -math.inf

    def step(self, shot: Shot, gripper: Gripper) -> Target | None:
        """The target in the next frame, or None while it is lost."""
        self.part = self._update(shot.frame.rgb)
        self._path.append((shot.frame.arrived, self.part.box if self.part else None))
        if not self.part:
            self._planned_at = -math.inf
            return None
        self.last_seen = time.monotonic()
        if self.last_seen > self._planned_at + _REPLAN_PERIOD or not self._plan.has_position:
            self._plan, self._planned_at = target_message(self.part, self.chain, shot, gripper), time.monotonic()
            return self._plan
        target = target_message(self.part, self.chain, shot, None)
        if target.has_position:
            if target.position.header.frame_id != self._plan.position.header.frame_id:
                return target_message(self.part, self.chain, shot, gripper)
            target.grasps, target.no_grasp_reason = _carried(self._plan, target), self._plan.no_grasp_reason
        return target

    def correct(self, model: SegWorld, view: View) -> None:
        """Have the model outline the part in a new observation, so that the tracker's errors do not add up.

        While the part is followed, only an outline in its place counts. While it is lost, only the id of a listed
        object does: the others' ids hold for one observation.
        """
        path, moment, thing = self._path.copy(), view.frame.arrived, self._seed.object
        if view.frame.rgb is self._corrected_on or not (path and path[0][0] <= moment <= path[-1][0]):
            return
        self._corrected_on = view.frame.rgb
        # Tracking may have passed over the observed frame.
        before = next(box for arrived, box in reversed(path) if arrived <= moment)
        after = next(box for arrived, box in path if arrived >= moment)
        if before and after:
            parts = model.ground_chain(view.observation, self._asked).instances
            found = [part for part in parts if min(_iou(part.box, box) for box in (before, after)) >= _MIN_IOU]
        elif self._is_only_part and thing and thing.id in (listed.id for listed in view.observation.objects):
            found = list(model.ground_chain(view.observation, self._asked, thing.id).instances)
        else:
            return
        if len(found) == 1:
            self._seed = replace(found[0], graspable=self._seed.graspable)
            self._outlines.append((view.frame.rgb, self._seed))

    def _update(self, rgb: np.ndarray) -> Instance | None:
        """An outline is seconds old when it comes, so it is tried on a copy that must catch up before it takes over."""
        self._tracker = self._tracker or Tracker(*self._first)
        part = self._tracker.update(rgb)
        if self._outlines:
            self._trial, self._tries = copy.deepcopy(self._tracker), _TRIES
            self._trial.correct(*self._outlines.pop())
        if self._trial:
            corrected, self._tries = self._trial.update(rgb), self._tries - 1
            if corrected and (not part or _iou(corrected.box, part.box) >= _MIN_IOU):
                self._tracker, self._tries, part = self._trial, 0, corrected
            self._trial = self._trial if self._tries else None
        return part


def _iou(first: Box, second: Box) -> float:
    corners, sizes = np.array([first[:2], second[:2]]), np.array([first[2:], second[2:]])
    shared = ((corners + sizes).min(axis=0) - corners.max(axis=0)).clip(min=0).prod()
    return float(shared / (sizes.prod(axis=1).sum() - shared))


def _carried(plan: Target, target: Target) -> list[Grasp]:
    """The planned grasps, moved as far as the part's surface has moved since."""
    before, after = (np.frombuffer(each.points.data, "<f4").reshape(-1, 3).mean(axis=0) for each in (plan, target))
    grasps = []
    for grasp in plan.grasps:
        position = point_message(xyz_of(grasp.pose.pose.position) + after - before)
        pose = PoseStamped(header=target.position.header)
        pose.pose = Pose(position=position, orientation=grasp.pose.pose.orientation)
        grasps.append(Grasp(pose=pose, width=grasp.width, opening=grasp.opening, quality=grasp.quality))
    return grasps

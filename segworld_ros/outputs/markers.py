"""A target as rviz draws it: a sphere and a label, the gripper at its best grasp, and an arrow for a direction."""

from __future__ import annotations

import numpy as np
from geometry_msgs.msg import Pose, Vector3
from segworld_ros.msg import Grasp, Target
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker

from segworld_core.motion.gripper import Gripper
from segworld_ros.outputs.targets import point_message, xyz_of
from segworld_ros.sensors.rotations import matrix_of

_SIZE, _ARROW = 0.025, 0.1  # metres
_GREEN, _WHITE = ColorRGBA(g=0.9, b=0.5, a=1.0), ColorRGBA(r=1.0, g=1.0, b=1.0, a=1.0)
_ORANGE = ColorRGBA(r=1.0, g=0.6, a=0.8)


def target_markers(index: int, target: Target, name: str, up: np.ndarray, gripper: Gripper) -> list[Marker]:
    """For a target that has a position. Its label floats along the unit vector `up`."""
    place = xyz_of(target.position.point)
    sphere = Marker(ns="target", id=index, type=Marker.SPHERE, color=_GREEN, scale=Vector3(x=_SIZE, y=_SIZE, z=_SIZE))
    label = Marker(ns="label", id=index, type=Marker.TEXT_VIEW_FACING, text=name, color=_WHITE, scale=Vector3(z=_SIZE))
    sphere.pose.position, label.pose.position = point_message(place), point_message(place + 2 * _SIZE * up)
    markers = [sphere, label]
    if target.grasps:
        markers += _gripper_markers(index, target.grasps[0], gripper)
    if target.has_pull_direction or target.has_normal:
        direction = xyz_of((target.pull_direction if target.has_pull_direction else target.normal).vector)
        arrow = Marker(ns="direction", id=index, type=Marker.ARROW, color=_ORANGE, scale=Vector3(x=0.008, y=0.02))
        arrow.points = [point_message(place), point_message(place + _ARROW * direction)]
        markers.append(arrow)
    for marker in markers:
        marker.header = target.position.header
    return markers


def _gripper_markers(index: int, grasp: Grasp, gripper: Gripper) -> list[Marker]:
    pose, boxes, markers = grasp.pose.pose, gripper.boxes(grasp.opening), []
    for number, (centre, size) in enumerate(boxes, index * len(boxes)):
        (x, y, z), place = size.tolist(), xyz_of(pose.position) + matrix_of(pose.orientation) @ centre
        box = Marker(ns="gripper", id=number, type=Marker.CUBE, color=_ORANGE, scale=Vector3(x=x, y=y, z=z))
        box.pose = Pose(position=point_message(place), orientation=pose.orientation)
        markers.append(box)
    return markers

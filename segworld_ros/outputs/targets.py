"""A part as a Target: its mask, and its position, grasps and directions in the robot's frame."""

from __future__ import annotations

from contextlib import suppress

import numpy as np
from geometry_msgs.msg import Point, PointStamped, Pose, PoseStamped, Vector3, Vector3Stamped
from segworld_ros.msg import Grasp, Target

from segworld_core import Chain, Instance
from segworld_core.motion.directions import is_pulled, normal_of, pull_direction
from segworld_core.motion.grasps import grasps_of
from segworld_core.motion.gripper import Gripper
from segworld_core.motion.positions import NoPosition, position_of
from segworld_ros.outputs.messages import box_message, cloud_message, object_message
from segworld_ros.sensors.camera import Shot
from segworld_ros.sensors.images import mask_message
from segworld_ros.sensors.rotations import quaternion_of
from segworld_ros.sensors.transforms import CameraPose


def point_message(xyz: np.ndarray) -> Point:
    x, y, z = xyz.tolist()
    return Point(x=x, y=y, z=z)


def xyz_of(point: Point | Vector3) -> np.ndarray:
    return np.array([point.x, point.y, point.z])


def target_message(part: Instance, chain: Chain, shot: Shot, gripper: Gripper | None) -> Target:
    """With no `gripper`, grasps are not planned."""
    header, depth, pose = shot.frame.header, shot.depth, shot.pose
    target = Target(
        roi=box_message(part.box),
        mask=mask_message(part.mask, header),
        pixel=Point(x=float(part.pixel[0]), y=float(part.pixel[1])),
        confidence=float(part.confidence),
        graspable=bool(part.graspable),
        points=cloud_message(b"", header),
        no_grasp_reason="" if part.graspable else "this part is not one to grasp",
    )
    if part.object:
        target.object = object_message(part.object)
    if isinstance(depth, NoPosition) or isinstance(pose, NoPosition):
        return _unplaced(target, depth if isinstance(depth, NoPosition) else pose)

    seen, pulled = (part.mask, part.box[:2], depth.metres, depth.intrinsics), is_pulled(chain)
    with suppress(NoPosition):
        if pulled:  # the door gives it, even if the handle has no depth of its own
            target.pull_direction, target.has_pull_direction = _direction(pull_direction(*seen), pose), True
        elif not part.graspable:
            target.normal, target.has_normal = _direction(normal_of(*seen), pose), True
    try:
        location = position_of(*seen, raised=pulled)
    except NoPosition as reason:
        return _unplaced(target, reason)
    target.has_position = True
    target.position = PointStamped(header=pose.header, point=point_message(pose.apply(location.position)))
    target.pixel = Point(x=float(location.pixel[0]), y=float(location.pixel[1]))
    target.points = cloud_message(pose.apply(location.points).astype("<f4").tobytes(), pose.header)
    if gripper and part.graspable:
        try:
            grasps = grasps_of(*seen, gripper, raised=pulled)
        except NoPosition as reason:
            grasps, target.no_grasp_reason = [], str(reason)
        for grasp in grasps:
            position, rotation = pose.apply(grasp.position), pose.rotation @ grasp.rotation
            placed = Pose(position=point_message(position), orientation=quaternion_of(rotation))
            sizes = {name: float(getattr(grasp, name)) for name in ("width", "opening", "quality")}
            target.grasps.append(Grasp(pose=PoseStamped(header=pose.header, pose=placed), **sizes))
    return target


def _unplaced(target: Target, reason: object) -> Target:
    target.no_position_reason = str(reason)
    target.no_grasp_reason = target.no_grasp_reason or str(reason)
    return target


def _direction(unit: np.ndarray, pose: CameraPose) -> Vector3Stamped:
    x, y, z = (pose.rotation @ unit).tolist()
    return Vector3Stamped(header=pose.header, vector=Vector3(x=x, y=y, z=z))

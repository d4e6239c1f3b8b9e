"""The model's values as ROS messages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Point
from segworld_ros.action import GroundIntent
from segworld_ros.msg import Chain, SceneContext, SceneObject, Target
from sensor_msgs.msg import PointCloud2, PointField, RegionOfInterest
from std_msgs.msg import Header

import segworld_core
from segworld_core import Instance, Refusal, Result
from segworld_core.motion.positions import NoPosition
from segworld_ros.goals.goal import Code
from segworld_ros.goals.scene import View
from segworld_ros.sensors.depth import Placement
from segworld_ros.sensors.images import byte_array, mask_message

_CODES = {None: Code.NONE} | {refusal: getattr(Code, refusal.name) for refusal in Refusal}
_POINT_STEP = 12  # three float32


def duration_message(seconds: float) -> Duration:
    sec, nanosec = divmod(round(seconds * 1e9), 10**9)
    return Duration(sec=sec, nanosec=nanosec)


def seconds(duration: Duration) -> float:
    return float(duration.sec + duration.nanosec / 1e9)


def chain_message(chain: segworld_core.Chain) -> Chain:
    return Chain(**asdict(chain))


def context_message(view: View) -> SceneContext:
    context = view.observation.context
    return SceneContext(
        header=view.described.header,
        scene=context.scene,
        objects=list(context.objects),
        relations=list(context.relations),
        events=list(context.events),
        scene_objects=[_object_message(thing) for thing in view.observation.objects],
        objects_header=view.frame.header,
    )


def cloud_message(xyz: bytes, header: Header) -> PointCloud2:
    """`xyz` is packed little-endian float32, three to a point."""
    return PointCloud2(
        header=header,
        height=1,
        width=len(xyz) // _POINT_STEP,
        fields=[PointField(name=n, offset=4 * i, datatype=PointField.FLOAT32, count=1) for i, n in enumerate("xyz")],
        point_step=_POINT_STEP,
        row_step=len(xyz),
        data=byte_array(xyz),
        is_dense=True,
    )


def result_message(result: Result, header: Header, placements: Sequence[Placement], view: View) -> GroundIntent.Result:
    return GroundIntent.Result(
        error_code=_CODES[result.refusal],
        error_msg=result.reason,
        chain=chain_message(result.chain),
        mask=mask_message(result.mask, header),
        targets=[_target_message(*pair, header) for pair in zip(result.instances, placements, strict=True)],
        confidence=float(result.confidence),
        ambiguous=result.ambiguous,
        question=result.question,
        alternatives=[_object_message(thing) for thing in result.alternatives],
        context=context_message(view),
        context_age=duration_message(view.described.age),
    )


def _box_message(box: tuple[int, int, int, int]) -> RegionOfInterest:
    x, y, width, height = map(int, box)
    return RegionOfInterest(x_offset=x, y_offset=y, width=width, height=height)


def _object_message(thing: segworld_core.SceneObject) -> SceneObject:
    return SceneObject(
        id=int(thing.id), name=thing.name, box=_box_message(thing.box), confidence=float(thing.confidence)
    )


def _target_message(part: Instance, location: Placement, header: Header) -> Target:
    target = Target(
        roi=_box_message(part.box),
        mask=mask_message(part.mask, header),
        confidence=float(part.confidence),
        object=_object_message(part.object) if part.object else SceneObject(),
        graspable=bool(part.graspable),
    )
    if isinstance(location, NoPosition):
        target.no_position_reason = str(location)
        pixel, points = part.pixel, b""
    else:
        target.has_position = True
        target.position.header = header
        target.position.point = Point(**dict(zip("xyz", map(float, location.position), strict=True)))
        pixel, points = location.pixel, location.points.astype("<f4").tobytes()
    target.pixel = Point(x=float(pixel[0]), y=float(pixel[1]))
    target.points = cloud_message(points, header)
    return target

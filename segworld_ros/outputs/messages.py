"""The model's values as ROS messages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict

from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Point
from segworld_ros.action import GroundIntent
from segworld_ros.msg import Chain, SceneContext, Target
from sensor_msgs.msg import PointCloud2, PointField, RegionOfInterest
from std_msgs.msg import Header

from segworld_core import Instance, Refusal, Result
from segworld_core.motion.positions import NoPosition
from segworld_ros.goals.goal import Code
from segworld_ros.goals.scene import Description
from segworld_ros.sensors.depth import Placement
from segworld_ros.sensors.images import byte_array, mask_message

_CODES = {None: Code.NONE, Refusal.NO_TARGET: Code.NO_TARGET, Refusal.UNSUPPORTED_TARGET: Code.UNSUPPORTED_TARGET}
_POINT_STEP = 12  # three float32


def duration_message(seconds: float) -> Duration:
    sec, nanosec = divmod(round(seconds * 1e9), 10**9)
    return Duration(sec=sec, nanosec=nanosec)


def seconds(duration: Duration) -> float:
    return float(duration.sec + duration.nanosec / 1e9)


def context_message(description: Description) -> SceneContext:
    context = description.context
    return SceneContext(
        header=description.frame.header,
        scene=context.scene,
        objects=list(context.objects),
        relations=list(context.relations),
        events=list(context.events),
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


def result_message(
    result: Result, header: Header, placements: Sequence[Placement], description: Description
) -> GroundIntent.Result:
    return GroundIntent.Result(
        error_code=_CODES[result.refusal],
        error_msg=result.reason,
        chain=Chain(**asdict(result.chain)),
        mask=mask_message(result.mask, header),
        targets=[_target_message(*pair, header) for pair in zip(result.instances, placements, strict=True)],
        confidence=float(result.confidence),
        context=context_message(description),
        context_age=duration_message(description.frame.age),
    )


def _target_message(part: Instance, location: Placement, header: Header) -> Target:
    x, y, width, height = map(int, part.box)
    target = Target(
        roi=RegionOfInterest(x_offset=x, y_offset=y, width=width, height=height),
        mask=mask_message(part.mask, header),
        confidence=float(part.confidence),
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

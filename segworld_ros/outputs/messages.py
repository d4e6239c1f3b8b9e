"""The model's values as ROS messages."""

from __future__ import annotations

import copy
from dataclasses import asdict

from builtin_interfaces.msg import Duration
from segworld_ros.action import GroundIntent
from segworld_ros.msg import Chain, SceneContext, SceneObject, Target
from sensor_msgs.msg import Image, PointCloud2, PointField, RegionOfInterest
from std_msgs.msg import Header

import segworld_core
from segworld_core import Refusal, Result
from segworld_ros.goals.goal import Code
from segworld_ros.goals.scene import View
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
        scene_objects=[object_message(thing) for thing in view.observation.objects],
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


def result_message(result: Result, header: Header, targets: list[Target], view: View) -> GroundIntent.Result:
    return GroundIntent.Result(
        error_code=_CODES[result.refusal],
        error_msg=result.reason,
        chain=chain_message(result.chain),
        mask=mask_message(result.mask, header),
        targets=targets,
        confidence=float(result.confidence),
        ambiguous=result.ambiguous,
        question=result.question,
        alternatives=[object_message(thing) for thing in result.alternatives],
        context=context_message(view),
        context_age=duration_message(view.described.age),
    )


def without_pixels(result: GroundIntent.Result) -> GroundIntent.Result:
    """A copy whose masks and clouds are empty, and keep their headers."""
    brief = copy.copy(result)
    brief.mask, brief.targets = Image(header=result.mask.header), [copy.copy(target) for target in result.targets]
    for target in brief.targets:
        target.mask, target.points = Image(header=target.mask.header), PointCloud2(header=target.points.header)
    return brief


def box_message(box: tuple[int, int, int, int]) -> RegionOfInterest:
    x, y, width, height = map(int, box)
    return RegionOfInterest(x_offset=x, y_offset=y, width=width, height=height)


def object_message(thing: segworld_core.SceneObject) -> SceneObject:
    return SceneObject(
        id=int(thing.id), name=thing.name, box=box_message(thing.box), confidence=float(thing.confidence)
    )

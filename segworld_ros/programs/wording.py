"""A result as `ask` prints it."""

from __future__ import annotations

from collections.abc import Sequence

from geometry_msgs.msg import Point, Quaternion, Vector3
from segworld_ros.action import GroundIntent
from segworld_ros.msg import SceneObject, Target

from segworld_core import Context
from segworld_ros.goals.goal import CODE_NAMES, Code
from segworld_ros.outputs.messages import seconds


def _numbers(vector: Point | Quaternion | Vector3) -> str:
    return f"({', '.join(f'{getattr(vector, axis):.3f}' for axis in vector.get_fields_and_field_types())})"


def describe_target(target: Target) -> str:
    place = f"no position ({target.no_position_reason})"
    if target.has_position:
        place = f"at {_numbers(target.position.point)} m in {target.position.header.frame_id}"
    on = f", on {_named([target.object])}" if target.object.id else ""
    lines = [f"pixel ({target.pixel.x:.0f}, {target.pixel.y:.0f}), confidence {target.confidence:.2f}, {place}{on}"]
    for grasp in target.grasps[:1]:
        pose = f"at {_numbers(grasp.pose.pose.position)}, orientation {_numbers(grasp.pose.pose.orientation)}"
        lines.append(f"grasp: {pose}, opening {grasp.opening:.3f} m, quality {grasp.quality:.2f}")
    if target.has_position and not target.grasps:
        lines.append(f"no grasp: {target.no_grasp_reason}")
    if target.has_pull_direction:
        lines.append(f"pull direction: {_numbers(target.pull_direction.vector)}")
    if target.has_normal:
        lines.append(f"normal: {_numbers(target.normal.vector)}")
    return "\n  ".join(lines)


def _named(objects: Sequence[SceneObject]) -> str:
    return ", ".join(f"{thing.name} #{thing.id}" for thing in objects)


def describe(result: GroundIntent.Result) -> str:
    lines = []
    if result.mask.data:
        seen = result.context
        lines += [str(Context(seen.scene, seen.objects, seen.relations, seen.events))]
        lines += [f"in view: {_named(seen.scene_objects)}", ""] if seen.scene_objects else [""]
    if result.intent:
        lines.append(f"intent: {result.intent}")
    chain = {level: getattr(result.chain, level) for level in result.chain.get_fields_and_field_types()}
    lines += [f"{level}: {text}" for level, text in chain.items() if text]
    for rank, target in enumerate(result.targets, 1):
        lines.append(f"target {rank}: {describe_target(target)}")
    if result.alternatives:
        lines.append(f"alternatives: {_named(result.alternatives)}")
    if result.ambiguous:
        lines.append(f"question: {result.question} (reply with --follows {result.id})")
    if result.error_code != Code.NONE:
        lines.append(f"{CODE_NAMES[result.error_code]}: {result.error_msg}")
    return "\n".join([*lines, f"answered in {seconds(result.elapsed):.2f} s"])

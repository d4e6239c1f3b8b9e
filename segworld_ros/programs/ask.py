"""Ask the SegWorld node for the part that serves an intent, and print its answer."""

from __future__ import annotations

import argparse
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import rclpy
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.utilities import remove_ros_args
from rclpy.validate_topic_name import validate_topic_name
from segworld_ros.action import GroundIntent
from segworld_ros.msg import SceneObject
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from segworld_core import Context, SegWorldError
from segworld_core.imaging.images import read_image, write_image
from segworld_ros.goals.goal import CODE_NAMES, Code
from segworld_ros.outputs.messages import seconds
from segworld_ros.programs.process import Exit, ros_process
from segworld_ros.sensors.images import RawImage, byte_array, image_message

_REPLY_TIMEOUT = 10.0  # seconds for what the node does without the model


def number(text: str) -> int:
    if not 0 < int(text) < 2**32:
        raise ValueError(text)
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="ask", description=__doc__)
    words = parser.add_mutually_exclusive_group(required=True)
    words.add_argument("intent", nargs="?", help='for example "I want to drink water"')
    words.add_argument("--audio", type=Path, metavar="FILE", help="a spoken intent: WAV, FLAC, OGG or MP3")
    words.add_argument("--object", default="", metavar="NAME", help="instead of words: an object by its name")
    words.add_argument("--object-id", type=number, default=0, metavar="ID", help="or by its id")
    parser.add_argument("--part", default="", help="with an object: its part, or whole")
    parser.add_argument("--action", default="", help="with an object: what is to be done with it")
    parser.add_argument("--follows", type=number, default=0, metavar="ID", help="the result that the words reply to")
    parser.add_argument("--image", type=Path, metavar="FILE", help="ask about this photo instead of the camera")
    parser.add_argument("--overlay", type=Path, metavar="FILE", help="save the overlay here")
    parser.add_argument("--node", default="segworld", help="for example /left/segworld (default: %(default)s)")
    parser.add_argument("--wait", type=float, default=60, help="seconds to wait for the node (default: %(default)s)")
    return parser.parse_args(remove_ros_args()[1:])


class Asker(Node):
    def __init__(self, server: str, exiting: Exit, wants_overlay: bool) -> None:
        super().__init__("segworld_ask")
        validate_topic_name(server)
        self._server = server
        self._exiting = exiting
        self._overlays: list[Image] = []
        if wants_overlay:
            # Not latched: on a paused bag or with zero stamps, the last goal's overlay has the same header as ours.
            # Made before the client, so that a node which can answer has discovered it too.
            self.create_subscription(Image, f"{server}/overlay", lambda image: self._overlays.append(image), 10)
        self._client = ActionClient(self, GroundIntent, f"{server}/ground_intent")

    def ask(self, goal: GroundIntent.Goal, wait: float) -> GroundIntent.Result:
        absent = f"no node '{self._server}' is ready after {wait:g} s; if it was launched, its log says why"
        self._spin_until(lambda: self._client.server_is_ready() or self._exiting.requested, wait, absent)
        if self._exiting.requested:
            raise SegWorldError("interrupted")
        sent = self._client.send_goal_async(goal)
        self._spin_until(sent.done, _REPLY_TIMEOUT, "the node did not take the goal")
        handle = sent.result()
        outcome = handle.get_result_async()
        self._spin_until(lambda: outcome.done() or self._exiting.requested or not self._client.server_is_ready())
        if self._exiting.requested:
            handle.cancel_goal_async()
        self._spin_until(outcome.done, _REPLY_TIMEOUT, "the node went away before it answered")
        status, result = outcome.result().status, outcome.result().result
        if status != GoalStatus.STATUS_SUCCEEDED and result.error_code in (Code.NONE, Code.EXPIRED):
            raise SegWorldError("the node has forgotten the goal; ask again")
        return result

    def overlay_of(self, result: GroundIntent.Result) -> Image:
        def matching() -> list[Image]:
            return [image for image in self._overlays if image.header == result.mask.header]

        self._spin_until(matching, _REPLY_TIMEOUT, "no overlay came")
        return matching()[-1]

    def _spin_until(self, done: Callable[[], Any], timeout: float = float("inf"), failure: str = "") -> None:
        deadline = time.monotonic() + timeout
        while not done():
            if time.monotonic() > deadline:
                raise SegWorldError(failure)
            rclpy.spin_once(self, timeout_sec=0.1)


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
        point = target.position.point
        place = f"no position ({target.no_position_reason})"
        if target.has_position:
            place = f"at ({point.x:.3f}, {point.y:.3f}, {point.z:.3f}) m in {target.position.header.frame_id}"
        pixel = f"({target.pixel.x:.0f}, {target.pixel.y:.0f})"
        on = f", on {_named([target.object])}" if target.object.id else ""
        lines.append(f"target {rank}: pixel {pixel}, confidence {target.confidence:.2f}, {place}{on}")
    if result.alternatives:
        lines.append(f"alternatives: {_named(result.alternatives)}")
    if result.ambiguous:
        lines.append(f"question: {result.question} (reply with --follows {result.id})")
    if result.error_code != Code.NONE:
        lines.append(f"{CODE_NAMES[result.error_code]}: {result.error_msg}")
    return "\n".join([*lines, f"answered in {seconds(result.elapsed):.2f} s"])


def run(arguments: argparse.Namespace, exiting: Exit) -> bool:
    node = Asker(arguments.node, exiting, wants_overlay=bool(arguments.overlay))
    fields = {name: getattr(arguments, name) for name in ("object", "object_id", "part", "action", "follows")}
    goal = GroundIntent.Goal(intent=arguments.intent or "", **fields)
    if arguments.audio:
        goal.audio = byte_array(arguments.audio.read_bytes())
    if arguments.image:
        goal.image = image_message(read_image(arguments.image), "rgb8", Header(stamp=node.get_clock().now().to_msg()))
    result = node.ask(goal, arguments.wait)
    print(describe(result))
    if arguments.overlay and result.mask.data and result.error_code != Code.NOT_A_REQUEST:
        write_image(arguments.overlay, RawImage.of(node.overlay_of(result)).rgb())
        print(f"overlay: {arguments.overlay}")
    return bool(result.error_code == Code.NONE)


def main() -> None:
    with ros_process() as exiting:
        arguments = parse_arguments()
        sys.exit(0 if run(arguments, exiting) else 1)


if __name__ == "__main__":
    main()

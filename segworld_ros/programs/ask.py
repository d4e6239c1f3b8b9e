"""Ask the SegWorld node for the part that serves an intent, and print its answer."""

from __future__ import annotations

import argparse
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from rclpy.utilities import remove_ros_args
from segworld_ros.action import GroundIntent, TrackTarget
from std_msgs.msg import Header

from segworld_core.imaging.images import read_image, write_image
from segworld_ros.goals.goal import Code
from segworld_ros.programs.client import Client
from segworld_ros.programs.process import Exit, ros_process
from segworld_ros.programs.video import Video
from segworld_ros.programs.wording import describe, describe_target
from segworld_ros.sensors.images import RawImage, byte_array, image_message


def number(text: str) -> int:
    if not 0 < int(text) < 2**32:
        raise ValueError(text)
    return int(text)


def duration(text: str) -> float:
    if not 0 < float(text) <= 86400:
        raise ValueError(text)
    return float(text)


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
    parser.add_argument("--track", type=duration, metavar="SECONDS", help="then follow the first target for this long")
    parser.add_argument("--video", type=Path, metavar="FILE", help="with --track: save the moving overlay as MP4")
    parser.add_argument("--node", default="segworld", help="for example /left/segworld (default: %(default)s)")
    parser.add_argument("--wait", type=float, default=60, help="seconds to wait for the node (default: %(default)s)")
    arguments = parser.parse_args(remove_ros_args()[1:])
    if arguments.video and not (arguments.track and arguments.video.suffix.lower() == ".mp4"):
        parser.error("--video needs --track, and a name that ends in .mp4")
    if arguments.track and arguments.image:
        parser.error("--track follows the camera, so it cannot go with --image")
    return arguments


def track(client: Client, result_id: int, arguments: argparse.Namespace) -> bool:
    """Whether the target was seen."""
    frames, sightings, last = 0, 0, None

    def count(feedback: TrackTarget.Feedback) -> None:
        nonlocal frames, sightings, last
        frames += 1
        if feedback.visible:
            sightings, last = sightings + 1, feedback.target

    with ExitStack() as stack:
        if arguments.video:
            video = stack.enter_context(closing(Video(arguments.video)))
            client.on_overlay = lambda image: video.add(RawImage.of(image).rgb())
        ending = client.track(result_id, arguments.track, count)
    print(f"tracked: visible in {sightings} of {frames} frames")
    if last:
        print(f"last seen: {describe_target(last)}")
    if arguments.video and video.frames:
        print(f"video: {arguments.video}")
    if ending.error_code != TrackTarget.Result.CANCELED:
        print(f"tracking ended: {ending.error_msg}")
    return bool(last and ending.error_code == TrackTarget.Result.CANCELED)


def run(arguments: argparse.Namespace, exiting: Exit) -> bool:
    client = Client(arguments.node, exiting, wants_overlay=bool(arguments.overlay or arguments.video))
    fields = {name: getattr(arguments, name) for name in ("object", "object_id", "part", "action", "follows")}
    goal = GroundIntent.Goal(intent=arguments.intent or "", **fields)
    if arguments.audio:
        goal.audio = byte_array(arguments.audio.read_bytes())
    if arguments.image:
        goal.image = image_message(read_image(arguments.image), "rgb8", Header(stamp=client.get_clock().now().to_msg()))
    result = client.ask(goal, arguments.wait)
    print(describe(result), flush=True)
    if arguments.overlay and result.mask.data and result.error_code != Code.NOT_A_REQUEST:
        write_image(arguments.overlay, RawImage.of(client.overlay_of(result)).rgb())
        print(f"overlay: {arguments.overlay}")
    return bool(result.error_code == Code.NONE and (not arguments.track or track(client, result.id, arguments)))


def main() -> None:
    with ros_process() as exiting:
        arguments = parse_arguments()
        sys.exit(0 if run(arguments, exiting) else 1)


if __name__ == "__main__":
    main()

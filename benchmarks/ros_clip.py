"""How still a still object stays in target_frame while the camera moves: scripts/env python benchmarks/ros_clip.py CLIP

CLIP is a clip.json with poses, and with "seeds": [{"object": NAME, "frame": NUMBER, "mask": FILE}]. Each seed's mask
stands in for the model's answer, and ~/track_target follows it to the clip's end, frame by frame. This needs tf2.
"""

import argparse
import json
import os
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from builtin_interfaces.msg import Time as Stamp
from rclpy.time import Time
from segworld_ros.msg import Target
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

from segworld_ros.programs.camera import transform_message
from segworld_ros.programs.clip import Clip, ClipFrame
from segworld_ros.programs.playback import depth_encoding
from segworld_ros.sensors.frames import nanoseconds

sys.path.insert(0, str(Path(__file__).parents[1] / "test/ros"))
from harness import ROOT, Robot, start_ros
from scenes import FRAME_ID, calibration, message, xyz


def show(robot: Robot, clip: Clip, frame: ClipFrame) -> None:
    def stamp(topic: str, now: Time) -> Stamp:
        pose = transform_message(Header(stamp=now.to_msg(), frame_id="world"), FRAME_ID, frame.pose)
        if topic == "image":
            robot.tf.publish(TFMessage(transforms=[pose]))
        return pose.header.stamp

    rgb, depth = frame.read()
    robot.show(rgb, message(depth, depth_encoding(depth)), calibration(rgb.shape[1::-1], clip.intrinsics), stamp)


def follow(robot: Robot, clip: Clip, first: int) -> list[Target]:
    """The target in each frame that shows it, from the answer on."""
    show(robot, clip, clip.frames[first])
    result = robot.ask_until(
        lambda result: result.targets and result.targets[0].has_position, not_before=robot.shown_at
    )
    track, targets = robot.track(result, lost_timeout=3600.0), [result.targets[0]]
    for frame in clip.frames[first + 1 :]:
        show(robot, clip, frame)
        seen = robot.next_frame(track, lambda sent: nanoseconds(sent.header.stamp) >= nanoseconds(robot.shown_at))
        targets += [seen.target] * seen.visible
    robot.cancel(track)
    return targets


def summary(errors: np.ndarray, seen: int) -> str:
    """`errors` are centimetres from each track's median."""
    return (
        f"placed in {len(errors)} of {seen} frames seen; {(errors <= 5).mean():.1%} within 5 cm of their median, "
        f"95th percentile {np.quantile(errors, 0.95):.1f} cm, worst {errors.max():.1f} cm"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clip", type=Path)
    parser.add_argument("--only", default="", metavar="WORD", help="the seeds whose name holds this")
    arguments = parser.parse_args()
    clip, seeds = Clip.find(str(arguments.clip)), json.loads(arguments.clip.read_bytes())["seeds"]

    os.environ["FASTRTPS_DEFAULT_PROFILES_FILE"] = str(ROOT / "config/fastdds.xml")  # so that no frame comes late
    start_ros()
    all_errors, seen = np.empty(0), 0
    with tempfile.TemporaryDirectory() as folder, Robot(Path(folder), rate=2) as robot:
        robot.tf = robot.node.create_publisher(TFMessage, "tf", 100)
        robot.start(target_frame="world", paused=True)
        for seed in (seed for seed in seeds if arguments.only in seed["object"]):
            with robot.model_told("mask", str(arguments.clip.absolute().with_name(seed["mask"]))):
                targets = follow(robot, clip, seed["frame"])
            places = np.array([xyz(target.position.point) for target in targets if target.has_position])
            errors = 100 * np.linalg.norm(places - np.median(places, axis=0), axis=1)
            print(f"{seed['object']} from frame {seed['frame']}: {summary(errors, len(targets))}")
            all_errors, seen = np.append(all_errors, errors), seen + len(targets)
            for reason, count in Counter(re.sub(r"\d+", "N", each.no_position_reason) for each in targets).items():
                if reason:
                    print(f"  {count} without: {reason}")
    if seen:
        print(f"all: {summary(all_errors, seen)}")


if __name__ == "__main__":
    main()

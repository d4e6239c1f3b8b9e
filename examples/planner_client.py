#!/usr/bin/env python3
"""A whole fetch: python3 planner_client.py "Fetch me a drink"

It asks, resolves an ambiguity, follows the target while the robot approaches, and prints the grasp.
Launch the node with target_frame:=base_link. This needs ROS and the built messages, but not the model's packages.
"""

import argparse
import sys
import time

import rclpy
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.utilities import remove_ros_args
from segworld_ros.action import GroundIntent, TrackTarget
from segworld_ros.msg import Target

PATIENCE = 10.0  # seconds for what the node does without the model


class Planner(Node):
    def __init__(self) -> None:
        super().__init__("planner")
        self.grounding = ActionClient(self, GroundIntent, "segworld/ground_intent")
        self.tracking = ActionClient(self, TrackTarget, "segworld/track_target")
        if not (self.grounding.wait_for_server(60) and self.tracking.wait_for_server(PATIENCE)):
            sys.exit("SegWorld is not running")

    def wait(self, future: rclpy.Future, timeout: float = PATIENCE) -> rclpy.Future:
        rclpy.spin_until_future_complete(self, future, timeout_sec=timeout)
        if not future.done():
            sys.exit("SegWorld did not answer")
        return future

    def ask(self, words: str, follows: int = 0) -> GroundIntent.Result:
        # Only a frame from after now will do: the robot has just stopped.
        goal = GroundIntent.Goal(intent=words, follows=follows, not_before=self.get_clock().now().to_msg())
        handle = self.wait(self.grounding.send_goal_async(goal)).result()
        outcome = self.wait(handle.get_result_async(), timeout=120).result()
        if outcome.status != GoalStatus.STATUS_SUCCEEDED:
            sys.exit(outcome.result.error_msg)
        return outcome.result

    def approach(self, result: GroundIntent.Result, seconds: float) -> Target:
        """Returns the target in the first frame that shows it once the robot has arrived."""
        frames = []
        goal = TrackTarget.Goal(result_id=result.id, index=0)
        handle = self.wait(self.tracking.send_goal_async(goal, lambda sent: frames.append(sent.feedback))).result()
        ended, arrival = handle.get_result_async(), time.monotonic() + seconds
        while not ended.done() and time.monotonic() < arrival + PATIENCE:
            rclpy.spin_once(self, timeout_sec=0.1)
            frame = frames.pop() if frames else None
            # A real robot steers towards frame.target.position here, and stops while the target is not visible.
            if frame and frame.visible and time.monotonic() > arrival:
                self.wait(handle.cancel_goal_async())
                return frame.target
        sys.exit(ended.result().result.error_msg if ended.done() else "the target is out of sight")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("intent")
    parser.add_argument("--approach", type=float, default=3.0, help="seconds that the robot takes to get there")
    parser.add_argument("--min-confidence", type=float, default=0.7)
    arguments = parser.parse_args(remove_ros_args()[1:])

    rclpy.init()
    planner = Planner()
    result = planner.ask(arguments.intent)
    while result.ambiguous:
        print(result.question, flush=True)
        result = planner.ask(sys.stdin.readline(), follows=result.id)
    name = f"{result.chain.object} {result.chain.part}"
    print(f"{name}: confidence {result.confidence:.2f}")
    if result.confidence < arguments.min_confidence:
        sys.exit("too unsure to move")
    if not result.targets[0].graspable:  # to cut bread the part is the blade
        sys.exit(f"do not grasp the {name}: it is used to {result.chain.action}")

    target = planner.approach(result, arguments.approach)
    if not target.grasps:
        sys.exit(target.no_grasp_reason)
    grasp = target.grasps[0]
    place, turn = grasp.pose.pose.position, grasp.pose.pose.orientation
    print(f"grasp in {grasp.pose.header.frame_id}: position ({place.x:.3f}, {place.y:.3f}, {place.z:.3f})")
    print(f"orientation ({turn.x:.3f}, {turn.y:.3f}, {turn.z:.3f}, {turn.w:.3f}), opening {grasp.opening:.3f} m")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""What a planner does with SegWorld: python3 planner_client.py "I want to drink water"

It needs ROS and the built messages, but none of the model's Python packages.
"""

import argparse
import sys

import rclpy
from cv_bridge import CvBridge
from rclpy.action import ActionClient
from rclpy.utilities import remove_ros_args
from segworld_ros.action import GroundIntent
from sensor_msgs_py import point_cloud2

# The part is the one that does the job. For "cut" it is the blade, so not every part may be grasped.
GRASPING_ACTIONS = {"hold", "grasp", "grip", "pick up"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("intent")
    intent = parser.parse_args(remove_ros_args()[1:]).intent

    rclpy.init()
    node = rclpy.create_node("planner")
    client = ActionClient(node, GroundIntent, "segworld/ground_intent")
    if not client.wait_for_server(timeout_sec=60):
        sys.exit("SegWorld is not running")

    # Only a frame from after now will do: the arm has just stopped.
    sent = client.send_goal_async(GroundIntent.Goal(intent=intent, not_before=node.get_clock().now().to_msg()))
    rclpy.spin_until_future_complete(node, sent)
    outcome = sent.result().get_result_async()
    rclpy.spin_until_future_complete(node, outcome)
    result = outcome.result().result
    if result.error_code != GroundIntent.Result.NONE:
        sys.exit(result.error_msg)

    chain, target = result.chain, result.targets[0]
    mask = CvBridge().imgmsg_to_cv2(result.mask, "mono8")
    print(f"{chain.object} {chain.part}: {(mask > 0).sum()} pixels")
    if not target.has_position:
        sys.exit(target.no_position_reason)

    points = point_cloud2.read_points_numpy(target.points, field_names=["x", "y", "z"])
    point = target.position.point
    print(f"{len(points)} points around ({point.x:.3f}, {point.y:.3f}, {point.z:.3f})")
    print(
        "grasp it here" if chain.action in GRASPING_ACTIONS else f"do not grasp it here: it is used to {chain.action}"
    )


if __name__ == "__main__":
    main()

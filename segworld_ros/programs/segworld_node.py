"""Run the SegWorld node."""

from __future__ import annotations

import os
import sys
import time
from typing import TYPE_CHECKING, NoReturn

from segworld_ros.programs.process import ros_process

if TYPE_CHECKING:
    from segworld_ros.goals.models import ModelLoader

_QUIET, _FAREWELL = 0.3, 5.0  # seconds: at exit the node answers until it has been quiet, or at most that long


def main(load_model: ModelLoader | None = None) -> NoReturn:
    with ros_process() as exiting:
        # Imported only now that Ctrl-C is taken care of.
        from rclpy.action.server import RCLError
        from rclpy.executors import SingleThreadedExecutor

        from segworld_ros.goals.models import load_segworld
        from segworld_ros.node import SegWorldNode

        node = SegWorldNode(load_model or load_segworld, exiting)
        executor = SingleThreadedExecutor()
        executor.add_node(node)

        def spin_once(timeout: float | None = None) -> None:
            try:
                executor.spin_once(timeout)
            except RCLError as error:  # an impossible lifecycle transition, or a reply to a client that has gone
                node.get_logger().error(f"A request failed: {error}")

        while not exiting.requested:
            spin_once()
        node.stop("the node is exiting")
        stopped = time.monotonic()
        while time.monotonic() < min(max(stopped, node.last_goal_ended) + _QUIET, stopped + _FAREWELL):
            spin_once(_QUIET / 3)
        node.destroy_node()
    # A thread may be inside torch or a download. Python can neither stop it nor shut down safely around it.
    sys.stdout.flush()
    os._exit(exiting.status)


if __name__ == "__main__":
    main()

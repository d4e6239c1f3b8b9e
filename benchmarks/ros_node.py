"""The node under a camera in another process: scripts/env python benchmarks/ros_node.py BENCHMARK [camera options]

soak       bursts of 1 to 100 goals from three clients, a tenth cancelled, on a clock that loops every 8 s,
           while the camera restarts and sends bad frames
positions  how many goals get a position from a moving RGB-D camera with no DDS profile, during observation
idle       the node's processor time on a still scene, and its goals' times there; try --shake and --television
overhead   a goal's round trip with a model that takes no time, which leaves all that the node and ROS add
sizes      a goal's round trip on a still scene at 4K against VGA's width, at 10 Hz

The camera is 720p at 30 Hz. Other options go to ros_camera.py, such as --size 640 480.
"""

import argparse
import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
import psutil
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.task import Future
from segworld_ros.action import GroundIntent
from segworld_ros.msg import SceneContext

from segworld_core.imaging.images import write_image
from segworld_ros.goals.actions import BURST
from segworld_ros.goals.goal import CODE_NAMES
from segworld_ros.outputs.messages import seconds

sys.path.insert(0, str(Path(__file__).parents[1] / "test/ros"))
from harness import COFFEE, MODEL_DEADLINE, Code, Robot, program, start_ros, values
from scenes import MUG, table

INTENT = "I want to drink water"
CAMERAS = {"soak": ["--faulty"], "positions": ["--moving", "--depth", "--no-profile"], "sizes": ["--rate", "10"]}
SETTLE = 15  # seconds for the observations with which a scene begins


def soak(robot: Robot, arguments: argparse.Namespace) -> None:
    rng, process = random.Random(0), psutil.Process(robot.process.pid)
    published: Counter[str] = Counter()
    robot.node.create_subscription(
        GroundIntent.Result, "segworld/result", lambda r: published.update([r.intent]), BURST
    )
    queues = {f"{service}_service_qos_profile": BURST for service in ("goal", "result", "cancel")}
    clients = [ActionClient(robot.node, GroundIntent, "segworld/ground_intent", **queues) for _ in range(3)]
    robot.spin(2)
    intents = [f"{INTENT} ({number})" for number in range(arguments.goals or 10_000)]
    codes: Counter[str] = Counter()
    memory, started = [], time.monotonic()

    def outcome_of(sent: Future) -> Future:
        handle = robot.wait(sent)
        if rng.random() < 0.1:
            handle.cancel_goal_async()
        return handle.get_result_async()

    while burst := intents[codes.total() :][: rng.randint(1, 100)]:
        sent = [rng.choice(clients).send_goal_async(GroundIntent.Goal(intent=intent)) for intent in burst]
        for intent, outcome in zip(burst, list(map(outcome_of, sent)), strict=True):
            response = robot.wait(outcome, MODEL_DEADLINE)
            result = response.result
            assert result.intent == intent, f"'{intent}' got the answer to '{result.intent}'"
            assert (response.status == GoalStatus.STATUS_SUCCEEDED) == (result.error_code == Code.NONE)
            codes[CODE_NAMES[result.error_code]] += 1
        memory.append(process.memory_info().rss / 2**20)
    robot.spin(2)

    # Medians, since the results of the last ten seconds come and go. The first fifth is warm-up.
    fifths = [float(np.median(part)) for part in np.array_split(memory, 5)]
    once = sum(published[intent] == 1 for intent in intents)
    print(f"{len(intents)} goals in {time.monotonic() - started:.0f} s, {once} ended exactly once: {dict(codes)}")
    print(f"memory by fifth, MB: {[round(size) for size in fifths]}; growth {fifths[-1] / fifths[1] - 1:+.1%}")
    if once != len(intents):
        sys.exit(1)


def positions(robot: Robot, arguments: argparse.Namespace) -> None:
    rng, outcomes = random.Random(0), Counter[str]()
    with robot.model_told("hold_observe"):  # the stand-in then observes for as long as the real model would
        for _ in range(arguments.goals or 200):
            robot.spin(rng.uniform(0, 1))  # observation starts after half a second without a goal
            result = robot.ask(INTENT, timeout=MODEL_DEADLINE)
            outcomes[(result.targets[0].no_position_reason or "position") if result.targets else result.error_msg] += 1
    print(dict(outcomes))
    if set(outcomes) != {"position"}:
        sys.exit(1)


def idle(robot: Robot, arguments: argparse.Namespace) -> None:
    process, contexts = psutil.Process(robot.process.pid), robot.heard["segworld/scene_context"]
    robot.listen("segworld/scene_context", SceneContext)
    robot.spin(SETTLE)
    contexts.clear()
    process.cpu_percent()
    robot.spin(arguments.seconds)
    load, rate = process.cpu_percent(), values(robot.diagnostic("camera"))["frame_rate_hz"]
    print(f"{load:.1f}% of a core at {rate} Hz, and {len(contexts)} observations")
    contexts.clear()
    trips = round_trips(robot, arguments.goals or 20, 0.3)[0]
    print(f"then {len(trips)} goals: {summary(trips)}, and {len(contexts)} observations")


def overhead(robot: Robot, arguments: argparse.Namespace) -> None:
    trips = round_trips(robot, arguments.goals or 1000, 0.05)
    for name, times in zip(("round trip", "of it in the node"), trips, strict=True):
        print(f"{name}: {summary(times)}")


def sizes(robot: Robot, arguments: argparse.Namespace) -> None:
    medians = []
    for size in (640, 360), (3840, 2160):  # of one shape, or the two pictures would have different boxes to outline
        camera = robot.processes[-1]
        os.killpg(camera.pid, signal.SIGINT)
        robot.exit_status(camera)
        robot.run(arguments.camera, "--size", *size)
        robot.ask_until(lambda result, size=size: result.mask.width == size[0], INTENT, timeout=MODEL_DEADLINE)
        robot.spin(SETTLE)
        trips, in_node = round_trips(robot, arguments.goals or 30, 0.3)
        print("{}x{}: ".format(*size) + f"{summary(trips)}; in the node {summary(in_node)}")
        medians.append(np.median(trips))
    print(f"a 4K goal costs {medians[1] / medians[0]:.2f} times a VGA one")


def round_trips(robot: Robot, count: int, pause: float) -> np.ndarray:
    """2×count milliseconds: as the client sees each goal, and as the node does."""
    trips = []
    for _ in range(count):
        robot.spin(pause)
        started = time.monotonic()
        result = robot.ask(INTENT, timeout=MODEL_DEADLINE)
        trips.append((time.monotonic() - started, seconds(result.elapsed)))
    return 1000 * np.array(trips).T


def summary(times: np.ndarray) -> str:
    return f"median {np.median(times):.1f} ms, 95th percentile {np.quantile(times, 0.95):.1f} ms"


def main() -> None:
    benchmarks = {benchmark.__name__: benchmark for benchmark in (soak, positions, idle, overhead, sizes)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument(
        "--goals", type=int, help="default: soak 10,000, positions 200, idle 20, overhead 1,000, sizes 30"
    )
    parser.add_argument("--seconds", type=float, default=30, help="for idle")
    parser.add_argument("--stand-in", action="store_true", help="use the tests' model; overhead always does")
    arguments, camera_options = parser.parse_known_args()
    parameters = {"use_sim_time": True, "max_queue": 100} if arguments.benchmark == "soak" else {}

    start_ros()
    with tempfile.TemporaryDirectory() as folder, Robot(Path(folder), rate=1) as robot:
        if arguments.stand_in or arguments.benchmark == "overhead":
            photo = Path(folder) / "table.png"
            write_image(photo, table(MUG))
            robot.start(**parameters)
        else:
            photo = COFFEE
            robot.start(program("segworld_node"), **parameters)
        camera_options += CAMERAS.get(arguments.benchmark, [])
        arguments.camera = [sys.executable, Path(__file__).with_name("ros_camera.py"), photo, *camera_options]
        robot.run(arguments.camera)
        robot.diagnostic("camera", lambda status: float(values(status)["frame_rate_hz"]) > 0)
        first = robot.ask(INTENT, timeout=MODEL_DEADLINE)
        assert first.error_code == Code.NONE, first.error_msg
        benchmarks[arguments.benchmark](robot, arguments)


if __name__ == "__main__":
    main()

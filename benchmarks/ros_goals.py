"""How soon goals are answered while a clip plays: scripts/env python benchmarks/ros_goals.py CLIP [--against CHECKOUT]

The node observes by itself, on its default parameters, and goals come after pauses of 0.5 to 3 s. CHECKOUT is another
commit of this project, built by its own scripts/setup. Its node gets the same camera, goals and pauses.
"""

import argparse
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

ROOT = Path(__file__).absolute().parents[1]
# For 7-Scenes' kitchen. No banana is there, and each of the others is out of view at times.
INTENTS = "I want to drink water", "Pick up a mug", "I want something to read", "Find a mug", "Bring me a banana"
PAUSE = 0.5, 3.0  # seconds


def command_in(checkout: Path, instead_of: Path, *arguments: object) -> dict:
    """For Popen: Python in one checkout's environment, with none of the other's paths. Their messages may differ."""
    environment = {
        name: ":".join(entry for entry in value.split(":") if not Path(entry).is_relative_to(instead_of))
        for name, value in os.environ.items()
        if not name.startswith("_ROS_WHEELS")  # with which the wheels would not set their own paths again
    }
    command = [checkout / "scripts/env", "python", *map(str, arguments)]
    return {"args": command, "cwd": checkout, "env": {name: value for name, value in environment.items() if value}}


def measure(checkout: Path, arguments: argparse.Namespace) -> list[dict]:
    """In the checkout's environment, with what its tests' harness has offered since the first release."""
    sys.path.insert(0, str(checkout / "test/ros"))
    from harness import MODEL_DEADLINE, STAND_IN, Code, Robot, program, start_ros, values

    start_ros()
    rng, goals = random.Random(0), []
    with tempfile.TemporaryDirectory() as folder, Robot(Path(folder), rate=1) as robot:
        robot.start(STAND_IN if arguments.stand_in else program("segworld_node"))
        player = "-m", "segworld_ros.programs.camera", arguments.clip, "--ros-args", "-r", f"__ns:={robot.namespace}"
        camera = command_in(ROOT, checkout, *player)
        robot.spawn(camera.pop("args"), **camera)
        robot.diagnostic("camera", lambda status: float(values(status)["frame_rate_hz"]) > 0)
        robot.ask(INTENTS[0], timeout=MODEL_DEADLINE)
        for intent in itertools.islice(itertools.cycle(arguments.intent or INTENTS), arguments.goals):
            robot.spin(rng.uniform(*PAUSE))
            started = time.monotonic()
            result = robot.ask(intent, timeout=MODEL_DEADLINE)
            seconds, stamp = time.monotonic() - started, result.mask.header.stamp
            assert result.error_code in (Code.NONE, Code.NO_TARGET, Code.UNSUPPORTED_TARGET), result.error_msg
            age = time.time() - stamp.sec - stamp.nanosec / 1e9
            goals.append({"intent": intent, "seconds": seconds, "found": bool(result.targets), "age": age})
    return goals


def figures(goals: list[dict]) -> dict[str, float]:
    """Seconds."""
    times, found = [goal["seconds"] for goal in goals], [goal["seconds"] for goal in goals if goal["found"]]
    by_intent = {
        f"median of '{intent}'": np.median([goal["seconds"] for goal in goals if goal["intent"] == intent])
        for intent in dict.fromkeys(goal["intent"] for goal in goals)
    }
    return {
        "median, refusals included": np.median(times),
        "95th percentile, refusals included": np.quantile(times, 0.95),
        "median of those found": np.median(found or [np.nan]),
        "median age of the answer's frame": np.median([goal["age"] for goal in goals]),
    } | by_intent


def run_in(checkout: Path, arguments: argparse.Namespace) -> dict[str, float]:
    options = [arguments.clip.absolute(), "--goals", arguments.goals, *["--stand-in"] * arguments.stand_in]
    options += [f"--intent={intent}" for intent in arguments.intent or ()]
    command = command_in(checkout, ROOT, Path(__file__).absolute(), *options, "--measure", checkout)
    goals = json.loads(subprocess.run(**command, stdout=subprocess.PIPE, check=True).stdout.splitlines()[-1])
    print(f"{checkout}: {sum(goal['found'] for goal in goals)} of {len(goals)} goals found a target")
    return figures(goals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clip", type=Path, help="a clip.json, or its folder")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--goals", type=int, default=60, help="(default: %(default)s)")
    parser.add_argument("--intent", action="append", help="in place of the usual five; may be repeated")
    parser.add_argument("--stand-in", action="store_true", help="use the tests' model")
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        print(json.dumps(measure(arguments.measure, arguments)))
        return
    theirs = run_in(arguments.against.absolute(), arguments) if arguments.against else None
    for name, seconds in run_in(ROOT, arguments).items():
        against = f" against {theirs[name]:.2f} s, {theirs[name] / seconds:.1f} times sooner" if theirs else ""
        print(f"{name}: {seconds:.2f} s{against}")


if __name__ == "__main__":
    main()

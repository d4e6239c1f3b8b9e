"""Goals sent to the real node, which watches a camera in a third process."""

import itertools
import os
import signal
import sys
import tempfile
from functools import partial
from pathlib import Path

from .replaying import command
from .setting import FRAME_SIZES, INTENT, INTENTS, ROOT, Setting, Times, seconds, timed

sys.path.insert(0, str(ROOT / "test/ros"))
from harness import MODEL_DEADLINE, Code, Robot, start_ros

CAMERA = [sys.executable, str(ROOT / "benchmarks/ros_camera.py")]
RATE = 10  # frames a second; at 4K, 30 would be 750 MB a second
LULLS = 0.6, 0.9, 1.2, 1.5  # seconds before a goal, in which the node starts to observe by itself


def measure(setting: Setting) -> Times:
    start_ros()
    with tempfile.TemporaryDirectory() as folder, Robot(Path(folder), rate=1) as robot:

        def ask(intent: str) -> None:
            result = robot.ask(intent, timeout=MODEL_DEADLINE)
            assert result.error_code in (Code.NONE, Code.NO_TARGET, Code.UNSUPPORTED_TARGET, Code.NOT_A_REQUEST), (
                result.error_msg
            )

        def start() -> None:
            options = {"model": setting.model, "device": setting.device, "quantize": setting.quantize}
            robot.start(command(setting, "segworld_ros.programs.segworld_node"), max_duty_cycle=1.0, **options)
            robot.until(lambda: robot.state() == "active" or robot.spin(0.2), MODEL_DEADLINE)

        times = {"start-up, until active": [seconds(start)]}
        for size, moving in [*itertools.product(FRAME_SIZES, [False]), (FRAME_SIZES[0], True)]:
            camera = robot.run(CAMERA, setting.photos[0], "--size", *size, "--rate", RATE, *["--moving"] * moving)
            robot.spin(5)
            runs = [] if moving else timed((partial(ask, intent) for intent in INTENTS), setting.repeats)
            for lull in LULLS * setting.repeats * moving:
                robot.spin(lull)
                runs.append(seconds(partial(ask, INTENTS[0])))
            times["{}x{}: ".format(*size) + ("intent, camera moving" if moving else INTENT)] = runs
            os.killpg(camera.pid, signal.SIGINT)
            camera.wait()
    return times

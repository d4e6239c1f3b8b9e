"""Times SegWorld against the usual way to serve it, a tuned way, and the hardware's floor.

With no --model: compact, and on a GPU also the 7B and the 2B, which replay real text on random weights.
"""

import argparse
import multiprocessing
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from segworld_core import SegWorldError
from segworld_core.config import ModelConfig, model_folder
from segworld_core.loading.devices import pick_device
from segworld_core.serving.options import QUANTIZE

from . import baselines, command_line, python_api, training
from .random_models import SIZES, write_random_model
from .setting import PHOTO, Setting, report, report_ratios

SECTIONS = ("python", "baselines", "cli", "ros", "training")


def alone(job: Callable[..., Any], *inputs: Any) -> Any:
    """In a fresh process, whose start-up time and peak memory are the job's own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(job, *inputs).result()


def run(setting: Setting, sections: list[str]) -> None:
    if "baselines" in sections and ModelConfig.read(model_folder(setting.model)).architecture.reader:
        print("\nNo baseline is timed: they generate the chain, which this model's reader writes in one pass")
        sections = [section for section in sections if section != "baselines"]
    if "python" in sections or "baselines" in sections:
        ours, script = alone(python_api.measure, setting, "python" in sections)
        report("SegWorld, through Python", ours)
    if "baselines" in sections:
        others = {name: alone(measure, setting, script) for name, measure in baselines.ALL.items()}
        for name, times in others.items():
            report(name, times)
        report_ratios(ours, others)
    if "python" in sections and pick_device(setting.device).type == "cuda":
        report("SegWorld, eager", alone(python_api.measure, replace(setting, compile=False), False)[0])
    if "cli" in sections:
        report("The command line", command_line.measure(setting))
    if "ros" in sections and not find_spec("rclpy"):
        print("\nThe ROS action is not timed: rclpy cannot be imported")
    elif "ros" in sections:
        from . import action

        report("The ROS action, round trip", alone(action.measure, setting))
    if "training" in sections:
        report("A training step", alone(training.measure, setting))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument(
        "--model", action="append", help=f"a preset, a folder, or {' or '.join(SIZES)}; may be repeated"
    )
    parser.add_argument("--device", default="auto")
    parser.add_argument("--quantize", default="none", choices=QUANTIZE)
    parser.add_argument("--photo", action="append", type=Path, help="in place of the demo's; may be repeated")
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", action="append", choices=SECTIONS, help="may be repeated")
    args = parser.parse_args()

    for model in args.model or ["compact", *(SIZES if pick_device(args.device).type == "cuda" else ())]:
        setting = Setting(model, args.device, args.quantize, tuple(args.photo or [PHOTO]), args.repeats)
        print(f"\n# {model}{', replaying real text on random weights' * (model in SIZES)}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            if model in SIZES:
                setting = replace(
                    setting, model=alone(write_random_model, model, Path(folder), args.device), replay=True
                )
            try:
                run(setting, args.only or list(SECTIONS))
            except SegWorldError as error:  # too little memory, or no network: the next model may still run
                print(f"Not timed: {error}")


if __name__ == "__main__":
    main()

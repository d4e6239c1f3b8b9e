"""One scene of each kind, so that the benchmark cannot rot."""

import subprocess
import sys
from pathlib import Path

import pytest


def test_the_simulated_gripper_lifts_one_thing_of_each_kind():
    pytest.importorskip("mujoco", reason="needs the sim extra")
    command = [sys.executable, "-m", "benchmarks.grasps", "--trials", "6", "--seed", "1"]
    output = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True).stdout
    assert '"grasps_of": {"lifted": 6}' in output.splitlines()[0]

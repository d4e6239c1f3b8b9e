"""Builds of torch that do not suit the machine, simulated."""

import subprocess
import sys

import pytest
import torch
from pretend_gpu import PretendGpu

from segworld_core import SegWorldError
from segworld_core.cli import main
from segworld_core.loading.devices import pick_device

NO_DISTRIBUTED = """
import sys, torch
torch.distributed.is_available = lambda: False
sys.modules["transformers.modeling_utils"] = None
"""


@pytest.fixture
def listed_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    monkeypatch.setattr(torch.cuda, "get_arch_list", lambda: ["sm_90"])


def test_a_gpu_that_computes_is_chosen(listed_gpu):
    with PretendGpu():
        assert pick_device("auto").type == pick_device("cuda:0").type == "cuda"


def test_a_gpu_with_no_kernels_gives_the_cpu_and_the_cause(listed_gpu, monkeypatch, caplog, capsys, tmp_path):
    ones = torch.ones

    def launch(*size, device=None, **options):
        if "cuda" in str(device):
            raise RuntimeError("CUDA error: no kernel image is available for execution on the device\nadvice")
        return ones(*size, device=device, **options)

    monkeypatch.setattr(torch, "ones", launch)
    assert pick_device("auto").type == "cpu" and "no kernel image" in caplog.text
    with pytest.raises(SegWorldError, match=r"built for sm_90.*no kernel image"):
        pick_device("cuda")
    assert main(["doctor", "--base-models", str(tmp_path)]) == 1
    assert "PROBLEM  torch" in (line := capsys.readouterr().out.splitlines()[0]) and "no kernel image" in line


@pytest.mark.parametrize(
    "use", ["from segworld_core import SegWorld", "from segworld_core.cli import main; main(['observe', sys.argv[1]])"]
)
def test_a_torch_without_distributed_is_refused_with_a_wheel_that_has_it(use, coffee_file):
    errors = subprocess.run([sys.executable, "-c", NO_DISTRIBUTED + use, coffee_file], capture_output=True, text=True)
    assert "jp6/cu126" in errors.stderr.splitlines()[-1]


@pytest.mark.parametrize("name", ["cuda:", "cpu:", "cuda:00"])
def test_a_device_that_torch_cannot_parse_is_refused_with_the_choices(listed_gpu, name):
    with pytest.raises(SegWorldError, match="use auto, cpu"):
        pick_device(name)


def test_a_device_s_letter_case_does_not_matter():
    assert pick_device("AUTO") == pick_device("auto") and pick_device("CPU").type == "cpu"

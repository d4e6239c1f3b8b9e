import resource
import shutil

import pytest
import torch
from accelerate import Accelerator

from segworld_core import SegWorldError
from segworld_core.cli import main
from segworld_core.training.checkpoint import Checkpoint

WEIGHTS = {"weight": torch.ones(100, 100)}


@pytest.fixture
def checkpoint(tmp_path):
    accelerator, weight = Accelerator(cpu=True), torch.ones(100, 100, requires_grad=True)
    optimizer = accelerator.prepare(torch.optim.Adam([weight]))
    weight.sum().backward()
    optimizer.step()
    checkpoint = Checkpoint(accelerator, tmp_path / "phase.pt", "run")
    checkpoint.write(1, WEIGHTS, finished=False)
    return checkpoint


@pytest.mark.parametrize("name", ["phase.pt", "phase.1/optimizer.bin"])
@pytest.mark.parametrize("kept", [0, 2, 5000])
def test_a_cut_checkpoint_is_one_line_that_says_what_to_delete(checkpoint, tmp_path, name, kept):
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:kept])
    with pytest.raises(SegWorldError, match=r"^cannot read [^\n]*delete [^\n]*phase.pt"):
        checkpoint.restore_optimizer(checkpoint.read()[0])


@pytest.mark.parametrize("finished", [False, True])
def test_a_full_disk_is_one_line_and_spares_the_last_checkpoint(checkpoint, finished):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(SegWorldError, match=r"^cannot write [^\n]*MB free"):
            checkpoint.write(2, WEIGHTS, finished)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert checkpoint.read()[0] == 1
    checkpoint.restore_optimizer(1)


def test_the_doctor_sees_a_full_disk(monkeypatch, tmp_path, capsys):
    usage = shutil.disk_usage(tmp_path)._replace(free=10**8)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    main(["doctor", "--base-models", str(tmp_path), "--device", "cpu"])
    assert "warning  disk: only 0.1 GB free" in capsys.readouterr().out

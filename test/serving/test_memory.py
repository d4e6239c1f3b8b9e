"""Quantising, and refusing a model that will not fit."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
import tiny
import torch

from segworld_core import InputError, SegWorld, SegWorldError
from segworld_core import model as model_module
from segworld_core.cli import main
from segworld_core.config import Architecture, ModelConfig, model_folder, preset_names
from segworld_core.loading.hub import model_files
from segworld_core.serving import memory
from segworld_core.serving.quantize import CONVERTERS

CUP = tiny.photo("cup", 0)[0]
GPU = torch.device("cuda")


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
@pytest.mark.parametrize(("bits", "error"), [("int8", 0.01), ("int4", 0.11)])
def test_a_quantised_layer_is_small_and_close(bits, error, dtype):
    torch.manual_seed(0)
    linear, inputs = torch.nn.Linear(256, 128, dtype=dtype).requires_grad_(False), torch.randn(1, 5, 256, dtype=dtype)
    expected, small = linear(inputs), CONVERTERS[bits](linear)
    assert small(inputs).dtype == dtype and 0 < (small(inputs) - expected).norm() / expected.norm() < error
    stored = small.rounded if bits == "int8" else small.weight
    assert stored.nbytes == linear.weight.numel() * int(bits[3]) // 8


@pytest.mark.parametrize("bits", ["int8", "INT4"])
def test_a_quantised_model_keeps_what_its_adapter_learned(trained, bits):
    model = SegWorld.load(trained, quantize=bits)
    assert not any(type(module) is torch.nn.Linear for module in model.network.backbone.decoder.modules())
    chain = model.ground(model.observe(CUP), "I am thirsty").chain
    assert (chain.object, chain.part) == ("cup", "handle")


def test_an_unknown_precision_is_named():
    with pytest.raises(InputError, match="'4bit'; use none, int8 or int4"):
        SegWorld.load(quantize="4bit")


def test_loading_touches_no_network_though_bitsandbytes_is_installed(trained):
    program = f"""
import sys
sys.addaudithook(lambda event, details: event in ("socket.getaddrinfo", "socket.connect") and sys.exit(str(details)))
from segworld_core import SegWorld
SegWorld.load({str(trained)!r}, quantize="int4")
"""
    finished = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert finished.returncode == 0, finished.stderr


@pytest.mark.parametrize(
    ("free", "advice"),
    [
        (16, "model sa2va-7b with quantize int8 would fit"),
        (10, "model sa2va-7b with quantize int4 would fit"),
        (6.5, "model sa2va-qwen3-4b with quantize int4 would fit"),
        (3, "model compact, unquantised, would fit"),
        (1, "no preset would fit"),
    ],
)
def test_a_model_too_large_is_refused_before_any_download(free, advice, monkeypatch, tmp_path):
    monkeypatch.setattr(memory, "free_bytes", lambda device: free * memory.GB)
    monkeypatch.setattr(model_module, "pick_dtype", lambda device: torch.bfloat16)
    with pytest.raises(SegWorldError, match=rf"sa2va-7b needs about 18\.\d GB on .*{free:.1f} GB is free; {advice}"):
        SegWorld.load("sa2va-7b", base_models=tmp_path)


def test_the_doctor_says_when_a_model_will_not_fit(trained, monkeypatch, capsys):
    monkeypatch.setattr(memory, "free_bytes", lambda device: 0)
    assert main(["doctor", "--model", str(trained)]) == 1
    assert "PROBLEM  memory" in capsys.readouterr().out


@pytest.mark.parametrize(("integrated", "free"), [(1, 6), (0, 1)])
def test_a_jetsons_file_cache_counts_as_free(integrated, free, monkeypatch):
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda device: SimpleNamespace(is_integrated=integrated))
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda device: (1, 8))
    monkeypatch.setattr(memory.psutil, "virtual_memory", lambda: SimpleNamespace(available=6))
    assert memory.free_bytes(GPU) == free


def test_every_preset_has_published_sizes_and_compacts_are_those_of_its_files():
    for preset in preset_names():
        assert set(ModelConfig.read(model_folder(preset)).architecture.base_models()) <= set(memory.PUBLISHED)
    for name in Architecture().base_models():
        assert memory.stored_size(model_files(name)) == pytest.approx(memory.PUBLISHED[name], abs=1)


def test_only_the_language_layers_of_a_sa2va_count_as_quantisable(sa2va_bases):
    folder = sa2va_bases / "ByteDance/Sa2VA-Qwen2_5-VL-7B"
    weights = 2 * (2 * 32 * 32 + 2 * 32 * 16 + 3 * 32 * 64)  # two layers of attention and MLP
    assert memory.stored_size(folder).projections * 1e6 == pytest.approx(weights)

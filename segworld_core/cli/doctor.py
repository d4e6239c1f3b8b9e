"""Says what is wrong with an install. It downloads nothing, and loads the model only to try it on a GPU."""

import importlib
import os
import shutil
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import SegWorldError, first_line
from ..loading.torch_build import check_torch_build

if TYPE_CHECKING:
    from ..model import SegWorld

MIN_FREE_BYTES = 10**9
NEXT_LINE = "\n         "


def _imports(modules: str, advice: str) -> None:
    for module in modules.split():
        try:
            importlib.import_module(module)
        except Exception as error:  # a broken compiled module can raise anything
            raise SegWorldError(f"{sys.executable} cannot import {module} ({error}); {advice}") from error


def _torch(device: str) -> str:
    advice = "run `pip install .` in the SegWorld checkout"
    _imports("torch", advice)
    check_torch_build()
    _imports("transformers.modeling_utils peft cv2", advice)
    import torch

    from ..loading.devices import gpu_fault, pick_device, pick_dtype

    if device == "auto" and torch.cuda.is_available() and (fault := gpu_fault(torch.device("cuda"))):
        raise SegWorldError(f"{fault}; install a build for this GPU, or the CPU will be used")
    chosen = pick_device(device)
    has_gpu = shutil.which("nvidia-smi") or Path("/etc/nv_tegra_release").exists()
    if device == "auto" and chosen.type == "cpu" and has_gpu:
        cause = f"its CUDA {torch.version.cuda} finds no usable driver" if torch.version.cuda else "it is a CPU build"
        raise SegWorldError(f"NVIDIA's tools are installed, but torch {torch.__version__} sees no GPU: {cause}")
    where = torch.cuda.get_device_name(chosen) if chosen.type == "cuda" else "the CPU"
    return f"{torch.__version__}, running on {where} in {pick_dtype(chosen)}"


def _weights(model: str, base_models: Path | None) -> str:
    from safetensors import SafetensorError, safe_open

    from ..config import WEIGHTS_FILE, ModelConfig, model_folder
    from ..loading.hub import absence, find

    folder = model_folder(model)
    names = ModelConfig.read(folder).architecture.base_models()
    try:
        safe_open(folder / WEIGHTS_FILE, "np")
    except (OSError, SafetensorError) as error:
        raise SegWorldError(f"cannot read {folder / WEIGHTS_FILE}: {error}") from error
    if missing := [absence(name, base_models) for name in names if not find(name, base_models)]:
        raise SegWorldError(NEXT_LINE.join(missing))
    return f"{model} and its base models are on this machine"


def _memory(model: str, device: str, base_models: Path | None, quantize: str) -> str:
    from ..loading.devices import pick_device, pick_dtype
    from ..serving.memory import check_fit

    if quantize != "none":
        importlib.import_module("..serving.quantize", __package__)
    chosen = pick_device(device)
    return check_fit(model, chosen, pick_dtype(chosen), quantize, base_models)


def _speed_ups(model: str, device: str, base_models: Path | None, quantize: str) -> str:
    from ..loading.devices import pick_device

    if pick_device(device).type != "cuda":
        return "only a GPU has speed-ups to try"
    from ..model import SegWorld

    print("         trying the model on the GPU; the first time, compiling takes minutes", flush=True)
    start = time.perf_counter()
    try:
        return report_speed_ups(SegWorld.load(model, device, base_models, quantize), time.perf_counter() - start)
    except RuntimeError as error:
        raise SegWorldError(f"the model failed on the GPU ({first_line(error)}); try compile: false") from error


def report_speed_ups(model: "SegWorld", load_seconds: float) -> str:
    from ..serving.self_check import timings

    lines = [f"loaded and checked in {load_seconds:.0f} s"]
    times = [f"{step} {eager:.0f} ms eager, {served:.0f} ms served" for step, (eager, served) in timings(model).items()]
    for each in model.speedups:
        agrees = f"within {each.worst:.1%} of eager in {each.compared} calls"
        lines.append(f"{each.name}: {f'OFF. {each.failure}' if each.failure else agrees}")
    return NEXT_LINE.join(lines + times)


def _disk() -> str:
    from huggingface_hub import constants

    cache = Path(constants.HF_HUB_CACHE).absolute()
    places = {"this folder": Path.cwd(), "the model cache": next(filter(Path.exists, [cache, *cache.parents]))}
    free = {name: shutil.disk_usage(path).free for name, path in places.items()}
    summary = ", ".join(f"{size / 10**9:.1f} GB free for {name}" for name, size in free.items())
    if min(free.values()) < MIN_FREE_BYTES:
        raise SegWorldError(f"only {summary}; downloads and training will fill it")
    return summary


def _ros() -> str:
    _imports("rclpy", "source ROS 2's setup.bash, and use a venv made with --system-site-packages")
    _imports("segworld_ros.action", "build the workspace with colcon and source its install/setup.bash")
    return f"{os.environ.get('ROS_DISTRO', 'rclpy')} with segworld_ros"


def _speech(base_models: Path | None) -> str:
    _imports("soundfile soxr silero_vad", "spoken intents need `pip install '.[speech]'`")
    from ..loading.hub import absence, find
    from ..speech import DEFAULT_MODEL

    if not find(DEFAULT_MODEL, base_models):
        raise SegWorldError(f"spoken intents will not work offline: {absence(DEFAULT_MODEL, base_models)}")
    return f"{DEFAULT_MODEL} is on this machine"


def _microphone() -> str:
    if not (recorder := shutil.which("arecord")):
        raise SegWorldError("listen:=true records with arecord; run `apt install alsa-utils`")
    return f"{recorder} is installed"


def diagnose(model: str, device: str, base_models: Path | None, quantize: str) -> bool:
    """Print a line for each check. False if the model itself cannot run; the rest serve only some users."""
    checks: dict[str, tuple[Callable[[], str], bool]] = {
        "torch": (partial(_torch, device), True),
        "weights": (partial(_weights, model, base_models), True),
        "memory": (partial(_memory, model, device, base_models, quantize), True),
        "speed-ups": (partial(_speed_ups, model, device, base_models, quantize), True),
        "disk": (_disk, False),
        "ROS": (_ros, False),
        "speech": (partial(_speech, base_models), False),
        "microphone": (_microphone, False),
    }
    healthy = True
    for name, (check, essential) in checks.items():
        if name == "speed-ups" and not healthy:  # loading would download, or fail as above
            continue
        try:
            print(f"ok       {name}: {check()}")
        except (SegWorldError, ImportError) as error:
            print(f"{'PROBLEM' if essential else 'warning'}  {name}: {error}")
            healthy &= not essential
    return healthy

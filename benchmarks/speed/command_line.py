"""`segworld segment`, from start to end."""

import subprocess
import tempfile
from functools import partial
from pathlib import Path

from segworld_core.cli.common import REFUSED
from segworld_core.imaging.images import write_image

from .replaying import command
from .setting import FRAME_SIZES, INTENTS, Setting, Times, seconds


def measure(setting: Setting) -> Times:
    times, runs = {}, 1 if setting.replay else setting.repeats  # the large models take long to load
    with tempfile.TemporaryDirectory() as folder:
        photo = Path(folder, "photo.jpg")
        words = [*command(setting, "segworld_core"), "segment", str(photo), INTENTS[0], "--out", folder]
        words += ["--model", setting.model, "--device", setting.device, "--quantize", setting.quantize]
        for size in FRAME_SIZES:
            write_image(photo, setting.frames(size)[0])
            times["segment, {}x{}".format(*size)] = [seconds(partial(_run, words)) for _ in range(runs)]
    return times


def _run(words: list[str]) -> None:
    finished = subprocess.run(words, stdout=subprocess.DEVNULL)
    if finished.returncode != REFUSED:
        finished.check_returncode()

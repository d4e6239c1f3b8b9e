"""Where a phase has got to, on disk."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator
from safetensors import SafetensorError
from torch import Tensor

from ..errors import InputError, SegWorldError, first_line
from ..loading.files import write_whole


class Checkpoint:
    """`PHASE.pt` holds the step and the weights, and `PHASE.STEP/` the optimiser, in shards if ZeRO splits it.

    The file is replaced in one step once its folder is complete, so a kill at any moment leaves a pair that agrees.
    """

    def __init__(self, accelerator: Accelerator, path: Path, identity: str) -> None:
        self.accelerator, self.path, self.identity = accelerator, path, identity

    def read(self) -> tuple[int, dict[str, Tensor]]:
        if not self.path.exists():
            return 0, {}
        with self._reading(self.path):
            state = torch.load(self.path, map_location="cpu", weights_only=True)
        if state["identity"] != self.identity:
            raise InputError(f"{self.path} is from a run with other settings or data; delete it or name a new folder")
        return state["step"], state["weights"]

    def restore_optimizer(self, step: int) -> None:
        with self._reading(self._folder(step)):
            self.accelerator.load_state(str(self._folder(step)))

    def write(self, step: int, weights: Mapping[str, Tensor], finished: bool) -> None:
        """Every process must call this."""
        if not finished:
            with self._writing(self._folder(step)):
                self.accelerator.save_state(str(self._folder(step)))
        self.accelerator.wait_for_everyone()
        if self.accelerator.is_main_process:
            detached = {name: weight.detach() for name, weight in weights.items()}
            state: dict[str, Any] = {"identity": self.identity, "step": step, "weights": detached}
            with self._writing(self.path):
                write_whole(self.path, lambda path: torch.save(state, path))
            for folder in self.path.parent.glob(f"{self.path.stem}.[0-9]*"):
                if folder != self._folder(step):
                    shutil.rmtree(folder)
        self.accelerator.wait_for_everyone()

    @contextmanager
    def _reading(self, path: Path) -> Iterator[None]:
        try:
            yield
        except torch.OutOfMemoryError:
            raise
        except Exception as error:  # a cut archive fails wherever the cut happens to be
            advice = f"delete {self.path} to run this phase from its start"
            raise InputError(f"cannot read {path} ({first_line(error)}); {advice}") from error

    @contextmanager
    def _writing(self, path: Path) -> Iterator[None]:
        try:
            yield
        except (OSError, RuntimeError, SafetensorError) as error:  # torch's own words never mention the disk
            free = shutil.disk_usage(next(filter(Path.exists, path.absolute().parents))).free
            raise SegWorldError(
                f"cannot write {path} ({first_line(error)}); its disk has {free // 10**6:,} MB free. "
                "The same command goes on from the last checkpoint"
            ) from error

    def _folder(self, step: int) -> Path:
        return self.path.with_suffix(f".{step}")

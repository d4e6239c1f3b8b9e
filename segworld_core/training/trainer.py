"""The training loop: phases of steps, each resumable from its own checkpoint."""

import hashlib
import math
import time
from collections.abc import Collection
from pathlib import Path
from random import Random

import torch
from torch import nn
from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm

from ..config import WEIGHTS_FILE
from ..data.files import write_whole
from ..data.instructpart import read_records
from ..devices import pick_device
from ..errors import InputError, hint
from .corpus import Corpus
from .objective import Objective
from .recipe import Phase, Recipe
from .start import starting_network
from .store import SceneStore

WARM_UP = 0.03  # of a phase's steps
DECODER_RATE = 0.3  # SAM2's decoder is pretrained, so it moves more slowly than the new layers
CHECKPOINTS = "checkpoints"
CHECKPOINT_SECONDS = 60


def train(
    recipe: Recipe,
    data: Path,
    out: Path,
    device: str = "auto",
    base_models: Path | None = None,
    only: Collection[str] = (),
) -> None:
    """Train a model into `out`, continuing whatever is there.

    `only` names the phases to run now; the others count with the progress that they have made so far. Phases that
    train different weights can so run side by side.
    """
    names = [phase.name for phase in recipe.phases]
    for name in set(only) - set(names):
        raise InputError(f"the recipe has no phase {name!r}{hint(name, names)}")
    if (out / WEIGHTS_FILE).exists() and not (out / CHECKPOINTS).is_dir():
        raise InputError(f"{out} already holds a model, and no run to continue; name a new folder")
    corpus = Corpus(read_records(data), recipe.text())
    network = starting_network(recipe, corpus, pick_device(device), base_models)
    store = SceneStore(network, corpus.records, recipe, out / "scenes")
    store.fill()
    objective = Objective(network, corpus, store, recipe)
    for phase in recipe.phases:
        run = PhaseRun(objective, phase, out)
        if not only or phase.name in only:
            run.finish()
    network.save(out)


def rate_factor(step: int, steps: int) -> float:
    return min(1.0, (step + 1) / (WARM_UP * steps)) * (1 + math.cos(math.pi * step / steps)) / 2


class PhaseRun:
    """A phase, brought to where its checkpoint left it."""

    def __init__(self, objective: Objective, phase: Phase, out: Path) -> None:
        self.objective, self.network, self.phase, self.out = objective, objective.network, phase, out
        self.path = out / CHECKPOINTS / f"{phase.name}.pt"
        self.parameters = {
            name: parameter
            for name, parameter in self.network.trainable().items()
            if (phase.conversations if name.startswith("backbone.") else phase.regions)
        }
        decoder = [p for name, p in self.parameters.items() if name.startswith("head.decoder.")]
        rest = [p for name, p in self.parameters.items() if not name.startswith("head.decoder.")]
        groups = [{"params": rest, "share": 1.0}, {"params": decoder, "share": DECODER_RATE}]
        self.optimizer = torch.optim.AdamW(groups, weight_decay=phase.weight_decay, fused=True)
        self.step = 0
        recipe, corpus = objective.recipe, objective.corpus
        settings = recipe.model_dump(exclude={"phases", "contexts", "intents", "requests"})
        self.identity = hashlib.sha256(
            repr((settings, phase, corpus.text, objective.store.folder.name)).encode()
        ).hexdigest()
        if self.path.exists():
            self._restore()

    def finish(self) -> None:
        phase, saved = self.phase, time.monotonic()
        self.network.head.train()
        self.network.locator.train()
        with (
            SummaryWriter(str(self.out / "logs" / phase.name), purge_step=self.step) as log,
            tqdm(desc=phase.name, total=phase.steps, initial=self.step, mininterval=1) as bar,
        ):
            while self.step < phase.steps:
                losses = self._take_step()
                for name, loss in losses.items():
                    log.add_scalar(f"loss/{name}", loss, self.step)
                self.step += 1
                bar.set_postfix(losses, refresh=False)
                bar.update()
                if self.step == phase.steps or time.monotonic() - saved > CHECKPOINT_SECONDS:
                    self._save()
                    saved = time.monotonic()
        self.network.eval()

    def _take_step(self) -> dict[str, float]:
        # All of a step's randomness comes from its number, so a resumed run reaches the same weights.
        rng = Random(f"{self.objective.recipe.seed} {self.phase.name} {self.step}")
        torch.manual_seed(rng.getrandbits(63))
        for group in self.optimizer.param_groups:
            group["lr"] = self.phase.learning_rate * group["share"] * rate_factor(self.step, self.phase.steps)
        losses = self.objective(self.phase, rng)
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(self.parameters.values(), 1.0, error_if_nonfinite=True)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return {name: loss.item() for name, loss in losses.items()}

    def _save(self) -> None:
        weights = {name: parameter.detach() for name, parameter in self.parameters.items()}
        state = {
            "identity": self.identity,
            "step": self.step,
            "weights": weights,
            "optimizer": self.optimizer.state_dict(),
        }
        write_whole(self.path, lambda path: torch.save(state, path))

    def _restore(self) -> None:
        state = torch.load(self.path, map_location=self.network.device, weights_only=True)
        if state["identity"] != self.identity:
            raise InputError(f"{self.path} is from a run with other settings or data; delete it or name a new folder")
        self.network.assign(state["weights"])
        self.optimizer.load_state_dict(state["optimizer"])
        self.step = state["step"]

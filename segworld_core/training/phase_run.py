"""The steps of one phase, on one process or several."""

import hashlib
import math
import time
from contextlib import nullcontext
from pathlib import Path
from random import Random

import torch
from accelerate import Accelerator, DistributedType
from torch import Tensor, nn
from torch.utils.tensorboard import SummaryWriter
from tqdm import tqdm

from ..errors import SegWorldError
from .checkpoint import Checkpoint
from .objective import LOSS_WEIGHTS, Objective
from .recipe import Phase

WARM_UP = 0.03  # of a phase's steps
CHECKPOINTS = "checkpoints"


def rate_factor(step: int, steps: int) -> float:
    return min(1.0, (step + 1) / (WARM_UP * steps)) * (1 + math.cos(math.pi * step / steps)) / 2


class _Learner(nn.Module):
    """Shows DDP and ZeRO only the weights that train, so that they neither copy nor save the frozen ones."""

    def __init__(self, objective: Objective, phase: Phase, weights: list[nn.Parameter], touch_all: bool) -> None:
        super().__init__()
        self.objective, self.phase, self.touch_all = objective, phase, touch_all
        self.weights = nn.ParameterList(weights)

    def forward(self, step: int, rng: Random) -> tuple[Tensor, Tensor]:
        """A sample's total loss, and its terms in the order of `LOSS_WEIGHTS`."""
        losses = self.objective(self.phase, step, rng)
        total = torch.stack(list(losses.values())).sum()
        if self.touch_all:
            total = total + 0 * sum(weight.flatten()[0] for weight in self.weights)
        return total, torch.stack([losses.get(name, total.new_zeros(())) for name in LOSS_WEIGHTS]).detach()


class PhaseRun:
    """A phase, with the network's weights brought to where its checkpoint left them."""

    def __init__(self, accelerator: Accelerator, objective: Objective, phase: Phase, out: Path) -> None:
        self.accelerator, self.objective, self.phase, self.out = accelerator, objective, phase, out
        self.network, self.recipe = objective.network, objective.recipe
        trained, weights = self.recipe.trains(phase), self.network.trainable()
        self.parameters = {name: weight for name, weight in weights.items() if self._module(name) in trained}
        self.checkpoint = Checkpoint(accelerator, out / CHECKPOINTS / f"{phase.name}.pt", self._identity())
        self.step, reached = self.checkpoint.read()
        self.network.assign(reached)

    def _module(self, weight: str) -> str:
        """As `Recipe.trains` names it. Of a fine-tuned model's heads only the newest trains; the others have none."""
        count = len(self.network.config.specialists)
        head = "head" if not count or weight.startswith(f"specialists.runs.{count - 1}.") else ""
        return {"backbone": "adapter", "reader": "reader"}.get(weight.partition(".")[0], head)

    def _identity(self) -> str:
        """A digest of all that decides the weights which this phase ends with."""
        settings = self.recipe.model_dump(
            exclude={"phases", "contexts", "intents", "requests", "text", "checkpoint_seconds"}
        )
        phases, corpus = (*self.recipe.before(self.phase), self.phase), self.objective.corpus
        labels = [(record.chain, record.instructions) for record in corpus.records]
        trained, stores = self.recipe.trains(self.phase), (self.objective.store, self.objective.rooms)
        scenes = [store.folder.name for store in stores if store and trained != {"reader"}]
        causes = settings, phases, corpus.text, labels, scenes, corpus.sentence_text if "reader" in trained else None
        return hashlib.sha256(repr(causes).encode()).hexdigest()

    def finish(self) -> None:
        phase, leads, saved = self.phase, self.accelerator.is_main_process, time.monotonic()
        if self.step == phase.steps:
            return
        learner, optimizer = self._prepare()
        self.network.train()
        with (
            SummaryWriter(str(self.out / "logs" / phase.name), purge_step=self.step) if leads else nullcontext() as log,
            tqdm(desc=phase.name, total=phase.steps, initial=self.step, mininterval=1, disable=not leads) as bar,
        ):
            while self.step < phase.steps:
                losses = self._take_step(learner, optimizer)
                if log:
                    for name, loss in losses.items():
                        log.add_scalar(f"loss/{name}", loss, self.step)
                self.step += 1
                bar.set_postfix(losses, refresh=False)
                bar.update()
                # Clocks differ, and all processes must save together.
                due = torch.tensor(float(time.monotonic() - saved > self.recipe.checkpoint_seconds))
                if self.step == phase.steps or self.accelerator.reduce(due.to(self.network.device)):
                    self.checkpoint.write(self.step, self.parameters, finished=self.step == phase.steps)
                    saved = time.monotonic()
        self.network.eval()
        self.accelerator.free_memory()

    def _prepare(self) -> tuple[nn.Module, torch.optim.Optimizer]:
        decoder = [p for name, p in self.parameters.items() if "head.decoder." in name]
        rest = [p for name, p in self.parameters.items() if "head.decoder." not in name]
        groups = [{"params": p, "share": share} for p, share in ((rest, 1.0), (decoder, self.phase.decoder_rate)) if p]
        optimizer = torch.optim.AdamW(groups, weight_decay=self.phase.weight_decay, fused=True)
        # ZeRO waits forever if its processes reach different weights, which depends on their samples.
        touch_all = self.accelerator.distributed_type == DistributedType.DEEPSPEED
        learner = _Learner(self.objective, self.phase, rest + decoder, touch_all)
        learner, optimizer = self.accelerator.prepare(learner, optimizer)
        if self.step:
            self.checkpoint.restore_optimizer(self.step)
        return learner, optimizer

    def _take_step(self, learner: nn.Module, optimizer: torch.optim.Optimizer) -> dict[str, float]:
        accelerator, phase, terms = self.accelerator, self.phase, []
        for group in optimizer.param_groups:
            group["lr"] = phase.learning_rate * group["share"] * rate_factor(self.step, phase.steps)
        for sample in range(accelerator.process_index, self.recipe.batch, accelerator.num_processes):
            # A sample's randomness comes from its numbers alone: resuming, or adding processes, changes nothing.
            rng = Random(f"{self.recipe.seed} {phase.name} {self.step}" + (f" {sample}" if sample else ""))
            torch.manual_seed(rng.getrandbits(63))
            with accelerator.accumulate(learner):
                total, losses = learner(self.step, rng)
                accelerator.backward(total)
            terms.append(losses)
        norm = accelerator.clip_grad_norm_(self.parameters.values(), 1.0)
        means = accelerator.reduce(torch.stack(terms).mean(dim=0), "mean").tolist()
        if not math.isfinite(sum(means) + float(norm or 0)):
            raise SegWorldError(f"phase {phase.name} diverged at step {self.step}; try a lower learning_rate")
        optimizer.step()
        optimizer.zero_grad()
        return {name: loss for name, loss in zip(LOSS_WEIGHTS, means, strict=True) if loss}

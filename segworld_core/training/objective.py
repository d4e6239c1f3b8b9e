"""The paper's objective: mask loss + 0.5 × Stage-0 loss + 1.0 × Stage-1 loss."""

from collections import defaultdict
from functools import cached_property
from random import Random

import torch
from peft.helpers import disable_input_dtype_casting
from torch import Tensor

from ..network import Network
from .corpus import Corpus
from .dialogues import Dialogues
from .language_loss import language_losses
from .mask_loss import MaskLosses, Region
from .recipe import Phase, Recipe
from .store import SceneStore

WEIGHTS = {"mask": 1.0, "context": 0.5, "chain": 1.0, "locate": 0.5}
LOCATED_SCENES = 3  # a step; the locator has few weights, and needs fewer examples than the head


class Objective:
    def __init__(self, network: Network, corpus: Corpus, store: SceneStore, recipe: Recipe) -> None:
        self.network, self.corpus, self.store, self.recipe = network, corpus, store, recipe
        self.dialogues = Dialogues(network, corpus, store, recipe.instructions)

    @cached_property
    def masks(self) -> MaskLosses:
        return MaskLosses(self.network, self.corpus, self.store, self.recipe.leave_out)

    def __call__(self, phase: Phase, rng: Random) -> dict[str, Tensor]:
        """One step's losses by name, already weighted."""
        losses: dict[str, list[Tensor]] = defaultdict(list)
        regions: list[Region] = []
        for _ in range(phase.conversations):
            dialogue = self.dialogues.sample(rng)
            # Left alone, peft copies every adapter's input to float32, only for autocast to copy it back.
            with self.network.autocast(), disable_input_dtype_casting(self.network.backbone):
                language = language_losses(self.network.conversation, dialogue, self.network.device)
            losses["context"].append(language.context)
            losses["chain"].append(language.chain)
            if phase.regions and (scene := dialogue.scene):
                # These regions carry a live [SEG] state, through which the mask loss reaches the adapter.
                regions += [
                    self.masks.region(scene, record, record.chain, state.float(), rng)
                    for index, state in language.seg_states.items()
                    for record in self.masks.usable(scene)
                    if record.chain == dialogue.exchanges[index].chain
                ]
        for index in range(phase.regions):
            scene, region = self.masks.sample(rng)
            regions.append(region)
            if index < LOCATED_SCENES:
                losses["locate"].append(self.masks.locate(scene, rng))
        if regions:
            losses["mask"].append(self.masks.outline(regions))
        return {name: WEIGHTS[name] * torch.stack(values).mean() for name, values in losses.items()}

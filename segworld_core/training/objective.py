"""The paper's objective: mask loss + 0.5 × Stage-0 loss + 1.0 × Stage-1 loss."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from random import Random

import torch
from peft.helpers import disable_input_dtype_casting
from torch import Tensor
from torch.nn.functional import interpolate

from ..data.record import Record
from ..designs import CompactNetwork, PaperNetwork
from ..designs.network import Network
from ..language.reasoner import Reasoner
from .corpus import Corpus
from .dialogues import Dialogue, Dialogues
from .language_loss import language_losses
from .mask_loss import MaskLosses, Region, bce_dice
from .reader_loss import reader_loss
from .recipe import Phase, Recipe
from .record_dialogues import RecordDialogues
from .sentences import Sentences
from .store import EncodedScene, SceneStore

LOSS_WEIGHTS = {"mask": 1.0, "context": 0.5, "chain": 1.0, "locate": 0.5, "upright": 0.2, "reader": 1.0}
LOCATED_SCENES = 3  # a sample; the locator has few weights, and needs fewer examples than the head


class Objective:
    def __init__(
        self, network: Network, corpus: Corpus, store: SceneStore, recipe: Recipe, rooms: SceneStore | None = None
    ) -> None:
        self.rooms = rooms
        self.network, self.corpus, self.store, self.recipe = network, corpus, store, recipe
        self.dialogues = (
            RecordDialogues(network, corpus, store, recipe.intent_share)
            if recipe.sampling == "records"
            else Dialogues(network, corpus, store, recipe.instructions)
        )

    @cached_property
    def masks(self) -> MaskLosses:
        assert isinstance(self.network, CompactNetwork)  # a recipe allows regions to no other
        return MaskLosses(self.network, self.corpus, self.store, self.recipe.leave_out)

    @cached_property
    def sentences(self) -> Sentences:
        assert self.corpus.sentence_text  # a recipe allows sentences only to a model with a reader
        return Sentences(self.corpus, self.corpus.sentence_text, self.network.config.catalogue)

    @cached_property
    def reasoner(self) -> Reasoner:
        return Reasoner(self.network.conversation, self.network.config.contexts, ())

    def __call__(self, phase: Phase, step: int, rng: Random) -> dict[str, Tensor]:
        """One sample's losses by name, already weighted."""
        losses: dict[str, list[Tensor]] = defaultdict(list)
        regions: list[Region] = []
        for _ in range(phase.conversations):
            dialogue = self.dialogues.sample(rng)
            # Left alone, peft copies every adapter's input to float32, only for autocast to copy it back.
            with disable_input_dtype_casting(self.network.backbone):
                if (share := phase.self_context_share(step)) and rng.random() < share:
                    dialogue = self._with_own_context(dialogue)
                with self.network.autocast():
                    language = language_losses(self.network.conversation, dialogue, self.network.device)
            losses["context"].append(language.context)
            losses["chain"].append(language.chain)
            if not (scene := dialogue.scene):
                continue
            # These masks come from a live [SEG] state, through which their loss reaches the adapter.
            for index, state in language.seg_states.items():
                chain = dialogue.exchanges[index].chain
                records = [r for r in scene.masks if r.chain == chain and chain.object not in self.recipe.leave_out]
                if phase.regions:
                    regions += [self.masks.region(scene, record, chain, state.float(), rng) for record in records]
                elif records and isinstance(self.network, PaperNetwork):
                    losses["mask"].append(_frame_loss(self.network, scene, records, state))
        for index in range(phase.regions):
            if self.rooms and index >= (1 - phase.room_share) * phase.regions:
                scene, region = self.masks.sample_room(self.rooms, rng)
            else:
                scene, region = self.masks.sample(rng, crowded=index < phase.crowd_share * phase.regions)
                if index < LOCATED_SCENES:
                    losses["locate"].append(self.masks.locate(scene, rng))
            regions.append(region)
            # Photos are upright, so the right answer is no turn. Fine-tuning has too few to improve on the probe.
            if scene.turned_looks is not None and not self.network.config.specialists:
                losses["upright"].append(-self.masks.network.upright(scene.turned_looks).log_softmax(dim=0)[0])
        if (reader := self.network.reader) and (count := self.recipe.sentences(phase)):
            with disable_input_dtype_casting(reader), self.network.autocast():
                losses["reader"].append(reader_loss(reader, [self.sentences.sample(rng) for _ in range(count)], rng))
        if regions:
            losses["mask"].append(self.masks.outline(regions))
        return {name: LOSS_WEIGHTS[name] * torch.stack(values).mean() for name, values in losses.items()}

    @torch.no_grad()
    def _with_own_context(self, dialogue: Dialogue) -> Dialogue:
        """Scheduled sampling: Stage 0 as serving runs it. Only its text goes on, so no gradient comes back."""
        if not dialogue.scene or dialogue.scene.image is None or self.network.reader:
            return dialogue
        backbone, training = self.network.backbone, self.network.backbone.training
        backbone.eval()
        with self.network.autocast():
            context, _ = self.reasoner.describe(dialogue.scene.image, dialogue.sightings, None, None, lambda: None)
        backbone.train(training)
        return replace(dialogue, own_context=context)


def _frame_loss(network: PaperNetwork, scene: EncodedScene, records: list[Record], seg_state: Tensor) -> Tensor:
    with network.autocast():
        logits, _ = network.head(scene.features, seg_state)
    truth = torch.stack([scene.masks[record] for record in records]).amax(dim=0) / 255
    return bce_dice(logits[None], interpolate(truth[None, None], logits.shape, mode="area")[0])

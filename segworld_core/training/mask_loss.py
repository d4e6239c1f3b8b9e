"""Samples windows around labelled parts, and scores the locator and the mask head on them."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import avg_pool2d, binary_cross_entropy, binary_cross_entropy_with_logits, softplus

from ..chain import Chain
from ..data.record import Record
from ..designs import CompactNetwork
from ..imaging.boxes import areas, intersections, roi_align, windows_around
from ..mask.head import GRID, Crops, names_of
from ..mask.specialists import Specialist
from .boxes import HOLDS_PART, shares_in
from .corpus import Corpus
from .store import EncodedScene, SceneStore

WRONG_PART = 0.06  # the share of windows asked for a part that their object lacks, where the answer is no mask
WRONG_OBJECT = 0.05  # and for an object that their scene lacks
NAMELESS = 0.25  # the share not told the object's name, so that a handle is a handle on anything
JITTER = 0.08


class Region(NamedTuple):
    crops: Crops
    names: Tensor  # 3×N
    seg_state: Tensor  # D
    truth: Tensor  # 4G×4G in 0..1


def learner(network: CompactNetwork) -> CompactNetwork | Specialist:
    """Whose head and locator a run trains: those of the specialist that it added, if it is fine-tuning."""
    learners: list[CompactNetwork | Specialist] = [network, *network.specialists]
    return learners[-1]


def bce_dice(logits: Tensor, truth: Tensor) -> Tensor:
    """R×H×W logits and truth to the paper's mask loss."""
    painted = logits.sigmoid()
    dice = 1 - (2 * (painted * truth).sum((1, 2)) + 1) / ((painted + truth).sum((1, 2)) + 1)
    return binary_cross_entropy_with_logits(logits, truth) + (dice * truth.flatten(1).any(dim=1)).mean()


class MaskLosses:
    def __init__(self, network: CompactNetwork, corpus: Corpus, store: SceneStore, leave_out: tuple[str, ...]) -> None:
        self.network, self.corpus, self.store, self.leave_out = network, corpus, store, leave_out
        self.learner = learner(network)
        self.embed = cache(lambda name: network.detector.embed_names([name])[0])
        self.places, self.crowd_places = (
            [(index, record) for index in indices for record in self.usable(store[index])]
            for indices in (range(len(store)), store.crowds)
        )
        self.no_state = torch.zeros(network.backbone.text_config.hidden_size, device=network.device)
        self.parts = sorted({chain.part for chain in corpus.chains})

    def usable(self, scene: EncodedScene) -> list[Record]:
        return [record for record in scene.masks if record.chain.object not in self.leave_out]

    def sample(self, rng: Random, crowded: bool) -> tuple[EncodedScene, Region]:
        """A part to outline from its name alone."""
        index, record = rng.choice(self.crowd_places if crowded else self.places)
        scene, chain = self.store[index], record.chain
        if (draw := rng.random()) < WRONG_OBJECT:
            other = rng.choice(self.places)[1].chain
            chain = other if self.corpus.contents(scene.cells).lacks(other.object) else chain
        elif draw < WRONG_OBJECT + WRONG_PART:
            own = {known.part for known in self.corpus.chains if known.object == chain.object}
            others = [part for part in self.parts if not any(part[:4] in mine or mine[:4] in part for mine in own)]
            chain = replace(chain, part=rng.choice(others or [chain.part]))
        return scene, self.region(scene, record, chain, self.no_state, rng)

    def sample_room(self, rooms: SceneStore, rng: Random) -> tuple[EncodedScene, Region]:
        scene = rooms[rng.randrange(len(rooms))]
        record = rng.choice(list(scene.masks))
        return scene, self.region(scene, record, record.chain, self.no_state, rng)

    def region(self, scene: EncodedScene, record: Record, chain: Chain, seg_state: Tensor, rng: Random) -> Region:
        """A jittered window around the record's object, asked for `chain`."""
        names = torch.stack([self.embed(name) for name in names_of(chain)])
        box, close_up = rng.choice(scene.objects[record])
        noise = box.new_tensor([rng.gauss(0, JITTER) for _ in range(4)]) * (box[:, 2:] - box[:, :2]).repeat(1, 2)
        window = close_up.clamp(windows_around((box + noise).clamp(0, 1), self.network.config.rules))
        if rng.random() < 0.5:
            window = window[:, [2, 1, 0, 3]]
        truth = roi_align(scene.masks[record][None] / 255, window, 4 * GRID)[0, 0] * (chain == record.chain)
        query = self.network.outliner.centred(names)
        if chain.object == record.chain.object and rng.random() < NAMELESS:
            query = query * query.new_tensor([0, 1, 0])[:, None]
        crops = Crops.cut(scene.features.detections, close_up, box, window, names)
        return Region(crops, query, seg_state, truth.clamp(0, 1))

    def outline(self, regions: list[Region]) -> Tensor:
        """BCE + dice on the mask and on its sketch, and a loss on the predicted IoU."""
        crops = Crops(*map(torch.cat, zip(*(region.crops for region in regions), strict=True)))
        names, states, truth = (torch.stack(column) for column in list(zip(*regions, strict=True))[1:])
        with self.network.autocast():
            outlines = self.learner.head(crops, names, states)
        painted, right = outlines.logits > 0, truth > 0.5
        iou = (painted & right).sum((1, 2)) / (painted | right).sum((1, 2)).clamp(min=1)
        quality = binary_cross_entropy(outlines.quality.clamp(1e-3, 1 - 1e-3), iou)
        return bce_dice(outlines.logits, truth) + 0.5 * bce_dice(outlines.sketch, avg_pool2d(truth, 4)) + 0.3 * quality

    def locate(self, scene: EncodedScene, rng: Random) -> Tensor:
        """The locator's loss on one object that the scene shows, and one that it lacks but might seem to show."""
        contents = self.corpus.contents(scene.cells)
        record = rng.choice(self.usable(scene))
        mirages = [name for name in self.network.sightings(scene.features) if contents.lacks(name)]
        absent = rng.choice(mirages) if mirages and rng.random() < 0.4 else rng.choice(self.corpus.records).chain.object

        name = record.chain.object
        indices, logits = self.learner.locator(scene.features, self.embed(name), self.network.outliner.vocabulary)
        boxes = scene.features.boxes[indices]
        shares = shares_in(scene.masks[record], boxes)
        # The mask covers every instance in its own photo. Other photos may show more, unlabelled.
        unknown = torch.zeros_like(shares, dtype=torch.bool)
        for photo, cell in scene.cells.items():
            if photo != record.photo and not self.corpus.contents([photo]).lacks(name):
                unknown |= intersections(boxes, cell[None])[:, 0] > 0.3 * areas(boxes)
        right, wrong = shares > HOLDS_PART, (shares < 0.01) & ~unknown
        loss = softplus(logits[wrong]).sum() / 2
        if right.any():
            loss = loss + softplus(-logits[right].max())
        if contents.lacks(absent) and absent not in self.leave_out:
            found = self.learner.locator(scene.features, self.embed(absent), self.network.outliner.vocabulary)
            loss = loss + softplus(found.logits.max())
        return loss

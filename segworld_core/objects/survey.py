"""The things in one frame. Each box is read from its own crop once, and only when it is needed."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace

import numpy as np
from torch import Tensor

from ..imaging.boxes import nms, pixel_box, square_around
from ..imaging.features import Detections
from ..result import SceneObject
from ..rules import log
from .catalogue import Entry
from .identity import UNLISTED_IDS, Identities
from .names import NameTable
from .overlaps import NESTED, SAME, share_inside, wholes


@dataclass(frozen=True, eq=False)
class Region:
    """A box of the detector's that the namer has read. V is the catalogue's size."""

    index: int  # among the detector's boxes
    box: np.ndarray  # x0, y0, x1, y1 in 0..1
    look: Tensor  # N
    namer_logits: Tensor  # V
    entry: Entry  # that fits it best
    object: SceneObject  # under that name, or its kind's
    listed: bool = False  # whether it is sure and distinct enough to be reported unasked


class Survey:
    """A region is the same whichever others have been read, so the order of requests changes no answer."""

    def __init__(
        self,
        table: NameTable,
        rgb: np.ndarray,
        shape: tuple[int, int],
        detections: Detections,
        earlier: Identities | None = None,
    ) -> None:
        """`earlier` holds the ids of the stream's last frame."""
        self.table, self.rules, self._rgb, self._shape = table, table.rules, rgb, shape
        self.boxes, self.detected = detections.boxes.cpu(), table.detector_logits(detections)
        objectness = self.detected[:, table.is_thing].amax(dim=1)
        chosen = nms(self.boxes, objectness, self.rules.max_regions, self.rules.nms_iou)
        self.proposals: list[int] = chosen[objectness[chosen] > self.rules.min_region_logit].tolist()
        self.identities = Identities(self.boxes[self.proposals], detections.keys[self.proposals, :-1].cpu(), earlier)
        self._read: dict[int, Region] = {}
        self._surroundings: dict[int, Tensor] = {}

    def listed(self, check_cancelled: Callable[[], None] = lambda: None) -> tuple[Region, ...]:
        """Every proposal under its best name, surest first."""
        regions = sorted(self.read(self.proposals, check_cancelled), key=lambda region: -region.object.confidence)
        sure = [region for region in regions if region.listed and not self.hosts(region)]
        sure.sort(key=lambda region: region.object.name != region.entry.name)  # a "can" gives way to a "soda can"
        listed = set()
        for name in {region.object.name for region in sure}:
            own = [region for region in sure if name in (region.object.name, *region.entry.kinds)]
            chosen = wholes([region.box for region in own], [region.object.confidence for region in own], SAME)
            listed |= {own[index] for index in chosen if own[index].object.name == name}
        return tuple(replace(region, listed=region in listed) for region in regions)

    def hosts(self, region: Region, is_wanted: Callable[[Tensor], bool] = lambda logits: True) -> list[Entry]:
        """The small things of other names that it lies within, as a printed pear does.

        `is_wanted` gets the detector's V logits for each, before its crop is read.
        """
        around = self.read([index for index in self._around(region.index) if is_wanted(self.detected[index])])
        return [other.entry for other in around if other.entry.role == "thing" and other.entry is not region.entry]

    def read(self, indices: Sequence[int], check_cancelled: Callable[[], None] = lambda: None) -> list[Region]:
        for batch in self._batches(indices, self._read):
            check_cancelled()
            self._read_crops(batch)
        return [self._read[index] for index in indices]

    def surroundings(self, indices: Sequence[int], check_cancelled: Callable[[], None] = lambda: None) -> list[Tensor]:
        """The namer's V logits for each box with what is around it. Across a room, that tells much of what it is."""
        namer, boxes, scale = self.table.namer, self.boxes.numpy(), self.rules.surroundings
        for batch in self._batches(indices, self._surroundings):
            check_cancelled()
            crops = [namer.cut(self._rgb, square_around(boxes[index], self._rgb.shape, scale), 0) for index in batch]
            for index, look in zip(batch, namer(crops).cpu(), strict=True):
                (self._surroundings[index],) = self.table.namer_logits(look[None])
        return [self._surroundings[index] for index in indices]

    def _batches(self, indices: Sequence[int], known: Container[int]) -> list[list[int]]:
        unread, size = [index for index in dict.fromkeys(indices) if index not in known], self.table.namer.batch
        return [unread[start : start + size] for start in range(0, len(unread), size)]

    def _around(self, index: int) -> list[int]:
        """The small proposals that a box lies within."""
        boxes = self.boxes.numpy()
        return [
            other
            for other in self.proposals
            if share_inside(boxes[index], boxes[other]) > NESTED > share_inside(boxes[other], boxes[index])
            and (boxes[other, 2:] - boxes[other, :2]).prod() < self.rules.max_host_share
        ]

    def _read_crops(self, indices: list[int]) -> None:
        table, boxes = self.table, self.boxes.numpy()
        looks = table.namer([table.namer.cut(self._rgb, boxes[i], self.rules.crop_margin) for i in indices]).cpu()
        for index, look in zip(indices, looks, strict=True):
            self._read[index] = self._name(index, look)

    def _name(self, index: int, look: Tensor) -> Region:
        """Under the narrowest name that is clear, such as "fruit" where it may be a pear or a kiwi, and then listed."""
        table, rules, box = self.table, self.rules, self.boxes[index].numpy()
        (logits,) = table.namer_logits(look[None])  # alone, since a product's rounding depends on its size
        shares, matching = table.shares(self.detected[index], logits), table.catalogue.matching
        entry = table.catalogue.entries[best := int(shares.argmax())]
        kinds = sorted((kind for kind in entry.kinds if kind not in rules.vague), key=lambda kind: len(matching(kind)))
        names = [(entry.name, shares[best]), *((kind, shares[list(matching(kind))].sum()) for kind in kinds)]
        name, share = next((pair for pair in names if pair[1] >= rules.min_listed_share), names[0])
        is_thing, detected = bool(table.is_thing[best]), self.detected[:, best]
        cues = naming_cues(detected[index], detected.max(), share)
        is_clear = bool(share >= rules.min_listed_share) and cues["behind_best"] <= rules.max_listed_behind
        number = UNLISTED_IDS + index
        if index in self.proposals:
            number = self.identities.id_of(self.proposals.index(index), look, rules.min_same_cosine)
        thing = SceneObject(number, name, pixel_box(box, self._shape), rules.confidence(cues) * is_thing)
        return Region(index, box, look, logits, entry, thing, listed=is_thing and is_clear)


def naming_cues(detector: Tensor, best: Tensor, share: Tensor) -> dict[str, float]:
    return {"named": 1.0, "name": log(float(share)), "behind_best": float((best - detector).clamp(max=20))}

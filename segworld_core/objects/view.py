"""All that observation keeps of a frame, turned upright."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from torch import Tensor

from ..imaging.features import FrameFeatures, Pyramid
from ..result import SceneObject
from .catalogue import Entry

F = TypeVar("F", FrameFeatures, Pyramid)

UNLISTED_IDS = 1_000_000  # plus a box's number: the id of an object that only a request has brought up


@dataclass(frozen=True, eq=False)
class Region:
    """A box of the detector's that the namer has read. V is the catalogue's size."""

    index: int  # among the detector's boxes
    box: np.ndarray  # x0, y0, x1, y1 in 0..1
    look: Tensor  # N
    namer_logits: Tensor  # V
    entry: Entry  # that fits it best
    object: SceneObject  # under that name
    listed: bool = False  # whether it is sure and distinct enough to be reported unasked


@dataclass(frozen=True, eq=False)
class View(Generic[F]):
    rgb: np.ndarray  # a copy for later crops, which may be smaller than `shape`
    shape: tuple[int, int]
    features: F
    regions: tuple[Region, ...] = ()
    next_id: int = 1  # the first that no object of this stream has had

    @property
    def objects(self) -> tuple[SceneObject, ...]:
        return tuple(region.object for region in self.regions if region.listed)

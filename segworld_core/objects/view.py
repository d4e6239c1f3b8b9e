"""All that observation keeps of a frame, turned upright."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from ..imaging.features import FrameFeatures, Pyramid
from ..result import SceneObject
from .listing import Listing
from .survey import Region

F = TypeVar("F", FrameFeatures, Pyramid)


@dataclass(frozen=True, eq=False)
class View(Generic[F]):
    rgb: np.ndarray  # a copy for later crops, which may be smaller than `shape`
    shape: tuple[int, int]
    features: F
    listing: Listing | None = None  # in a design that lists objects
    restless: np.ndarray | None = None  # cells over the frame, true where the picture keeps changing

    @property
    def regions(self) -> tuple[Region, ...]:
        """This reads every crop that has not been read."""
        return self.listing.make() if self.listing else ()

    @property
    def objects(self) -> tuple[SceneObject, ...]:
        return tuple(region.object for region in self.regions if region.listed)

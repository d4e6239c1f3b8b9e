"""All that observation keeps of a frame, turned upright."""

from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from ..imaging.features import FrameFeatures, Pyramid
from ..result import SceneObject
from .survey import Region, Survey

F = TypeVar("F", FrameFeatures, Pyramid)


@dataclass(frozen=True, eq=False)
class View(Generic[F]):
    rgb: np.ndarray  # a copy for later crops, which may be smaller than `shape`
    shape: tuple[int, int]
    features: F
    survey: Survey | None = None  # in a design that lists objects
    listing: tuple[Region, ...] = ()  # the survey's, with taught names and a stream's ids; empty until it is needed
    next_id: int = 1  # the first that no object of this stream has had

    @property
    def regions(self) -> tuple[Region, ...]:
        """This reads every crop that has not been read."""
        return self.listing or (self.survey.listing() if self.survey else ())

    @property
    def objects(self) -> tuple[SceneObject, ...]:
        return tuple(region.object for region in self.regions if region.listed)

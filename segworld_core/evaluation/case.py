"""One question put to a model: a scene, an instruction, and the right answer."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from ..chain import Chain
from ..data.record import base_image
from ..imaging.images import read_image

Polygon = tuple[tuple[float, float], ...]  # x, y of each corner

SUITES = "referring", "reasoning", "intent", "absent", "stale", "clutter", "rooms"  # of cases with no regions
REFUSAL_SUITES = "absent", "stale"  # where the right answer is no mask
TILES = 4  # two by two
TILE_SIZE = 640, 480  # width, height


@dataclass(frozen=True)
class Photo:
    name: str  # as `trained_on` lists it; InstructPart keeps a copy of the file for each part
    file: Path


@dataclass(frozen=True)
class Shown:
    """An object that is taught before its case is asked."""

    name: str
    file: Path
    box: tuple[int, int, int, int]


@dataclass(frozen=True)
class Case:
    suite: str
    instruction: str
    photos: tuple[Photo, ...]  # several are tiled
    target: Chain  # as much of it as is known
    mask: Callable[[], np.ndarray] | None = field(default=None, compare=False)  # reads the part in its own photo
    tile: int = 0  # which photo holds the target
    context_from: Photo | None = None  # the model is given this photo's context instead of the scene's own
    regions: tuple[Polygon, ...] | None = None  # in place of a mask: where the first target may lie; empty: nowhere
    lesson: Shown | None = None

    @property
    def answerable(self) -> bool:
        return bool(self.mask or self.regions)

    @property
    def photo(self) -> str:
        """The photo that the case is about."""
        return self.photos[self.tile].name

    def shows_any(self, base_images: Collection[str]) -> bool:
        return any(base_image(photo.name) in base_images for photo in self.photos)

    def truth(self, shape: tuple[int, int]) -> np.ndarray:
        """The right H×W mask in the scene."""
        if self.mask is None:
            truth = np.zeros(shape, np.uint8)
            for region in self.regions or ():  # one by one, or their overlaps would cancel
                cv2.fillPoly(truth, [np.round(region).astype(np.int32)], 1)
            return truth > 0
        mask = self.mask()
        return mask if len(self.photos) == 1 else _tiled({self.tile: mask}, Image.Resampling.NEAREST)


def scene(photos: tuple[Photo, ...]) -> np.ndarray:
    """The H×W×3 frame that the model sees."""
    pictures = [read_image(photo.file) for photo in photos]
    return pictures[0] if len(pictures) == 1 else _tiled(dict(enumerate(pictures)), Image.Resampling.BICUBIC)


def _tiled(pictures: dict[int, np.ndarray], resampling: Image.Resampling) -> np.ndarray:
    """Pictures stretched into their places in reading order, with the other places black."""
    tiles = {place: np.asarray(Image.fromarray(p).resize(TILE_SIZE, resampling)) for place, p in pictures.items()}
    blank = np.zeros_like(next(iter(tiles.values())))
    return np.vstack([np.hstack([tiles.get(first + step, blank) for step in (0, 1)]) for first in (0, 2)])

"""What `SegWorld.ground` returns."""

from dataclasses import dataclass
from enum import Enum

import numpy as np

from .chain import Chain


class Refusal(Enum):
    NO_TARGET = "nothing here serves the intent"
    UNSUPPORTED_TARGET = "the target may be here, but this model cannot outline it"


@dataclass(frozen=True, eq=False)
class Instance:
    """The part on one object."""

    box: tuple[int, int, int, int]  # x, y, width, height in the frame
    mask: np.ndarray  # bool, cropped to the box
    pixel: tuple[int, int]  # x, y in the frame, as deep inside the part as possible
    confidence: float


@dataclass(frozen=True, eq=False)
class Result:
    chain: Chain  # after a refusal, what was looked for
    mask: np.ndarray  # H×W bool, the union of the instances; empty exactly when not found
    confidence: float  # 0..1, that the mask is right; after a refusal, that of the best candidate
    instances: tuple[Instance, ...] = ()  # best first
    refusal: Refusal | None = None
    reason: str = ""  # a sentence for people, when refused
    heat: np.ndarray | None = None  # 64×64 over the whole frame, 0..1: belief in the part, if an outline was tried
    calibrated: bool = False  # whether the model's threshold was fitted to its confidence, on labelled photos

    @property
    def found(self) -> bool:
        return self.refusal is None

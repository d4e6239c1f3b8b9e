"""What `SegWorld.ground` returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING

import numpy as np

from .chain import Chain

if TYPE_CHECKING:
    from .language.request import Request


class Refusal(Enum):
    NO_TARGET = "nothing here serves the intent"
    UNSUPPORTED_TARGET = "the target may be here, but this model cannot outline it"
    NOT_A_REQUEST = "the words ask for nothing"


@dataclass(frozen=True)
class SceneObject:
    """A thing in view."""

    id: int  # from 1, and unique in its observation
    name: str
    box: tuple[int, int, int, int]  # x, y, width, height in the frame
    confidence: float  # 0..1, that the name is right


@dataclass(frozen=True, eq=False)
class Instance:
    """The part on one object."""

    box: tuple[int, int, int, int]  # x, y, width, height in the frame
    mask: np.ndarray  # bool, cropped to the box
    pixel: tuple[int, int]  # x, y in the frame, deep inside the part and near its middle
    confidence: float
    object: SceneObject | None = None  # that the part is on; None from a model with no detector
    graspable: bool = False  # whether a gripper may close on this mask
    cues: Mapping[str, float] = field(default_factory=dict, repr=False)  # what `confidence` was computed from


@dataclass(frozen=True, eq=False)
class Result:
    chain: Chain  # after a refusal, what was looked for
    mask: np.ndarray  # H×W bool, the union of the instances; empty exactly when not found
    confidence: float  # the probability that the first target is right; after a refusal, that of the best candidate
    instances: tuple[Instance, ...] = ()  # best first
    refusal: Refusal | None = None
    reason: str = ""  # a sentence for people, when refused
    heat: np.ndarray | None = None  # 64×64 over the whole frame, 0..1: belief in the part, if an outline was tried
    calibrated: bool = False  # whether confidence and the threshold were fitted to labelled photos
    question: str = ""  # tells the targets apart, when the words ask for one thing and several fit
    alternatives: tuple[SceneObject, ...] = ()  # other objects that would serve a wish, best first
    request: "Request | None" = field(default=None, repr=False)  # the words as they were read, for a reply

    @property
    def ambiguous(self) -> bool:
        return bool(self.question)

    @property
    def found(self) -> bool:
        return self.refusal is None

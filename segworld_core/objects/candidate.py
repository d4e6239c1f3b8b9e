"""One object that might answer a request, on its way from locating to the decision."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from torch import Tensor

from ..chain import Chain
from ..imaging.features import CloseUp
from ..result import SceneObject
from ..rules import DecisionRules
from .catalogue import Entry


@dataclass(frozen=True, eq=False)
class Outline:
    window: np.ndarray  # what `logits` covers: x0, y0, x1, y1 in 0..1
    logits: np.ndarray
    anchor: np.ndarray  # the box that its blobs should lie in, since a window also shows the neighbours


@dataclass(frozen=True, eq=False)
class Candidate:
    chain: Chain
    box: np.ndarray  # the object's: x0, y0, x1, y1 in 0..1
    object: SceneObject | None = None
    entry: Entry | None = None  # what the catalogue knows of it
    look: Tensor | None = None  # N, from the namer
    preference: float = 0.0  # how well its kind serves a wish
    cues: Mapping[str, float] = field(default_factory=dict)
    confidence: float = 0.0  # that it answers the request, on the cues so far
    close_up: CloseUp | None = None  # that it is outlined on
    outline: Outline | None = None

    def with_cues(self, rules: DecisionRules, **more: float) -> "Candidate":
        cues = {**self.cues, **more}
        return replace(self, cues=cues, confidence=rules.confidence(cues))

    @property
    def has_several(self) -> bool:
        """Whether each piece of the outline is a target of its own, as the handles of a fridge's two doors are."""
        return self.entry is not None and self.entry.parts.get("pull") == self.chain.part == "handle"

"""Scores boxes against every entry of the catalogue. V is the catalogue's size.

The detector says where things are and the namer says what they are. Both score every entry, so a tub of wipes is not a
can, however like one it looks.
"""

import torch
from torch import Tensor

from ..imaging.features import Detections
from ..rules import DecisionRules
from .catalogue import Catalogue
from .detector import Detector
from .namer import Namer


class NameTable:
    def __init__(self, detector: Detector, namer: Namer, catalogue: Catalogue, rules: DecisionRules) -> None:
        self.detector, self.namer, self.catalogue, self.rules = detector, namer, catalogue, rules
        entries = catalogue.entries
        self.names = list(dict.fromkeys(name for entry in entries for name in entry.names))
        most, column = max(len(entry.names) for entry in entries), {name: i for i, name in enumerate(self.names)}
        self._columns = torch.tensor([[column[name] for name in (entry.names * most)[:most]] for entry in entries])
        self._is_trained = torch.tensor([entry.role == "trained" for entry in entries])
        self.is_thing = torch.tensor([entry.role not in ("scenery", "trained") for entry in entries])
        self.for_detector = torch.empty(len(self.names), detector.embed_names.size)  # the embeddings of `names`
        self.for_namer = torch.empty(len(self.names), namer.embed_names.size)

    def embed(self) -> None:
        self.for_detector.copy_(self.detector.embed_names(self.names))
        self.for_namer.copy_(self.namer.embed_names(self.names))

    def detector_logits(self, detections: Detections) -> Tensor:
        """B×V."""
        return self._by_entry(detections.logits(self.for_detector.to(detections.boxes.device)).cpu())

    def namer_logits(self, looks: Tensor) -> Tensor:
        """R×N looks to R×V."""
        return self._by_entry(self.namer.logits(looks, self.for_namer))

    def shares(self, detector_logits: Tensor, namer_logits: Tensor) -> Tensor:
        """The probability of each name, for one box."""
        return (self.rules.detector_share * detector_logits + self.rules.namer_share * namer_logits).softmax(dim=0)

    def _by_entry(self, logits: Tensor) -> Tensor:
        """R×len(names) to R×V: an entry scores as the best of its names. A trained entry is left to the locator."""
        return logits[:, self._columns].amax(dim=2).masked_fill(self._is_trained, -100)

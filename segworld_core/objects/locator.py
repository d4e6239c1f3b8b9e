"""Where a named object is in a frame, and whether it is there at all."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..imaging.boxes import areas, nms, roi_align
from ..imaging.features import Detections, FrameFeatures
from ..rules import DecisionRules

RANK = 32


class Located(NamedTuple):
    indices: Tensor  # K, among the detector's boxes
    logits: Tensor  # K: that the box holds the object


def _scores(detections: Detections, names: Tensor, vocabulary: Tensor) -> tuple[Tensor, Tensor]:
    """Two B×K: the detector's logits, and how far each falls short of the box's best name in the vocabulary."""
    logits = detections.logits(names)
    return logits, (detections.logits(vocabulary).amax(dim=1, keepdim=True) - logits).clamp(min=0)


def sightings(
    detections: Detections, vocabulary: Tensor, names: Sequence[str], rules: DecisionRules
) -> tuple[str, ...]:
    """The names that the detector sees, surest first: a hint to the language model, which misses small things."""
    logits, shortfall = _scores(detections, vocabulary, vocabulary)
    best, order = (logits - rules.rival_penalty * shortfall).amax(dim=0).sort(descending=True)
    return tuple(names[index] for index in order[best > rules.sighting_logit][: rules.max_sightings].tolist())


class Locator(nn.Module):
    """Rescores the detector's boxes. It starts as the detector, so names never trained on keep working."""

    def __init__(self, name_size: int, patch_size: int, rules: DecisionRules) -> None:
        super().__init__()
        self.rules = rules
        self.weigh = nn.Linear(4, 1)
        self.look = nn.Sequential(nn.Dropout(0.3), nn.Linear(patch_size, RANK, bias=False))
        self.name = nn.Linear(name_size, RANK, bias=False)
        with torch.no_grad():
            self.weigh.weight.copy_(torch.tensor([1.5, -1.5 * rules.rival_penalty, -0.5, 0.0]))
            self.weigh.bias.fill_(3.0)
            self.name.weight.zero_()

    def forward(self, features: FrameFeatures, name: Tensor, vocabulary: Tensor) -> Located:
        """The likeliest boxes for one N name embedding, in the detector's order."""
        logits, shortfall = (scores[:, 0] for scores in _scores(features.detections, name[None], vocabulary))
        rules = self.rules
        chosen = nms(features.boxes, logits - rules.rival_penalty * shortfall, rules.max_candidates, rules.nms_iou)
        boxes, logits, shortfall = features.boxes[chosen], logits[chosen], shortfall[chosen]
        cues = torch.stack([logits, shortfall, logits.max() - logits, areas(boxes).sqrt()], dim=1)
        looks = self.look(roi_align(features.whole.patches, boxes, 1).flatten(1).float())
        likeness = looks @ self.name(name - vocabulary.mean(dim=0))
        # The detector's cues must stand on their own, for objects that training never saw.
        share = torch.rand(()).round() if self.training else 0.5
        return Located(chosen, self.weigh(cues)[:, 0] + share * likeness)

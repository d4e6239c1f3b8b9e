"""Records have no boxes around their objects, so training draws the detector's that hold the labelled part."""

from random import Random

from torch import Tensor

from ..imaging.boxes import areas, intersections, roi_align
from ..imaging.features import Detections

CHOICES = 24  # the detector's best boxes for the object's name
HOLDS_PART = 0.08  # a box counts as the object if it holds this share of the mask
HOLDS_ONE_OF_MANY = 0.01  # the same in a room, whose mask covers every handle of a kitchen
ANY_BOX = 0.2  # the share of a room's boxes that need not hold the part: where there is none, nothing is outlined


def shares_in(mask: Tensor, boxes: Tensor) -> Tensor:
    """The share of a mask that lies in each box."""
    mask = mask.float()[None]
    return roi_align(mask, boxes, 8).mean((1, 2, 3)) * areas(boxes) / mask.mean().clamp(min=1e-9)


def object_boxes(
    detections: Detections, name: Tensor, mask: Tensor, cell: Tensor, count: int, in_room: bool, rng: Random
) -> Tensor:
    """Count×4, with repeats of the likeliest. `cell` is the photo's box, which serves if no other does."""
    logits, order = detections.logits(name[None])[:, 0].sort(descending=True)
    boxes, chosen = detections.boxes[order[:CHOICES]], []
    shares = shares_in(mask, boxes)
    odds = (logits[:CHOICES] * 1.2).exp() * (shares + 0.01).sqrt()
    odds *= intersections(boxes, cell[None])[:, 0] > 0.8 * areas(boxes)
    for _ in range(count):
        least = HOLDS_PART if not in_room else -1.0 if rng.random() < ANY_BOX else HOLDS_ONE_OF_MANY
        if (own := odds * (shares > least)).any():
            chosen += rng.choices(range(len(boxes)), own.tolist())
    return boxes[chosen] if chosen else cell[None].clone()

"""An object's own outline: as an answer, and as the bounds of its parts."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import interpolate

from ..imaging.boxes import paint
from ..imaging.features import CloseUp
from ..rules import DecisionRules
from .prompted import PromptedSegmenter

CLEARANCE = 0.01  # of the frame's side, around each thing on a surface


def confine(
    logits: Tensor, silhouettes: Tensor, box: Tensor, window: Tensor, rules: DecisionRules
) -> tuple[Tensor, Tensor]:
    """Cut an H×H outline to the 3×n×n silhouettes in its window. Also returns the share of it that lies on them.

    Nothing outside the 1×4 box is cut: a box often leaves a handle out, and then so does the silhouette.
    """
    widest = interpolate(silhouettes.amax(dim=0)[None, None], logits.shape, mode="bilinear")[0, 0]
    cut, in_box = logits.minimum(widest + rules.silhouette_slack), paint(box, window, len(logits))[0, 0] > 0
    return cut.where(in_box, logits), (cut > 0).sum() / (logits > 0).sum().clamp(min=1)


def whole_object(segmenter: PromptedSegmenter, close_up: CloseUp, box: Tensor, window: Tensor) -> Tensor:
    """Of SAM2's three masks in a window, the logits of the one that it is surest of and that spans the 1×4 box."""
    silhouettes, quality = segmenter(close_up, box, window)
    painted, inside = silhouettes > 0, paint(box, window, silhouettes.shape[-1])[0] > 0
    for axis in 1, 2:
        own, wanted = painted.any(dim=axis), inside.any(dim=axis)
        quality = quality * (own & wanted).sum(dim=1) / (own | wanted).sum(dim=1).clamp(min=1)
    return silhouettes[quality.argmax()]


def free_area(logits: Tensor, window: Tensor, things: Sequence[np.ndarray]) -> Tensor:
    """A surface's H×H logits, less the boxes of what stands on it."""
    if not things:
        return logits
    boxes = window.new_tensor(np.stack(things) + CLEARANCE * np.array([-1, -1, 1, 1]))
    return torch.where(paint(boxes, window[None], len(logits))[0].any(dim=0), -logits.abs(), logits)

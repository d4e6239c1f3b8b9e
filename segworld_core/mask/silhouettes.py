"""An object's own outline: as an answer, and as the bounds of its parts."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from ..imaging.boxes import paint, roi_align
from ..rules import DecisionRules

WHOLE_CELLS = 192
CLEARANCE = 0.01  # of the frame's side, around each thing on a surface


def in_windows(maps: Tensor, windows: Tensor, size: int) -> Tensor:
    """R×C×n×n maps over the frame to R×C×size×size, each in its own window."""
    return torch.cat([roi_align(own, window[None], size) for own, window in zip(maps, windows, strict=True)])


def confine(logits: Tensor, silhouettes: Tensor, windows: Tensor, rules: DecisionRules) -> tuple[Tensor, Tensor]:
    """Cut R×H×H outlines to R×3×n×n silhouettes over the frame. Also returns whether each is attached to its object.

    An outline that is mostly off the silhouette stays whole, since the box may have missed a handle.
    """
    widest = silhouettes.amax(dim=1, keepdim=True) + rules.silhouette_slack
    cut = in_windows(widest, windows, logits.shape[-1])[:, 0].minimum(logits)
    share = (cut > 0).sum((1, 2)) / (logits > 0).sum((1, 2)).clamp(min=1)
    return cut.where(share[:, None, None] >= rules.min_share_to_confine, logits), share >= rules.min_share_attached


def whole_objects(silhouettes: Tensor, quality: Tensor, boxes: Tensor, windows: Tensor) -> Tensor:
    """R×H×H logits: of SAM2's three masks for each box, the one that it is surest of and that spans the box."""
    choices = in_windows(silhouettes, windows, WHOLE_CELLS)
    painted, inside = choices > 0, paint(boxes, windows, WHOLE_CELLS).diagonal().movedim(-1, 0)[:, None] > 0
    spans = torch.ones_like(quality)
    for axis in 2, 3:
        own, wanted = painted.any(dim=axis), inside.any(dim=axis)
        spans *= (own & wanted).sum(dim=2) / (own | wanted).sum(dim=2).clamp(min=1)
    return choices[torch.arange(len(boxes)), (quality * spans).argmax(dim=1)]


def free_area(logits: Tensor, window: Tensor, things: Sequence[np.ndarray]) -> Tensor:
    """A surface's H×H logits, less the boxes of what stands on it."""
    if not things:
        return logits
    boxes = window.new_tensor(np.stack(things) + CLEARANCE * np.array([-1, -1, 1, 1]))
    return torch.where(paint(boxes, window[None], len(logits))[0].any(dim=0), -logits.abs(), logits)

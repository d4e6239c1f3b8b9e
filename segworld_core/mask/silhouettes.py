"""Keeps an outline on its own object, since a window also shows the neighbours."""

import torch
from torch import Tensor

from ..imaging.boxes import roi_align
from ..rules import DecisionRules


def confine(logits: Tensor, silhouettes: Tensor, windows: Tensor, rules: DecisionRules) -> tuple[Tensor, Tensor]:
    """Cut R×H×H outlines to R×n×n silhouettes over the frame. Also returns whether each is attached to its object.

    An outline that is mostly off the silhouette stays whole, since the box may have missed a handle.
    """
    pairs = zip(silhouettes + rules.silhouette_slack, windows, strict=True)
    cut = torch.cat([roi_align(s[None], w[None], logits.shape[-1])[0] for s, w in pairs]).minimum(logits)
    share = (cut > 0).sum((1, 2)) / (logits > 0).sum((1, 2)).clamp(min=1)
    return cut.where(share[:, None, None] >= rules.min_share_to_confine, logits), share >= rules.min_share_attached

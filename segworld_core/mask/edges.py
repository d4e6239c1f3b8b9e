"""Snaps an outline to the frame's edges."""

import numpy as np
from torch.nn.functional import interpolate

from ..imaging.boxes import roi_align, windows_around
from ..imaging.features import Pyramid
from ..objects.candidate import Outline
from ..result import Instance
from ..rules import DecisionRules
from .prompted import PromptedSegmenter

PROMPT_SHAPE = (448, 448)  # outlines are prompts here, so a large frame needs no more pixels than a small one
PROMPT_LOGIT = 6.0
WINDOW_CELLS = 256


def snap(segmenter: PromptedSegmenter, pyramid: Pyramid, rough: Instance, rules: DecisionRules) -> Outline:
    """`rough` lies in a frame of PROMPT_SHAPE."""
    x, y, width, height = rough.box
    mask, tensor = np.zeros(PROMPT_SHAPE, np.float32), segmenter.positions.new_tensor
    mask[y : y + height, x : x + width] = rough.mask
    outline = tensor(PROMPT_LOGIT * (2 * mask - 1))[None]
    box, point = (tensor([values]) / PROMPT_SHAPE[0] for values in ((x, y, x + width, y + height), rough.pixel))
    choices = segmenter(pyramid, box, point, interpolate(outline[None], pyramid.fine.shape[-2:], mode="area"))[0][0]

    window = windows_around(box, rules)
    choices, own = roi_align(choices, window, WINDOW_CELLS)[0], roi_align(outline, window, WINDOW_CELLS)[0, 0]
    iou, best = (((choices > 0) & (own > 0)).sum((1, 2)) / ((choices > 0) | (own > 0)).sum((1, 2))).max(0)
    logits = choices[best] if iou > rules.min_snap_iou else own
    return Outline(window[0].cpu().numpy(), logits.cpu().numpy(), box[0].cpu().numpy())

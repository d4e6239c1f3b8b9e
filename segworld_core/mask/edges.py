"""Snaps an outline to the frame's edges."""

from dataclasses import replace

import cv2
import numpy as np
from torch import Tensor

from ..imaging.boxes import areas, unit_box, windows_around
from ..objects.candidate import Candidate, Outline
from ..result import Instance
from ..rules import DecisionRules
from .close_ups import HELD
from .prompted import CELLS, PromptedSegmenter

PROMPT_SHAPE = (672, 672)  # outlines are prompts here, so a large frame needs no more pixels than a small one
PROMPT_LOGIT = 6.0


def snap(segmenter: PromptedSegmenter, candidate: Candidate, rough: Instance, rules: DecisionRules) -> Candidate:
    """`rough` is its outline so far, in a frame of PROMPT_SHAPE."""
    close_up = candidate.close_up
    assert close_up
    tensor = close_up.box.new_tensor
    box, point = tensor(unit_box(rough.box, PROMPT_SHAPE)[None]), (tensor([rough.pixel]) + 0.5) / PROMPT_SHAPE[0]
    if not areas(close_up.clamp(box)) > HELD * areas(box):  # a taught part is looked for further out
        return candidate
    window = close_up.clamp(windows_around(box, rules))
    prompt = _logits_in(close_up.box, close_up.pyramid.fine.shape[-1], rough)[None, None]
    choices, own = segmenter(close_up, box, window, point, prompt)[0], _logits_in(window, CELLS, rough)
    iou, best = (((choices > 0) & (own > 0)).sum((1, 2)) / ((choices > 0) | (own > 0)).sum((1, 2))).max(0)
    logits = choices[best] if iou > rules.min_snap_iou else own
    return replace(candidate, outline=Outline(window[0].cpu().numpy(), logits.cpu().numpy(), box[0].cpu().numpy()))


def _logits_in(window: Tensor, cells: int, rough: Instance) -> Tensor:
    """Cells×cells over a 1×4 window."""
    low, high = window.view(2, 2).cpu().numpy() * PROMPT_SHAPE[0]
    step = (high - low) / cells
    to_mask = np.column_stack([np.diag(step), low + step / 2 - 0.5 - rough.box[:2]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    share = cv2.warpAffine(rough.mask.astype(np.float32), to_mask, (cells, cells), flags=flags)
    return window.new_tensor(PROMPT_LOGIT * (2 * share - 1))

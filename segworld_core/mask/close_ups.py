"""Encodes a frame finely only around the objects that are asked about, so that their size matters little."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
import torch
from torch import Tensor

from ..imaging.boxes import areas, pixel_box, placed, unit_box, windows_around
from ..imaging.features import CloseUp, FrameFeatures
from ..imaging.pixels import to_tensor
from ..rules import DecisionRules
from .patches import PatchEncoder
from .pyramid import PyramidEncoder

KEPT = 16  # for each frame, at up to 6 MB each
CONTEXT = 1.1  # times its window's sides
MAX_STRETCH = 1.4  # of one side against the other, as the towers see it
MIN_SIDE = 0.18  # of the frame's longer side; less shows too little of what a thing belongs to
HELD, MIN_SHARE = 0.85, 0.2  # to share a close-up, a window lies this far in it, and its own is this share of its area


def box_around(window: np.ndarray, shape: tuple[int, int]) -> tuple[int, int, int, int]:
    """The x, y, width and height of the pixels that are encoded for a window."""
    frame = np.array(shape[::-1])
    sides = CONTEXT * (window[2:] - window[:2]) * frame
    sides = (sides.clip(min=max(sides.max() / MAX_STRETCH, MIN_SIDE * frame.max())) / frame).clip(max=1)
    return pixel_box(placed(window, sides), shape)


def encode_close_ups(
    rgb: np.ndarray, patches: PatchEncoder, pyramid: PyramidEncoder, device: torch.device
) -> tuple[CloseUp, Callable[[Tensor], CloseUp]]:
    """That of the whole frame, and a function that gives the one around a 1×4 window."""
    height, width = shape = rgb.shape[:2]

    @lru_cache(maxsize=KEPT)
    def of(x: int, y: int, width: int, height: int) -> CloseUp:
        crop = rgb[y : y + height, x : x + width]
        box = torch.tensor(unit_box((x, y, width, height), shape)[None], dtype=torch.float32, device=device)
        return CloseUp(box, lambda: patches(to_tensor(crop, device)), lambda: pyramid(to_tensor(crop, device)))

    return of(0, 0, width, height), lambda window: of(*box_around(window[0].cpu().numpy(), shape))


def close_ups_of(features: FrameFeatures, boxes: Tensor, rules: DecisionRules) -> list[CloseUp]:
    """One for each of R×4 boxes. A detector boxes a thing several times, so later boxes share an earlier one's."""
    chosen: list[CloseUp] = []
    for box, window in zip(boxes.split(1), windows_around(boxes, rules).split(1), strict=True):
        own = features.close_up(window)
        holding = (
            other
            for other in chosen
            if other.clamp(box).equal(box) and areas(other.clamp(window)) >= HELD * areas(window)
        )
        chosen.append(next((other for other in holding if areas(own.box) >= MIN_SHARE * areas(other.box)), own))
    return chosen

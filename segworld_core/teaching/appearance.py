"""What tells one object from its look-alikes: its DINOv2 patches and its colours, inside its own outline."""

from typing import Literal, NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from ..imaging.pixels import to_tensor
from ..mask.patches import PatchEncoder

PIXELS = 224
HUES, HUE_SHARPNESS = np.linspace(-np.pi, np.pi, 24, endpoint=False), 25.0
GREY, VIVID = 0.15, 0.5  # lengths of a colour's two log ratios: below the first it has no hue
MID_GREY = 4.2  # the logarithm of a level
MAX_CAST = 0.15  # of the surroundings' colour that is put down to the light; more is a coloured cloth
NEIGHBOURS = 3
PART_SHARPNESS = 40.0  # from a difference of cosines to a logit


class Appearance(NamedTuple):
    patches: Tensor  # G×G×C unit vectors, over the picture as `_squared` pads it
    inside: Tensor  # G×G bool
    colours: np.ndarray  # a histogram that sums to 1
    shape: tuple[int, ...]  # the picture's height and width


def appearance(encoder: PatchEncoder, rgb: np.ndarray, mask: np.ndarray, device: torch.device) -> Appearance:
    patches = normalize(encoder(to_tensor(_squared(rgb, "edge"), device), PIXELS).float().cpu(), dim=0).permute(1, 2, 0)
    mask = _filled(mask)
    return Appearance(patches, _cells(mask, len(patches)), _colours(rgb, mask), mask.shape)


def _filled(mask: np.ndarray) -> np.ndarray:
    """A silhouette takes in what a cup holds in one view, and leaves it out in the next."""
    size = max(mask.shape) // 12 + 1
    closed = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((size | 1, size | 1), np.uint8))
    outlines, _ = cv2.findContours(closed, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    return np.asarray(cv2.drawContours(closed, outlines, -1, 1, cv2.FILLED) > 0)


def _colours(rgb: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """The share of each hue, of light grey and of dark grey, once the light's own colour is taken out."""
    light = np.log(rgb.astype(np.float32) + 12)  # or the noise of black would be a colour
    around = np.median(light[~mask], axis=0) if not mask.all() else np.zeros(3)
    inner = cv2.erode(mask.astype(np.uint8), np.ones((3, 3), np.uint8)) > 0  # the edge mixes in the surroundings
    own = light[next(pixels for pixels in (inner, mask, ~mask) if pixels.any())]
    red, green, blue = (own[:: len(own) // 4096 + 1] - (around - around.mean()).clip(-MAX_CAST, MAX_CAST)).T
    redness, yellowness = 0.87 * (red - green), (red + green) / 2 - blue
    vivid = np.interp(np.hypot(redness, yellowness), (GREY, VIVID), (0, 1))
    hues = np.exp(HUE_SHARPNESS * (np.cos(np.arctan2(yellowness, redness)[:, None] - HUES) - 1))
    pale = 1 / (1 + np.exp(5 * (MID_GREY - (red + green + blue) / 3)))
    greys = (1 - vivid) @ np.stack([pale, 1 - pale], axis=1) / 2  # they say less than a hue does
    counts = np.append(vivid @ (hues / hues.sum(axis=1, keepdims=True)), greys)
    return counts / counts.sum()


def likeness(seen: Appearance, taught: Appearance) -> tuple[float, float]:
    """Of their patches and of their colours, each in 0..1."""
    cosines = seen.patches[seen.inside] @ taught.patches[taught.inside].T
    patches = (cosines.amax(dim=0).mean() + cosines.amax(dim=1).mean()) / 2
    return float(patches), float(np.sqrt(seen.colours * taught.colours).sum())


def part_logits(seen: Appearance, taught: list[tuple[Appearance, np.ndarray]]) -> np.ndarray:
    """Whether each pixel is more like the part than like all else, on views that each come with its mask."""
    known = torch.cat([own.patches.flatten(0, 1) for own, _ in taught])
    on_part = torch.cat([_cells(mask, len(own.patches)).flatten() for own, mask in taught])
    cosines = seen.patches @ known.T

    def nearest(chosen: Tensor) -> Tensor:
        return cosines[..., chosen].topk(min(NEIGHBOURS, int(chosen.sum()))).values.mean(dim=-1).nan_to_num()

    logits, side = (PART_SHARPNESS * (nearest(on_part) - nearest(~on_part))).numpy(), max(seen.shape)
    (top, _), (left, _) = _padding(seen.shape)
    return cv2.resize(logits, (side, side))[top : top + seen.shape[0], left : left + seen.shape[1]]


def _padding(shape: tuple[int, ...]) -> list[tuple[int, int]]:
    return [((max(shape) - side) // 2, (max(shape) - side + 1) // 2) for side in shape]


def _squared(pixels: np.ndarray, mode: Literal["edge", "constant"]) -> np.ndarray:
    """Stretched instead, a can would look unlike itself from another height."""
    return np.pad(pixels, _padding(pixels.shape[:2]) + [(0, 0)] * (pixels.ndim - 2), mode)


def _cells(mask: np.ndarray, side: int) -> Tensor:
    """The cells that the mask covers most: at least one."""
    cover = cv2.resize(_squared(mask, "constant").astype(np.float32), (side, side), interpolation=cv2.INTER_AREA)
    return torch.from_numpy(cover >= cover.max() / 2)

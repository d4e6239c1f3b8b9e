"""What tells one object from its look-alikes: its DINOv2 patches and its colours, inside its own outline."""

from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import normalize

from ..imaging.pixels import to_tensor
from ..mask.patches import PatchEncoder

PIXELS = 224
COLOUR_BINS, COLOUR_RANGE = 12, 1.25  # along each of two log ratios of the channels, which ignore brightness
NEIGHBOURS = 3
PART_SHARPNESS = 40.0  # from a difference of cosines to a logit


class Appearance(NamedTuple):
    patches: Tensor  # G×G×C unit vectors, over the whole picture
    inside: Tensor  # G×G bool
    colours: np.ndarray  # a histogram that sums to 1


def appearance(encoder: PatchEncoder, rgb: np.ndarray, mask: np.ndarray, device: torch.device) -> Appearance:
    patches = normalize(encoder(to_tensor(rgb, device), PIXELS).float().cpu(), dim=0).permute(1, 2, 0)
    light = rgb[mask if mask.any() else ~mask].astype(np.float32) + 24  # or the noise of black would be a colour
    red, green, blue = np.log(light).T
    redness, yellowness = np.clip([red - green, (red + green) / 2 - blue], -COLOUR_RANGE, COLOUR_RANGE)
    edges = np.linspace(-COLOUR_RANGE, COLOUR_RANGE, COLOUR_BINS + 1, dtype=np.float32)
    counts = cv2.GaussianBlur(np.histogram2d(redness, yellowness, edges)[0], (0, 0), 0.6)
    return Appearance(patches, _cells(mask, len(patches)), counts / counts.sum())


def likeness(seen: Appearance, taught: Appearance) -> tuple[float, float]:
    """Of their patches and of their colours, each in 0..1."""
    cosines = seen.patches[seen.inside] @ taught.patches[taught.inside].T
    patches = (cosines.amax(dim=0).mean() + cosines.amax(dim=1).mean()) / 2
    return float(patches), float(np.sqrt(seen.colours * taught.colours).sum())


def part_logits(seen: Appearance, taught: list[tuple[Appearance, np.ndarray]]) -> np.ndarray:
    """G×G: whether each patch is more like the part than like all else, on views that each come with its mask."""
    known = torch.cat([own.patches.flatten(0, 1) for own, _ in taught])
    on_part = torch.cat([_cells(mask, len(own.patches)).flatten() for own, mask in taught])
    cosines = seen.patches @ known.T

    def nearest(chosen: Tensor) -> Tensor:
        return cosines[..., chosen].topk(min(NEIGHBOURS, int(chosen.sum()))).values.mean(dim=-1).nan_to_num()

    return (PART_SHARPNESS * (nearest(on_part) - nearest(~on_part))).numpy()


def _cells(mask: np.ndarray, side: int) -> Tensor:
    """The cells that the mask covers most: at least one."""
    cover = cv2.resize(mask.astype(np.float32), (side, side), interpolation=cv2.INTER_AREA)
    return torch.from_numpy(cover >= cover.max() / 2)

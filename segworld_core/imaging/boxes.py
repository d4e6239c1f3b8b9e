"""Boxes, and the crops of a frame's feature maps that they select. Boxes are x0, y0, x1, y1 in 0..1."""

import numpy as np
import torch
from torch import Tensor

from ..rules import DecisionRules


def areas(boxes: Tensor) -> Tensor:
    return (boxes[..., 2:] - boxes[..., :2]).clamp(min=0).prod(dim=-1)


def intersections(first: Tensor, second: Tensor) -> Tensor:
    """A×4 and B×4 boxes to A×B shared areas."""
    low, high = torch.maximum(first[:, None, :2], second[:, :2]), torch.minimum(first[:, None, 2:], second[:, 2:])
    return areas(torch.cat([low, high], dim=-1))


def ious(first: Tensor, second: Tensor) -> Tensor:
    shared = intersections(first, second)
    return shared / (areas(first)[:, None] + areas(second) - shared).clamp(min=1e-9)


def pixel_box(box: np.ndarray, shape: tuple[int, int]) -> tuple[int, int, int, int]:
    """As x, y, width and height in a frame of this height and width: at least one pixel."""
    size = np.array(shape[::-1])
    low = np.minimum((box[:2] * size).round(), size - 1).astype(int)
    (x, y), (width, height) = low.tolist(), np.maximum((box[2:] * size).round() - low, 1).astype(int).tolist()
    return x, y, width, height


def unit_box(box: tuple[int, int, int, int], shape: tuple[int, int]) -> np.ndarray:
    """The reverse of `pixel_box`."""
    x, y, width, height = box
    return np.array([x, y, x + width, y + height]) / np.tile(shape[::-1], 2)


def cropped(pixels: np.ndarray, box: np.ndarray) -> np.ndarray:
    """A view of the H×W pixels that a box covers."""
    x, y, width, height = pixel_box(box, pixels.shape[:2])
    return pixels[y : y + height, x : x + width]


def nms(boxes: Tensor, scores: Tensor, count: int, overlap: float) -> Tensor:
    """Indices of the best `count` boxes, leaving out those that repeat a better one."""
    order = scores.argsort(descending=True)[: 6 * count]
    repeats = (ious(boxes[order], boxes[order]) > overlap).tolist()
    kept: list[int] = []
    for index, row in enumerate(repeats):
        if not any(row[better] for better in kept):
            kept.append(index)
    return order[kept[:count]]


def windows_around(boxes: Tensor, rules: DecisionRules) -> Tensor:
    """Where to look for the parts of what is in each box."""
    centres, sizes = (boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]
    margins = rules.window_margin * (sizes + sizes.mean(dim=1, keepdim=True)) / 2
    reach = (sizes / 2 + margins).clamp(min=rules.min_window / 2)
    return torch.cat([centres - reach, centres + reach], dim=1).clamp(0, 1)


def square_around(box: np.ndarray, shape: tuple[int, ...], scale: float) -> np.ndarray:
    """Square in a frame of this height and width, with `scale` times the box's longer side, and moved to fit in."""
    frame = np.array(shape[1::-1])
    return placed(box, (scale * ((box[2:] - box[:2]) * frame).max() / frame).clip(max=1))


def placed(box: np.ndarray, sides: np.ndarray) -> np.ndarray:
    """A box of these sides, as near to being centred on `box` as the frame allows."""
    corner = ((box[:2] + box[2:] - sides) / 2).clip(0, 1 - sides)
    return np.concatenate([corner, corner + sides])


def _samples(windows: Tensor, size: int) -> Tensor:
    """R×2×size: the x and the y of the cell centres of each window."""
    steps = (torch.arange(size, device=windows.device) + 0.5) / size
    return windows[:, :2, None] + steps * (windows[:, 2:] - windows[:, :2])[..., None]


def roi_align(maps: Tensor, windows: Tensor, size: int) -> Tensor:
    """C×n×n maps to R×C×size×size, bilinear and antialiased. A window with x1 < x0 is mirrored."""
    side = maps.shape[-1]
    radius = ((windows[:, 2:] - windows[:, :2]).abs() * side / size).clamp(min=1)[..., None, None]
    offsets = _samples(windows, size)[..., None] * side - 0.5 - torch.arange(side, device=maps.device)
    weights = (1 - offsets.abs() / radius).clamp(min=0)
    across, down = (weights / weights.sum(dim=-1, keepdim=True)).to(maps.dtype).unbind(dim=1)
    return torch.stack([y @ (maps @ x.T) for x, y in zip(across, down, strict=True)])


def paint(boxes: Tensor, windows: Tensor, size: int) -> Tensor:
    """R×B×size×size: 1 where a cell of window R lies in box B."""
    samples = _samples(windows, size)[:, None]
    across, down = ((samples >= boxes[:, :2, None]) & (samples <= boxes[:, 2:, None])).unbind(dim=2)
    return (down[..., None] & across[..., None, :]).float()

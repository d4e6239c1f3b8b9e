"""Two shapes whose hidden side can be told from the N×3 points that a camera sees: flat-topped, and hollow."""

import cv2
import numpy as np

from .planes import Plane

_MIN_POINTS = 100
_TOP = 0.01  # metres below the highest points
_CELL = 0.006
_MIN_RIM_RADIUS = 0.025
_SECTORS = 12


def _from_above(points: np.ndarray, support: Plane) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The support's 3×2 axes, the points along them, and which are at the top."""
    level, heights = np.linalg.svd(support.normal[None])[2][1:].T, support.heights(points)
    return level, (points @ level).astype(np.float32), heights > np.quantile(heights, 0.98) - _TOP


def footprint_of(points: np.ndarray, support: Plane) -> tuple[np.ndarray, np.ndarray] | None:
    """The rectangle under a box or a tin whose top is in view. A point is over it if |point @ axes - centre| < 1."""
    if len(points) < _MIN_POINTS:
        return None
    level, flat, top = _from_above(points, support)
    corners = cv2.boxPoints(cv2.minAreaRect(flat[top] * 1000)) / 1000
    sides = corners[[0, 2]] - corners[1]
    lengths, top_area = np.linalg.norm(sides, axis=1), len(np.unique(flat[top] // _CELL @ (1, 1e4))) * _CELL**2
    if lengths.min() < 4 * _CELL or top_area < 0.6 * lengths.prod():
        return None
    axes = sides.T / lengths / (lengths / 2)
    centre = corners.mean(axis=0) @ axes
    under_top = (np.abs(flat @ axes - centre) < 1 + 2 * _CELL / lengths).all(axis=1)
    return (level @ axes, centre) if under_top.mean() > 0.95 else None


def rim_of(points: np.ndarray, support: Plane) -> np.ndarray:
    """The points on the rim of a bowl or a cup. There are none unless the top is a ring."""
    if len(points) < _MIN_POINTS:
        return points[:0]
    _, flat, top = _from_above(points, support)
    centre, radius = cv2.minEnclosingCircle(flat[top] * 1000)
    x, y = (flat[top] * 1000 - centre).T
    sectors = np.unique(np.arctan2(y, x) // (2 * np.pi / _SECTORS))
    is_ring = len(sectors) >= 2 / 3 * _SECTORS and (np.hypot(x, y) > 0.6 * radius).mean() > 0.97
    return points[top & (is_ring and radius / 1000 > _MIN_RIM_RADIUS)]

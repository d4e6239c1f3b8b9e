"""From a part's mask and a depth image to its place in the camera's optical frame.

Units and axes follow REP 103: metres, with x right, y down and z forward.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from segworld_core.errors import SegWorldError

MAX_POINTS = 20_000
_MIN_VALID_SHARE = 0.5  # of the mask's middle; with less, what is left is mostly background
_MIN_SURFACE_SHARE = 0.15  # of the measured pixels; a smaller surface is a speck
_MIN_GAP, _RELATIVE_GAP = 0.01, 0.015  # depths this far apart belong to different surfaces
_COEFFICIENTS = {"plumb_bob": (4, 5, 8), "rational_polynomial": (8, 12, 14), "equidistant": (4,)}

# OpenCV 5 merged the variant that takes a stop criterion into undistortPoints.
_undistort = getattr(cv2, "undistortPointsIter", cv2.undistortPoints)
_CONVERGED = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 50, 1e-3)


class NoPosition(SegWorldError):
    """The part cannot be placed in 3D; the message says why."""


@dataclass(frozen=True)
class Intrinsics:
    """A calibrated camera, with the distortion models of sensor_msgs/CameraInfo."""

    fx: float
    fy: float
    cx: float
    cy: float
    distortion: tuple[float, ...] = ()
    model: str = "plumb_bob"

    def __post_init__(self) -> None:
        values = (self.fx, self.fy, self.cx, self.cy, *self.distortion)
        if not (all(map(math.isfinite, values)) and self.fx > 0 and self.fy > 0):
            raise NoPosition("the camera is not calibrated")
        if any(self.distortion) and len(self.distortion) not in _COEFFICIENTS.get(self.model, ()):
            raise NoPosition(
                f"distortion model '{self.model}' with {len(self.distortion)} coefficients is not "
                f"supported; use one of {', '.join(_COEFFICIENTS)}"
            )

    def deproject(self, pixels: np.ndarray, depths: np.ndarray) -> NDArray[np.float32]:
        """N×2 pixels (x, y) and their N depths along z, to N×3 points."""
        matrix = np.array([[self.fx, 0, self.cx], [0, self.fy, self.cy], [0, 0, 1]], np.float64)
        source = pixels.astype(np.float64).reshape(-1, 1, 2)
        distortion = np.array(self.distortion, np.float64) if any(self.distortion) else np.zeros(4)
        if self.model == "equidistant":
            rays = cv2.fisheye.undistortPoints(source, matrix, distortion)
        else:
            rays = _undistort(source, matrix, distortion, R=None, P=None, criteria=_CONVERGED)
        return np.column_stack([rays.reshape(-1, 2) * depths[:, None], depths]).astype(np.float32)


@dataclass(frozen=True)
class Location:
    pixel: tuple[int, int]  # (x, y) in the whole image, well inside the part
    position: NDArray[np.float32]  # 3: the surface seen at that pixel
    points: NDArray[np.float32]  # N×3: the part's surface, thinned to MAX_POINTS


def position_of(mask: NDArray[np.bool_], corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics) -> Location:
    """Place a part whose h×w `mask` starts at `corner` (x, y) of the H×W `depth`, in metres.

    A centroid would hang in the hole of a handle, and a mean depth between the handle and the
    table, so the position is a measured point on the nearest sizeable surface under the mask.
    """
    left, top = corner
    depth = depth[top : top + mask.shape[0], left : left + mask.shape[1]]
    part = _largest_piece(mask)
    valid = part & np.isfinite(depth) & (depth > 0)
    valid_share = valid[_middle(part, 0.5)].mean()
    if valid_share < _MIN_VALID_SHARE:
        raise NoPosition(
            f"only {valid_share:.0%} of the part has valid depth; "
            "it may be transparent, shiny or out of the sensor's range"
        )

    near, far = _nearest_surface(depth[valid])
    surface = valid & (depth >= near) & (depth <= far)
    x, y = _central_pixel(surface)
    around = np.s_[max(y - 2, 0) : y + 3, max(x - 2, 0) : x + 3]
    z = np.median(depth[around][surface[around]])
    pixel = (x + left, y + top)

    rows, columns = np.nonzero(surface)
    stride = math.ceil(len(rows) / MAX_POINTS)
    rows, columns = rows[::stride], columns[::stride]
    return Location(
        pixel=pixel,
        position=camera.deproject(np.array([pixel]), np.array([z]))[0],
        points=camera.deproject(np.column_stack([columns + left, rows + top]), depth[rows, columns]),
    )


def _largest_piece(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    return np.asarray(labels == 1 + stats[1:, cv2.CC_STAT_AREA].argmax())


def inwardness(mask: NDArray[np.bool_]) -> NDArray[np.float32]:
    """Each pixel's distance from the mask's outline, of which the array's border is a part."""
    return np.asarray(cv2.distanceTransform(np.pad(mask, 1).astype(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1], np.float32)


def _middle(mask: NDArray[np.bool_], share: float) -> NDArray[np.bool_]:
    """The pixels whose distance from the outline is at least `share` of the innermost one's."""
    distance = inwardness(mask)
    return np.asarray(distance >= share * distance.max())


def _central_pixel(surface: NDArray[np.bool_]) -> tuple[int, int]:
    """The pixel of a surface that is nearest to the centre of its middle, whatever its shape."""
    # Specks of missing depth are filled first, or the position would jump about with them.
    filled = cv2.morphologyEx(surface.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    middle = np.argwhere(_middle(_largest_piece(filled > 0), 0.7))
    row, column = _nearest(np.argwhere(surface), _nearest(middle, middle.mean(axis=0)))
    return int(column), int(row)


def _nearest(pixels: np.ndarray, point: np.ndarray) -> np.ndarray:
    return np.asarray(pixels[np.square(pixels - point).sum(axis=1).argmin()])


def _nearest_surface(depths: np.ndarray) -> tuple[float, float]:
    """The depth range of the nearest dense run among N depths."""
    depths = np.sort(depths)
    # Looking a few samples ahead keeps the flying pixels along an edge from bridging two surfaces.
    ahead = max(1, len(depths) // 50)
    gaps = np.maximum(_MIN_GAP, _RELATIVE_GAP * depths[:-ahead])
    dense = depths[ahead:] - depths[:-ahead] <= gaps
    runs = np.flatnonzero(np.diff(dense, prepend=False, append=False)).reshape(-1, 2)
    for start, stop in runs:
        if stop + ahead - start >= _MIN_SURFACE_SHARE * len(depths):
            return float(depths[start]), float(depths[stop + ahead - 1])
    raise NoPosition("the depths under the mask are scattered and form no surface")

"""From a part's mask and a depth image to its place in the camera's optical frame.

Units and axes follow REP 103: metres, with x right, y down and z forward.
"""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from .camera import Intrinsics, NoPosition, is_measured, under
from .planes import PLANE_POINTS, backing_of, fit_plane

__all__ = ["MAX_POINTS", "Intrinsics", "Location", "NoPosition", "inwardness", "position_of", "surface_of"]

MAX_POINTS = 20_000
_MIN_VALID_SHARE = 0.5  # of the mask's middle; with less, what is left is mostly background
_MIN_SURFACE_SHARE = 0.15  # of the measured pixels; a smaller surface is a speck
_MIN_GAP, _RELATIVE_GAP = 0.01, 0.015  # depths this far apart belong to different surfaces
_MIN_FLAT_SHARE = 0.92  # of the measured pixels, on one plane
_MIN_FACING = 0.25  # cosine; a plane seen edge-on holds any straight mask, whatever its depths
_MIN_STAND_OFF = 0.015  # of a handle from its door; less leaves no room for a finger
_MIN_RAISED_SHARE = 0.2  # of a handle's middle
_MIN_INSET = 0.35  # of the innermost pixel's distance from the surface's edge, where depth is least sure


@dataclass(frozen=True)
class Location:
    pixel: tuple[int, int]  # (x, y) in the whole image, well inside the part
    position: NDArray[np.float32]  # 3: the surface seen at that pixel
    points: NDArray[np.float32]  # N×3: the part's surface, thinned to MAX_POINTS


def position_of(
    mask: NDArray[np.bool_], corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics, raised: bool = False
) -> Location:
    """Place a part whose h×w `mask` starts at `corner` (x, y) of the H×W `depth`, in metres.

    A centroid would hang in the hole of a handle, and a mean depth between the handle and the
    table, so the position is a measured point on the nearest sizeable surface under the mask.

    A part that is known to be `raised` from what is around it, as a door's handle is, gets no position from depth
    that lies flat with its surroundings. `directions.is_pulled` says which parts those are.
    """
    surface = surface_of(mask, corner, depth, camera, raised)
    depths = under(mask, corner, depth)
    x, y = _central_pixel(surface, _largest_piece(mask) & ~is_measured(depths))
    around = np.s_[max(y - 2, 0) : y + 3, max(x - 2, 0) : x + 3]
    z = np.median(depths[around][surface[around]])
    pixel = (x + corner[0], y + corner[1])
    position = camera.deproject(np.array([pixel]), np.array([z]))[0]
    return Location(pixel, position, camera.points(surface, corner, depth, MAX_POINTS))


def surface_of(
    mask: NDArray[np.bool_], corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics, raised: bool = False
) -> NDArray[np.bool_]:
    """The pixels of `mask` whose depth is the part's own."""
    z, part = under(mask, corner, depth), _largest_piece(mask)
    valid, middle = part & is_measured(z), middle_of(part, 0.5)
    valid_share = valid[middle].mean()
    if valid_share < _MIN_VALID_SHARE:
        raise NoPosition(
            f"only {valid_share:.0%} of the part has valid depth; "
            "it may be transparent, shiny or out of the sensor's range"
        )
    outline = np.vstack(cv2.findContours(part.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0])
    if np.isnan(camera.deproject(outline + corner, np.ones(len(outline)))).any():
        raise NoPosition("the part reaches a corner of the image, where the lens's calibration does not hold")
    if raised:
        backing = backing_of(mask, corner, depth, camera)
        heights = backing.heights_in(valid, corner, depth, camera)
        # Sensors blend a thin handle into its door, so only its highest stretch is believed.
        valid &= heights > max(_MIN_STAND_OFF, 3 * backing.noise, 0.7 * np.quantile(heights[valid], 0.9))
        if valid[middle].mean() < _MIN_RAISED_SHARE * valid_share:
            raise NoPosition("the depth there is that of the surface behind the part, which may be thin or shiny")
    return _own(valid, corner, depth, camera)


def _own(valid: NDArray[np.bool_], corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics) -> NDArray[np.bool_]:
    z, points = under(valid, corner, depth), camera.points(valid, corner, depth, PLANE_POINTS)
    # The depths of a slanted surface thin out with distance, as if it ended there, so a flat one is taken whole.
    plane = fit_plane(points)
    if plane and plane.share > _MIN_FLAT_SHARE and plane.offset > _MIN_FACING * np.linalg.norm(points.mean(axis=0)):
        heights = plane.heights_in(valid, corner, depth, camera)
        return np.asarray(valid & (np.abs(heights) < np.maximum(_MIN_GAP, _RELATIVE_GAP * z)))
    near, far = _nearest_surface(z[valid])
    return np.asarray(valid & (z >= near) & (z <= far))


def _largest_piece(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    return np.asarray(labels == 1 + stats[1:, cv2.CC_STAT_AREA].argmax())


def inwardness(mask: NDArray[np.bool_]) -> NDArray[np.float32]:
    """Each pixel's distance from the mask's outline, of which the array's border is a part."""
    return np.asarray(cv2.distanceTransform(np.pad(mask, 1).astype(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1], np.float32)


def middle_of(mask: NDArray[np.bool_], share: float) -> NDArray[np.bool_]:
    """The pixels whose distance from the outline is at least `share` of the innermost one's."""
    distance = inwardness(mask)
    return np.asarray(distance >= share * distance.max())


def _central_pixel(surface: NDArray[np.bool_], unmeasured: NDArray[np.bool_]) -> tuple[int, int]:
    """The pixel well inside a surface that is nearest to the centre of the part's middle, whatever its shape.

    The `unmeasured` pixels count towards that middle, or it would slide along the part as the depth's edge crosses it.
    """
    middle = np.argwhere(middle_of(_filled(surface | unmeasured), 0.7))
    inside = surface & middle_of(_filled(surface), _MIN_INSET)
    row, column = _nearest(np.argwhere(inside if inside.any() else surface), _nearest(middle, middle.mean(axis=0)))
    return int(column), int(row)


def _filled(mask: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Its largest piece without specks: one notch in a bar's edge would move its middle along it."""
    return _largest_piece(cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8)) > 0)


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

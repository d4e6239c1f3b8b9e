"""Planes in a depth image: the table under a thing, the door behind a handle."""

from dataclasses import dataclass

import cv2
import numpy as np

from .camera import Intrinsics, NoPosition, under

PLANE_POINTS = 600  # enough for a fit
_TRIALS = 120


@dataclass(frozen=True, eq=False)
class Plane:
    normal: np.ndarray  # 3, unit, on the camera's side
    offset: float  # the camera's height over it
    noise: float  # standard deviation of its points' heights, in metres
    share: float  # of the points, that lie on it

    def heights(self, points: np.ndarray) -> np.ndarray:
        return np.asarray(points @ self.normal + self.offset)

    def heights_in(
        self, mask: np.ndarray, corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics
    ) -> np.ndarray:
        """An image of the heights of a mask's pixels, with 0 elsewhere."""
        heights = np.zeros(mask.shape, np.float32)
        points = camera.deproject(corner + np.argwhere(mask)[:, ::-1], under(mask, corner, depth)[mask])
        heights[mask] = np.nan_to_num(self.heights(points))
        return heights


def fit_plane(points: np.ndarray, solid: bool = False) -> Plane | None:
    """The plane that holds most of N×3 points, by RANSAC. Points behind a `solid` one count against it."""
    if len(points) < 12:
        return None
    a, b, c = points[np.random.default_rng(0).integers(len(points), size=(3, _TRIALS))]
    normals = np.cross(b - a, c - a)
    lengths = np.linalg.norm(normals, axis=1) * -np.sign((normals * a).sum(axis=1))
    if not lengths.any():
        return None
    normals, a = normals[lengths != 0] / lengths[lengths != 0, None], a[lengths != 0]
    heights = points @ normals.T - (normals * a).sum(axis=1)
    tolerance = 0.003 + 0.004 * float(np.median(points[:, 2])) ** 2  # a stereo camera's noise grows with the square
    votes = (np.abs(heights) < tolerance).sum(axis=0) - solid * (heights < -3 * tolerance).sum(axis=0)
    height = heights[:, votes.argmax()]
    for _ in range(2):
        inliers = points[np.abs(height) < tolerance]
        centre = inliers.mean(axis=0)
        normal = np.linalg.eigh(np.cov(inliers.T))[1][:, 0]
        normal *= -np.sign(normal @ centre)
        height = (points - centre) @ normal
    on = np.abs(height) < tolerance
    return Plane(normal, float(-normal @ centre), float(height[on].std()), float(on.mean()))


def surroundings(
    mask: np.ndarray, corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics, reach: int
) -> np.ndarray:
    """N×3 points of a band around a mask, out to `reach` pixels. Depth blends at edges, so it starts further out."""
    left, top = max(corner[0] - reach, 0), max(corner[1] - reach, 0)
    window = depth[top : corner[1] + mask.shape[0] + reach, left : corner[0] + mask.shape[1] + reach]
    outside = np.ones(window.shape, np.uint8)
    outside[corner[1] - top :, corner[0] - left :][: mask.shape[0], : mask.shape[1]] = ~mask
    distance = cv2.distanceTransform(outside, cv2.DIST_L2, 3)
    return camera.points((distance > reach / 4) & (distance <= reach), (left, top), depth, PLANE_POINTS)


def backing_of(mask: np.ndarray, corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics) -> Plane:
    """The flat surface that a part is mounted on."""
    plane = fit_plane(surroundings(mask, corner, depth, camera, max(round(0.8 * np.sqrt(mask.sum())), 12)))
    if plane is None or plane.share < 0.4:
        raise NoPosition("the depth shows no flat surface around the part")
    return plane

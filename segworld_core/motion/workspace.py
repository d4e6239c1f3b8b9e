"""What one depth image tells of the space around a part: where the part is, what it rests on, and what is free."""

import cv2
import numpy as np

from .camera import Intrinsics
from .planes import PLANE_POINTS, Plane, fit_plane
from .positions import inwardness, surface_of
from .shapes import footprint_of, rim_of

_CELL = 0.002  # metres a pixel, at the part
_REACH = 0.16  # metres around the part, which the gripper may enter
_MAX_HALF_SIDE = 150  # pixels
_OBSTACLE_DEPTH = 0.09  # how far another thing is taken to go on behind its visible face
_BLEND = 0.012  # metres over which a sensor blends a handle's edge into its door
_WALL = 0.008  # of a bowl or a cup
_MAX_PART_POINTS = 2500


class Workspace:
    """A small pinhole view around the part, so that the cost depends on neither the camera nor its lens."""

    def __init__(
        self, mask: np.ndarray, corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics, raised: bool
    ) -> None:
        own = surface_of(mask, corner, depth, camera, raised)
        seen = camera.points(own, corner, depth, PLANE_POINTS)
        rays, distance = seen[:, :2] / seen[:, 2:], float(np.median(seen[:, 2]))
        self._focal = min(distance / _CELL, camera.fx)
        half = np.minimum((np.ptp(rays, axis=0) / 2 + _REACH / distance) * self._focal, _MAX_HALF_SIDE)
        self._origin = (rays.min(axis=0) + rays.max(axis=0)) / 2 - half / self._focal
        width, height = (2 * half).astype(int)
        grid = np.dstack(np.meshgrid(np.arange(width), np.arange(height))) / self._focal + self._origin
        source = camera.project(grid.reshape(-1, 2)).reshape(grid.shape).astype(np.float32)

        def resample(image: np.ndarray, start: tuple[int, int]) -> np.ndarray:
            columns, rows = (source[..., axis] - np.float32(start[axis]) for axis in range(2))
            return cv2.remap(np.asarray(image, np.float32), columns, rows, cv2.INTER_NEAREST)

        z = np.nan_to_num(resample(depth, (0, 0)), nan=0, posinf=0, neginf=0).clip(min=0)
        z = np.where(z > 0, cv2.medianBlur(z, 3), 0)
        masked, part = resample(mask, corner) > 0, (resample(own, corner) > 0) & (z > 0)
        self.pixel_size = distance / self._focal
        if raised:
            z, part = _spread(z, part, masked, round(_BLEND / self.pixel_size))
        cloud = np.dstack([grid * z[..., None], z]).astype(np.float32)

        around = cloud[::3, ::3][((z > 0) & ~masked)[::3, ::3]]
        around = around[np.linalg.norm(around - seen.mean(axis=0), axis=1) < 0.3]
        self.support = _support(_thinned(around, PLANE_POINTS), seen)
        solid = z > 0
        if self.support:
            solid &= self.support.heights(cloud) > max(0.004, 3 * self.support.noise)
        part &= solid
        flying = _flying(z, self.pixel_size)
        if self.support and not raised:  # a position needs only the nearest stretch, but balance needs all of it
            part |= _joined(part, masked & solid, z, self.pixel_size)
        self.points = _thinned(cloud[part & ~flying], _MAX_PART_POINTS)  # shuffled
        self._footprint = footprint_of(cloud[part & ~flying], self.support) if self.support else None
        self.rim = rim_of(self.points, self.support) if self.support else self.points[:0]

        # A mask may stop short of the part's edge, and what it left out is no neighbour.
        itself = solid & (masked | (np.abs(cv2.dilate(z * part, np.ones((5, 5), np.uint8)) - z) < 0.015))
        # The part is taken to be as deep as it is wide, unless it is hollow or its footprint is known.
        thickness = 2 * self.pixel_size * cv2.dilate(inwardness(itself), np.ones((31, 31), np.uint8))
        self._part = _Slab(itself, z, z + (_WALL if len(self.rim) else thickness), 1)
        self._others = _Slab(solid & ~itself & ~flying, z, z + _OBSTACLE_DEPTH, 3)
        self._seen_to = np.pad(cv2.dilate(z, np.ones((3, 3), np.uint8)), 1).ravel()
        self._size = (width, height)

    def probe(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For …×3 points: whether each is in the part, in another thing, and out of the camera's sight."""
        z = np.maximum(points[..., 2], 1e-3)
        column, row = (
            ((points[..., axis] / z - float(self._origin[axis])) * self._focal + 1.5).clip(0, side + 1).astype(np.int32)
            for axis, side in enumerate(self._size)
        )
        index = row * (self._size[0] + 2) + column
        in_part = self._part.holds(index, z)
        if self._footprint:
            axes, centre = self._footprint
            in_part[in_part] = (np.abs(points[in_part] @ axes - centre) < 1).all(axis=1)
        return in_part, self._others.holds(index, z), z > self._seen_to[index] + 0.005


class _Slab:
    """The space between two depths behind some pixels, widened to `spread` pixels. Its border is empty."""

    def __init__(self, pixels: np.ndarray, near: np.ndarray, far: np.ndarray, spread: int) -> None:
        kernel = np.ones((spread, spread), np.uint8)
        self._near = np.pad(cv2.erode(np.where(pixels, near, np.float32(1e3)), kernel), 1).ravel()
        self._far = np.pad(cv2.dilate((far * pixels).astype(np.float32), kernel), 1).ravel()

    def holds(self, index: np.ndarray, z: np.ndarray) -> np.ndarray:
        return np.asarray((z > self._near[index] - 0.001) & (z < self._far[index]))


def _support(around: np.ndarray, part: np.ndarray) -> Plane | None:
    """The table, wall or door, if the points around the part show one that the part is not behind."""
    plane = fit_plane(around, solid=True)
    return plane if plane and plane.share > 0.25 and np.median(plane.heights(part)) > -0.01 else None


def _joined(part: np.ndarray, among: np.ndarray, z: np.ndarray, pixel_size: float) -> np.ndarray:
    """The pixels that can be reached from the part without a step in depth."""
    smooth = cv2.dilate(z, np.ones((3, 3), np.uint8)) - z < 4 * pixel_size
    _, labels = cv2.connectedComponents((among & smooth).astype(np.uint8), connectivity=4)
    return np.isin(labels, labels[part & smooth])


def _spread(z: np.ndarray, part: np.ndarray, mask: np.ndarray, reach: int) -> tuple[np.ndarray, np.ndarray]:
    """The depth and pixels of a part, carried out to its mask's outline by at most `reach` pixels."""
    size = (2 * reach + 1,) * 2
    total, count = (cv2.boxFilter(image.astype(np.float32), -1, size, normalize=False) for image in (z * part, part))
    added = mask & ~part & (count > 0.5)
    return np.where(added, total / np.maximum(count, 1), z), part | added


def _flying(z: np.ndarray, pixel_size: float) -> np.ndarray:
    """The pixels that a sensor puts between an edge and its background, far from both."""
    kernel, gap = np.ones((3, 3), np.uint8), 5 * pixel_size
    nearest = cv2.erode(np.where(z > 0, z, np.float32(1e3)), kernel)
    return np.asarray((z - nearest > gap) & (cv2.dilate(z, kernel) - z > gap))


def _thinned(points: np.ndarray, count: int) -> np.ndarray:
    return points[np.random.default_rng(0).permutation(len(points))[:count]]

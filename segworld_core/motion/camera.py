"""A calibrated camera: from pixels to rays in its optical frame."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ..errors import SegWorldError

_COEFFICIENTS = {"plumb_bob": (4, 5, 8), "rational_polynomial": (8, 12, 14), "equidistant": (4,)}
_MAX_ERROR = 0.01  # pixels by which a ray may miss the pixel that it was found for
_NEWTON_STEPS = 20


def under(mask: np.ndarray, corner: tuple[int, int], image: np.ndarray) -> np.ndarray:
    """The window of `image` that a mask covers, starting at `corner` (x, y)."""
    return image[corner[1] : corner[1] + mask.shape[0], corner[0] : corner[0] + mask.shape[1]]


def is_measured(depths: np.ndarray) -> NDArray[np.bool_]:
    return np.asarray(np.isfinite(depths) & (depths > 0))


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
        counts, given = _COEFFICIENTS.get(self.model, ()), len(self.distortion)
        # Drivers pad the coefficients with zeros, to the length of another model's.
        if any(self.distortion) and not any(count <= given and not any(self.distortion[count:]) for count in counts):
            raise NoPosition(
                f"distortion model '{self.model}' with {given} coefficients is not "
                f"supported; use one of {', '.join(_COEFFICIENTS)}"
            )

    def deproject(self, pixels: np.ndarray, depths: np.ndarray) -> NDArray[np.float32]:
        """N×2 pixels (x, y) and their N depths along z, to N×3 points. NaN where no ray of the lens meets the pixel."""
        rays = (pixels.reshape(-1, 2) - (self.cx, self.cy)) / (self.fx, self.fy)
        if any(self.distortion) or self.model == "equidistant":
            rays = self._undistort(rays)
        return np.column_stack([rays * depths[:, None], depths]).astype(np.float32)

    def points(self, mask: np.ndarray, corner: tuple[int, int], depth: np.ndarray, limit: int) -> NDArray[np.float32]:
        """At most `limit` points, spread over a `mask` that starts at `corner` of the H×W `depth`."""
        depth = under(mask, corner, depth)
        rows, columns = np.nonzero(mask & is_measured(depth))
        stride = max(math.ceil(len(rows) / limit), 1)
        rows, columns = rows[::stride], columns[::stride]
        points = self.deproject(np.column_stack([columns, rows]) + corner, depth[rows, columns])
        return points[np.isfinite(points[:, 0])]

    def project(self, rays: np.ndarray) -> np.ndarray:
        """N×2 rays (x / z, y / z) to N×2 pixels."""
        return np.asarray(self._distort(rays) * (self.fx, self.fy) + (self.cx, self.cy))

    def _distort(self, rays: np.ndarray) -> np.ndarray:
        k = np.pad(np.array(self.distortion, float), (0, 14))[:14]
        if self.model == "equidistant":
            radius = np.maximum(np.hypot(*rays.T), 1e-12)
            angle = np.arctan(radius)
            return np.asarray(rays * (angle * np.polyval([*k[3::-1], 1], angle**2) / radius)[:, None])
        if not k.any() or not len(rays):
            return rays
        points = np.column_stack([rays, np.ones(len(rays))])
        return np.asarray(cv2.projectPoints(points, np.zeros(3), np.zeros(3), np.eye(3), k)[0].reshape(-1, 2))

    def _undistort(self, targets: np.ndarray) -> np.ndarray:
        """Newton's method. OpenCV's fixed-point iteration silently diverges in the corners of a wide lens."""
        rays, found, step = targets.copy(), np.full_like(targets, np.nan), 1e-6
        if self.model != "equidistant":
            rays /= np.maximum(np.hypot(*rays.T), 1)[:, None]  # start where the polynomial is still tame
        open_ = np.arange(len(rays))
        for _ in range(_NEWTON_STEPS):
            image = self._distort(rays)
            (a, c), (b, d) = ((self._distort(rays + nudge) - image).T / step for nudge in step * np.eye(2))
            x, y = (targets[open_] - image).T
            unfolded = (a * d - b * c > 1e-6) & (a + d > 0)  # past its fold, the polynomial maps other rays to a pixel
            move = np.column_stack([d * x - b * y, a * y - c * x]) / np.where(unfolded, a * d - b * c, 1)[:, None]
            done = unfolded & (np.hypot(x * self.fx, y * self.fy) < _MAX_ERROR)
            found[open_[done]] = rays[done]
            rays, open_ = (rays + move)[unfolded & ~done], open_[unfolded & ~done]
            if not len(open_):
                break
        return found

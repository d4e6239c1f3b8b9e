"""A parallel-jaw gripper and its poses. Lengths are in metres.

The axes are those of REP 120: x points at the object, y lies along the fingers' motion. The origin is midway between
the fingertips' pads, `pad` / 2 short of their ends.
"""

import math
from dataclasses import astuple, dataclass

import cv2
import numpy as np

from ..errors import InputError

_PALM_DEPTH = 0.04


@dataclass(frozen=True)
class Gripper:
    opening: float = 0.085  # between the fingers, at most
    finger_depth: float = 0.045  # from the fingertips to the palm
    finger_width: float = 0.02  # along z
    finger_thickness: float = 0.01  # along y
    palm_width: float = 0.05  # along z

    def __post_init__(self) -> None:
        if not all(0 < length < 1 for length in astuple(self)):
            raise InputError(f"a gripper's lengths are in metres, above 0 and below 1: {self}")

    @property
    def pad(self) -> float:
        """The length of a finger's end that is meant to touch."""
        return min(0.02, self.finger_depth)

    def boxes(self, opening: float) -> list[tuple[np.ndarray, np.ndarray]]:
        """The centre and size of each finger and of the palm, in a grasp's frame."""
        base, side = self.pad / 2 - self.finger_depth, (opening + self.finger_thickness) / 2
        finger = np.array([self.finger_depth, self.finger_thickness, self.finger_width])
        palm = np.array([_PALM_DEPTH, self.opening + 2 * self.finger_thickness, self.palm_width])
        fingers = [(np.array([base + self.finger_depth / 2, y, 0]), finger) for y in (-side, side)]
        return [*fingers, (np.array([base - _PALM_DEPTH / 2, 0, 0]), palm)]


@dataclass(frozen=True, eq=False)
class Grasp:
    """Open to `opening`, move along x to the pose, and close."""

    position: np.ndarray  # 3, in the camera's optical frame
    rotation: np.ndarray  # 3×3, whose columns are the gripper's x, y and z in that frame
    width: float  # of the part, between the fingers
    opening: float  # at which the fingers clear both the part and its neighbours
    quality: float  # 0..1; it ranks grasps, and is no probability

    @property
    def quaternion(self) -> np.ndarray:
        """x, y, z, w, as in geometry_msgs."""
        vector = cv2.Rodrigues(self.rotation)[0].ravel()
        angle = float(np.linalg.norm(vector))
        return np.append(vector * np.sinc(angle / 2 / math.pi) / 2, math.cos(angle / 2))

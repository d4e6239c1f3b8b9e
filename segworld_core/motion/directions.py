"""Which way to pull a handle or to press a surface, as unit vectors in the camera's optical frame.

The arguments are those of `position_of`, and so is the `NoPosition` that says why there is no answer.
"""

import re

import numpy as np

from ..chain import Chain
from .camera import Intrinsics, NoPosition
from .planes import PLANE_POINTS, backing_of, fit_plane
from .positions import surface_of

_HANDLE = re.compile(r"\b(door ?)?(handle|knob|pull|lever)s?\b")
_HINGED = re.compile(
    r"\b(door(knob)?|drawer|cabinet|cupboard|closet|wardrobe|dresser|nightstand|sideboard|locker|gate|window|desk"
    r"|fridge|refrigerator|freezer|oven|microwave|dishwasher|washing machine|washer|(tumble|clothes) dryer)s?"
    r"( (handle|knob|pull|lever)s?)?$"
)
_MAX_TILT_ERROR = 0.05  # radians, one standard deviation
_FLUSH = 0.02  # metres: a button that is nearer to its panel faces the same way


def is_pulled(chain: Chain) -> bool:
    """Whether the part is the handle of a door or a drawer, which has a `pull_direction` and is `raised`."""
    name, part = chain.object.lower().strip(), chain.part.lower()
    return bool(_HINGED.search(name) and _HANDLE.search(f"{name} {part}"))


def pull_direction(mask: np.ndarray, corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics) -> np.ndarray:
    """Straight out of the door or drawer around a handle. The handle needs no depth of its own."""
    return backing_of(mask, corner, depth, camera).normal


def normal_of(mask: np.ndarray, corner: tuple[int, int], depth: np.ndarray, camera: Intrinsics) -> np.ndarray:
    """Out of a button or a surface, on the camera's side. Press against it."""
    points = camera.points(surface_of(mask, corner, depth, camera), corner, depth, PLANE_POINTS)
    own = fit_plane(points)
    if own and own.share > 0.7:
        # Neighbouring depths err together, so many pixels are worth only a few measurements.
        narrowest = np.sqrt(abs(np.linalg.eigvalsh(np.cov(points.T))[1]))
        if max(own.noise, 0.001) / 3 < _MAX_TILT_ERROR * narrowest:
            return own.normal
    panel = backing_of(mask, corner, depth, camera)
    if np.quantile(np.abs(panel.heights(points)), 0.9) > _FLUSH:
        raise NoPosition("the part is too small or too curved to have a normal, and is not set in a flat surface")
    return panel.normal

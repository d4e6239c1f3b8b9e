"""Parallel-jaw grasps on a part, from one depth image.

The fingers close parallel to the table or door, or across the wall of a bowl. Slices of the part are scored as
antipodal grips, and the best are then tried against the space that the camera saw to be free.
"""

import math
from dataclasses import dataclass

import numpy as np

from .camera import Intrinsics, NoPosition
from .gripper import Grasp, Gripper
from .workspace import Workspace

__all__ = ["Grasp", "Gripper", "NoGrasp", "grasps_of"]

_TURNS = 18  # directions of closing, over half a circle
_PITCHES = np.radians([0, -30, 30, -60, 60, -85, 85])  # of the approach, from straight at the support
_ANCHORS, _RIM_ANCHORS = 10, 24
_WALL_PATCH = 0.03  # metres around a point on a rim
_NARROW = 0.015  # metres to each side of an anchor, for a rim or one loop of several
_MIN_BITE = 0.006  # how far the fingertips must pass the part's nearest point
_LOOK_AHEAD = 0.012  # past the fingertips, to see whether the part goes on widening
_SUPPORT_GAP = 0.003
_MIN_CLEARANCE = 0.003  # between a finger and the part
_CLEARANCES = (0.01, 0.022, 0.005)  # in order of preference
_RETREATS = (1.0, 0.7, 0.45)  # shares of the deepest bite
_MAX_SLANT = math.radians(25)  # of a face against its finger; a friction coefficient of 0.5 holds 27°
_MIN_QUALITY = 0.05
_BATCH, _MAX_BATCHES = 32, 12
_MIN_POINTS, _SKETCH_POINTS = 20, 300


class NoGrasp(NoPosition):
    """The part cannot be grasped; the message says why."""


@dataclass(frozen=True, eq=False)
class _Grips:
    """N ways to hold the part, were nothing in the way."""

    rotations: np.ndarray  # N×3×3
    anchors: np.ndarray  # N×3: the point of the part that the slice goes through
    windows: np.ndarray  # how far the slice reaches to each side of it
    fronts: np.ndarray  # N×3: midway between the fingers, level with the part's nearest point
    bites: np.ndarray  # how far past that the fingertips may go
    least_bites: np.ndarray  # and how far they must, to reach the part's widest point
    widths: np.ndarray
    scores: np.ndarray

    def __getitem__(self, index: np.ndarray | slice) -> "_Grips":
        return _Grips(*(values[index] for values in vars(self).values()))


def grasps_of(
    mask: np.ndarray,
    corner: tuple[int, int],
    depth: np.ndarray,
    camera: Intrinsics,
    gripper: Gripper = Gripper(),  # noqa: B008 (it is frozen)
    raised: bool = False,
    count: int = 5,
) -> list[Grasp]:
    """From one to `count` distinct grasps in the camera's optical frame, best first. With none, it raises `NoGrasp`.

    The other arguments are those of `position_of`. Geometry cannot tell a blade from a handle, so pass only an
    `Instance` that is `graspable`.
    """
    try:
        space = Workspace(mask, corner, depth, camera, raised)
    except NoPosition as reason:
        raise NoGrasp(str(reason)) from reason
    if len(space.points) < _MIN_POINTS:
        raise NoGrasp("too little of the part's depth stands out from the surface behind it: it is flat, far or shiny")
    # A few points rank all slices. They can make a box's corner look like two faces, so the best are measured again.
    sketch = space.points[:_SKETCH_POINTS]
    grips = _grips(sketch, *_slices(sketch, space, gripper), space, gripper)
    found: list[Grasp] = []
    any_fits = False
    for start in range(0, min(len(grips.scores), _BATCH * _MAX_BATCHES), _BATCH):
        if len(found) == count and found[-1].quality > 0.7 * grips.scores[start]:
            break
        batch = grips[start : start + _BATCH]
        batch = _grips(space.points, batch.rotations, batch.anchors, batch.windows, space, gripper)
        if len(batch.scores):
            any_fits, found = True, _distinct(found + _clear(batch, space, gripper), count)
    if not any_fits:
        raise NoGrasp(f"the part is too wide or too flat: no two sides face within {gripper.opening * 1000:.0f} mm")
    if not found:
        raise NoGrasp("the gripper has no room around the part: it is too wide there, or other things are in the way")
    return found


def _orientations(space: Workspace) -> np.ndarray:
    """N×3×3 rotations. One direction of closing is across the part's length."""
    centre = space.points.mean(axis=0)
    sight = centre / np.linalg.norm(centre)
    up = space.support.normal if space.support else -sight
    flat = (space.points - centre) @ (np.eye(3) - np.outer(up, up))
    along = np.linalg.eigh(flat.T @ flat)[1][:, 2]
    turn, pitch = (a.reshape(-1, 1) for a in np.meshgrid(np.arange(_TURNS) * math.pi / _TURNS, _PITCHES))
    y = np.cos(turn) * np.cross(up, along) + np.sin(turn) * along
    x = np.sin(pitch) * np.cross(y, up) - np.cos(pitch) * up
    return _rotations(x, y)[x @ sight > 0.05]  # never from behind


def _rotations(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    y = y * np.where(y[:, :1] > 0, -1, 1)  # of two equal poses, the one whose y is to the camera's left
    return np.stack([x, y, np.cross(x, y)], axis=2).astype(np.float32)


def _astride(points: np.ndarray, anchors: np.ndarray, up: np.ndarray) -> np.ndarray:
    """For each anchor on a rim, the rotation that goes down along the wall, which may lean, and closes across it."""
    walls = (points[np.linalg.norm(points - anchor, axis=1) < _WALL_PATCH] for anchor in anchors)
    y = np.array([np.linalg.svd(wall - wall.mean(axis=0), full_matrices=len(wall) < 3)[2][2] for wall in walls])
    x = (y @ up)[:, None] * y - up
    return _rotations(x / np.maximum(np.linalg.norm(x, axis=1, keepdims=True), 1e-9), y)


def _anchors(points: np.ndarray) -> list[int]:
    """Points spread over the part by farthest-point sampling, from its middle out to short of its ends."""
    distances = np.linalg.norm(points - points.mean(axis=0), axis=1)
    chosen, gaps = [int(distances.argmin())], np.where(distances < np.quantile(distances, 0.85), np.inf, 0)
    while len(chosen) < _ANCHORS:
        gaps = np.minimum(gaps, np.linalg.norm(points - points[chosen[-1]], axis=1))
        chosen.append(int(gaps.argmax()))
    return chosen


def _span(values: np.ndarray, among: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The least and the greatest value of each row. With none to choose from, the least is the greater."""
    away = ~among * np.float32(4)
    return (values + away).min(axis=1), (values - away).max(axis=1)


def _slices(points: np.ndarray, space: Workspace, gripper: Gripper) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The rotations, anchors and windows to try. The last anchors, which lie far out, grip only what is close by."""
    orientations, anchors = _orientations(space), points[_anchors(points)]
    windows = np.where(np.arange(_ANCHORS) < 0.7 * _ANCHORS, 1.2 * gripper.opening, _NARROW)
    count = len(orientations)
    slices = [(np.repeat(orientations, _ANCHORS, axis=0), np.tile(anchors, (count, 1)), np.tile(windows, count))]
    if space.support and len(anchors := space.rim[:_RIM_ANCHORS]):
        slices.append((_astride(space.points, anchors, space.support.normal), anchors, np.full(len(anchors), _NARROW)))
    rotations, anchors, windows = map(np.concatenate, zip(*slices, strict=True))
    return rotations, anchors, windows


def _grips(
    points: np.ndarray,
    rotations: np.ndarray,
    anchors: np.ndarray,
    window: np.ndarray,
    space: Workspace,
    gripper: Gripper,
) -> _Grips:
    """Those of N slices through the part's `points` that fit between the fingers, best first."""
    centre = space.points.mean(axis=0)
    x, y, z = rotations.transpose(2, 0, 1) @ (points - centre).T  # slice, point
    at = np.einsum("nij,ni->jn", rotations, anchors - centre)
    z = z - at[2][:, None]
    half = max(gripper.finger_width / 2, 2 * space.pixel_size)
    beyond = np.abs(y - at[1][:, None]) - window[:, None].astype(np.float32)
    sliced = (np.abs(z) < half) & (beyond < 0)
    front, back = _span(x, sliced)
    bites = np.minimum(gripper.finger_depth - 0.005, back - front + gripper.pad * 0.75)
    if plane := space.support:
        down, _, across = -(plane.normal @ rotations).T
        lowest = plane.heights(centre) - front * down - at[2] * across - np.abs(across) * gripper.finger_width / 2
        bites = np.minimum(bites, (lowest - _SUPPORT_GAP) / np.maximum(down, 1e-3))
    reached = (np.abs(z) < half) & (x < (front + bites + _LOOK_AHEAD)[:, None].astype(np.float32))
    held = reached & sliced
    (low_a, high_a), (low_b, high_b) = _span(y, held & (z < 0)), _span(y, held & (z >= 0))
    low, high = np.minimum(low_a, low_b), np.maximum(high_a, high_b)
    widths = high - low + space.pixel_size
    deep_enough = (bites >= _MIN_BITE) & (held.sum(axis=1) >= 6)
    # Fingers that stop short of the widest point squeeze a wedge, such as a box's corner, out of the gripper.
    slack = 0.002 + space.pixel_size / 2
    widest = [_span(x, held & (np.abs(y - side[:, None]) < slack))[0] for side in (low, high)]
    least_bites = np.maximum(np.maximum(*widest) - front + 0.003, _MIN_BITE)
    fits = deep_enough & (least_bites <= bites) & (widths + 2 * _MIN_CLEARANCE <= gripper.opening)
    fits &= ~(reached & ~sliced & (beyond < gripper.finger_thickness)).any(axis=1)  # the part goes on past the slice

    # Each finger meets a face, whose slant shows in how far its two halves reach.
    slant = np.arctan(np.maximum(np.abs(low_a - low_b), np.abs(high_a - high_b)) / half / 1.5)
    middles = np.column_stack([front, (low + high) / 2, at[2]])
    fronts = centre + np.einsum("nij,nj->ni", rotations, middles)
    up = space.support.normal if space.support else -centre / np.linalg.norm(centre)
    lever = np.linalg.norm(np.cross(fronts + rotations[..., 0] * (bites / 2)[:, None] - centre, up), axis=1)
    if len(space.rim):  # a bowl can be held nowhere near its middle
        lever = np.minimum(lever, 0.03)
    scores = (
        np.exp(-np.square(slant / _MAX_SLANT))
        * (0.3 + 0.7 * np.exp(-np.square(lever / 0.04)))
        * (0.85 - 0.15 * (rotations[..., 0] @ up))
        * np.interp(gripper.opening - widths, [0, 0.025], [0.5, 1])
        * np.interp(widths, [0, gripper.opening], [1, 0.75])
        * np.where(window == _NARROW, 0.7, 1)
    )
    usable = np.flatnonzero(fits & (slant < _MAX_SLANT))
    grips = _Grips(rotations, anchors, window, fronts, bites, least_bites, widths, scores)
    return grips[usable[np.argsort(-scores[usable], kind="stable")]]


def _lattice(x: np.ndarray, y: np.ndarray, z: np.ndarray) -> np.ndarray:
    return np.stack(np.meshgrid(x, y, z), axis=-1).reshape(-1, 3).astype(np.float32)


def _clear(grips: _Grips, space: Workspace, gripper: Gripper) -> list[Grasp]:
    """For each grip, the best bite and opening at which the gripper touches nothing on its way in."""
    bites = grips.bites[:, None] * _RETREATS  # grip, bite
    openings = np.minimum(grips.widths[:, None] + 2 * np.array(_CLEARANCES), gripper.opening)  # grip, opening
    tips = (grips.fronts[:, None] + bites[..., None] * grips.rotations[:, None, :, 0]).astype(np.float32)
    turn, closing = grips.rotations.transpose(0, 2, 1), grips.rotations[:, None, None, :, 1]

    def probe_sides(lattice: np.ndarray, offsets: np.ndarray) -> tuple[np.ndarray, ...]:
        """Grip × bite × offset × point, for a lattice and its mirror image at each offset along y."""
        both = np.concatenate([lattice, lattice * (1, -1, 1)]).astype(np.float32) @ turn
        sides = np.repeat([1, -1], len(lattice))[:, None] * offsets[..., None, None]
        return space.probe(tips[:, :, None, None] + (both[:, None] + sides.astype(np.float32) * closing)[:, None])

    length, across = np.linspace(-gripper.finger_depth, 0, 6), np.linspace(-0.5, 0.5, 3) * gripper.finger_width
    in_part, in_other, unseen = probe_sides(
        _lattice(length, np.array([0, gripper.finger_thickness]), across), openings / 2
    )
    free = ~(in_part | in_other).any(axis=3)
    # The fingers must meet the part first when they close.
    gaps = (grips.widths[:, None] + 2 * _MIN_CLEARANCE + openings) / 4
    free &= ~probe_sides(_lattice(length, np.zeros(1), across), gaps)[1].any(axis=3)

    _, size = gripper.boxes(gripper.opening)[2]
    back = -gripper.finger_depth - np.array([0, 0.4, 1, 2]) * size[0]  # the palm, and where it comes from
    palm = _lattice(back, np.linspace(-0.5, 0.5, 9) * size[1], np.linspace(-0.5, 0.5, 5) * size[2]) @ turn
    palm = tips[:, :, None] + palm[:, None]
    blocked = np.logical_or(*space.probe(palm)[:2])
    if space.support:
        blocked |= space.support.heights(palm) < _SUPPORT_GAP
    free &= (~blocked.any(axis=2) & (bites >= grips.least_bites[:, None]))[..., None]

    quality = (
        free
        * grips.scores[:, None, None]
        * (np.interp(bites, [0, 0.02, 0.04], [0.2, 0.85, 1]) * np.sqrt(_RETREATS))[..., None]
        * (np.interp(openings - grips.widths[:, None], [0.006, 0.02], [0.6, 1]) * (1, 0.97, 1))[:, None]
        * (1 - 0.8 * unseen.mean(axis=3))
    )
    grasps = []
    for index, table in enumerate(quality):
        bite, opening = np.unravel_index(table.argmax(), table.shape)
        if table.max() >= _MIN_QUALITY:
            rotation = grips.rotations[index].astype(float)
            position = tips[index, bite] - rotation[:, 0] * gripper.pad / 2
            sizes = float(grips.widths[index]), float(openings[index, opening])
            grasps.append(Grasp(position, rotation, *sizes, float(table.max())))
    return grasps


def _distinct(grasps: list[Grasp], count: int) -> list[Grasp]:
    kept: list[Grasp] = []
    for grasp in sorted(grasps, key=lambda grasp: -grasp.quality):
        if len(kept) < count and not any(_alike(grasp, better) for better in kept):
            kept.append(grasp)
    return kept


def _alike(first: Grasp, second: Grasp) -> bool:
    cosines = np.abs((first.rotation * second.rotation).sum(axis=0))
    return bool(math.dist(first.position, second.position) < 0.015 and cosines.min() > math.cos(math.radians(25)))

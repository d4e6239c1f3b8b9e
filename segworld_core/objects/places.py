"""Which of several boxes a place or a relation means. Boxes are N×4: x0, y0, x1, y1 in 0..1 of an upright frame."""

from collections.abc import Sequence

import numpy as np

from ..language.request import ORDINALS
from .overlaps import share_inside

FAR_SIDE = 0.6  # a lone object that lies further across the frame is not "on the left"
OPPOSITE = -0.5  # the cosine between two directions
NEIGHBOUR_GAP = 1.5  # the most that is "next to", in sizes of the larger thing


def at_place(boxes: np.ndarray, tags: Sequence[str], depth: np.ndarray | None, tie: float) -> np.ndarray:
    """The indices of the boxes that fit, such as ("second", "left"). Several fit where they tie."""
    places = [tag for tag in tags if tag not in ORDINALS]
    rank = next((ORDINALS.index(tag) + 1 for tag in tags if tag in ORDINALS), 0)
    if not places:  # "the second drawer" counts along the row or column, in reading order
        places = ["left" if np.ptp(_centres(boxes)[:, 0]) > np.ptp(_centres(boxes)[:, 1]) else "top"]
    costs = np.mean([_costs(boxes, place, depth) for place in places], axis=0)
    lone_and_elsewhere = len(boxes) == 1 and {"left", "right", "top", "bottom"} & set(places) and costs[0] > FAR_SIDE
    if rank >= len(boxes) or lone_and_elsewhere or (places == ["middle"] and len(boxes) == 2):
        return np.empty(0, int)
    return np.flatnonzero(np.abs(costs - np.sort(costs)[rank]) <= tie)


def _centres(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def _costs(boxes: np.ndarray, place: str, depth: np.ndarray | None) -> np.ndarray:
    """The lowest fits best."""
    (x, y), (width, height) = _centres(boxes).T, (boxes[:, 2:] - boxes[:, :2]).T
    along = x if np.ptp(x) >= np.ptp(y) else y
    size, distance = np.sqrt(width * height), _distances(boxes, depth)
    costs = {"left": x, "right": 1 - x, "top": y, "bottom": 1 - y, "middle": np.abs(along - np.median(along))}
    costs |= {"nearest": distance, "farthest": -distance, "largest": -size, "smallest": size}
    return (costs | {"tallest": -height, "shortest": height})[place]


def _distances(boxes: np.ndarray, depth: np.ndarray | None) -> np.ndarray:
    """Metres if every box has depth. Otherwise things are taken to stand on one surface, where higher is farther."""
    if depth is not None:
        middles = ((boxes + np.tile(_centres(boxes), 2)) / 2 * np.tile(depth.shape[::-1], 2)).astype(int)
        patches = [depth[y0 : y1 + 1, x0 : x1 + 1] for x0, y0, x1, y1 in middles]
        measured = [patch[np.isfinite(patch) & (patch > 0)] for patch in patches]
        if all(map(len, measured)):
            return np.array([np.median(values) for values in measured])
    return 1 - boxes[:, 3]


def in_relation(
    boxes: np.ndarray, relation: str, anchors: Sequence[np.ndarray], depth: np.ndarray | None, tie: float
) -> np.ndarray:
    """The indices of the boxes that fit. `anchors` holds M×4 boxes for each thing that the relation names."""
    if relation == "between":
        pairs = [(a, b) for a in anchors[0] for b in anchors[-1] if not np.array_equal(a, b)]
        return np.flatnonzero([any(_is_between(box, *pair) for pair in pairs) for box in boxes])
    gaps = np.array(
        [[_gap(box, a) if _holds(box, relation, a, depth) else np.inf for a in anchors[0]] for box in boxes]
    )
    nearest = gaps.min(axis=1)
    if relation == "far-from":
        return np.flatnonzero(nearest >= nearest.max() - tie)
    if relation in ("on", "in", "holding"):
        return np.flatnonzero(np.isfinite(nearest))
    return np.flatnonzero(np.isfinite(nearest) & (nearest <= nearest.min() + tie))


def _gap(box: np.ndarray, other: np.ndarray) -> float:
    """Between their edges, plus a little of that between their centres, which parts boxes that touch."""
    edges = np.maximum(box[:2] - other[2:], other[:2] - box[2:]).clip(min=0)
    return float(np.linalg.norm(edges) + 0.3 * np.linalg.norm(_centres(box) - _centres(other)))


def _is_between(box: np.ndarray, first: np.ndarray, second: np.ndarray) -> bool:
    """The two lie in roughly opposite directions from it."""
    one, other = _centres(first) - _centres(box), _centres(second) - _centres(box)
    return bool(one @ other < OPPOSITE * np.linalg.norm(one) * np.linalg.norm(other))


def _rests_on(box: np.ndarray, base: np.ndarray) -> bool:
    foot, slack = _centres(box)[0], 0.2 * (box[3] - box[1])
    return bool(base[0] <= foot <= base[2] and base[1] - slack <= box[3] <= base[3])


def _holds(box: np.ndarray, relation: str, anchor: np.ndarray, depth: np.ndarray | None) -> bool:
    (x, y), (anchor_x, anchor_y) = _centres(box), _centres(anchor)
    in_line = box[0] < anchor[2] and anchor[0] < box[2]
    distance, anchor_distance = _distances(np.stack([box, anchor]), depth)
    size = max(*(box[2:] - box[:2]), *(anchor[2:] - anchor[:2]))
    return {
        "beside": _gap(box, anchor) <= NEIGHBOUR_GAP * size,
        "far-from": True,
        "on": _rests_on(box, anchor),
        "in": _rests_on(box, anchor) and share_inside(box, anchor) > 0.15,
        "holding": _rests_on(anchor, box),
        "under": in_line and y > anchor_y,
        "above": in_line and y < anchor_y,
        "behind": in_line and distance > anchor_distance,
        "before": in_line and distance < anchor_distance,
        "left-of": x < anchor_x and box[0] < anchor[0],
        "right-of": x > anchor_x and box[2] > anchor[2],
    }[relation]

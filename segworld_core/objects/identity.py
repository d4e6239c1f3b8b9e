"""Keeps the objects' ids from one observation of a stream to the next."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import torch

from ..rules import DecisionRules
from .survey import Region

UNIQUE_MARGIN = 0.03  # a cosine this far above the next leaves no doubt which object it is


class Identified(NamedTuple):
    regions: tuple[Region, ...]
    next_id: int  # the first that no object of this stream has had


def identify(new: tuple[Region, ...], earlier: Identified, rules: DecisionRules) -> Identified:
    """An object that cannot be told from a look-alike gets a new id, never the other's."""
    known = _matches(new, earlier.regions, rules) if new and earlier.regions else {}
    next_id, regions = earlier.next_id, []
    for region in sorted(new, key=lambda region: not region.listed):
        regions.append(replace(region, object=replace(region.object, id=known.get(region, next_id))))
        next_id += region not in known
    return Identified(tuple(regions), next_id)


def _matches(new: tuple[Region, ...], old: tuple[Region, ...], rules: DecisionRules) -> dict[Region, int]:
    cosines = (torch.stack([r.look for r in new]) @ torch.stack([r.look for r in old]).T).numpy()
    new_boxes, old_boxes = (np.stack([region.box for region in regions]) for regions in (new, old))
    moves = new_boxes[:, None] - old_boxes  # R×R×4
    alike = cosines >= rules.min_same_cosine
    best = cosines >= np.maximum(cosines.max(axis=0), cosines.max(axis=1, keepdims=True)) - UNIQUE_MARGIN
    unique = alike & best & (best.sum(axis=0) == 1) & (best.sum(axis=1, keepdims=True) == 1)
    camera = np.median(moves[unique], axis=0) if unique.any() else np.zeros(4)
    sizes = np.tile(new_boxes[:, 2:] - new_boxes[:, :2], 2)[:, None].clip(min=0.02)
    strayed = np.abs((moves - camera) / sizes).mean(axis=2)  # in the object's own sizes, beyond the camera's move
    matches: dict[Region, int] = {}
    for row, column in sorted(np.argwhere(alike & (strayed < 0.5)).tolist(), key=lambda pair: strayed[tuple(pair)]):
        if new[row] not in matches and old[column].object.id not in matches.values():
            matches[new[row]] = old[column].object.id
    return matches

"""Brings what was found in a frame that had been turned upright back into the frame's own pixels."""

from dataclasses import replace

import numpy as np

from ..result import Instance, Result, SceneObject

Box = tuple[int, int, int, int]


def _box(box: Box, turns: int, shape: tuple[int, int]) -> Box:
    """`shape` is the upright frame's height and width, and `turns` made it so."""
    for _ in range(turns):
        x, y, width, height = box
        box, shape = (shape[0] - y - height, x, height, width), (shape[1], shape[0])
    return box


def _pixels(pixels: np.ndarray, turns: int) -> np.ndarray:
    return np.ascontiguousarray(np.rot90(pixels, -turns))


def object_turned_back(thing: SceneObject, turns: int, shape: tuple[int, int]) -> SceneObject:
    return replace(thing, box=_box(thing.box, turns, shape))


def result_turned_back(result: Result, turns: int, shape: tuple[int, int]) -> Result:
    def instance(own: Instance) -> Instance:
        return replace(
            own,
            box=_box(own.box, turns, shape),
            mask=_pixels(own.mask, turns),
            pixel=_box((*own.pixel, 1, 1), turns, shape)[:2],
            object=own.object and object_turned_back(own.object, turns, shape),
        )

    return replace(
        result,
        mask=_pixels(result.mask, turns),
        instances=tuple(map(instance, result.instances)),
        heat=None if result.heat is None else _pixels(result.heat, turns),
        alternatives=tuple(object_turned_back(thing, turns, shape) for thing in result.alternatives),
    )

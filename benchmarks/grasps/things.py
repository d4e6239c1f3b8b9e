"""Household things of random sizes, as MuJoCo geoms that are named by part. Each lies on z = 0."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np


@dataclass(frozen=True)
class Thing:
    geoms: list[tuple[str, str]]  # part, and the geom's attributes
    asked: str  # the part to lift it by
    radius: float  # of its footprint


def _numbers(*values: float) -> str:
    return " ".join(f"{value:.5f}" for value in values)


def _geom(
    kind: str, size: tuple[float, ...], position: tuple[float, ...], mass: float, yaw: float = 0, lean: float = 0
) -> str:
    place = f'pos="{_numbers(*position)}" euler="{yaw} {lean} 0"'
    return f'type="{kind}" size="{_numbers(*size)}" {place} mass="{mass}"'


def _tube(path: Sequence[tuple[float, float, float]], radius: float, mass: float) -> list[str]:
    each = mass / (len(path) - 1)
    return [f'type="capsule" size="{radius}" fromto="{_numbers(*a, *b)}" mass="{each}"' for a, b in pairwise(path)]


def mug(rng: np.random.Generator) -> Thing:
    radius, height, reach = rng.uniform((0.035, 0.08, 0.028), (0.045, 0.11, 0.038))
    stave = (0.0025, radius * math.tan(math.pi / 12) * 1.05, height / 2)
    geoms = [("body", _geom("cylinder", (radius, 0.004), (0, 0, 0.0035), 0.06))]
    for angle in np.arange(12) * math.pi / 6:
        middle = (radius * math.cos(angle), radius * math.sin(angle), height / 2 + 0.001)
        geoms.append(("body", _geom("box", stave, middle, 0.015, angle)))
    arc = [(radius + reach * math.sin(a), 0, height * (0.52 + 0.32 * math.cos(a))) for a in np.linspace(0, math.pi, 6)]
    geoms += [("handle", geom) for geom in _tube(arc, rng.uniform(0.005, 0.007), 0.03)]
    return Thing(geoms, rng.choice(["handle", "handle", "body"]), radius + 0.02)


def bottle(rng: np.random.Generator) -> Thing:
    radius, height, mass = rng.uniform((0.024, 0.1, 0.15), (0.035, 0.17, 0.5))
    geoms = [
        ("body", _geom("cylinder", (radius, height / 2), (0, 0, height / 2), mass)),
        ("body", _geom("sphere", (radius,), (0, 0, height), 0.02)),
        ("neck", _geom("cylinder", (0.012, 0.015), (0, 0, height + radius + 0.005), 0.01)),
        ("cap", _geom("cylinder", (0.015, 0.009), (0, 0, height + radius + 0.029), 0.005)),
    ]
    return Thing(geoms, rng.choice(["body", "body", "cap"]), radius)


def tool(rng: np.random.Generator) -> Thing:
    """A hammer, a screwdriver or a knife."""
    kind, half, radius = rng.integers(3), rng.uniform(0.045, 0.06), rng.uniform(0.01, 0.015)
    if kind == 0:
        handle = _tube([(-2 * half, 0, radius), (1.6 * half, 0, radius)], radius, 0.1)[0]
        end = _geom("box", (0.013, 0.045, 0.013), (1.8 * half, 0, 0.013), rng.uniform(0.15, 0.3))
    elif kind == 1:
        handle = _tube([(-1.8 * half, 0, radius), (0, 0, radius)], radius, 0.06)[0]
        end = _tube([(0, 0, radius), (2 * half, 0, radius)], 0.003, 0.02)[0]
    else:
        handle = _geom("box", (half, radius, 0.008), (-half, 0, 0.008), 0.07)
        end = _geom("box", (half, 0.013, 0.001), (half, 0, 0.008), 0.03)
    return Thing([("handle", handle), ("end", end)], "handle", 2 * half)


def box(rng: np.random.Generator) -> Thing:
    size = rng.uniform((0.03, 0.014, 0.015), (0.07, 0.032, 0.08))
    geom = _geom("box", tuple(size), (0, 0, size[2]), rng.uniform(0.05, 0.4))
    return Thing([("body", geom)], "body", math.hypot(*size[:2]))


def fruit(rng: np.random.Generator) -> Thing:
    """An apple, a lemon or a banana."""
    if rng.random() < 1 / 3:
        radius = rng.uniform(0.015, 0.019)
        arc = [(0.11 * math.sin(a), 0.11 * math.cos(a) - 0.095, radius) for a in np.linspace(-0.7, 0.7, 5)]
        return Thing([("body", geom) for geom in _tube(arc, radius, 0.13)], "body", 0.08)
    radius = rng.uniform(0.025, 0.037)
    size = (radius * rng.uniform(1, 1.3), radius, 0.92 * radius)
    return Thing([("body", _geom("ellipsoid", size, (0, 0, size[2]), 0.15))], "body", size[0])


def bowl(rng: np.random.Generator) -> Thing:
    base, height, lean = rng.uniform((0.035, 0.045, 0.2), (0.05, 0.065, 0.65))
    radius, half = base + height * math.tan(lean), height / math.cos(lean) / 2
    geoms = [_geom("cylinder", (base, 0.003), (0, 0, 0.003), 0.06)]
    for angle in np.arange(20) * math.pi / 10:
        middle = ((base + radius) / 2 * math.cos(angle), (base + radius) / 2 * math.sin(angle), height / 2 + 0.002)
        geoms.append(_geom("box", (0.002, radius * math.tan(math.pi / 20), half), middle, 0.006, angle, lean))
    return Thing([("body", geom) for geom in geoms], "body", radius)


KINDS = {kind.__name__: kind for kind in (mug, bottle, tool, box, fruit, bowl)}

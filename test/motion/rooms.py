"""Synthetic frames: round things in a room that a camera pans over."""

import cv2
import numpy as np

HEIGHT, WIDTH, RADIUS = 240, 320, 20


def texture(seed, shape, grain, mean, contrast):
    rng = np.random.default_rng(seed)
    cells = rng.normal(0, 1, (shape[0] // grain + 2, shape[1] // grain + 2, 1)) + np.zeros(3)
    cells += rng.normal(0, 0.3, cells.shape)
    return np.add(mean, contrast * cv2.resize(cells, None, fx=grain, fy=grain)[: shape[0], : shape[1]])


ROOM = texture(0, (HEIGHT, 3 * WIDTH), 5, (120, 115, 100), 25)
BARE = np.full_like(ROOM, 110)
PATTERNED = texture(1, (2 * RADIUS, 2 * RADIUS), 7, (60, 110, 180), 35)
PLAIN = np.full_like(PATTERNED, (200, 40, 40))
HAND = texture(2, (70, 70), 20, (215, 160, 130), 8)


def disc(x, y, radius=RADIUS):
    rows, columns = np.ogrid[:HEIGHT, :WIDTH]
    return np.hypot(columns - x, rows - y) < radius


def frame(*things, room=ROOM, pan=0, gain=1.0):
    """Round things, each as (picture, x, y), in a room that the camera has panned over."""
    rgb = room[:, pan : pan + WIDTH].copy()
    for picture, x, y in things:
        radius = len(picture) // 2
        rows, columns = np.nonzero(disc(x - pan, y, radius))
        rgb[rows, columns] = picture[rows - y + radius, columns - x + pan + radius]
    noise = np.random.default_rng([pan, *(x + 1000 for _, x, _ in things)]).normal(0, 2, rgb.shape)
    return (gain * rgb + noise).clip(0, 255).astype(np.uint8)


def whole(instance):
    x, y, width, height = instance.box
    return np.pad(instance.mask, ((y, HEIGHT - y - height), (x, WIDTH - x - width)))


def is_on(instance, x, y):
    return instance is not None and (whole(instance) & disc(x, y)).sum() > 0.8 * (whole(instance) | disc(x, y)).sum()

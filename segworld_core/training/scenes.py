"""Training scenes: each photo alone, then collages of several, all through an imperfect camera."""

from dataclasses import dataclass

import cv2
import numpy as np

from ..data.record import Record

CANVASES = ((1280, 960), (1280, 720), (1024, 768), (800, 600), (640, 480))
PHOTOS_IN_A_COLLAGE = (2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 9)
PHOTOS_IN_A_CROWD = (14, 20, 28, 36)  # which makes objects as small as they are across a room
MAX_DISTORTION = 1.5
TILT = 12  # degrees: the deviation of a photo's angle in a collage

Box = tuple[float, float, float, float]  # x0, y0, x1, y1 in 0..1


@dataclass(frozen=True)
class Scene:
    rgb: np.ndarray
    cells: dict[str, Box]  # where each photo lies
    masks: dict[Record, np.ndarray]  # H×W uint8, 0..255


def compose(photos: list[list[Record]], index: int, seed: int, crowded: bool = False) -> Scene:
    """Scene `index`, the same on every call: photo `index` alone while photos last, and collages from there on."""
    rng = np.random.default_rng([seed, index])
    if index < len(photos):
        chosen, cells = [photos[index]], [(0.0, 0.0, 1.0, 1.0)]
        canvas = np.zeros_like(photos[index][0].load()[0])
    else:
        count = min(rng.choice(PHOTOS_IN_A_CROWD if crowded else PHOTOS_IN_A_COLLAGE), len(photos))
        chosen = [photos[i] for i in rng.choice(len(photos), count, replace=False)]
        width, height = CANVASES[rng.integers(len(CANVASES))]
        colours = rng.integers(40, 220) + rng.integers(-35, 35, (3, 4, 3))
        canvas = cv2.resize(colours.astype(np.uint8), (width, height), interpolation=cv2.INTER_CUBIC)
        cells = _split(count, rng)
    scene = Scene(canvas, {}, {})
    for records, cell in zip(chosen, cells, strict=True):
        _paste(scene, records, cell, rng.normal(0, TILT) * (len(chosen) > 1), rng)
    if rng.random() < (0.3 if len(chosen) == 1 else 0.7):
        canvas[:] = _film(canvas, rng)
    return scene


def _split(count: int, rng: np.random.Generator) -> list[Box]:
    """Cut the frame into uneven cells, halving the largest each time."""
    cells = [(0.0, 0.0, 1.0, 1.0)]
    while len(cells) < count:
        cells.sort(key=lambda cell: (cell[2] - cell[0]) * (cell[3] - cell[1]))
        x0, y0, x1, y1 = cells.pop()
        share = rng.uniform(0.35, 0.65)
        if (x1 - x0) * rng.uniform(0.9, 1.4) > y1 - y0:
            x = x0 + share * (x1 - x0)
            cells += [(x0, y0, x, y1), (x, y0, x1, y1)]
        else:
            y = y0 + share * (y1 - y0)
            cells += [(x0, y0, x1, y), (x0, y, x1, y1)]
    return cells


def _paste(scene: Scene, records: list[Record], cell: Box, degrees: float, rng: np.random.Generator) -> None:
    loaded = [record.load() for record in records]
    photo = loaded[0][0]
    frame = np.array(scene.rgb.shape[1::-1])
    corner, room = np.array(cell[:2]) * frame, np.subtract(cell[2:], cell[:2]) * frame
    scales = room / photo.shape[1::-1]
    w, h = np.maximum(1, np.minimum(scales, scales.min() * MAX_DISTORTION) * photo.shape[1::-1]).astype(int)
    x, y = (corner + (room - (w, h)) * rng.random(2)).astype(int)
    mirror, tilt = rng.choice([1, -1]), cv2.getRotationMatrix2D((w / 2, h / 2), degrees, 1)

    def place(source: np.ndarray, target: np.ndarray) -> np.ndarray:
        small = cv2.resize(source, (w, h), interpolation=cv2.INTER_AREA)
        target[y : y + h, x : x + w] = cv2.warpAffine(small, tilt, (w, h), borderMode=cv2.BORDER_REFLECT)[:, ::mirror]
        return target

    place(photo, scene.rgb)
    scene.cells[records[0].photo] = tuple((np.array([x, y, x + w, y + h]) / np.tile(frame, 2)).tolist())
    for record, (_, mask) in zip(records, loaded, strict=True):
        scene.masks[record] = place(mask.astype(np.uint8) * 255, np.zeros(scene.rgb.shape[:2], np.uint8))


def _film(rgb: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Wrong exposure and white balance, soft focus and sensor noise."""
    light = (rgb / np.float32(255)) ** rng.uniform(0.75, 1.35) * rng.uniform(0.7, 1.15) * rng.uniform(0.88, 1.12, 3)
    blurred = cv2.GaussianBlur(light, (0, 0), rng.uniform(0.2, 1.2) * rgb.shape[1] / 1000)
    return (255 * (blurred + rng.normal(0, rng.uniform(0, 0.025), rgb.shape))).clip(0, 255).astype(np.uint8)

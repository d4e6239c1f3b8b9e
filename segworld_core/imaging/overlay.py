"""A frame with a result drawn on it."""

import textwrap
from collections.abc import Sequence

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..result import Result, SceneObject

TINT = (0, 230, 120)
OUTLINE = (255, 255, 255)


def caption(result: Result) -> str:
    if not result.found:
        return result.reason
    return f"{' > '.join(result.chain.levels().values())}  ({result.confidence:.2f})  {result.question}".rstrip()


def draw_objects(rgb: np.ndarray, objects: Sequence[SceneObject]) -> np.ndarray:
    """A copy of the frame with each object boxed, under its id and name."""
    picture, size = Image.fromarray(rgb), max(10, rgb.shape[1] // 50)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(size)
    for thing in objects:
        x, y, width, height = thing.box
        pen.rectangle((x, y, x + width - 1, y + height - 1), outline=TINT, width=max(1, size // 8))
        corner, text = (x, max(0, y - size)), f"{thing.id} {thing.name}"
        pen.rectangle(pen.textbbox(corner, text, font), fill=TINT)
        pen.text(corner, text, "black", font)
    return np.array(picture)


def draw_overlay(rgb: np.ndarray, result: Result) -> np.ndarray:
    """A copy of the frame with each instance tinted and outlined, and the chain or the refusal as a caption."""
    canvas = np.array(rgb, order="C")
    width = canvas.shape[1]
    for instance in result.instances:
        x, y, w, h = instance.box
        window = canvas[y : y + h, x : x + w]
        tinted = cv2.addWeighted(window, 0.5, np.full_like(window, TINT), 0.5, 0)
        np.copyto(window, tinted, where=instance.mask[..., None])
        contours, _ = cv2.findContours(instance.mask.astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
        cv2.drawContours(canvas, contours, -1, OUTLINE, max(1, width // 600), offset=(x, y))

    size = max(10, width // 36)
    lines = textwrap.wrap(caption(result), max(8, 2 * width // size - 4))
    band = canvas[: round(size * (1.25 * len(lines) + 0.4))]
    text = Image.fromarray(band // 3)
    ImageDraw.Draw(text).multiline_text((size // 3, size // 6), "\n".join(lines), font=ImageFont.load_default(size))
    band[:] = text
    return canvas

"""A frame with a result drawn on it."""

import textwrap

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ..result import Result

TINT = (0, 230, 120)
OUTLINE = (255, 255, 255)


def caption(result: Result) -> str:
    if not result.found:
        return result.reason
    return f"{' > '.join(result.chain.levels().values())}  ({result.confidence:.2f})"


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

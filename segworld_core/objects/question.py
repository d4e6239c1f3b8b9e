"""A short question that tells several targets apart, in words that a reply can repeat."""

from collections.abc import Sequence

import numpy as np

ROWS = {"left": "right", "top": "bottom"}


def question(boxes: np.ndarray, colours: Sequence[str]) -> str:
    """For N×4 boxes, N ≥ 2, and each one's colour or ""."""
    if all(colours) and len(set(colours)) == len(colours) <= 4:
        return _either(colours)
    across, down = np.ptp(boxes[:, :2] + boxes[:, 2:], axis=0)
    first = "left" if across >= down else "top"
    if len(boxes) > 3:
        return f"I see {len(boxes)}. Which one, counting from the {first}?"
    return _either([first, *["middle"] * (len(boxes) - 2), ROWS[first]])


def _either(words: Sequence[str]) -> str:
    *others, last = (f"the {word} one" for word in words)
    return f"{', '.join(others)} or {last}?".capitalize()

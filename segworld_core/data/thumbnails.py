"""Photos made small enough to send to a model or to put in a page."""

import base64
import io

import numpy as np
from PIL import Image


def shrink(rgb: np.ndarray, longest_side: int) -> Image.Image:
    image = Image.fromarray(rgb)
    image.thumbnail((longest_side, longest_side))
    return image


def data_url(image: Image.Image) -> str:
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=85)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"

"""A frame as the tensors that image encoders take."""

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

Statistics = tuple[tuple[float, float, float], tuple[float, float, float]]  # mean and deviation of R, G, B

IMAGENET: Statistics = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
CLIP: Statistics = (0.48145466, 0.4578275, 0.40821073), (0.26862954, 0.26130258, 0.27577711)
SYMMETRIC: Statistics = (0.5, 0.5, 0.5), (0.5, 0.5, 0.5)


def to_tensor(rgb: np.ndarray, device: torch.device) -> Tensor:
    """H×W×3 uint8 to 1×3×H×W float32 in 0..1."""
    return torch.from_numpy(np.array(rgb, order="C")).to(device).permute(2, 0, 1)[None] / 255


def stretch(frame: Tensor, size: int | tuple[int, int], statistics: Statistics) -> Tensor:
    """1×3×H×W to a normalised frame of `size`: a height and width, or the side of a square."""
    resized = functional.interpolate(frame, size, mode="bicubic", antialias=True).clamp(0, 1)
    mean, deviation = frame.new_tensor(statistics)[:, :, None, None]
    return (resized - mean) / deviation

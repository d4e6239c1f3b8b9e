"""What the frozen image towers make of a frame. Every map covers the whole frame, stretched to a square."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

from torch import Tensor


class Pyramid(NamedTuple):
    """SAM2's features."""

    fine: Tensor  # 32×4s×4s
    middle: Tensor  # 64×2s×2s
    coarse: Tensor  # 256×s×s

    def tensors(self) -> dict[str, Tensor]:
        return self._asdict()

    @classmethod
    def from_tensors(cls, stored: Mapping[str, Tensor]) -> "Pyramid":
        return cls(*(stored[name] for name in cls._fields))


class Detections(NamedTuple):
    boxes: Tensor  # B×4: x0, y0, x1, y1 in 0..1
    keys: Tensor  # B×(N+1): a weight for each dimension of a name's embedding, then a bias

    def logits(self, names: Tensor) -> Tensor:
        """K×N name embeddings to B×K logits that a box holds the named thing."""
        return self.keys[:, :-1] @ names.T + self.keys[:, -1:]


class FrameFeatures:
    """All that `compact` needs of a frame. A refusal needs only the detections, so the rest is encoded on first use."""

    def __init__(self, detections: Detections, patches: Callable[[], Tensor], pyramid: Callable[[], Pyramid]) -> None:
        self.detections, self.boxes = detections, detections.boxes
        self._encode_patches, self._encode_pyramid = patches, pyramid

    @cached_property
    def patches(self) -> Tensor:
        """C×h×w, from DINOv2."""
        return self._encode_patches()

    @cached_property
    def pyramid(self) -> Pyramid:
        return self._encode_pyramid()

    def tensors(self) -> dict[str, Tensor]:
        """For training, which keeps them in one file."""
        return {"boxes": self.boxes, "box_keys": self.detections.keys, "patches": self.patches} | self.pyramid.tensors()

    @classmethod
    def from_tensors(cls, stored: Mapping[str, Tensor]) -> "FrameFeatures":
        detections = Detections(stored["boxes"], stored["box_keys"])
        return cls(detections, lambda: stored["patches"], lambda: Pyramid.from_tensors(stored))

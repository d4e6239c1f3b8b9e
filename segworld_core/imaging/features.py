"""What the frozen image towers make of a frame. Every map is stretched to a square."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor

from .boxes import roi_align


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


class CloseUp:
    """The fine features of a box of the frame. A whole object needs no patches, so each is encoded on first use."""

    def __init__(self, box: Tensor, patches: Callable[[], Tensor], pyramid: Callable[[], Pyramid]) -> None:
        self.box, self._encode_patches, self._encode_pyramid = box, patches, pyramid  # the box is 1×4

    @cached_property
    def patches(self) -> Tensor:
        """C×h×w, from DINOv2."""
        return self._encode_patches()

    @cached_property
    def pyramid(self) -> Pyramid:
        return self._encode_pyramid()

    def local(self, points: Tensor) -> Tensor:
        """1×2 points or 1×4 boxes, from the frame's 0..1 to this one's."""
        low, high = self.box.view(2, 2)
        return ((points.view(-1, 2) - low) / (high - low)).view_as(points)

    def clamp(self, window: Tensor) -> Tensor:
        """The share of a 1×4 window that lies within it."""
        return torch.clamp(window.view(2, 2), *self.box.view(2, 2)).view(1, 4)

    def cut(self, maps: Tensor, window: Tensor, size: int) -> Tensor:
        """C×n×n maps over it to 1×C×size×size, in a 1×4 window of the frame."""
        return roi_align(maps, self.local(window), size)

    def tensors(self) -> dict[str, Tensor]:
        return {"box": self.box, "patches": self.patches} | self.pyramid.tensors()

    @classmethod
    def from_tensors(cls, stored: Mapping[str, Tensor]) -> "CloseUp":
        return cls(stored["box"], lambda: stored["patches"], lambda: Pyramid.from_tensors(stored))


class FrameFeatures(NamedTuple):
    """All that `compact` needs of a frame. A refusal needs only the detections."""

    detections: Detections
    whole: CloseUp  # of the whole frame
    close_up: Callable[[Tensor], CloseUp]  # around a 1×4 window

    @property
    def boxes(self) -> Tensor:
        return self.detections.boxes

    def tensors(self) -> dict[str, Tensor]:
        """For training, which keeps them in one file with the close-ups that it needs."""
        return {"boxes": self.boxes, "box_keys": self.detections.keys, "patches": self.whole.patches.clone()}

    @classmethod
    def from_tensors(cls, stored: Mapping[str, Tensor]) -> "FrameFeatures":
        whole = CloseUp.from_tensors({"box": stored["boxes"].new_tensor([[0, 0, 1, 1]]), "patches": stored["patches"]})
        return cls(Detections(stored["boxes"], stored["box_keys"]), whole, lambda window: whole)

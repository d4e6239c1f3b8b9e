"""What the frozen image towers make of a frame. Every map covers the whole frame, stretched to a square."""

from typing import NamedTuple, TypeAlias

from torch import Tensor


class Pyramid(NamedTuple):
    """SAM2's features."""

    fine: Tensor  # 32×4s×4s
    middle: Tensor  # 64×2s×2s
    coarse: Tensor  # 256×s×s


class Detections(NamedTuple):
    boxes: Tensor  # B×4: x0, y0, x1, y1 in 0..1
    keys: Tensor  # B×(N+1): a weight for each dimension of a name's embedding, then a bias

    def logits(self, names: Tensor) -> Tensor:
        """K×N name embeddings to B×K logits that a box holds the named thing."""
        return self.keys[:, :-1] @ names.T + self.keys[:, -1:]


class FrameFeatures(NamedTuple):
    """All that `compact` needs of a frame. It is flat, so that training can keep it in one file."""

    boxes: Tensor
    box_keys: Tensor
    patches: Tensor  # C×h×w, from DINOv2
    fine: Tensor
    middle: Tensor
    coarse: Tensor

    @property
    def detections(self) -> Detections:
        return Detections(self.boxes, self.box_keys)

    @property
    def pyramid(self) -> Pyramid:
        return Pyramid(self.fine, self.middle, self.coarse)


Features: TypeAlias = FrameFeatures | Pyramid

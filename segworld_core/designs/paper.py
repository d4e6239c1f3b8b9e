"""The paper's design: the language model decides whether to answer, and `[SEG]` paints the whole frame."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from torch import Tensor, nn

from .. import sa2va
from ..errors import SegWorldError
from ..language.grammar import Reasoning
from ..mask.instances import Proposal, blobs
from ..mask.pyramid import Pyramid, PyramidEncoder
from ..mask.seg_head import SegHead
from ..network import Network
from ..result import Result
from .ending import conclude, refuse

WHOLE_FRAME = np.array([0.0, 0.0, 1.0, 1.0])
MAX_INSTANCES = 16


class PaperNetwork(Network):
    features_type = Pyramid

    def _add_mask_modules(self, folders: Sequence[Path]) -> None:
        backbone, segmenter = folders[0], folders[-1]  # one folder, where a Sa2VA brings its own SAM2
        parts, sam = self.config.architecture, self._load_segmenter(segmenter)
        self.head = SegHead(sam, self.backbone.text_config.hidden_size, parts.segmenter_pixels)
        self.pyramid = PyramidEncoder(sam, parts.segmenter_pixels)
        if sa2va.is_sa2va(backbone):
            sa2va.load_projection(backbone, self.head.projection)
        elif not self.config.tuned:
            raise SegWorldError(f"{parts.backbone} is not a Sa2VA, so it draws no masks until it is trained")

    def towers(self) -> list[nn.Module]:
        return [self.pyramid.tower]

    def mask_decoders(self) -> list[nn.Module]:
        return [self.head.decoder]

    def encode(self, frame: Tensor, checkpoint: Callable[[], None] = lambda: None) -> Pyramid:
        checkpoint()
        return self.pyramid(frame)

    def sightings(self, features: Pyramid) -> tuple[str, ...]:
        return ()

    def answer(self, features: Pyramid, reasoning: Reasoning, shape: tuple[int, int], threshold: float) -> Result:
        """Confidence is the product of two beliefs: the object is in view, and the outline fits."""
        chain = reasoning.chain
        if not reasoning.seg_logit >= 0:
            return refuse(chain, shape)
        with self.autocast():
            logits, quality = self.head(features, reasoning.seg_state)
        confidence = float(quality.nan_to_num() / (1 + np.exp(-reasoning.seg_logit)))
        whole = Proposal(WHOLE_FRAME, WHOLE_FRAME, logits.cpu().numpy(), confidence)
        # No detector tells objects apart here, so each blob counts as an instance.
        accepted = blobs(whole, MAX_INSTANCES) if confidence >= threshold else []
        return conclude(chain, [whole], accepted, shape, threshold, in_view=bool(chain.object))

    def warm_up(self, features: Pyramid, seg_state: Tensor) -> None:
        with self.autocast():
            self.head(features, seg_state)

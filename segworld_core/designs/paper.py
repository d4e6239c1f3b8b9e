"""The paper's design: the language model decides whether to answer, and `[SEG]` paints the whole frame."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from torch import Tensor, nn

from ..errors import SegWorldError
from ..imaging.features import Pyramid
from ..imaging.pixels import to_tensor
from ..language.request import Request
from ..loading import sa2va
from ..mask.instances import blobs
from ..mask.pyramid import PyramidEncoder, load_segmenter
from ..mask.seg_head import SegHead
from ..objects.candidate import Candidate, Outline
from ..objects.view import View
from ..result import Result
from .ending import cannot_outline, conclude, not_in_view
from .network import Network

WHOLE_FRAME = np.array([0.0, 0.0, 1.0, 1.0])


class PaperNetwork(Network[Pyramid]):
    features_type = Pyramid

    def _add_modules(self, folders: Sequence[Path]) -> None:
        backbone, segmenter = folders[0], folders[-1]  # one folder, where a Sa2VA brings its own SAM2
        architecture, sam = self.config.architecture, load_segmenter(segmenter, self.dtype)
        self.head = SegHead(sam, self.backbone.text_config.hidden_size, architecture.segmenter_pixels)
        self.pyramid = PyramidEncoder(sam, architecture.segmenter_pixels)
        if sa2va.is_sa2va(backbone):
            sa2va.load_projection(backbone, self.head.projection)
        elif not self.config.tuned:
            raise SegWorldError(f"{architecture.backbone} is not a Sa2VA, so it draws no masks until it is trained")

    def towers(self) -> list[nn.Module]:
        return [self.pyramid.tower]

    def mask_decoders(self) -> list[nn.Module]:
        return [self.head.decoder]

    def encode(self, rgb: np.ndarray) -> Pyramid:
        return self.pyramid(to_tensor(rgb, self.head.positions.device))

    def sightings(self, features: Pyramid) -> tuple[str, ...]:
        return ()

    def answer(
        self,
        view: View[Pyramid],
        request: Request,
        threshold: float,
        depth: np.ndarray | None,
        check_cancelled: Callable[[], None],
    ) -> Result:
        """The one cue is the product of two beliefs: the object is in view, and the outline fits."""
        chain, rules = request.chain, self.config.rules
        if not request.seg_logit >= 0 or request.seg_state is None:
            return not_in_view(chain, view.shape)
        with self.autocast():
            logits, quality = self.head(view.features, request.seg_state)
        painted = float((quality.nan_to_num() / (1 + np.exp(-request.seg_logit))).logit(1e-6))
        outline = Outline(WHOLE_FRAME, logits.cpu().numpy(), WHOLE_FRAME)
        whole = Candidate(chain, WHOLE_FRAME, outline=outline).with_cues(rules, painted=painted)
        # No detector tells objects apart here, so each blob counts as an instance.
        accepted = [replace(whole, outline=blob) for blob in blobs(outline, rules) if whole.confidence >= threshold]
        if result := conclude([whole], accepted, view.shape, self.config):
            return result
        refusal = cannot_outline([whole], view.shape, threshold)
        return refusal if chain.object else replace(not_in_view(chain, view.shape), heat=refusal.heat)

    def warm_up(self, view: View[Pyramid], seg_state: Tensor) -> None:
        with self.autocast():
            self.head(view.features, seg_state)

"""The paper's ending: the language model decides whether to answer, and `[SEG]` paints the whole frame."""

from dataclasses import replace

import cv2
import numpy as np

from .answer import refuse
from .designs import PaperNetwork
from .language.grammar import Reasoning
from .mask.instances import STRAY, Proposal, heat_map, separate
from .mask.seg_head import Pyramid
from .result import Result

WHOLE_FRAME = np.array([0.0, 0.0, 1.0, 1.0])
MAX_INSTANCES = 16


def paint(
    network: PaperNetwork, pyramid: Pyramid, reasoning: Reasoning, shape: tuple[int, int], threshold: float
) -> Result:
    """Confidence is the product of two beliefs: the object is in view, and the outline fits."""
    chain = reasoning.chain
    if not reasoning.seg_logit >= 0:
        return refuse(chain, shape)
    with network.autocast():
        logits, quality = network.head(pyramid, reasoning.seg_state)
    confidence = float(quality.nan_to_num() / (1 + np.exp(-reasoning.seg_logit)))
    whole = Proposal(WHOLE_FRAME, WHOLE_FRAME, logits.cpu().numpy(), confidence)
    mask, instances = separate(_blobs(whole) if confidence >= threshold else [], shape)
    if not instances:
        refusal = refuse(chain, shape, confidence if confidence < threshold else 0.0, in_view=bool(chain.object))
        return replace(refusal, heat=heat_map([whole]))
    return Result(chain, mask, confidence, instances, heat=heat_map([whole]))


def _blobs(whole: Proposal) -> list[Proposal]:
    """Largest first. No detector tells objects apart here, so each blob counts as an instance."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats((whole.logits > 0).astype(np.uint8))
    areas = stats[1:, cv2.CC_STAT_AREA]
    kept = [index + 1 for index in np.argsort(-areas)[:MAX_INSTANCES] if areas[index] > STRAY * areas.max()]
    return [replace(whole, logits=np.where(labels == label, whole.logits, -np.abs(whole.logits))) for label in kept]

"""The image has the last word: a reasoned chain becomes a mask, or a refusal that says why not."""

from dataclasses import replace

import numpy as np

from .chain import NOTHING, Chain
from .designs import CompactNetwork
from .language.grammar import Reasoning
from .mask.edges import DRAFT_SHAPE
from .mask.encoders import MaskFeatures
from .mask.head import Crops, names_of
from .mask.instances import Proposal, heat_map, separate
from .mask.regions import windows_around
from .result import Refusal, Result

SEG_WEIGHT = 0.6  # of the chain's log-odds for [SEG], beside the locator's for the object
SEG_LIMIT = 4.0  # so that a sure but stale context cannot outvote the image
FAMILIAR = 0.65  # asked for a part whose name is less like any that it trained on, the head tends to guess
SURE_QUALITY = 0.6  # so such an outline needs this predicted IoU
LEAST_QUALITY = 0.05  # and any other needs this
PEER = 0.3  # a further instance needs this share of the best one's probability


def refuse(chain: Chain, shape: tuple[int, int], confidence: float = 0.0, in_view: bool = False) -> Result:
    if in_view:
        refusal = Refusal.UNSUPPORTED_TARGET
        reason = f"the {chain.object} seems to be here, but this model cannot outline its {chain.part}"
    else:
        refusal = Refusal.NO_TARGET
        reason = NOTHING + (f": no {chain.object} in view" if chain.object else "")
    return Result(chain, np.zeros(shape, bool), confidence, (), refusal, reason)


def answer(
    network: CompactNetwork, features: MaskFeatures, reasoning: Reasoning, shape: tuple[int, int], threshold: float
) -> Result:
    """Confidence is a product of three beliefs: the object is there, the chain is right, and the outline fits.

    The last two count by their square roots, since a second choice or a rough outline still lies on a real thing.
    """
    chain = reasoning.chain
    names = network.encoders.embed_names(names_of(chain))
    boxes, logits = network.locator(features, names[0], network.vocabulary)
    presence = (logits + SEG_WEIGHT * np.clip(reasoning.seg_logit, -SEG_LIMIT, SEG_LIMIT)).sigmoid()
    in_view = bool(presence.max() > 0.5)
    beliefs = presence * reasoning.certainty**0.5
    kept = (logits.sigmoid() >= PEER * logits.max().sigmoid()) & (beliefs >= threshold)
    if not kept.any():
        return refuse(chain, shape, float(beliefs.max().nan_to_num()), in_view)

    boxes = boxes[kept]
    windows = windows_around(boxes)
    crops = Crops.cut(features, boxes, windows, names)
    query, state = network.centred(names), reasoning.seg_state.float()
    with network.autocast():
        outlines = network.head(crops, query.expand(len(boxes), -1, -1), state.expand(len(boxes), -1))
    logits, trust = network.snapper.confine(features, boxes, windows, outlines.logits)
    usable = outlines.quality >= (LEAST_QUALITY if network.familiarity(query[1]) >= FAMILIAR else SURE_QUALITY)
    confidences = (beliefs[kept] * outlines.quality.sqrt() * trust * usable).nan_to_num()
    columns = (column.cpu().numpy() for column in (boxes, windows, logits))
    proposals = [Proposal(*row) for row in zip(*columns, confidences.tolist(), strict=True)]
    best, heat = float(confidences.max()), heat_map(proposals)
    least = max(threshold, PEER * best)
    _, drafts = separate([p for p in proposals if p.confidence > 0 and p.confidence >= least], DRAFT_SHAPE)
    mask, instances = separate([network.snapper(features, draft) for draft in drafts], shape)
    if not instances:
        return replace(refuse(chain, shape, best if best < threshold else 0.0, in_view), heat=heat)
    return Result(chain, mask, instances[0].confidence, instances, heat=heat)

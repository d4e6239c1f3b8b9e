"""How either design ends: with instances, or with a refusal that says why there are none."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..chain import GRASPING_ACTIONS, GRIPS, NOTHING, WHOLE, Chain
from ..config import ModelConfig
from ..mask.instances import heat_map, separate
from ..objects.candidate import Candidate
from ..result import Refusal, Result


def refuse(chain: Chain, shape: tuple[int, int], refusal: Refusal, reason: str, confidence: float = 0.0) -> Result:
    return Result(chain, np.zeros(shape, bool), confidence, (), refusal, reason)


def not_in_view(chain: Chain, shape: tuple[int, int], confidence: float = 0.0, cause: str = "") -> Result:
    cause = cause or (chain.object and f"no {chain.object} in view")
    return refuse(chain, shape, Refusal.NO_TARGET, NOTHING + (cause and f": {cause}"), confidence)


def cannot_outline(tried: Sequence[Candidate], shape: tuple[int, int], threshold: float) -> Result:
    chain, best = tried[0].chain, max(candidate.confidence for candidate in tried)
    what = "it" if chain.part == WHOLE else f"its {chain.part}"
    reason = f"the {chain.object} seems to be here, but this model cannot outline {what}"
    result = refuse(chain, shape, Refusal.UNSUPPORTED_TARGET, reason, best if best < threshold else 0.0)
    return replace(result, heat=heat_map(tried))


def conclude(
    tried: Sequence[Candidate], accepted: Sequence[Candidate], shape: tuple[int, int], config: ModelConfig
) -> Result | None:
    """None if no outline leaves an instance."""
    mask, found = separate(accepted, shape, config.rules)
    if not found:
        return None
    instances = tuple(
        replace(instance, object=own.object, graspable=may_grasp(own, config), cues=own.cues) for own, instance in found
    )
    return Result(found[0][0].chain, mask, instances[0].confidence, instances, heat=heat_map(tried))


def may_grasp(candidate: Candidate, config: ModelConfig) -> bool:
    """Only what is known to be a grip, whatever was asked: a blade never is."""
    chain, entry = candidate.chain, candidate.entry
    if chain.action not in GRASPING_ACTIONS:
        return False
    if chain.part == WHOLE:
        return chain.action == "grasp" and entry is not None and entry.role != "sharp"
    taught = {known.part for known in config.chains if known.action in GRASPING_ACTIONS}
    is_grip = bool(GRIPS & set(chain.part.split()[-1:]))
    return is_grip or (chain.part in taught and not (entry and entry.role == "sharp"))

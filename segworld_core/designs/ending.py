"""How either design ends: with instances, or with a refusal that says why there are none."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..chain import NOTHING, Chain
from ..mask.instances import heat_map, separate
from ..objects.candidate import Candidate
from ..result import Refusal, Result
from ..rules import DecisionRules


def refuse(chain: Chain, shape: tuple[int, int], confidence: float = 0.0, in_view: bool = False) -> Result:
    if in_view:
        refusal = Refusal.UNSUPPORTED_TARGET
        reason = f"the {chain.object} seems to be here, but this model cannot outline its {chain.part}"
    else:
        refusal = Refusal.NO_TARGET
        reason = NOTHING + (f": no {chain.object} in view" if chain.object else "")
    return Result(chain, np.zeros(shape, bool), confidence, (), refusal, reason)


def conclude(
    chain: Chain,
    tried: Sequence[Candidate],
    accepted: Sequence[Candidate],
    shape: tuple[int, int],
    threshold: float,
    in_view: bool,
    rules: DecisionRules,
) -> Result:
    mask, found = separate(accepted, shape, rules)
    if instances := tuple(instance for _, instance in found):
        return Result(chain, mask, instances[0].confidence, instances, heat=heat_map(tried))
    best = max(candidate.confidence for candidate in tried)
    return replace(refuse(chain, shape, best if best < threshold else 0.0, in_view), heat=heat_map(tried))

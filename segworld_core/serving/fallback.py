"""Speed-ups that a machine may not support, such as a compiler on a Jetson without Triton."""

import logging
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_leaves

TOLERANCE = 0.05  # relative; bfloat16 rounds by 0.004 at each step, and a wrong kernel is off by about 1
FLOAT32_REPLAY_TOLERANCE = 0.002  # a replay launches the very kernels that the eager path does


class Fallback:
    """Guards the functions of one speed-up. Once any of them fails, all run as they are written."""

    def __init__(self, name: str, tolerance: float = TOLERANCE) -> None:
        self.name, self.tolerance = name, tolerance
        self.failure = ""
        self.compared, self.worst = 0, 0.0  # calls, and their largest difference
        self._paused = self._comparing = False

    def __call__(self, fast: Callable[..., Any], plain: Callable[..., Any]) -> Callable[..., Any]:
        def run(*inputs: Any, **options: Any) -> Any:
            if self.failure or self._paused:
                return plain(*inputs, **options)
            try:
                found, failure = fast(*inputs, **options), ""
                if not self._comparing:
                    return found
            except Exception as error:
                found, failure = None, textwrap.shorten(f"{type(error).__name__}: {error}", 300)
            expected = plain(*inputs, **options)  # if this fails too, the speed-up was not at fault
            if failure := failure or self._compare(found, expected):
                self.failure = failure
                logging.getLogger("segworld").warning("Running without %s, which is slower. %s", self.name, failure)
            return expected

        return run

    @contextmanager
    def paused(self) -> Iterator[None]:
        before, self._paused = self._paused, True
        try:
            yield
        finally:
            self._paused = before

    @contextmanager
    def comparing(self) -> Iterator[None]:
        """Each call runs both ways, so it must be safe to repeat. A difference counts as a failure."""
        before, self._comparing = self._comparing, True
        try:
            yield
        finally:
            self._comparing = before

    def _compare(self, found: Any, expected: Any) -> str:
        found, expected = ([x for x in tree_leaves(side) if isinstance(x, Tensor)] for side in (found, expected))
        if [tensor.shape for tensor in found] != [tensor.shape for tensor in expected]:
            return "Its outputs have other shapes than the eager ones."
        worst = max(map(_difference, found, expected), default=0.0)
        self.compared, self.worst = self.compared + 1, max(self.worst, worst)
        return f"Its outputs differ from the eager ones by {worst:.1%}." if worst > self.tolerance else ""


def _difference(found: Tensor, expected: Tensor) -> float:
    """The mean relative error of the rows, so that one token's massive activations cannot hide the others' errors."""
    if not expected.numel():
        return 0.0
    found, expected = (torch.atleast_2d(tensor).float().flatten(0, -2) for tensor in (found, expected))
    finite = expected.isfinite()
    errors, sizes = (torch.where(finite, tensor, 0).norm(dim=1) for tensor in (found - expected, expected))
    return float((errors / (sizes + 0.1 * sizes.median() + 1e-3)).mean().nan_to_num(torch.inf, torch.inf))

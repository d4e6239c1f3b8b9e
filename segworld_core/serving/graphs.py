"""CUDA graphs: a function's thousands of kernels are recorded once for each input shape, then launched as one.

They are recorded here, not by `torch.compile`, whose graphs belong to one thread and need Triton.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_flatten, tree_map_only, tree_unflatten

MOST_SHAPES = 32  # of one function, since each keeps its inputs and outputs; later shapes run unrecorded

Replay = Callable[[], Any]
Recorder = Callable[[Callable[[], Any]], Replay]


class CudaRecorder:
    """Its graphs share their scratch memory, so a replay's outputs last only until the next."""

    def __init__(self, device: torch.device) -> None:
        self.device, self.stream, self.pool = device, torch.cuda.Stream(device), torch.cuda.graph_pool_handle()

    def __call__(self, run: Callable[[], Any]) -> Replay:
        graph = torch.cuda.CUDAGraph()
        torch.cuda.synchronize(self.device)
        with torch.cuda.device(self.device), torch.cuda.stream(self.stream):
            run()  # whatever compiles, tunes or fills a cache does so now
            with torch.cuda.graph(graph, pool=self.pool, stream=self.stream, capture_error_mode="thread_local"):
                outputs = run()

        def replay() -> Any:
            graph.replay()
            return outputs

        return replay


def recorded(function: Callable[..., Any], record: Recorder) -> Callable[..., Any]:
    """`function` must neither read a tensor's values on the host nor make a tensor there, and be safe to repeat."""
    recordings: dict[tuple[Any, ...], tuple[list[Any], Replay]] = {}

    def run(*inputs: Any, **options: Any) -> Any:
        leaves, structure = tree_flatten((inputs, options))
        shape = *options, *((leaf.shape, leaf.dtype) if isinstance(leaf, Tensor) else leaf for leaf in leaves)
        if shape not in recordings:
            if len(recordings) == MOST_SHAPES:
                return function(*inputs, **options)
            fixed = tree_map_only(Tensor, Tensor.clone, leaves)
            fixed_inputs, fixed_options = tree_unflatten(fixed, structure)
            recordings[shape] = fixed, record(lambda: function(*fixed_inputs, **fixed_options))
        fixed, replay = recordings[shape]
        for slot, leaf in zip(fixed, leaves, strict=True):
            if isinstance(leaf, Tensor):
                slot.copy_(leaf)
        return tree_map_only(Tensor, Tensor.clone, replay())

    return run

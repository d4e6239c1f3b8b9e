"""CUDA graphs: a function's thousands of kernels are recorded once for each input shape, then launched as one.

They are recorded here, not by `torch.compile`, whose graphs belong to one thread and need Triton.
"""

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor
from torch.utils._pytree import tree_flatten, tree_map_only, tree_unflatten

from .private import leave_spoilt_capture

MOST_SHAPES = 48  # of one function, since each keeps its inputs and outputs; later shapes run unrecorded

Replay = Callable[[], Any]
Recorder = Callable[[Callable[[], Any]], Replay]


class CudaRecorder:
    """Its graphs share their scratch memory, so a replay's outputs last only until the next."""

    def __init__(self, device: torch.device) -> None:
        self.device, self.stream, self.pool = device, torch.cuda.Stream(device), torch.cuda.graph_pool_handle()
        # Even one that failed: destroying a graph frees cuBLAS's workspace on its stream, which the others replay into.
        self._graphs: list[torch.cuda.CUDAGraph] = []

    def __call__(self, run: Callable[[], Any]) -> Replay:
        self._graphs.append(graph := torch.cuda.CUDAGraph())
        with self._on_own_stream():
            run()  # whatever compiles, tunes or fills a cache does so now
            with self._capturing(graph):
                outputs = run()

        def replay() -> Any:
            graph.replay()
            return outputs

        return replay

    @contextmanager
    def _on_own_stream(self) -> Iterator[None]:
        torch.cuda.synchronize(self.device)
        try:
            with torch.cuda.device(self.device), torch.cuda.stream(self.stream):
                yield
        finally:
            torch.cuda.synchronize(self.device)

    @contextmanager
    def _capturing(self, graph: torch.cuda.CUDAGraph) -> Iterator[None]:
        was_collecting = gc.isenabled()
        gc.disable()  # collecting another model's graphs would spoil the capture
        try:
            with torch.cuda.graph(graph, pool=self.pool, stream=self.stream, capture_error_mode="thread_local"):
                yield
        except RuntimeError:
            leave_spoilt_capture(self.stream.device.index, self.pool)
            raise
        finally:
            if was_collecting:
                gc.enable()


def on_lasting_thread(record: Recorder, device_type: str) -> Recorder:
    """Records on a thread that lives as long as the recorder, whichever thread asks.

    A graph holds the address of its thread's cuBLAS workspace, which some releases of torch free when the thread ends.
    """
    thread = ThreadPoolExecutor(1, "segworld-recorder")

    def record_there(run: Callable[[], Any]) -> Replay:
        # These modes belong to a thread.
        inference, grad = torch.is_inference_mode_enabled(), torch.is_grad_enabled()
        autocast = torch.get_autocast_dtype(device_type), torch.is_autocast_enabled(device_type)

        def in_same_modes() -> Replay:
            with torch.inference_mode(inference), torch.set_grad_enabled(grad), torch.autocast(device_type, *autocast):
                return record(run)

        return thread.submit(in_same_modes).result()

    return record_there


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

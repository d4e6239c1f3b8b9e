"""Holds code to CUDA's rules about which tensor lives where, on a machine that computes everything on its CPU."""

import torch
from torch.overrides import TorchFunctionMode
from torch.utils._pytree import tree_leaves

GPU, T = torch.device("cuda"), torch.Tensor
MAY_MIX = T.copy_, T.data.__set__, torch._has_compatible_shallow_copy_type
READS = T.tolist, T.item, T.__bool__, T.__float__, T.__int__, T.__index__, T.nonzero


def on_gpu(tensor):
    return getattr(tensor.untyped_storage(), "on_gpu", False)


def _tensors(values):
    return [leaf for leaf in tree_leaves(values) if isinstance(leaf, T)]


def _is_device(value):
    return isinstance(value, torch.device | str) and str(value).startswith(("cuda", "cpu"))


class PretendGpu(TorchFunctionMode):
    """`waits` lists the calls for which the host and the device would have waited for each other."""

    def __init__(self):
        super().__init__()
        self.waits = []

    def __torch_function__(self, function, types, inputs=(), options=None):
        options, given = options or {}, _tensors((inputs, options))
        is_there = any(map(on_gpu, given))
        if function == T.device.__get__ and is_there:
            return GPU
        assert not (is_there and function in (T.numpy, T.__array__)), "NumPy cannot read a GPU's tensor"
        named = [torch.device(value) for value in (*inputs, options.get("device")) if _is_device(value)]
        if function is torch._C._nn._parse_to or function is torch.device:
            return function(*inputs, **options)
        if function is T.cpu or named:
            is_there = bool(named) and named[0].type == "cuda"
            inputs = ["cpu" if _is_device(value) else value for value in inputs]
            options = options | {"device": "cpu"} if "device" in options else options
            moves = function in (T.to, T.cpu) and on_gpu(inputs[0]) != is_there
            outputs = function(*inputs, **options).clone() if moves else function(*inputs, **options)
            waits = moves or (is_there and function in (torch.tensor, torch.as_tensor))
        else:
            indexes = function in (T.__getitem__, T.__setitem__) and on_gpu(inputs[0])
            checked = _tensors((inputs[0], inputs[2:])) if indexes else given
            if function not in MAY_MIX:
                assert not is_there or all(on_gpu(t) or not t.ndim for t in checked), f"{function} mixes devices"
            outputs = function(*inputs, **options)
            waits = is_there and (function in (*READS, T.new_tensor) or (indexes and _index_waits(inputs[1])))
        if waits:
            self.waits.append(function)
        if is_there and function not in MAY_MIX:
            for tensor in _tensors(tuple(outputs) if isinstance(outputs, tuple) else outputs):
                tensor.untyped_storage().on_gpu = True
        return outputs


def _index_waits(index):
    parts = index if isinstance(index, tuple) else (index,)
    tensors = _tensors(parts)
    return any(isinstance(part, list) for part in parts) or any(
        tensor.dtype == torch.bool or not tensor.ndim or not on_gpu(tensor) for tensor in tensors
    )

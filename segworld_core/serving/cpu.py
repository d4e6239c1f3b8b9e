"""The same arithmetic, arranged for a CPU's caches and vector units."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers import AttentionInterface, PreTrainedModel
from transformers.integrations.sdpa_attention import sdpa_attention_forward

from .private import PackedLinear

ATTENTION = "segworld_cpu"
LONG = 256  # tokens, from which blocks beat torch's fused kernel
BLOCK_SCORES = 2_400_000  # few enough to stay in the processor's cache


def arrange(model: nn.Module, packs: bool) -> None:
    for module in model.modules():
        if isinstance(module, PreTrainedModel):
            module.set_attn_implementation(ATTENTION)
    if packs:
        pack(model)


def pack(model: nn.Module) -> None:
    for name, module in list(model.named_modules()):
        if type(module) is nn.Linear:
            model.set_submodule(name, PackedLinear(module))


def leave_file(model: nn.Module) -> None:
    """Copy the weights that packing left. While any is in its file, all that was read of the file stays mapped."""
    for weight in model.parameters():
        weight.data = weight.data.clone()


def _attend(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, attention_mask: Tensor | None, **options: Any
) -> tuple[Tensor, None]:
    """B×heads×T×D to B×T×heads×D, as transformers asks."""
    if attention_mask is not None:
        # Heads that share their keys attend as one longer head, so that no key is copied for each.
        groups = query.shape[1] // key.shape[1]
        queries, mask = query.unflatten(1, (-1, groups)).flatten(2, 3), attention_mask.repeat(1, 1, groups, 1)
        attended = nn.functional.scaled_dot_product_attention(queries, key, value, mask, scale=options["scaling"])
        return attended.reshape(query.shape).transpose(1, 2), None
    if module.is_causal or query.dtype != torch.bfloat16 or len(query) > 1 or query.shape[2] < LONG:
        return sdpa_attention_forward(module, query, key, value, None, **options)
    return _in_blocks(query[0], key[0], value[0], options["scaling"])[None], None


@torch.library.custom_op("segworld::attention_in_blocks", mutates_args=())  # so that no compiler unrolls it
def _in_blocks(query: Tensor, key: Tensor, value: Tensor, scaling: float) -> Tensor:
    """Heads×T×D to T×heads×D, by plain products: the fused kernel does not use AVX-512's bfloat16 units."""
    # Softmax ignores what all keys share. Without it the scores are small, and lose little to bfloat16.
    query, key, value = (x.contiguous() for x in (query * scaling, key - key.mean(dim=1, keepdim=True), value))
    rows = BLOCK_SCORES // key.shape[1]
    heads = zip(query, key, value, strict=True)
    return torch.stack([torch.cat([(block @ k.T).softmax(-1) @ v for block in q.split(rows)]) for q, k, v in heads], 1)


_in_blocks.register_fake(lambda query, *_: query.new_empty(query.transpose(0, 1).shape))
AttentionInterface.register(ATTENTION, _attend)

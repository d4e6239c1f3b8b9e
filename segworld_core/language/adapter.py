"""LoRA adapters: adding one to a model, and folding it in."""

from collections.abc import Callable
from unittest.mock import patch

from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from peft.tuners.lora import model as lora_model
from torch import nn

from ..config import Architecture
from .backbone import Backbone


def add_adapter(backbone: Backbone, architecture: Architecture) -> None:
    layers = range(backbone.text_config.num_hidden_layers)
    adapted = "|".join(map(str, layers[-architecture.lora_layers :] if architecture.lora_layers else layers))
    lora = LoraConfig(
        r=architecture.lora_rank,
        lora_alpha=architecture.lora_alpha,
        lora_dropout=architecture.lora_dropout,
        target_modules=rf"layers\.({adapted})\.(self_attn|mlp)\.\w+_proj",
    )
    inject(lora, backbone.decoder)


def inject(lora: LoraConfig, model: nn.Module) -> None:
    """No layer is quantised yet, but peft would spend over a second importing bitsandbytes to find that out."""
    with patch.multiple(lora_model, create=True, is_bnb_available=lambda: False, is_bnb_4bit_available=lambda: False):
        inject_adapter_in_model(lora, model)


def merge_adapter(model: nn.Module, convert: Callable[[nn.Linear], nn.Module] = lambda linear: linear) -> None:
    """Fold each adapter into its layer, then `convert` every linear layer."""
    for name, module in list(model.named_modules()):
        if isinstance(module, LoraLayer):
            module.merge(safe_merge=True)  # into a copy, which leaves the file's pages reclaimable
            model.set_submodule(name, module.get_base_layer())
    for name, module in list(model.named_modules()):
        if type(module) is nn.Linear:
            model.set_submodule(name, convert(module))

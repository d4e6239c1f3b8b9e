"""A model's modules in one place: built from base models, with the trained weights saved and loaded."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import Tensor, nn
from transformers.utils import logging

from .config import WEIGHTS_FILE, ModelConfig
from .data.files import write_whole
from .errors import SegWorldError
from .language.conversation import Conversation
from .language.families import load_backbone
from .language.prompted import PromptedConversation


class Network(nn.Module, ABC):
    """Base models are frozen and held in `dtype`. What trains is float32, and runs under `autocast`."""

    features_type: Any  # the named tuple of tensors that `encode` returns

    def __init__(self, config: ModelConfig, device: torch.device, dtype: torch.dtype, folders: Sequence[Path]) -> None:
        """`folders` holds the architecture's `base_models`, in their order."""
        super().__init__()
        self.config, self.device, self.dtype = config, device, dtype
        logging.set_verbosity_error()  # it warns that SAM2's video weights go unused
        logging.disable_progress_bar()
        self.backbone = load_backbone(folders[0], config.architecture, dtype)
        self.conversation = (Conversation if config.tuned else PromptedConversation)(self.backbone, config.architecture)
        if config.tuned:
            self._add_adapter()
        self._add_mask_modules(folders)
        for parameter in self.trainable().values():
            parameter.data = parameter.data.float()
            parameter.requires_grad_(config.tuned)
        self.to(device).eval()

    def _add_adapter(self) -> None:
        parts, layers = self.config.architecture, range(self.backbone.text_config.num_hidden_layers)
        adapted = "|".join(map(str, layers[-parts.lora_layers :] if parts.lora_layers else layers))
        lora = LoraConfig(
            r=parts.lora_rank,
            lora_alpha=parts.lora_alpha,
            lora_dropout=parts.lora_dropout,
            target_modules=rf"layers\.({adapted})\.(self_attn|mlp)\.\w+_proj",
        )
        inject_adapter_in_model(lora, self.backbone.decoder)

    @abstractmethod
    def _add_mask_modules(self, folders: Sequence[Path]) -> None: ...

    @abstractmethod
    def encode(self, frame: Tensor, checkpoint: Callable[[], None] = lambda: None) -> Any:
        """All that a mask needs of a 1×3×H×W frame. `checkpoint` is called before each encoder."""

    @abstractmethod
    def sightings(self, features: Any) -> tuple[str, ...]:
        """What a detector sees in the frame, surest first."""

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.dtype == torch.bfloat16)

    def trainable(self) -> dict[str, nn.Parameter]:
        return {name: parameter for name, parameter in self.named_parameters() if parameter.requires_grad}

    def assign(self, weights: Mapping[str, Tensor]) -> None:
        self.load_state_dict(weights, strict=False)

    def save(self, folder: Path) -> None:
        weights = {name: weight.detach().half().contiguous() for name, weight in self.trainable().items()}
        write_whole(folder / WEIGHTS_FILE, lambda path: path.write_bytes(save(weights)))  # save_file makes it private
        self.config.write(folder)

    def load(self, folder: Path) -> None:
        path = folder / WEIGHTS_FILE
        try:
            weights = load_file(path)
        except (OSError, SafetensorError) as error:
            raise SegWorldError(f"cannot read {path}: {error}") from error
        found, needed = ({(name, t.shape) for name, t in group.items()} for group in (weights, self.trainable()))
        if misfits := found ^ needed:
            raise SegWorldError(f"{path} does not fit its base models, starting at {min(misfits)[0]}")
        self.assign(weights)

    def freeze(self) -> None:
        """Fold the adapters into the language model for serving. The network can no longer be trained or saved."""
        for name, module in list(self.backbone.named_modules()):
            if isinstance(module, LoraLayer):
                module.merge()
                self.backbone.set_submodule(name, module.get_base_layer())
        self.requires_grad_(False).eval()

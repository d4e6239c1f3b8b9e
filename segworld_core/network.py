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
from transformers import Sam2Model

from . import sa2va
from .config import WEIGHTS_FILE, ModelConfig
from .errors import SegWorldError
from .files import write_whole
from .language.conversation import Conversation
from .language.families import load_backbone
from .language.grammar import Reasoning
from .language.prompted import PromptedConversation
from .pretrained import pretrained, quiet_and_offline
from .result import Result


class Network(nn.Module, ABC):
    """Base models are frozen and held in `dtype`. What trains is float32, and runs under `autocast`."""

    features_type: Any  # the named tuple of tensors that `encode` returns

    @quiet_and_offline()
    def __init__(self, config: ModelConfig, device: torch.device, dtype: torch.dtype, folders: Sequence[Path]) -> None:
        """`folders` holds the architecture's `base_models`, in their order."""
        super().__init__()
        self.config, self.device, self.dtype = config, device, dtype
        self.backbone = load_backbone(folders[0], config.architecture)
        self.conversation = (Conversation if config.tuned else PromptedConversation)(self.backbone, config.architecture)
        if config.tuned:
            self._add_adapter()
        self._add_mask_modules(folders)
        for parameter in self.trainable().values():
            parameter.data = parameter.data.float()
            parameter.requires_grad_(config.tuned)
        self.place(self.backbone, leave=self.backbone.decoder.layers)
        for module in self.children():
            if module is not self.backbone:
                module.to(device)
        self.eval()

    def place(self, part: nn.Module, leave: nn.Module | None = None) -> None:
        """Bring a part of the backbone from its files to the device, in `dtype`."""
        left = set(leave.parameters()) if leave else set()
        for weight in set(part.parameters()) - left:
            weight.data = weight.data.to(self.device, weight.dtype if weight.requires_grad else self.dtype)
        for buffer in part.buffers():  # these keep their precision: rotary frequencies need all of it
            buffer.data = buffer.data.to(self.device)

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

    def _load_segmenter(self, folder: Path) -> Sam2Model:
        sam = sa2va.segmenter(folder) if sa2va.is_sa2va(folder) else pretrained(Sam2Model, folder, torch.float32)
        sam.vision_encoder.to(self.dtype)
        return sam

    @abstractmethod
    def _add_mask_modules(self, folders: Sequence[Path]) -> None: ...

    @abstractmethod
    def towers(self) -> list[nn.Module]:
        """The image encoders behind `encode`. Each sees every frame at one size."""

    @abstractmethod
    def mask_decoders(self) -> list[nn.Module]:
        """The parts of `answer` that never wait for the device."""

    @abstractmethod
    def encode(self, frame: Tensor, checkpoint: Callable[[], None] = lambda: None) -> Any:
        """All that a mask needs of a 1×3×H×W frame. `checkpoint` is called before each encoder."""

    @abstractmethod
    def sightings(self, features: Any) -> tuple[str, ...]:
        """What a detector sees in the frame, surest first."""

    @abstractmethod
    def answer(self, features: Any, reasoning: Reasoning, shape: tuple[int, int], threshold: float) -> Result:
        """The image has the last word: a chain becomes a mask of this height and width, or a refusal."""

    @abstractmethod
    def warm_up(self, features: Any, seg_state: Tensor) -> None:
        """Run the mask decoders on every shape that `answer` can give them."""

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

    def freeze(self, convert: Callable[[nn.Linear], nn.Module] = lambda linear: linear) -> None:
        """Fold the adapters into the language model and `convert` its projections. It can no longer train or be saved.

        Layers are placed one by one, so that the device never holds them all unconverted.
        """
        for layer in self.backbone.decoder.layers:
            self.place(layer)
            for name, module in list(layer.named_modules()):
                if name.endswith("_proj"):
                    if isinstance(module, LoraLayer):
                        module.merge(safe_merge=True)  # into a copy, which leaves the file's pages reclaimable
                        module = module.get_base_layer()
                    layer.set_submodule(name, convert(module))
        self.requires_grad_(False).eval()

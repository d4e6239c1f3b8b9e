"""A model's modules in one place: built from base models, with the trained weights saved and loaded."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from transformers import AutoModelForImageTextToText, AutoTokenizer, Dinov2Model, OwlViTForObjectDetection, Sam2Model
from transformers.utils import logging

from .config import WEIGHTS_FILE, ModelConfig
from .data.files import write_whole
from .errors import SegWorldError
from .hub import locate
from .language.backbone import BACKBONES
from .language.conversation import Conversation
from .mask.edges import EdgeSnapper
from .mask.encoders import FrameEncoders, MaskFeatures
from .mask.head import MaskHead
from .mask.locator import Locator, sightings


def _pretrained(kind: Any, folder: Path, dtype: torch.dtype) -> Any:
    model, report = kind.from_pretrained(folder, dtype=dtype, output_loading_info=True)
    if missing := sorted(report["missing_keys"]):
        raise SegWorldError(f"{folder} lacks {len(missing)} weights, such as {missing[0]}")
    return model


class Network(nn.Module):
    """Base models are frozen and held in `dtype`. What trains is float32, and runs under `autocast`."""

    def __init__(
        self, config: ModelConfig, device: torch.device, dtype: torch.dtype, base_models: Path | None = None
    ) -> None:
        super().__init__()
        self.config, self.device, self.dtype = config, device, dtype
        parts = config.architecture
        backbone, segmenter, patch_encoder, detector = (locate(name, base_models) for name in parts.base_models())
        logging.set_verbosity_error()  # it warns that SAM2's video weights go unused
        logging.disable_progress_bar()

        language = _pretrained(AutoModelForImageTextToText, backbone, dtype)
        if (family := language.config.model_type) not in BACKBONES:
            raise SegWorldError(f"{parts.backbone} is a {family} model; the backbones are {', '.join(BACKBONES)}")
        self.backbone = BACKBONES[family](language, AutoTokenizer.from_pretrained(backbone))
        self.conversation = Conversation(self.backbone, parts)
        layers = "|".join(map(str, range(self.backbone.text_config.num_hidden_layers)[-parts.lora_layers :]))
        targets = rf"layers\.({layers})\.(self_attn|mlp)\.\w+_proj"
        lora = LoraConfig(r=parts.lora_rank, lora_alpha=parts.lora_alpha, target_modules=targets)
        inject_adapter_in_model(lora, self.backbone.decoder)

        sam = _pretrained(Sam2Model, segmenter, torch.float32)
        sam.vision_encoder.to(dtype)
        self.encoders = FrameEncoders(
            _pretrained(OwlViTForObjectDetection, detector, dtype),
            AutoTokenizer.from_pretrained(detector),
            _pretrained(Dinov2Model, patch_encoder, dtype),
            sam,
            parts.patch_pixels,
            parts.segmenter_pixels,
        )
        sizes = self.encoders.name_size, self.encoders.patch_size
        self.snapper = EdgeSnapper(sam, parts.segmenter_pixels, dtype)
        self.locator = Locator(*sizes)
        self.head = MaskHead(sam, self.backbone.text_config.hidden_size, *sizes)
        for parameter in self.trainable().values():
            parameter.data = parameter.data.float()
        self.to(device).eval()
        self.vocabulary = self.encoders.embed_names(config.vocabulary)

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.dtype == torch.bfloat16)

    def sightings(self, features: MaskFeatures) -> tuple[str, ...]:
        return sightings(features, self.vocabulary, self.config.vocabulary)

    def centred(self, names: Tensor) -> Tensor:
        """Name embeddings less what all names share, which is most of their length."""
        return names - self.vocabulary.mean(dim=0)

    def trainable(self) -> dict[str, nn.Parameter]:
        return {name: parameter for name, parameter in self.named_parameters() if parameter.requires_grad}

    def assign(self, weights: Mapping[str, Tensor]) -> None:
        self.load_state_dict(weights, strict=False)

    def save(self, folder: Path) -> None:
        weights = {name: weight.detach().half().contiguous() for name, weight in self.trainable().items()}
        write_whole(folder / WEIGHTS_FILE, lambda path: save_file(weights, path))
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

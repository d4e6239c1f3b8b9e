"""Reads a Sa2VA checkpoint into stock transformers classes. The code that comes with it is never run."""

import re
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import SafetensorError, safe_open
from torch import Tensor, nn

from ..errors import SegWorldError
from .files import read_as
from .pretrained import pretrained

MLP_HEADS = r"(hypernetworks_mlps\.\d|_head)"
SEGMENTER_NAMES = {  # Meta's to transformers', applied in order
    r"^image_encoder\.trunk": "vision_encoder.backbone",
    r"^image_encoder\.neck\.convs\.(\d)\.conv": r"vision_encoder.neck.convs.\1",
    r"patch_embed\.proj": "patch_embed.projection",
    r"^sam_": "",
    r"^no_mem_embed$": "no_memory_embedding",
    r"\.norm(\d|_final_attn)": r".layer_norm\1",
    r"\.out_proj": ".o_proj",
    rf"(\.mlp|{MLP_HEADS})\.layers\.0": r"\1.proj_in",
    r"\.mlp\.layers\.1": ".mlp.proj_out",
    rf"{MLP_HEADS}\.layers\.1": r"\1.layers.0",
    rf"{MLP_HEADS}\.layers\.2": r"\1.proj_out",
    r"output_upscaling\.0": "upscale_conv1",
    r"output_upscaling\.1": "upscale_layer_norm",
    r"output_upscaling\.3": "upscale_conv2",
    r"mask_downscaling\.0": "mask_embed.conv1",
    r"mask_downscaling\.1": "mask_embed.layer_norm1",
    r"mask_downscaling\.3": "mask_embed.conv2",
    r"mask_downscaling\.4": "mask_embed.layer_norm2",
    r"mask_downscaling\.6": "mask_embed.conv3",
    r"pe_layer\.positional_encoding_gaussian_matrix": "shared_embedding.positional_embedding",
}
HIERA_LARGE = {  # fixed in Sa2VA's code, and absent from its config
    "blocks_per_stage": [2, 6, 36, 4],
    "num_attention_heads_per_stage": [2, 4, 8, 16],
    "window_size_per_stage": [8, 4, 16, 8],
    "global_attention_blocks": [23, 33, 43],
}


def is_sa2va(folder: Path) -> bool:
    return _settings(folder).get("model_type") == "sa2va_chat"


def language_model(folder: Path) -> transformers.PreTrainedModel:
    settings = _settings(folder)
    if "text_config" not in settings:
        raise SegWorldError(f"{folder} is a Sa2VA that is built on neither Qwen2.5-VL nor Qwen3-VL")
    # The model type names Sa2VA's wrapper, so only the vision tower tells the families apart.
    if "deepstack_visual_indexes" in settings["vision_config"]:
        kind = transformers.Qwen3VLForConditionalGeneration
    else:
        kind = transformers.Qwen2_5_VLForConditionalGeneration
    own = {key: value for key, value in settings.items() if key not in ("model_type", "architectures", "auto_map")}
    config = kind.config_class(**own)
    config.tie_word_embeddings = config.text_config.tie_word_embeddings = False
    return pretrained(kind, folder, "auto", config=config, state_dict=_weights(folder, "model."))


def segmenter(folder: Path) -> transformers.Sam2Model:
    """Its SAM2 for single images, in float32."""
    weights = {_rename(name): weight for name, weight in _weights(folder, "grounding_encoder.sam2_model.").items()}

    def need(name: str) -> Tensor:
        if name not in weights:
            raise SegWorldError(f"{folder} lacks SAM2's {name}")
        return weights[name]

    points = [need(f"prompt_encoder.point_embeddings.{index}.weight") for index in range(4)]
    weights["prompt_encoder.point_embed.weight"] = torch.cat(points)
    weights["shared_image_embedding.positional_embedding"] = need(
        "prompt_encoder.shared_embedding.positional_embedding"
    )
    config = segmenter_config(len(need("vision_encoder.backbone.patch_embed.projection.bias")), points[0].shape[1])
    return pretrained(transformers.Sam2Model, folder, torch.float32, config=config, state_dict=weights)


def segmenter_config(width: int, prompt_size: int) -> transformers.Sam2Config:
    """SAM2 with Hiera-L's layout. The published sizes are 144 and 256."""
    widths = [width * 2**stage for stage in range(4)]
    hiera = transformers.Sam2HieraDetConfig(hidden_size=width, embed_dim_per_stage=widths, **HIERA_LARGE)
    return transformers.Sam2Config(
        vision_config={"backbone_config": hiera, "backbone_channel_list": widths[::-1], "fpn_hidden_size": prompt_size},
        prompt_encoder_config={"hidden_size": prompt_size},
        mask_decoder_config={"hidden_size": prompt_size},
    )


def load_projection(folder: Path, projection: nn.Module) -> None:
    """Fill the layers that turn a `[SEG]` state into SAM2's prompt."""
    try:
        projection.load_state_dict(_weights(folder, "text_hidden_fcs."))
    except RuntimeError as error:
        raise SegWorldError(f"{folder} lacks weights of text_hidden_fcs: {' '.join(str(error).split())}") from error


def _settings(folder: Path) -> dict[str, Any]:
    return read_as(dict[str, Any], folder / "config.json")


def _weights(folder: Path, prefix: str) -> dict[str, Tensor]:
    weights: dict[str, Tensor] = {}
    for path in sorted(folder.glob("[!.]*.safetensors")):
        try:
            with safe_open(path, "pt") as shard:
                names = [name for name in shard.offset_keys() if name.startswith(prefix)]
                weights |= {name.removeprefix(prefix): shard.get_tensor(name) for name in names}
        except SafetensorError as error:
            raise SegWorldError(f"cannot read {path}: {error}") from error
    return weights


def _rename(name: str) -> str:
    for pattern, replacement in SEGMENTER_NAMES.items():
        name = re.sub(pattern, replacement, name)
    return name

"""Small random Sa2VA checkpoints in the published layout, and the plain Qwen models that they are built on."""

import json
import re

import tiny
import torch
import transformers
from safetensors.torch import save_file

from segworld_core.config import ModelConfig, model_folder
from segworld_core.loading import sa2va

MARKERS = ["<|endoftext|>", "<|im_start|>", "<|im_end|>", "<|vision_start|>", "<|vision_end|>", "<|image_pad|>"]
FAMILIES = {"qwen2.5": "sa2va-7b", "qwen3": "sa2va-qwen3-2b"}  # and a preset of each
SMALL = {"segmenter_pixels": 64, "backbone_pixels": (4 * 32**2, 12 * 32**2), "context_length": 1}
META_NAMES = {  # transformers' to Meta's
    r"vision_encoder\.backbone": "image_encoder.trunk",
    r"vision_encoder\.neck\.convs\.(\d)": r"image_encoder.neck.convs.\1.conv",
    r"patch_embed\.projection": "patch_embed.proj",
    r"mask_embed\.conv(\d)": lambda match: f"mask_downscaling.{3 * int(match[1]) - 3}",
    r"mask_embed\.layer_norm(\d)": lambda match: f"mask_downscaling.{3 * int(match[1]) - 2}",
    r"upscale_conv(\d)": lambda match: f"output_upscaling.{3 * int(match[1]) - 3}",
    r"upscale_layer_norm": "output_upscaling.1",
    r"layer_norm": "norm",
    r"o_proj": "out_proj",
    r"layers\.0\.(weight|bias)": r"layers.1.\1",
    r"proj_in": "layers.0",
    r"mlp\.proj_out": "mlp.layers.1",
    r"proj_out": "layers.2",
    r"shared_embedding\.positional_embedding": "pe_layer.positional_encoding_gaussian_matrix",
    r"no_memory_embedding": "no_mem_embed",
    r"^(mask_decoder|prompt_encoder)": r"sam_\1",
}


def qwen(family, with_seg):
    torch.manual_seed(0)
    tokenizer = tiny.word_tokenizer(MARKERS)
    if with_seg:
        tokenizer.add_tokens(["[SEG]"], special_tokens=True)
    rope = {"rope_type": "default", "rope_theta": 100.0, "mrope_section": [4, 2, 2]}
    text = tiny.LAYERS | {"vocab_size": len(tokenizer), "num_key_value_heads": 1, "rope_parameters": rope}
    text |= {"initializer_range": 0.2, "bos_token_id": 0, "eos_token_id": 2}  # so that the image and its order matter
    vision = {"depth": 2, "hidden_size": 16, "intermediate_size": 32, "num_heads": 2, "out_hidden_size": 32}
    vision |= {"initializer_range": 0.2}
    if family == "qwen3":
        kind = transformers.Qwen3VLForConditionalGeneration
        text |= {"head_dim": 16}
        vision |= {"deepstack_visual_indexes": [0], "num_position_embeddings": 16}
    else:
        kind = transformers.Qwen2_5_VLForConditionalGeneration
        vision |= {"fullatt_block_indexes": [1]}
    markers = {"vision_start_token_id": 3, "vision_end_token_id": 4, "image_token_id": 5}
    model = kind(kind.config_class(text_config=text, vision_config=vision, **markers)).eval()
    if with_seg:  # it never ends a line by itself, and is undecided whether an object is in view, which counts as yes
        endings = [token for token in range(len(tokenizer)) if "\n" in tokenizer.decode([token])]
        answers = [tokenizer.encode(word)[0] for word in ("Yes", "No", "<|im_end|>")]
        model.lm_head.weight.data[endings + answers] = 0
    return model, tokenizer


def segmenter():
    torch.manual_seed(0)
    model = transformers.Sam2Model(sa2va.segmenter_config(width=4, prompt_size=32))
    for name, weight in model.mask_decoder.named_parameters():
        if weight.ndim > 1 and "token" not in name:  # as initialised, every logit is all but zero
            torch.nn.init.xavier_normal_(weight)
    return model


def write_checkpoint(folder, family):
    model, tokenizer = qwen(family, with_seg=True)
    tokenizer.save_pretrained(folder)
    remote = {"AutoConfig": "configuration_sa2va_chat.Sa2VAChatConfigQwen", "AutoModel": "modeling_sa2va_qwen.Model"}
    config = model.config.to_dict() | {"model_type": "sa2va_chat", "auto_map": remote, "template": "qwen_chat"}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "configuration_sa2va_chat.py").write_text("raise SystemExit('remote code was run')")

    sam = segmenter().state_dict()
    del sam["shared_image_embedding.positional_embedding"]
    for index, row in enumerate(sam.pop("prompt_encoder.point_embed.weight")):
        sam[f"prompt_encoder.point_embeddings.{index}.weight"] = row[None].clone()
    mask = {"grounding_encoder.sam2_model.maskmem_tpos_enc": torch.zeros(1)}  # stands for the video weights
    for name, weight in sam.items():
        for pattern, replacement in META_NAMES.items():
            name = re.sub(pattern, replacement, name)
        mask[f"grounding_encoder.sam2_model.{name}"] = weight
    projection = torch.nn.Sequential(torch.nn.Linear(32, 32), torch.nn.ReLU(), torch.nn.Linear(32, 32))
    mask |= projection.state_dict(prefix="text_hidden_fcs.")
    for index, shard in enumerate([model.state_dict(prefix="model."), mask], 1):
        save_file(shard, folder / f"model-0000{index}-of-00002.safetensors")


def write_preset_bases(folder):
    """A `base_models` folder on which each family's preset loads."""
    for family, preset in FAMILIES.items():
        write_checkpoint(folder / ModelConfig.read(model_folder(preset)).architecture.backbone, family)


def small(settings, **changes):
    """A config or a recipe, with images small enough for a test."""
    return settings.model_copy(update={"architecture": settings.architecture.model_copy(update=SMALL | changes)})

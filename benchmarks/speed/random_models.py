"""The paper's design at full size, with random weights: for timing where the published ones cannot be had."""

from pathlib import Path
from typing import Any

import torch
import transformers
from tokenizers import ByteLevelBPETokenizer

from segworld_core.config import DEFAULT_MODEL, ModelConfig, model_folder
from segworld_core.designs import build_network
from segworld_core.loading import sa2va
from segworld_core.loading.devices import pick_device

from .setting import ROOT

MARKERS = [
    "<|endoftext|>",
    "<|im_start|>",
    "<|im_end|>",
    "<|vision_start|>",
    "<|vision_end|>",
    "<|image_pad|>",
    "[SEG]",
]
TEXT_KEYS = "hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads", "num_key_value_heads"
SIZES = {"random-7b": "sa2va-7b", "random-2b": "sa2va-qwen3-2b"}  # and the preset that each stands for


def qwen_config(name: str) -> transformers.PreTrainedConfig:
    markers = {"vision_start_token_id": 3, "vision_end_token_id": 4, "image_token_id": 5, "tie_word_embeddings": False}
    rope: dict[str, Any] = {"rope_type": "default", "rope_theta": 1e6}
    if name == "random-7b":
        text = dict(zip(TEXT_KEYS, (3584, 18944, 28, 28, 4), strict=True), vocab_size=152064)
        vision = {"depth": 32, "hidden_size": 1280, "intermediate_size": 3420, "out_hidden_size": 3584}
        text_config = text | {"rope_parameters": rope | {"mrope_section": [16, 24, 24]}}
        return transformers.Qwen2_5_VLConfig(text_config=text_config, vision_config=vision, **markers)
    text = dict(zip(TEXT_KEYS, (2048, 6144, 28, 16, 8), strict=True), vocab_size=151936, head_dim=128)
    vision = {"depth": 24, "hidden_size": 1024, "intermediate_size": 4096, "out_hidden_size": 2048}
    return transformers.Qwen3VLConfig(
        text_config=text | {"rope_parameters": rope | {"mrope_section": [24, 20, 20]}},
        vision_config=vision | {"deepstack_visual_indexes": [5, 11, 17]},
        **markers,
    )


def write_random_model(name: str, folder: Path, device: str) -> str:
    """A model folder as the paper's recipe would leave it, which drafts from compact's examples."""
    compact = ModelConfig.read(model_folder(DEFAULT_MODEL))
    words = ByteLevelBPETokenizer()  # about a token a word, as in Qwen's
    texts = [*map(str, compact.contexts + compact.chains), (ROOT / "train/requests.yaml").read_text("utf-8")]
    words.train_from_iterator(texts, min_frequency=1, special_tokens=MARKERS, show_progress=False)
    transformers.PreTrainedTokenizerFast(tokenizer_object=words._tokenizer).save_pretrained(folder / "qwen")
    transformers.logging.disable_progress_bar()
    torch.manual_seed(0)
    with pick_device(device):
        qwen = transformers.AutoModelForImageTextToText.from_config(qwen_config(name), dtype=torch.bfloat16)
    qwen.save_pretrained(folder / "qwen", max_shard_size="2GB")
    del qwen
    transformers.Sam2Model(sa2va.segmenter_config(144, 256)).save_pretrained(folder / "sam")

    bases = {"backbone": str(folder / "qwen"), "segmenter": str(folder / "sam")}
    architecture = ModelConfig.read(model_folder(SIZES[name])).architecture.model_copy(update=bases)
    config = ModelConfig(architecture=architecture, threshold=0, chains=compact.chains, contexts=compact.contexts)
    build_network(config, torch.device("cpu"), torch.bfloat16, lazy=True).save(folder / "model")
    return str(folder / "model")

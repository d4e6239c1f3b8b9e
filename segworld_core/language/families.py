"""Picks the backbone class that fits a checkpoint."""

from pathlib import Path

from transformers import AutoModelForImageTextToText, AutoTokenizer

from ..config import Architecture
from ..errors import SegWorldError
from ..loading import sa2va
from ..loading.pretrained import pretrained
from .backbone import Backbone, SmolVLM
from .qwen import Qwen

BACKBONES: dict[str, type[Backbone]] = {"smolvlm": SmolVLM, "qwen2_5_vl": Qwen, "qwen3_vl": Qwen}  # by model_type


def load_backbone(folder: Path, architecture: Architecture) -> Backbone:
    """In the precision that it was saved in, so that its weights stay in their files until they are placed."""
    if sa2va.is_sa2va(folder):
        model = sa2va.language_model(folder)
    else:
        model = pretrained(AutoModelForImageTextToText, folder, "auto")
    if (family := model.config.model_type) not in BACKBONES:
        raise SegWorldError(f"{architecture.backbone} is a {family} model; the backbones are {', '.join(BACKBONES)}")
    tokenizer = AutoTokenizer.from_pretrained(folder, config=model.config, trust_remote_code=False)
    return BACKBONES[family](model, tokenizer, architecture)

"""Whether a base model's folder is whole. transformers would load many a partial one, and give wrong answers."""

import json
import re
from pathlib import Path

from safetensors import SafetensorError, safe_open

_TOKENIZERS = ("tokenizer.json",), ("vocab.json", "merges.txt"), ("vocab.txt",)
_OF_MODEL_TYPE = {"whisper": ("generation_config.json", "preprocessor_config.json")}
_UNMERGED_TOKENS = 600  # at most: each byte, alone and ending a word, and the special tokens


def damaged(folder: Path) -> list[str]:
    """The files that were cut short, or are not what their names say."""
    names = []
    for path in sorted(folder.glob("[!.]*")):
        try:
            if path.suffix == ".json":
                json.loads(path.read_bytes())
            elif path.suffix == ".safetensors":
                safe_open(path, "np")
        except (OSError, ValueError, SafetensorError):
            names.append(path.name)
    vocabulary, merges = folder / "vocab.json", folder / "merges.txt"
    if not names and vocabulary.is_file() and merges.is_file():
        unmerged = len(json.loads(vocabulary.read_bytes())) - merges.read_bytes().count(b"\n")
        return [merges.name] * (unmerged > _UNMERGED_TOKENS)
    return names


def missing(folder: Path) -> list[str]:
    """The files that a folder with none `damaged` lacks."""

    def absent(*names: str) -> list[str]:
        return [name for name in names if not (folder / name).is_file()]

    if names := absent("config.json"):
        return names
    weights = list(folder.glob("[!.]*.safetensors"))
    shards = max((int(total) for file in weights for total in re.findall(r"-of-(\d+)$", file.stem)), default=1)
    if len(weights) < shards:
        names.append(f"{shards - len(weights)} of {shards} .safetensors files" if weights else "model.safetensors")
    config = json.loads((folder / "config.json").read_bytes())
    if "vocab_size" in config or "text_config" in config:
        names += absent("tokenizer_config.json")
        if all(absent(*files) for files in _TOKENIZERS):
            names.append("tokenizer.json (or vocab.json and merges.txt)")
    return names + absent(*_OF_MODEL_TYPE.get(config.get("model_type"), ()))

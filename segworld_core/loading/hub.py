"""Where base models come from: a folder the user names, the Hugging Face cache, or a download."""

import re
from pathlib import Path

from huggingface_hub import snapshot_download
from huggingface_hub.errors import HFValidationError, LocalEntryNotFoundError

from ..errors import SegWorldError

FILES = ["*.json", "*.txt", "*.safetensors"]


def _is_whole(folder: Path) -> bool:
    """A download that was cut short can leave some of a large model's shards."""
    files = list(folder.glob("*.safetensors"))
    shards = max((int(total) for file in files for total in re.findall(r"-of-(\d+)$", file.stem)), default=1)
    return (folder / "config.json").is_file() and len(files) >= shards


def find(name: str, base_models: Path | None = None) -> Path | None:
    """The folder of a model that is already on this machine. Never touches the network."""
    if base_models is not None:
        folders = [base_models / name, base_models / Path(name).name]
    elif Path(name).is_absolute() or Path(name).is_dir():
        folders = [Path(name)]
    else:
        try:
            folders = [Path(snapshot_download(name, allow_patterns=FILES, local_files_only=True))]
        except LocalEntryNotFoundError:
            return None
        except HFValidationError as error:
            raise SegWorldError(f"{name} is neither a folder nor a name on the Hugging Face hub") from error
    return next(filter(_is_whole, folders), None)


def model_files(name: str, base_models: Path | None = None) -> Path:
    """The folder of a model, downloaded with progress if it is neither cached nor meant to be in `base_models`."""
    if folder := find(name, base_models):
        return folder
    if Path(name).is_absolute():
        raise SegWorldError(f"{name} holds no model: it needs config.json and all its .safetensors files")
    command = f"hf download {name} " + " ".join(f"--include '{pattern}'" for pattern in FILES)
    if base_models is not None:
        raise SegWorldError(f"{name} is not in {base_models}; run: {command} --local-dir {base_models / name}")
    try:
        folder = Path(snapshot_download(name, allow_patterns=FILES))
        if not _is_whole(folder):  # offline, some releases return what an interrupted download left
            raise FileNotFoundError("config.json or a .safetensors file is missing")
    except OSError as error:
        cause = str(error).partition("\n")[0]
        raise SegWorldError(f"{name} could not be downloaded ({cause}); when online, run: {command}") from error
    return folder

"""Where base models come from: a folder the user names, the Hugging Face cache, or a download."""

import logging
import shlex
from pathlib import Path

from huggingface_hub import constants, model_info, snapshot_download
from huggingface_hub.errors import HFValidationError, LocalEntryNotFoundError

from ..errors import SegWorldError, first_line
from .integrity import damaged, missing

FILES = ["*.json", "*.txt", "*.safetensors"]
# What the shipped weights were trained and measured with.
REVISIONS = {
    "HuggingFaceTB/SmolVLM2-500M-Video-Instruct": "4cde9d208e19519c36917aa170fffc7e381aa0ad",
    "facebook/dinov2-small": "ed25f3a31f01632728cabb09d1542f84ab7b0056",
    "facebook/sam2.1-hiera-tiny": "de431c4043854a71d8101e17995dfe596bf101a5",
    "google/owlvit-base-patch32": "cbc355fb364588351c5d51c7f74465e8e7ec6f72",
    "google/siglip-base-patch16-224": "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "sentence-transformers/all-mpnet-base-v2": "e8c3b32edf5434bc2275fc9bab85f82640a19130",
}
_QUICK, _PATIENT = 2, 20  # seconds to wait for the hub, with and without another revision to fall back on
_LONGEST = 86_400  # seconds


def find(name: str, base_models: Path | None = None) -> Path | None:
    """The folder of a model that is whole on this machine. Never touches the network; a damaged file is an error."""
    for folder in _folders(name, base_models):
        if names := damaged(folder):
            command = "" if _is_folder(name) else f"; run: {_command(name, base_models and folder)} --force-download"
            raise SegWorldError(f"cannot read {', '.join(names)} in {folder}: cut short or damaged{command}")
        if not missing(folder):
            return folder
    return None


def absence(name: str, base_models: Path | None = None) -> str:
    """Why `find` does not find a model, and what to do about it."""
    folder = next(iter(_folders(name, base_models)), None)
    cause = f"lacks {', '.join(missing(folder))} in {folder}" if folder else f"is not in {base_models or 'the cache'}"
    if _is_folder(name):
        return f"{name} holds no model: it {cause if folder else 'is not a folder'}"
    return f"{name} {cause}; run: {_command(name, base_models and (folder or base_models / name))}"


def model_files(name: str, base_models: Path | None = None) -> Path:
    """The folder of a model, downloaded with progress if it is neither cached nor meant to be in `base_models`."""
    folder, revision = find(name, base_models), REVISIONS.get(name)
    if base_models is not None or _is_folder(name):
        if folder is None:
            raise SegWorldError(absence(name, base_models))
        return folder
    if folder and revision in (None, folder.name):
        return folder
    if revision and _is_served(name, revision, _QUICK if folder else _PATIENT):
        return _download(name, revision)
    folder = folder or _download(name, None)  # a mirror may hold only the main branch
    if revision not in (None, folder.name):
        message = "Using %s at revision %s, so answers may differ: the measured one, %s, cannot be downloaded."
        logging.getLogger("segworld").warning(message, name, folder.name, revision)
    return folder


def _is_folder(name: str) -> bool:
    return Path(name).is_absolute() or Path(name).is_dir()


def _folders(name: str, base_models: Path | None) -> list[Path]:
    if base_models is not None:
        return [folder for folder in (base_models / name, base_models / Path(name).name) if folder.is_dir()]
    if _is_folder(name):
        return [Path(name)] * Path(name).is_dir()
    folders = []
    for revision in dict.fromkeys([REVISIONS.get(name), None]):
        try:
            # Without patterns, which some releases check the snapshot against: a partial one is wanted too.
            folders.append(Path(snapshot_download(name, revision=revision, allow_patterns=[], local_files_only=True)))
        except LocalEntryNotFoundError:
            continue
        except HFValidationError as error:
            raise SegWorldError(f"{name} is neither a folder nor a name on the Hugging Face hub") from error
    return folders


def _is_served(name: str, revision: str, timeout: float) -> bool:
    try:
        model_info(name, revision=revision, timeout=timeout)
    except Exception:  # the HTTP client's errors share no base class with the hub's
        return False
    return True


def _download(name: str, revision: str | None) -> Path:
    # Mirrors advise a timeout of decades, which overflows in the HTTP client's `epoll`.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST)
    try:
        folder = Path(snapshot_download(name, revision=revision, allow_patterns=FILES))
        if names := damaged(folder) or missing(folder):  # offline, some releases return what a cut download left
            raise FileNotFoundError(f"it lacks {', '.join(names)}")
    except Exception as error:  # as above
        cause = first_line(error)
        raise SegWorldError(f"{name} could not be downloaded ({cause}); when online, run: {_command(name)}") from error
    return folder


def _command(name: str, folder: Path | None = None) -> str:
    words = ["hf download", name, *(f"--include '{pattern}'" for pattern in FILES)]
    if name in REVISIONS:
        words.append(f"--revision {REVISIONS[name]}")
    return " ".join([*words, f"--local-dir {shlex.quote(str(folder))}"] if folder else words)

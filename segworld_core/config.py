"""What a model is made of, and the folder that a trained one is kept in."""

from pathlib import Path
from typing import Literal

from pydantic import Field, model_validator

from .chain import Chain
from .data.files import Strict, read_as, write_whole
from .errors import SegWorldError, hint

FORMAT_VERSION = 1
CONFIG_FILE = "segworld.json"
WEIGHTS_FILE = "weights.safetensors"
PRESETS = Path(__file__).parent / "weights"
DEFAULT_MODEL = "compact"


class Architecture(Strict):
    """The base models, by hub name or folder, and how they are joined. The defaults are `compact`'s."""

    backbone: str = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"
    segmenter: str = "facebook/sam2.1-hiera-tiny"
    patch_encoder: str = "facebook/dinov2-small"
    detector: str = "google/owlvit-base-patch32"
    segmenter_pixels: int = Field(896, gt=0, multiple_of=32)  # fills Hiera's windows exactly; 1024 pads them
    patch_pixels: int = Field(672, gt=0)
    lora_rank: int = Field(16, gt=0)
    lora_alpha: int = Field(32, gt=0)
    lora_layers: int = Field(20, gt=0)  # counted from the top; gradients stop below them
    # What Stage 0 writes. With none there is no Stage 0, and the detector's sightings leave the prompt too.
    context_levels: tuple[Literal["scene", "objects", "relations", "events"], ...] = (
        "scene",
        "objects",
        "relations",
        "events",
    )

    def base_models(self) -> tuple[str, ...]:
        return self.backbone, self.segmenter, self.patch_encoder, self.detector


class ModelConfig(Strict):
    format_version: int = FORMAT_VERSION
    architecture: Architecture
    threshold: float = Field(0.1, ge=0, le=1)  # answers of lower confidence are refused
    vocabulary: tuple[str, ...] = Field(min_length=1)  # what the detector reports unasked; any name can be grounded
    chains: tuple[Chain, ...] = ()  # seen in training, commonest first, for drafting
    trained_on: tuple[str, ...] = ()  # photos, which must not be used to score the model

    @model_validator(mode="before")
    @classmethod
    def _is_readable(cls, stored: object) -> object:
        if isinstance(stored, dict) and stored.get("format_version", FORMAT_VERSION) != FORMAT_VERSION:
            raise ValueError(f"format {stored['format_version']} needs a newer SegWorld; this reads {FORMAT_VERSION}")
        return stored

    @classmethod
    def read(cls, folder: Path) -> "ModelConfig":
        return read_as(cls, folder / CONFIG_FILE)

    def write(self, folder: Path) -> None:
        write_whole(folder / CONFIG_FILE, lambda path: path.write_text(self.model_dump_json(indent=1) + "\n", "utf-8"))


def preset_names() -> list[str]:
    return sorted(config.parent.name for config in PRESETS.glob(f"*/{CONFIG_FILE}"))


def model_folder(model: str | Path) -> Path:
    """The folder of a preset, or of a trained model."""
    presets = preset_names()
    folder = PRESETS / model if model in presets else Path(model).expanduser()
    if not (folder / CONFIG_FILE).is_file():
        choices = f"a preset ({', '.join(presets)}) nor a folder with {CONFIG_FILE}"
        raise SegWorldError(f"model {str(model)!r} is neither {choices}{hint(str(model), presets)}")
    return folder

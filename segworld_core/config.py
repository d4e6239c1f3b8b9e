"""What a model is made of, and the folder that a trained one is kept in."""

from pathlib import Path

from pydantic import Field, PositiveInt, TypeAdapter, model_validator

from .chain import CONTEXT_LEVELS, Chain, Context
from .errors import SegWorldError, hint
from .loading.files import Strict, read_as, write_whole
from .objects.catalogue import Entry
from .rules import DecisionRules

FORMAT_VERSION = 2
CONFIG_FILE = "segworld.json"
WEIGHTS_FILE = "weights.safetensors"
PRESETS = Path(__file__).parent / "weights"
DEFAULT_MODEL = "compact"

Pairs = tuple[tuple[str, str], ...]  # each an object and one of its parts


class Architecture(Strict):
    """The base models, by hub name or folder, and how they are joined."""

    backbone: str = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"
    segmenter: str | None = "facebook/sam2.1-hiera-tiny"  # None: the SAM2 inside a Sa2VA backbone
    patch_encoder: str | None = "facebook/dinov2-small"  # without this and the detector, the head is the paper's
    detector: str | None = "google/owlvit-base-patch32"
    namer: str | None = None  # a SigLIP, which names each object from its own crop
    reader: str | None = None  # a sentence encoder, which writes the chain in the backbone's place
    reader_rank: int = Field(default=32, gt=0)
    backbone_pixels: tuple[PositiveInt, PositiveInt] | None = None  # the fewest and most that Qwen sees; None: Sa2VA's
    segmenter_pixels: int = Field(default=896, gt=0, multiple_of=32)  # fills Hiera's windows exactly; 1024 pads them
    patch_pixels: int = Field(default=672, gt=0)
    close_ups: bool = False  # whether those two encode each object from its own pixels, rather than the frame
    lora_rank: int = Field(default=16, gt=0)
    lora_alpha: int = Field(default=32, gt=0)
    lora_dropout: float = Field(default=0.0, ge=0, lt=1)
    lora_layers: PositiveInt | None = 20  # counted from the top, and gradients stop below them; None: all
    context_levels: tuple[str, ...] = CONTEXT_LEVELS  # with none there is no Stage 0, and no sightings in the prompt
    context_length: int = Field(default=1, ge=1, le=4)  # multiplies the grammar's caps on those levels
    writes_chain: bool = True  # False: [SEG] follows the intent directly

    @model_validator(mode="after")
    def _fits_together(self) -> "Architecture":
        for level in set(self.context_levels) - set(CONTEXT_LEVELS):
            raise ValueError(f"unknown context level {level!r}{hint(level, CONTEXT_LEVELS)}")
        if bool(self.detector) != bool(self.patch_encoder):
            raise ValueError("give both a detector and a patch_encoder, or neither")
        if self.detector and not (self.segmenter and self.writes_chain):
            raise ValueError("a detector needs a segmenter, and a chain that names what to look for")
        if bool(self.namer) != bool(self.reader) or (self.namer and not self.detector):
            raise ValueError("give both a namer and a reader, or neither; they need a detector")
        return self

    def base_models(self) -> tuple[str, ...]:
        names = self.backbone, self.segmenter, self.patch_encoder, self.detector, self.namer, self.reader
        return tuple(name for name in names if name)


class ModelConfig(Strict):
    format_version: int = FORMAT_VERSION
    architecture: Architecture
    threshold: float = Field(default=0.025, ge=0, le=1)  # answers of lower confidence are refused
    calibrated: bool = False  # whether it and the weights of the cues were fitted to labelled photos
    rules: DecisionRules = DecisionRules()
    tuned: bool = True  # fine-tuned. False: a Sa2VA as published, which is told the chain's form in its prompts
    vocabulary: tuple[str, ...] = ()  # the objects that the head and the locator trained on
    parts: tuple[str, ...] = ()  # that had masks in training; a name unlike all of them needs a surer outline
    pairs: Pairs = ()  # that had masks; another needs a surer outline too, unless the catalogue has it
    specialists: tuple[Pairs, ...] = ()  # what each fine-tuning had masks of, oldest first; each has a head of its own
    catalogue: tuple[Entry, ...] = ()  # what the namer reports unasked; any other name can still be asked for
    implied_parts: tuple[str, ...] = ()  # what the reader may infer, where the words name no part
    affordances: tuple[str, ...] = ()
    chains: tuple[Chain, ...] = ()  # seen in training, for drafting
    contexts: tuple[Context, ...] = ()  # likewise
    trained_on: tuple[str, ...] = ()  # photos, which must not be used to score the model

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, stored: object) -> object:
        version = str(stored.get("format_version", FORMAT_VERSION)) if isinstance(stored, dict) else ""
        if isinstance(stored, dict) and version == "1":  # its threshold was fitted to a product of beliefs
            chains = TypeAdapter(tuple[Chain, ...]).validate_python(stored.get("chains", ()))
            pairs = sorted({(chain.object, chain.part) for chain in chains})  # it does not say which had masks
            return stored | {"format_version": FORMAT_VERSION, "calibrated": False, "pairs": pairs}
        if version not in ("", str(FORMAT_VERSION)):
            raise ValueError(f"format {version} needs a newer SegWorld; this reads up to {FORMAT_VERSION}")
        return stored

    @model_validator(mode="after")
    def _can_answer(self) -> "ModelConfig":
        if self.architecture.detector and not (self.vocabulary and self.parts and self.tuned):
            raise ValueError("a model with a detector must be tuned, and needs a vocabulary and parts")
        if not (self.tuned or self.architecture.writes_chain):
            raise ValueError("an untuned model must write the chain, which names what to ask it for")
        if self.architecture.reader and not (self.catalogue and self.implied_parts and self.affordances):
            raise ValueError("a model with a reader needs a catalogue, implied_parts and affordances")
        return self

    @property
    def trained_objects(self) -> tuple[str, ...]:
        """The vocabulary, and the objects that fine-tuning added."""
        return tuple(dict.fromkeys([*self.vocabulary, *(name for pairs in self.specialists for name, _ in pairs)]))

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

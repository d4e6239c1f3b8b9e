"""A training run's settings."""

from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationInfo, field_validator, model_validator

from ..config import Architecture, ModelConfig, model_folder
from ..data.sentences import SentenceText
from ..data.text import Name, TrainingText
from ..loading.files import Strict, lower_keys, read_as, unique

SHIPPED_TEXT = Path(__file__).with_name("text")
DEFAULT_SENTENCES = 32


class Phase(Strict):
    """Conversations train the adapter and the paper's head, regions `compact`'s head, and sentences the reader."""

    name: str = Field(pattern=r"^[\w-]+$")
    steps: int = Field(gt=0)
    conversations: int = Field(default=0, ge=0)  # a sample: one scene's context, and several instructions after it
    regions: int = Field(default=0, ge=0)  # a sample: parts outlined from their names alone, at a fiftieth of the cost
    sentences: int = Field(default=0, ge=0)  # a sample: requests, with what each asks for
    learning_rate: float = Field(gt=0)  # the peak, after a warm-up and before a cosine decay
    decoder_rate: float = Field(default=0.3, ge=0)  # the share of it that SAM2's pretrained decoder gets
    weight_decay: float = Field(default=0.05, ge=0)
    crowd_share: float = Field(default=0.0, ge=0, le=1)  # of the regions, taken from the recipe's crowds
    room_share: float = Field(default=0.0, ge=0, le=1)  # of the regions, taken from the run's rooms
    self_context: float = Field(default=0.0, ge=0, le=1)  # the share of conversations on the model's own context
    self_context_ramp: int = Field(default=1, gt=0)  # the steps that it takes to get there

    def self_context_share(self, step: int) -> float:
        return min(step / self.self_context_ramp, 1) * self.self_context

    @model_validator(mode="after")
    def _trains_something(self) -> "Phase":
        if not (self.conversations or self.regions or self.sentences):
            raise ValueError("a phase needs conversations, regions or sentences")
        return self


class Recipe(Strict):
    start_from: str | None = None  # a preset or a trained folder, as `--model` takes them; None: the base models
    architecture: Architecture = Field(default=Architecture(), validate_default=True)  # its keys replace `start_from`'s
    contexts: Path | None = None  # these four are relative to the recipe
    intents: Path | None = None
    requests: Path | None = None
    text: Path | None = None  # a folder with the catalogue and the reader's sentences; None: the one that ships
    only_with_intents: bool = False  # use `intents` as the list of records to train on, and pass over the others
    # "scenes": augmented photos, each with many instructions and refusals. "records": the paper's, one instruction.
    sampling: Literal["scenes", "records"] = "scenes"
    intent_share: float = Field(default=0.0, ge=0, le=1)  # of the instructions, when sampling records
    batch: int = Field(default=1, gt=0)  # samples a step, over all processes
    checkpoint_seconds: float = Field(default=60, ge=0)
    collages: int = Field(default=0, ge=0)  # scenes composed of several photos, besides each photo alone
    crowds: int = Field(default=0, ge=0)  # scenes of dozens of photos, whose objects are as small as in a room
    instructions: int = Field(default=10, gt=0)  # in a conversation
    leave_out: tuple[Name, ...] = ()  # objects that the mask head never trains on, to measure how it generalises
    seed: int = Field(default=0, ge=0)
    phases: tuple[Phase, ...] = Field(min_length=1)

    @field_validator("architecture", mode="before")
    @classmethod
    def _inherits(cls, given: object, known: ValidationInfo) -> object:
        changes = given.model_dump(exclude_unset=True) if isinstance(given, Architecture) else given
        if not (start := known.data.get("start_from")) or not isinstance(changes, dict):
            return given
        return ModelConfig.read(model_folder(start)).architecture.model_dump() | lower_keys(changes)

    @model_validator(mode="after")
    def _phases_differ(self) -> "Recipe":
        unique(((phase.name, phase) for phase in self.phases), "the phase name")
        return self

    @model_validator(mode="after")
    def _uses_every_key(self) -> "Recipe":
        foreign = {"scenes": ("intent_share",), "records": ("collages", "crowds", "instructions", "requests")}
        for key in self.model_fields_set.intersection(foreign[self.sampling]):
            raise ValueError(f"{key} means nothing with `sampling: {self.sampling}`")
        if not self.crowds and any(phase.crowd_share for phase in self.phases):
            raise ValueError("a crowd_share needs crowds")
        if not self.architecture.detector and any(phase.regions for phase in self.phases):
            raise ValueError("regions need a detector; conversations train the paper's head")
        if not self.architecture.reader and (self.text or any(phase.sentences for phase in self.phases)):
            raise ValueError("text and sentences need a reader")
        return self

    def sentences(self, phase: Phase) -> int:
        """Where no phase says how many, each phase with conversations also teaches the reader."""
        unsaid = self.architecture.reader and not any(other.sentences for other in self.phases)
        return DEFAULT_SENTENCES if unsaid and phase.conversations else phase.sentences

    def trains(self, phase: Phase) -> set[str]:
        """Which of "adapter", "head" and "reader" a phase changes."""
        changed = {"adapter": phase.conversations, "head": phase.regions or not self.architecture.detector}
        changed["reader"] = self.sentences(phase)
        return {module for module, changes in changed.items() if changes}

    def before(self, phase: Phase) -> list[Phase]:
        """The earlier phases whose weights this one goes on from."""
        earlier = self.phases[: self.phases.index(phase)]
        return [other for other in earlier if self.trains(other) & self.trains(phase)]

    @classmethod
    def read(cls, path: Path) -> "Recipe":
        recipe = read_as(cls, path)
        return recipe.model_copy(update={key: path.parent / file for key, file in recipe if isinstance(file, Path)})

    def training_text(self) -> TrainingText:
        return TrainingText.read(self.contexts, self.intents, self.requests)

    def sentence_text(self) -> SentenceText | None:
        return SentenceText.read(self.text or SHIPPED_TEXT) if self.architecture.reader else None

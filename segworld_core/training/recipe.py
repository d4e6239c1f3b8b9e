"""A training run's settings."""

from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationInfo, field_validator, model_validator

from ..config import Architecture, ModelConfig, model_folder
from ..data.text import Name, TrainingText
from ..loading.files import Strict, lower_keys, read_as, unique


class Phase(Strict):
    """A run of steps. Conversations train the adapter and the paper's head. Regions train `compact`'s head."""

    name: str = Field(pattern=r"^[\w-]+$")
    steps: int = Field(gt=0)
    conversations: int = Field(default=0, ge=0)  # a sample: one scene's context, and several instructions after it
    regions: int = Field(default=0, ge=0)  # a sample: parts outlined from their names alone, at a fiftieth of the cost
    learning_rate: float = Field(gt=0)  # the peak, after a warm-up and before a cosine decay
    decoder_rate: float = Field(default=0.3, ge=0)  # the share of it that SAM2's pretrained decoder gets
    weight_decay: float = Field(default=0.05, ge=0)
    crowd_share: float = Field(default=0.0, ge=0, le=1)  # of the regions, taken from the recipe's crowds
    self_context: float = Field(default=0.0, ge=0, le=1)  # the share of conversations on the model's own context
    self_context_ramp: int = Field(default=1, gt=0)  # the steps that it takes to get there

    def self_context_share(self, step: int) -> float:
        return min(step / self.self_context_ramp, 1) * self.self_context

    @model_validator(mode="after")
    def _trains_something(self) -> "Phase":
        if not self.conversations and not self.regions:
            raise ValueError("a phase needs conversations, regions or both")
        return self


class Recipe(Strict):
    start_from: str | None = None  # a preset or a trained folder, as `--model` takes them; None: the base models
    architecture: Architecture = Field(default=Architecture(), validate_default=True)  # its keys replace `start_from`'s
    contexts: Path | None = None  # these three are relative to the recipe
    intents: Path | None = None
    requests: Path | None = None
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
        return self

    def trains(self, phase: Phase) -> set[str]:
        """Which of "adapter" and "head" a phase changes."""
        changed = {"adapter": phase.conversations, "head": phase.regions or not self.architecture.detector}
        return {module for module, changes in changed.items() if changes}

    def before(self, phase: Phase) -> list[Phase]:
        """The earlier phases whose weights this one goes on from."""
        earlier = self.phases[: self.phases.index(phase)]
        return [other for other in earlier if self.trains(other) & self.trains(phase)]

    @classmethod
    def read(cls, path: Path) -> "Recipe":
        recipe = read_as(cls, path)
        return recipe.model_copy(update={key: path.parent / file for key, file in recipe if isinstance(file, Path)})

    def text(self) -> TrainingText:
        return TrainingText.read(self.contexts, self.intents, self.requests)

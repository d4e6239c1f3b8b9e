"""A training run's settings."""

from pathlib import Path

from pydantic import Field, model_validator

from ..config import Architecture
from ..data.files import Strict, read_as
from ..data.text import TrainingText


class Phase(Strict):
    """A run of steps. Conversations train the adapter, regions train the mask head, and both together train all."""

    name: str = Field(pattern=r"^[\w-]+$")
    steps: int = Field(gt=0)
    conversations: int = Field(0, ge=0)  # a step: one scene's context, and several instructions after it
    regions: int = Field(0, ge=0)  # a step: parts outlined from their names alone, at a fiftieth of the cost
    learning_rate: float = Field(gt=0)  # the peak, after a warm-up and before a cosine decay
    weight_decay: float = Field(0.05, ge=0)

    @model_validator(mode="after")
    def _trains_something(self) -> "Phase":
        if not self.conversations and not self.regions:
            raise ValueError("a phase needs conversations, regions or both")
        return self


class Recipe(Strict):
    architecture: Architecture = Architecture()
    contexts: Path | None = None  # these three are relative to the recipe
    intents: Path | None = None
    requests: Path | None = None
    collages: int = Field(0, ge=0)  # scenes composed of several photos, besides each photo alone
    instructions: int = Field(10, gt=0)  # in a conversation
    leave_out: tuple[str, ...] = ()  # objects that the mask head never trains on, to measure how it generalises
    seed: int = Field(0, ge=0)
    phases: tuple[Phase, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _phases_differ(self) -> "Recipe":
        if len({phase.name for phase in self.phases}) < len(self.phases):
            raise ValueError("two phases have the same name")
        return self

    @classmethod
    def read(cls, path: Path) -> "Recipe":
        recipe = read_as(cls, path)
        files = {key: path.parent / file for key, file in recipe if isinstance(file, Path)}
        return recipe.model_copy(update=files)

    def text(self) -> TrainingText:
        return TrainingText.read(self.contexts, self.intents, self.requests)

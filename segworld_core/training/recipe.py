"""A training run's settings."""

from pathlib import Path

from pydantic import Field, model_validator

from ..config import Architecture, ModelConfig, model_folder, preset_names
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
    start_from: str | None = None  # a preset, or a trained folder relative to the recipe; else the base models
    architecture: Architecture = Architecture()  # with `start_from`, the keys given here replace that model's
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
        recipe = recipe.model_copy(update=files)
        return recipe.starting_from(recipe.start_from, path.parent) if recipe.start_from else recipe

    def starting_from(self, model: str, folder: Path = Path()) -> "Recipe":
        if model not in preset_names() and (folder / model).exists():
            model = str((folder / model).resolve())
        inherited = ModelConfig.read(model_folder(model)).architecture.model_dump()
        architecture = Architecture(**inherited | self.architecture.model_dump(exclude_unset=True))
        return self.model_copy(update={"start_from": model, "architecture": architecture})

    def text(self) -> TrainingText:
        return TrainingText.read(self.contexts, self.intents, self.requests)

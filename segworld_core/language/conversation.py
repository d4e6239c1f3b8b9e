"""The token layout that training and serving share.

    [image][sightings][observe prompt] [context] [intent] [chain] [SEG]

Attention is causal, so nothing before the intent depends on it. With no context, the intent follows the image.
"""

from collections.abc import Mapping, Sequence

from torch import Tensor

from ..chain import CHAIN_LEVELS, CONTEXT_LEVELS, NOTHING, SEPARATOR, Context, label
from ..config import Architecture
from .backbone import Backbone


class Conversation:
    def __init__(self, backbone: Backbone, architecture: Architecture) -> None:
        self.backbone, self.architecture = backbone, architecture
        self.labels = {level: backbone.encode(label(level)) for level in CONTEXT_LEVELS + CHAIN_LEVELS}
        (self.newline,) = backbone.encode("\n")
        self.seg = backbone.seg_token
        self.nothing = backbone.encode(NOTHING)[0]  # the grammar leaves no choice after the first token
        self.enders: list[int] = []  # tokens that end a level as a newline does
        self.after_context = backbone.to_user if architecture.context_levels else []

    def observe_turn(self, image: Tensor | None, sightings: Sequence[str]) -> list[int]:
        """What comes before the context."""
        if not self.architecture.context_levels:
            return self.backbone.opening(image)
        prompt = self.backbone.encode(self.observe_prompt(sightings))
        return self.backbone.opening(image) + prompt + self.backbone.to_model

    def observe_prompt(self, sightings: Sequence[str]) -> str:
        detected = f"Detected: {f'{SEPARATOR} '.join(sightings)}\n" if self.architecture.detector else ""
        return f"{detected}Describe the scene."

    def context_levels(self, context: Context) -> dict[str, str]:
        """The levels of a context that this model writes and reads."""
        return {level: text for level, text in context.levels().items() if level in self.architecture.context_levels}

    def intent_turn(self, intent: str) -> list[int]:
        """What follows a context and `after_context`."""
        return self.backbone.encode(self.intent_prompt(intent)) + self.backbone.to_model

    def intent_prompt(self, intent: str) -> str:
        return f" {intent}"

    def tidy(self, text: str) -> str:
        """A level of the chain as a result gives it."""
        return text

    def value(self, text: str) -> list[int]:
        """The part of a level that the model chooses: its words and the newline that ends them."""
        return [*self.backbone.encode(f" {text}".rstrip()), self.newline]

    def lines(self, levels: Mapping[str, str]) -> list[int]:
        return [token for level, text in levels.items() for token in self.labels[level] + self.value(text)]

    def context_lines(self, context: Context) -> list[int]:
        return self.lines(self.context_levels(context))

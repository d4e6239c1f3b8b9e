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
        self.after_context = backbone.to_user if architecture.context_levels else []

    def observe_turn(self, image: Tensor | None, sightings: Sequence[str]) -> list[int]:
        """What comes before the context."""
        if not self.architecture.context_levels:
            return self.backbone.opening(image)
        prompt = f"Detected: {f'{SEPARATOR} '.join(sightings)}\nDescribe the scene."
        return self.backbone.opening(image) + self.backbone.encode(prompt) + self.backbone.to_model

    def context_levels(self, context: Context) -> dict[str, str]:
        """The levels of a context that this model writes and reads."""
        return {level: text for level, text in context.levels().items() if level in self.architecture.context_levels}

    def intent_turn(self, intent: str) -> list[int]:
        """What follows a context and `after_context`."""
        return self.backbone.encode(f" {intent}") + self.backbone.to_model

    def value(self, text: str) -> list[int]:
        """The part of a level that the model chooses: its words and the newline that ends them."""
        return [*self.backbone.encode(f" {text}".rstrip()), self.newline]

    def lines(self, levels: Mapping[str, str]) -> list[int]:
        return [token for level, text in levels.items() for token in self.labels[level] + self.value(text)]

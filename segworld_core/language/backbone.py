"""All that is particular to one family of vision-language models."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from transformers import LlamaModel, PreTrainedModel, PreTrainedTokenizerBase

from ..chain import SEG
from ..config import Architecture
from ..imaging.pixels import SYMMETRIC, stretch

SPARE_TOKEN = "<|reserved_special_token_0|>"
# transformers renamed this argument after its last release for Python 3.10, and ignores a name that it does not know.
CACHE_ARGUMENT = "cache" if "cache" in inspect.signature(LlamaModel.forward).parameters else "past_key_values"


class Backbone(nn.Module, ABC):
    """A vision-language model whose vocabulary has `[SEG]`."""

    to_model: list[int]  # ends the user's turn and starts the model's
    to_user: list[int]  # the reverse
    image_tokens: int  # the most that a frame takes
    sight: nn.Module | None  # `see` as a module, in a family that sees every frame at one size

    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, architecture: Architecture) -> None:
        super().__init__()
        self.model, self.tokenizer = model.requires_grad_(False), tokenizer
        self.text_config = model.config.get_text_config()
        vocabulary = tokenizer.get_vocab()
        self.seg_token: int = vocabulary[SEG] if SEG in vocabulary else self._add_seg(vocabulary.get(SPARE_TOKEN))

    def _add_seg(self, token: int | None) -> int:
        """Make a spare token serve as `[SEG]`, or else a new one, which may cost a copy of both embedding tables."""
        if token is None:
            self.tokenizer.add_tokens([SEG], special_tokens=True)
            token = len(self.tokenizer) - 1
            self.model.resize_token_embeddings(max(token + 1, self.text_config.vocab_size), mean_resizing=False)
        # Its rows are a fixed blend of related words and the adapter learns around them, so none are stored.
        related = self.encode(" segment mask region outline")
        for table in self.model.get_input_embeddings(), self.model.get_output_embeddings():
            table.requires_grad_(False)
            table.weight[token] = table.weight[related].mean(dim=0)
        return token

    def encode(self, text: str) -> list[int]:
        """Tokens of plain text: whatever looks like a marker stays text."""
        return self.tokenizer(text, add_special_tokens=False, split_special_tokens=True).input_ids

    def markers(self, text: str) -> list[int]:
        """Tokens of the model's own markup."""
        return self.tokenizer(text, add_special_tokens=False).input_ids

    def decode(self, tokens: Sequence[int]) -> str:
        return self.tokenizer.decode(tokens, clean_up_tokenization_spaces=False)

    def logits(self, states: Tensor) -> Tensor:
        """T×D states to T×V float32 scores of the next token."""
        return self.model.get_output_embeddings()(states).float()

    def shift(self, image: Tensor) -> int:
        """What to add to the positions after an image, which may span fewer than it has tokens."""
        return 0

    def _embed(self, tokens: Tensor, image: Tensor | None) -> Tensor:
        """T×D, with the …×D image in its placeholders."""
        embeddings = self.model.get_input_embeddings()(tokens)
        if image is None:
            return embeddings
        placeholders = tokens == self.model.config.image_token_id
        return embeddings.masked_scatter(placeholders[:, None], image.to(embeddings.dtype))

    def _decode(self, embeddings: Tensor, position_ids: Tensor, visible: Tensor, cache: Any, **extra: Any) -> Tensor:
        return self.decoder(
            inputs_embeds=embeddings[None],
            position_ids=position_ids,
            attention_mask=visible[None, None],
            use_cache=False,
            **{CACHE_ARGUMENT: cache},
            **extra,
        ).last_hidden_state[0]

    @property
    @abstractmethod
    def decoder(self) -> PreTrainedModel:
        """The stack of language layers, which is what LoRA adapts."""

    @property
    @abstractmethod
    def tower(self) -> PreTrainedModel:
        """The vision layers."""

    @abstractmethod
    def encode_image(self, frame: Tensor) -> Tensor:
        """A 1×3×H×W frame in 0..1 to image tokens, in a shape that the family chooses."""

    @abstractmethod
    def see(self, prepared: Tensor, /) -> Tensor:
        """The bulk of `encode_image`. It never waits for the device, so that it can be recorded."""

    @abstractmethod
    def opening(self, image: Tensor | None) -> list[int]:
        """The conversation up to the user's first word, with a placeholder for each image token."""

    @abstractmethod
    def forward(
        self, tokens: Tensor, positions: Tensor, visible: Tensor, image: Tensor | None = None, cache: Any = None
    ) -> Tensor:
        """T×D last normed states of T tokens.

        `positions` counts each token's ancestors. `visible` is T×window bool: what each token attends to.
        `image` fills the placeholders, which arrive together. Later passes add its `shift` to their positions.
        """


class SmolVLM(Backbone):
    """Sees the frame as one stretched tile. An image is N×D."""

    def __init__(self, model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, architecture: Architecture) -> None:
        super().__init__(model, tokenizer, architecture)
        self.sight: nn.Module = _Sight(model)
        vision = model.config.vision_config
        self.image_tokens = (vision.image_size // vision.patch_size // model.config.scale_factor) ** 2
        # Without the usual "Assistant:", which would cost every intent four tokens and tells a tuned model nothing.
        self.to_model = self.markers("<end_of_utterance>")
        self.to_user = self.markers("<end_of_utterance>\nUser:")

    @property
    def decoder(self) -> PreTrainedModel:
        return self.model.model.text_model

    @property
    def tower(self) -> PreTrainedModel:
        return self.model.model.vision_model

    def encode_image(self, frame: Tensor) -> Tensor:
        pixels = stretch(frame, self.tower.config.image_size, SYMMETRIC).to(self.tower.dtype)
        side = self.tower.embeddings.num_patches_per_side
        return self.see(self.tower.embeddings(pixels, pixels.new_ones((1, side, side), dtype=torch.bool)).contiguous())

    def see(self, patches: Tensor) -> Tensor:
        return self.sight(patches)

    def opening(self, image: Tensor | None) -> list[int]:
        fence = "<fake_token_around_image>"
        picture = " " if image is None else f"{fence}<global-img>{'<image>' * len(image)}{fence}"
        return self.markers(f"<|im_start|>User:{picture}")

    def forward(
        self, tokens: Tensor, positions: Tensor, visible: Tensor, image: Tensor | None = None, cache: Any = None
    ) -> Tensor:
        return self._decode(self._embed(tokens, image), positions[None], visible, cache)


class _Sight(nn.Module):
    def __init__(self, model: PreTrainedModel) -> None:
        super().__init__()
        self.tower, self.connector = model.model.vision_model, model.model.connector

    def forward(self, patches: Tensor) -> Tensor:
        return self.connector(self.tower.post_layernorm(self.tower.encoder(patches).last_hidden_state))[0]

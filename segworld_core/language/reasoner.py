"""The two language stages, over one working cache."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import torch
from torch import Tensor

from ..chain import WHOLE, Chain, Context
from .cache import Prefix, WorkingCache
from .conversation import Conversation
from .cursor import Cursor
from .drafts import Budget, Drafts, Phrases
from .grammar import Grammar
from .request import Request
from .tree import Padding

CAPACITY = 3072  # tokens besides the image: prompts, a full context, and the longest intent if each byte is a token
ORDINARY_CONTEXT, ORDINARY_INTENT = 700, 32  # tokens


class DecodingSettings(NamedTuple):
    context: Budget
    chain: Budget
    padding: Padding


DECODING = {  # a pass costs as much as thirty more tokens on a CPU, and as several hundred on a GPU
    "cpu": DecodingSettings(Budget(24, 0.09), Budget(40, 0.06), Padding()),
    "cuda": DecodingSettings(Budget(56, 0.02), Budget(96, 0.01), Padding(64, 512)),
}


class Reasoner:
    """Drafts depend on a call's own inputs alone, so that earlier calls cannot change its rounding."""

    def __init__(self, conversation: Conversation, contexts: Sequence[Context], chains: Sequence[Chain]) -> None:
        """`contexts` and `chains` are examples to draft from."""
        self.backbone, self.conversation, self.grammar = conversation.backbone, conversation, Grammar(conversation)
        self.decoding = DECODING[self.backbone.model.device.type]
        self.cache = WorkingCache(self.backbone, self.backbone.image_tokens + CAPACITY, self.decoding.padding)
        answers = ([*conversation.lines(chain.levels()), conversation.seg] for chain in chains)
        self._chains = Phrases(answers, conversation.newline)
        self._contexts = Phrases(map(conversation.context_lines, contexts), conversation.newline)

    def describe(
        self,
        image: Tensor,
        sightings: Sequence[str],
        context: Context | None,
        previous: Context | None,
        check_cancelled: Callable[[], None],
    ) -> tuple[Context, Prefix | None]:
        """Stage 0: a context, unless one is given, and the conversation up to an intent that no reader takes."""
        opening = self.conversation.observe_turn(image, sightings)
        cursor = Cursor(self.backbone, self.cache, image, check_cancelled)
        if context is None:
            listed = tuple(sightings) if self.conversation.architecture.namer else None
            expected = self.conversation.context_lines(previous or Context(objects=tuple(sightings)))[:CAPACITY]
            cursor.drafter = Drafts(self._contexts, self.decoding.context, len(opening), expected=expected)
            cursor.append(opening)
            context = self.grammar.write_context(cursor, listed)
        if self.conversation.architecture.reader:
            return context, None
        # Kept as the context's own text form, even if the model stammered on the way to it.
        written = self.conversation.context_lines(context)
        return context, cursor.keep(opening + written + self.conversation.after_context)

    def reason(
        self,
        prefix: Prefix,
        intent: str,
        on_level: Callable[[str, str], None] | None,
        check_cancelled: Callable[[], None],
    ) -> Request | None:
        """Stage 1. None when the words call for no object."""
        turn = self.conversation.intent_turn(intent)
        asked = self.backbone.encode(f" {intent.lower()}")  # spelt as a chain would spell them
        drafts = Drafts(self._chains, self.decoding.chain, len(prefix.tokens) + len(turn), asked=asked)
        cursor = Cursor(self.backbone, self.cache, prefix, check_cancelled, drafts)
        cursor.append(turn)
        writes_chain = self.conversation.architecture.writes_chain
        written = self.grammar.write_chain(cursor, on_level) if writes_chain else (Chain(), 1.0)
        if written is None:
            return None
        chain, certainty = written
        return Request(chain, certainty, *self._conclude(cursor, prefix, chain, check_cancelled))

    def follow(self, prefix: Prefix, request: Request) -> Request:
        """A given chain with its `[SEG]` state, as if the model had written it."""
        chain, conversation = replace(request.chain, part=request.chain.part or WHOLE), self.conversation
        target = chain.object if chain.part == WHOLE else f"{chain.part} of the {chain.object}"
        cursor = Cursor(self.backbone, self.cache, prefix, lambda: None)
        cursor.append(conversation.intent_turn(f"Where is the {target} in this image?"))
        cursor.append(conversation.lines(chain.levels()) if conversation.architecture.writes_chain else [])
        seg_logit, seg_state = self._conclude(cursor, prefix, chain, lambda: None)
        return replace(request, chain=chain, seg_logit=seg_logit, seg_state=seg_state)

    def warm_up(self) -> None:
        """Run a pass of each padded shape that an ordinary intent takes, on a frame of any size."""
        cache, filler, padding = self.cache, self.conversation.newline, self.decoding.padding
        longest = len(self.conversation.intent_turn("")) + ORDINARY_INTENT + self.decoding.chain.tokens
        lengths = range(1, longest + 1, padding.tokens) if padding.tokens > 1 else (1, longest)
        reach = self.backbone.image_tokens + ORDINARY_CONTEXT if padding.window > 1 else 1
        for cached in range(0, reach, padding.window):
            prefix = Prefix((filler,) * cached, torch.zeros_like(cache.buffer[..., :cached, :]), 0, 0)
            for length in lengths:
                cursor = Cursor(self.backbone, cache, prefix, lambda: None)
                cursor.append([filler] * length)
                cursor.read()

    def _conclude(
        self, cursor: Cursor, prefix: Prefix, chain: Chain, check_cancelled: Callable[[], None]
    ) -> tuple[float, Tensor]:
        """The log-odds that the chain's object is in view, and the D state of `[SEG]`."""
        logits = cursor.read()[1]
        cursor.append([self.conversation.seg])
        return float(logits[self.conversation.seg] - logits[self.conversation.nothing]), cursor.read()[0]

"""Greedy decoding under the chain's grammar: labels are forced, fields are capped, and markup is never chosen."""

import math
from collections.abc import Callable

import torch
from torch import Tensor

from ..chain import CHAIN_LEVELS, CONTEXT_LEVELS, SEPARATOR, Chain, Context, one_line
from ..errors import SegWorldError
from .conversation import Conversation
from .cursor import Cursor

TOKEN_CAPS = {"scene": 20, "objects": 48, "relations": 24, "events": 28} | dict.fromkeys(CHAIN_LEVELS, 8)
MAY_BE_EMPTY = (*CONTEXT_LEVELS[1:], "object")
TARGET_LEVELS = ("object", "part")  # the levels that decide which pixels are meant


class Grammar:
    def __init__(self, conversation: Conversation) -> None:
        self.conversation, self.backbone = conversation, conversation.backbone
        tokenizer, model = self.backbone.tokenizer, self.backbone.model
        self._banned = torch.zeros(self.backbone.text_config.vocab_size, dtype=torch.bool, device=model.device)
        self._banned[list(tokenizer.added_tokens_decoder)] = True
        self._banned[len(tokenizer) :] = True
        self._endings = torch.tensor([conversation.newline, *conversation.enders], device=model.device)

    def write_context(self, cursor: Cursor, objects: tuple[str, ...] | None) -> Context:
        """Given `objects`, that level is forced, and the later ones go on from it."""
        levels = Context(objects=objects or ()).levels()
        for level in self.conversation.context_levels(Context()):
            if level == "objects" and objects is not None:
                cursor.append(self.conversation.lines({level: levels[level]}))
            else:
                levels[level] = self._write_level(cursor, level)[0]
        return Context.from_levels(levels)

    def write_chain(self, cursor: Cursor, on_level: Callable[[str, str], None] | None) -> tuple[Chain, float] | None:
        """The chain and its certainty. None when the words call for no object."""
        texts, certainty = {}, 1.0
        for level in CHAIN_LEVELS:
            text, probability = self._write_level(cursor, level)
            texts[level] = self.conversation.tidy(text)
            if not texts["object"]:
                return None
            if on_level:
                on_level(level, texts[level])
            certainty *= probability if level in TARGET_LEVELS else 1.0
        return Chain(**texts), certainty

    def _write_level(self, cursor: Cursor, level: str) -> tuple[str, float]:
        """One line's text and its probability."""
        cursor.append(self.conversation.labels[level])
        is_list = level in CONTEXT_LEVELS[1:]
        cap = TOKEN_CAPS[level] * (self.conversation.architecture.context_length if level in CONTEXT_LEVELS else 1)
        tokens: list[int] = []
        text, probability = "", 1.0
        while len(tokens) < cap and not (is_list and _repeats(text)):
            token, chance = self._choose(cursor.read()[1], may_end=bool(tokens) or level in MAY_BE_EMPTY)
            probability *= chance
            if "\n" in self.backbone.decode([token]):
                break
            tokens.append(token)
            cursor.append([token])
            text = self.backbone.decode(tokens)
        else:
            if is_list:  # cut off, perhaps in the middle of an item
                text = text.rpartition(SEPARATOR)[0]
        cursor.append([self.conversation.newline])
        return one_line(text), probability

    def _choose(self, logits: Tensor, may_end: bool) -> tuple[int, float]:
        ending = logits[self._endings].logsumexp(dim=0)
        logits = logits.masked_fill(self._banned, -math.inf)
        logits[self.conversation.newline] = ending if may_end else -math.inf
        chance, token = torch.stack(logits.softmax(dim=0).max(dim=0)).tolist()  # one wait for the device
        if math.isnan(chance):
            raise SegWorldError("the language model produced NaN; its weights or precision are at fault")
        return int(token), chance


def _repeats(text: str) -> bool:
    finished = [item.strip() for item in text.split(SEPARATOR)[:-1]]
    return len(set(finished)) < len(finished)

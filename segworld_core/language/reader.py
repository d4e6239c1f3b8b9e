"""Reads a sentence in one pass of a sentence encoder: whether it asks for anything, for what, and for which one.

Names are copied from the sentence by tagging its words, so one can never be swapped for a name from training.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import torch
from peft import LoraConfig
from torch import Tensor, nn
from torch.nn.functional import gelu, normalize
from transformers import BatchEncoding, PreTrainedModel, PreTrainedTokenizerBase

from ..chain import ACTIONS, WHOLE, Chain
from ..config import ModelConfig
from .adapter import inject
from .request import KINDS, NOUNS, RELATIONS, TAGS, Option, Qualifier, Request

WIDTH = 256
KEPT_SHARE = 1 / 3  # of the encoder's layers, from the bottom, that training leaves alone
SHARPNESS, SERVES_BIAS = 24.0, -10.0  # from a cosine to a logit
MIN_OPTION_LOGIT = -3.0
MIN_NAMED = 0.2  # the belief from which a sentence may still name its thing
MIN_ONLY_FINDS = 0.99  # the belief from which a sentence asks only to find its thing
NOUN_BOOST = 4.0  # logits against "no tag", where a sentence names a thing but no word was tagged as one


class Encoded(NamedTuple):
    states: Tensor  # B×T×D
    sentences: Tensor  # B×D


class Levels(NamedTuple):
    """Logits of a chain's other levels, for K pairs of a sentence and an object."""

    actions: Tensor
    parts: Tensor
    affordances: Tensor


class _Adjustment(nn.Module):
    """Starts as the identity, so that the encoder's own sense of what is related is kept."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.down, self.up = nn.Linear(size, WIDTH), nn.Linear(WIDTH, size, bias=False)
        nn.init.zeros_(self.up.weight)

    def forward(self, vectors: Tensor) -> Tensor:
        return normalize(vectors + self.up(gelu(self.down(vectors))).float(), dim=-1)


class Reader(nn.Module):
    def __init__(self, encoder: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, config: ModelConfig) -> None:
        super().__init__()
        self.encoder, self.tokenizer, self.config = encoder.requires_grad_(False), tokenizer, config
        rank, size = config.architecture.reader_rank, encoder.config.hidden_size
        adapted = set(encoder.encoder.layer.modules()) - set(self._kept_blocks().modules())
        layers = [name for name, layer in encoder.named_modules() if type(layer) is nn.Linear and layer in adapted]
        inject(LoraConfig(r=rank, lora_alpha=rank, target_modules=layers), encoder)
        self.kinds, self.tags = nn.Linear(size, len(KINDS)), nn.Linear(size, len(TAGS))
        self.wishes, self.things = _Adjustment(size), _Adjustment(size)
        self.pairs = nn.Sequential(nn.Linear(2 * size, 2 * WIDTH), nn.GELU())
        self.actions = nn.Linear(2 * WIDTH, len(ACTIONS))
        # Labels are scored by their embeddings, so fine-tuning can add some without reshaping a weight.
        self.to_part, self.to_affordance = (nn.Linear(2 * WIDTH, WIDTH) for _ in range(2))
        self.labels = nn.Linear(size, WIDTH)
        things = [", ".join(entry.names + entry.kinds) for entry in config.catalogue]
        self.phrases = [*things, *config.implied_parts, *config.affordances]
        self.embeddings: Tensor
        self.register_buffer("embeddings", torch.empty(len(self.phrases), size), persistent=False)

    def train(self, mode: bool = True) -> "Reader":
        super().train(mode)
        self._kept_blocks().eval()  # their dropout would cost time and teach nothing
        return self

    def _kept_blocks(self) -> nn.ModuleList:
        blocks = self.encoder.encoder.layer
        return blocks[: int(KEPT_SHARE * len(blocks))]

    def embed_phrases(self) -> None:
        """Before any adapter weights are loaded, so that a phrase's embedding never depends on training."""
        for start in range(0, len(self.phrases), 32):
            self.embeddings[start : start + 32] = self.encode(self.tokenize(self.phrases[start : start + 32])).sentences

    def _embedded(self) -> Sequence[Tensor]:
        config = self.config
        return self.embeddings.split([len(config.catalogue), len(config.implied_parts), len(config.affordances)])

    def tokenize(self, sentences: Sequence[str]) -> BatchEncoding:
        return self.tokenizer(list(sentences), padding=True, truncation=True, split_special_tokens=True)

    def encode(self, tokens: BatchEncoding) -> Encoded:
        ids, mask = (torch.tensor(tokens[key], device=self.encoder.device) for key in ("input_ids", "attention_mask"))
        states = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state.float()
        return Encoded(_unit_variance(states), _unit_variance((states * mask[..., None]).sum(dim=1)))

    def entry_states(self) -> Tensor:
        """V×D, one for each entry of the catalogue."""
        return _unit_variance(self.things(self._embedded()[0]))

    def serves(self, sentences: Tensor, entries: Tensor) -> Tensor:
        """B×V logits that each entry would serve each wish."""
        return SHARPNESS * self.wishes(sentences) @ normalize(entries, dim=1).T + SERVES_BIAS

    def levels(self, sentences: Tensor, objects: Tensor) -> Levels:
        """Of K×D sentences, each with the D state of its object."""
        pairs, (_, parts, affordances) = self.pairs(torch.cat([sentences, objects], dim=1)), self._embedded()
        return Levels(
            self.actions(pairs),
            self.to_part(pairs) @ self.labels(parts - parts.mean(dim=0)).T / WIDTH**0.5,
            self.to_affordance(pairs) @ self.labels(affordances - affordances.mean(dim=0)).T / WIDTH**0.5,
        )

    def read(self, sentence: str) -> Request | None:
        """None when the words ask for nothing."""
        tokens = self.tokenize([sentence])
        (states,), summary = self.encode(tokens)
        beliefs = dict(zip(KINDS, self.kinds(summary)[0].softmax(dim=0).tolist(), strict=True))
        if beliefs["none"] > 0.5:
            return None
        tags = self.tags(states)
        if beliefs["named"] > MIN_NAMED and self.serves(summary, self.entry_states()).max() < 0:
            beliefs["wish"] = 0  # as a wish, nothing at all would serve it
        if beliefs["named"] > beliefs["wish"] and not _has_noun(_spans(sentence, tokens, tags)):
            tags[:, 0] -= NOUN_BOOST
        spans = _spans(sentence, tokens, tags)
        noun = next((span for span in spans if span.tag in ("object", "any")), None)
        part = next((span.text for span in spans if span.tag == "part"), "")
        qualifiers, options = _qualifiers(spans), []
        if noun and beliefs["named"] > beliefs["wish"]:
            (chain,) = self._chains(summary, states[noun.tokens].mean(dim=0, keepdim=True), [noun.text], part)
        elif noun and not part and self._is_best_for(summary, noun.text) and self._only_finds(sentence, tokens, noun):
            chain = Chain(noun.text, "find", WHOLE, "find")
        elif beliefs["reply"] > max(beliefs["wish"], beliefs["named"]):
            chain = Chain(part=part)
        elif part and beliefs["named"] > beliefs["wish"]:  # "the handle": a part of nothing is a thing of its own
            (chain,), part = self._chains(summary, summary, [part], ""), ""
        else:
            options, noun = self._options(summary, part), None
            chain = options[0].chain
        return Request(
            chain,
            certainty=1 - beliefs["none"],
            options=tuple(options),
            qualifiers=qualifiers,
            names_part=bool(part),
            wants_one=bool(noun and noun.tag == "object"),
        )

    def _is_best_for(self, wish: Tensor, name: str) -> bool:
        return name.endswith(self.config.catalogue[int(self.serves(wish, self.entry_states()).argmax())].names)

    def _only_finds(self, sentence: str, tokens: BatchEncoding, noun: "_Span") -> bool:
        """Whether the words around a name only ask where a thing is. With the name, they may sound like a wish."""
        first, last = (tokens.word_to_chars(tokens.token_to_word(noun.tokens[end])) for end in (0, -1))
        (states,), summary = self.encode(self.tokenize([f"{sentence[: first.start]}thing{sentence[last.end :]}"]))
        actions, parts, _ = self.levels(summary, states[noun.tokens[:1]])
        is_whole = self.config.implied_parts[int(parts.argmax())] == WHOLE
        return is_whole and bool(actions[0].softmax(dim=0)[ACTIONS.index("find")] > MIN_ONLY_FINDS)

    def _options(self, summary: Tensor, part: str) -> list[Option]:
        """Every entry that might serve a wish, and always the best one."""
        entries = self.entry_states()
        logits, order = self.serves(summary, entries)[0].sort(descending=True)
        chosen = order[: max(1, int((logits > MIN_OPTION_LOGIT).sum()))].tolist()
        chains = self._chains(summary, entries[chosen], [self.config.catalogue[index].name for index in chosen], part)
        return [Option(*option) for option in zip(chosen, chains, logits.tolist(), strict=False)]

    def _chains(self, summary: Tensor, objects: Tensor, names: Sequence[str], named_part: str) -> list[Chain]:
        best = (logits.argmax(dim=1).tolist() for logits in self.levels(summary.expand_as(objects), objects))
        parts, affordances = self.config.implied_parts, self.config.affordances
        return [
            Chain(name, ACTIONS[action], named_part or parts[part], affordances[affordance])
            for name, action, part, affordance in zip(names, *best, strict=True)
        ]


class _Span(NamedTuple):
    tag: str
    text: str
    tokens: list[int]


def first_tokens(tokens: BatchEncoding, row: int) -> dict[int, int]:
    """The first token of each word of a sentence, which carries the word's tag."""
    return {word: tokens.word_to_tokens(row, word).start for word in tokens.word_ids(row) if word is not None}


def _spans(sentence: str, tokens: BatchEncoding, logits: Tensor) -> list[_Span]:
    """Runs of words with one tag."""
    firsts, tags, spans = first_tokens(tokens, 0), logits.argmax(dim=1).tolist(), []
    for tag, run in groupby(firsts, lambda word: TAGS[tags[firsts[word]]]):
        words = list(run)
        text = sentence[tokens.word_to_chars(words[0]).start : tokens.word_to_chars(words[-1]).end]
        spans += [_Span(tag, text.lower(), [firsts[word] for word in words])] if tag else []
    return spans


def _has_noun(spans: Sequence[_Span]) -> bool:
    return any(span.tag in ("object", "any", "part") for span in spans)


def _qualifiers(spans: Sequence[_Span]) -> tuple[Qualifier, ...]:
    """Each anchor goes with the relation before it. One with no relation cannot be judged."""
    qualifiers: list[Qualifier] = []
    for tag, text, _ in spans:
        last = qualifiers[-1] if qualifiers else None
        if tag not in NOUNS:
            qualifiers.append(Qualifier(tag, text))
        elif tag == "anchor" and last and last.tag in RELATIONS:
            qualifiers[-1] = Qualifier(last.tag, last.text, (*last.anchors, text))
        elif tag == "anchor":
            qualifiers.append(Qualifier("unknown", text))
    return tuple(qualifiers)


def _unit_variance(vectors: Tensor) -> Tensor:
    return normalize(vectors, dim=-1) * vectors.shape[-1] ** 0.5

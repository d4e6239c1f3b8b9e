"""Scores the reader on a batch of sentences."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from ..chain import ACTIONS, Chain
from ..data.sentences import MARK
from ..language.reader import Reader, first_tokens
from ..language.request import KINDS, TAGS
from .sentences import Sentence

CHUNK = 16  # sentences of like length in one pass, which wastes little on padding
UNTAUGHT = -100  # a target that `cross_entropy` passes over
RANK_DECAY = 0.55  # of the preference for each later choice of a wish
CHAINS_A_WISH = 3


def unmark(marked: str) -> tuple[str, list[int]]:
    """The plain text, and each character's tag."""
    text, tags = "", []
    pieces = MARK.split(marked)
    for plain, words, tag in zip(pieces[::3], [*pieces[1::3], ""], [*pieces[2::3], ""], strict=True):
        text += plain + words
        tags += [0] * len(plain) + [TAGS.index(tag)] * len(words)
    return text, tags


def reader_loss(reader: Reader, sentences: Sequence[Sentence], rng: Random) -> Tensor:
    ordered, entries = sorted(sentences, key=lambda s: len(unmark(s.marked)[0])), reader.entry_states()
    chunks = (ordered[start : start + CHUNK] for start in range(0, len(ordered), CHUNK))
    return torch.stack([_summed_loss(reader, chunk, entries, rng) for chunk in chunks]).sum() / len(ordered)


def _summed_loss(reader: Reader, sentences: Sequence[Sentence], entries: Tensor, rng: Random) -> Tensor:
    texts, character_tags = zip(*(unmark(sentence.marked) for sentence in sentences), strict=True)
    tokens = reader.tokenize(texts)
    states, summaries = reader.encode(tokens)
    tags = torch.full(states.shape[:2], UNTAUGHT)
    pairs: list[tuple[Tensor, Tensor, Chain]] = []  # a sentence's state, an object's, and their chain
    loss = _classified(reader.kinds(summaries), [sentence.kind for sentence in sentences], KINDS)
    serves = reader.serves(summaries, entries).float()
    for row, sentence in enumerate(sentences):
        for word, token in first_tokens(tokens, row).items() if sentence.kind != "none" else ():
            tags[row, token] = character_tags[row][tokens.word_to_chars(row, word).start]
        noun = (tags[row] == TAGS.index("object")) | (tags[row] == TAGS.index("any"))
        if sentence.kind == "named" and noun.any():
            pairs.append((summaries[row], states[row, noun].mean(dim=0), sentence.chain))
        if sentence.kind == "wish":
            loss = loss + _wish_loss(serves[row], sentence)
            later = rng.sample(sentence.serves[1:], max(0, min(CHAINS_A_WISH, len(sentence.serves)) - 1))
            pairs += [(summaries[row], entries[entry], chain) for entry, _, chain in (*sentence.serves[:1], *later)]
    tag_logits = _nouns_excused(reader.tags(states).float(), [s.kind == "wish" for s in sentences]).flatten(0, 1)
    loss = loss + 0.5 * cross_entropy(tag_logits, tags.flatten().to(states.device), reduction="sum")
    if pairs:
        asked, objects, chains = zip(*pairs, strict=True)
        levels, config = reader.levels(torch.stack(asked), torch.stack(objects)), reader.config
        loss = loss + 0.5 * _classified(levels.actions, [chain.action for chain in chains], ACTIONS)
        loss = loss + 0.7 * _classified(levels.parts, [chain.part for chain in chains], config.implied_parts)
        loss = loss + 0.1 * _classified(levels.affordances, [chain.affordance for chain in chains], config.affordances)
    return loss


def _nouns_excused(logits: Tensor, rows: Sequence[bool]) -> Tensor:
    """B×T×tags. A wish's nouns are unmarked, so in these rows a noun's tag counts as no tag rather than as an error."""
    nouns = [TAGS.index("object"), TAGS.index("any")]
    merged = logits.index_fill(2, torch.tensor(nouns, device=logits.device), -torch.inf)
    merged[..., 0] = logits[..., [0, *nouns]].logsumexp(dim=2)
    return merged.where(torch.tensor(rows, device=logits.device)[:, None, None], logits)


def _wish_loss(logits: Tensor, wish: Sentence) -> Tensor:
    """Whether each entry would do, and how they rank among themselves."""
    preference = torch.zeros_like(logits)
    for entry, rank, _ in wish.serves:
        preference[entry] = RANK_DECAY**rank
    would_do = binary_cross_entropy_with_logits(logits, (preference > 0).float(), reduction="sum")
    ranking = cross_entropy(logits, preference / preference.sum().clamp(min=1e-9))
    return would_do / (3 + len(wish.serves)) + ranking


def _classified(logits: Tensor, labels: Sequence[str], choices: Sequence[str]) -> Tensor:
    targets = [choices.index(label) if label in choices else UNTAUGHT for label in labels]
    return cross_entropy(logits.float(), torch.tensor(targets, device=logits.device), reduction="sum")

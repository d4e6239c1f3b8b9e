"""Judges an object's colour, material or look, by which description fits its crop best."""

import torch

from .candidate import Candidate
from .recogniser import Recogniser

RIVALS = {  # what a word of each tag is weighed against; the word itself may be any
    "colour": ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "grey"),
    "material": ("wooden", "metal", "plastic", "glass", "ceramic", "paper", "fabric", "leather"),
}


def _logits(recogniser: Recogniser, candidate: Candidate, phrases: list[str]) -> torch.Tensor:
    assert candidate.look is not None
    return recogniser.namer.logits(candidate.look[None], torch.stack([recogniser.embed(p) for p in phrases]))[0]


def probability(recogniser: Recogniser, candidate: Candidate, tag: str, word: str) -> float | None:
    """That the candidate is `word`. None if that cannot be judged."""
    if candidate.look is None:
        return None
    name = candidate.chain.object
    if tag not in RIVALS:
        described, plain = _logits(recogniser, candidate, [f"{word} {name}", name])
        return float((described - plain).sigmoid()) if abs(described - plain) >= recogniser.rules.look_margin else None
    asked = recogniser.embed(f"{word} {name}")
    phrases = [f"{rival} {name}" for rival in RIVALS[tag]]
    # The word takes the place of its nearest rival, or "navy" would have to beat "blue".
    nearest = max(phrases, key=lambda phrase: float(recogniser.embed(phrase) @ asked))
    return float(
        _logits(recogniser, candidate, [f"{word} {name}", *(p for p in phrases if p != nearest)]).softmax(0)[0]
    )


def colour_of(recogniser: Recogniser, candidate: Candidate) -> str:
    """Empty unless one colour is clear."""
    if candidate.look is None:
        return ""
    colours = RIVALS["colour"]
    share, best = _logits(recogniser, candidate, [f"{c} {candidate.chain.object}" for c in colours]).softmax(0).max(0)
    return colours[best] if share > 0.5 else ""

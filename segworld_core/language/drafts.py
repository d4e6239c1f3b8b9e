"""Guesses at what the model will write next. A wrong guess costs time, never accuracy."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

LONGEST_MATCH = 24
DECAY = 0.93  # how much less likely a guess is with each further token


def _as_text(tokens: Sequence[int]) -> str:
    """One character a token, so that `str.find` does the searching."""
    return "".join(map(chr, tokens))


class Drafts:
    """Proposes whatever followed the latest tokens in weighted example texts."""

    def __init__(self, examples: Iterable[tuple[Sequence[int], float]], budget: int) -> None:
        self.examples = [(_as_text(tokens), weight) for tokens, weight in examples]
        self.budget = budget

    def __call__(self, tokens: Sequence[int]) -> list[list[int]]:
        """The likeliest continuations, which as a tree hold at most `budget` tokens."""
        recent = _as_text(tokens[-LONGEST_MATCH:])
        odds: dict[str, float] = defaultdict(float)
        while recent and not odds:
            for text, weight in self.examples:
                following = text.partition(recent)[2]
                for length in range(1, min(len(following), self.budget) + 1):
                    odds[following[:length]] += weight * DECAY**length
            recent = recent[1:]
        return [list(map(ord, guess)) for guess in sorted(odds, key=odds.__getitem__, reverse=True)[: self.budget]]

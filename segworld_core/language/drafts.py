"""Guesses at what the model will write next. A wrong guess costs time, never accuracy."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

SPANS = (12, 6, 3, 2, 1, 0)  # how many of the latest tokens a guess may rest on, most telling first
COMMONEST = 4  # followers of a span that count even if the conversation has not mentioned them
MENTIONED, ASKED = 8.0, 30.0  # how much likelier a token is for having been in the conversation, or in the intent
STRAYING = 0.85  # the chance of leaving an expected text, which shrinks by this factor with each token that follows it
END = -1  # follows the last token of an example

Tokens = tuple[int, ...]


class Budget(NamedTuple):
    tokens: int  # the most that a pass drafts
    least_odds: float  # a token that is less likely to be accepted is not worth its time


class Followers(NamedTuple):
    counts: Counter[int]
    total: int
    commonest: frozenset[int]


class Phrases:
    """Which tokens followed each span of some example texts, line by line."""

    def __init__(self, examples: Iterable[Sequence[int]], newline: int) -> None:
        self.newline = newline
        self._counts: dict[Tokens, dict[int, int]] = defaultdict(dict)
        for example in map(tuple, examples):
            for index, token in enumerate((*example, END)):
                for key in self.keys(example[:index]):
                    counts = self._counts[key]
                    counts[token] = counts.get(token, 0) + 1
        self._ranked: dict[Tokens, Followers] = {}  # few spans are ever asked for

    def followers(self, key: Tokens) -> Followers | None:
        if key in self._counts and key not in self._ranked:
            counts = Counter(self._counts[key])
            self._ranked[key] = Followers(counts, counts.total(), frozenset(dict(counts.most_common(COMMONEST))))
        return self._ranked.get(key)

    def keys(self, written: Tokens) -> Iterable[Tokens]:
        """The line's number with each span that ends `written`, longest first."""
        line = written.count(self.newline)
        return dict.fromkeys((line, *written[max(len(written) - span, 0) :]) for span in SPANS)


class Drafts:
    """Continues one answer from training's phrases, an expected text, and what the conversation has said."""

    def __init__(
        self, phrases: Phrases, budget: Budget, start: int, asked: Sequence[int] = (), expected: Sequence[int] = ()
    ) -> None:
        """The answer starts at token `start` of the conversation, and replies to the tokens `asked`."""
        self.phrases, self.budget, self.start, self.asked = phrases, budget, start, asked
        self.expected = Phrases([expected], phrases.newline)

    def __call__(self, tokens: Sequence[int]) -> list[Tokens]:
        """The likeliest continuations of a conversation. Each is an earlier one and one token more."""
        written = tuple(tokens[self.start :])
        favour = dict.fromkeys(tokens, MENTIONED) | dict.fromkeys(self.asked, ASKED)
        frontier: list[tuple[float, Tokens]] = [(-1.0, ())]
        guesses: list[Tokens] = []
        while frontier and len(guesses) <= self.budget.tokens:
            doubt, guess = heapq.heappop(frontier)
            guesses.append(guess)
            following = self._next(written + guess, favour)
            if following.pop(END, 0.0) > 0.5:
                continue
            for token, odds in following.items():
                if -doubt * odds > self.budget.least_odds:
                    heapq.heappush(frontier, (doubt * odds, (*guess, token)))
        return guesses[1:]

    def _next(self, written: Tokens, favour: dict[int, float]) -> dict[int, float]:
        """Each source takes a share of the odds that those before it left: Witten-Bell smoothing, for the phrases."""
        odds: dict[int, float] = defaultdict(float)
        left = 1.0

        def share_out(share: float, weights: dict[int, float], total: float) -> None:
            nonlocal left
            for token, weight in weights.items():
                odds[token] += left * share * weight / total
            left *= 1 - share

        for key in self.phrases.keys(written):
            span = len(key) - 1
            if left <= self.budget.least_odds:
                break
            if span and (known := self.expected.followers(key)):
                share_out(1 - STRAYING**span, dict(known.counts), known.total)
            if known := self.phrases.followers(key):
                counts, tokens = known.counts, known.commonest | (known.counts.keys() & favour.keys())
                weights = {token: counts[token] * favour.get(token, 1.0) for token in tokens}
                total = known.total + sum(weights[token] - counts[token] for token in tokens)
                share_out(known.total / (known.total + len(counts)), weights, total)
        return odds

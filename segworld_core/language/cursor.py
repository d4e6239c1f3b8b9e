"""A conversation being written, which runs the model as seldom as it can."""

from collections.abc import Callable, Sequence

from torch import Tensor

from ..errors import InputError
from .backbone import Backbone
from .cache import Prefix, WorkingCache
from .tree import ROOT, TokenTree

Drafter = Callable[[Sequence[int]], Sequence[Sequence[int]]]  # a conversation to guesses at how it goes on


class Cursor:
    """Append tokens, and read the model's state after them.

    Appending is free. Reading runs one pass over all that is unread, with a tree of drafts behind it. While later
    tokens follow a draft, their states are already known, so the caller sees plain one-token-at-a-time decoding.
    """

    def __init__(
        self,
        backbone: Backbone,
        cache: WorkingCache,
        start: Prefix | Tensor,
        check_cancelled: Callable[[], None],
        drafter: Drafter = lambda tokens: (),
    ) -> None:
        """`start` is a kept prefix, or the image of a new conversation. `check_cancelled` precedes each pass."""
        self.backbone, self.cache, self.check_cancelled, self.drafter = backbone, cache, check_cancelled, drafter
        if isinstance(start, Prefix):
            prefix, self._image, self._opening, self._shift = start, None, start.opening, start.shift
        else:
            prefix, self._image = None, start
            self._opening, self._shift = len(backbone.opening(start)), backbone.shift(start)
        cache.start(prefix)
        self.tokens = list(prefix.tokens) if prefix else []
        self._tree = TokenTree()  # of the last pass
        self._path: list[int] = []  # the nodes of it that `tokens` has followed

    def append(self, tokens: Sequence[int]) -> None:
        for token in tokens:
            if not self._unread() and (node := self._tree.child(self._node(), token)) is not None:
                self._path.append(node)
            self.tokens.append(token)

    def read(self) -> tuple[Tensor, Tensor]:
        """The D state of the last token, and the V logits of the next."""
        if self._unread():
            self._run_pass(self.drafter(self.tokens))
        row = self._node() - self._first_row
        return self._states[row], self._logits[row]

    def keep(self, tokens: list[int]) -> Prefix:
        """A prefix of exactly `tokens`, reusing as much of what was written as agrees with them."""
        self._settle()
        pairs = zip(self.tokens[: self.cache.length], tokens, strict=False)
        self.cache.length = next((i for i, (a, b) in enumerate(pairs) if a != b), min(self.cache.length, len(tokens)))
        self.tokens = list(tokens)
        if self._unread():
            self._run_pass([])
            self._settle()
        return Prefix(tuple(tokens), self.cache.snapshot(), self._opening, self._shift)

    def _node(self) -> int:
        return self._path[-1] if self._path else ROOT

    def _unread(self) -> list[int]:
        return self.tokens[self.cache.length + len(self._path) :]

    def _settle(self) -> None:
        self.cache.settle(self._path)
        self._tree, self._path = TokenTree(), []

    def _run_pass(self, drafts: Sequence[Sequence[int]]) -> None:
        self.check_cancelled()
        self._settle()
        last = self._tree.add(ROOT, self._unread())
        for draft in drafts:
            self._tree.add(last, draft)
        if (total := self.cache.length + len(self._tree.tokens)) > self.cache.capacity:
            raise InputError(f"the context and intent take {total} tokens; the limit is {self.cache.capacity}")
        tokens, positions, visible = self._tree.inputs(self.cache.length, self.cache.buffer.device, self.cache.padding)
        if self._image is None:
            positions = positions + self._shift
        states = self.backbone(tokens, positions, visible, image=self._image, cache=self.cache.view(visible))
        self._states = states[last : len(self._tree.tokens)]
        self._logits = self.backbone.logits(self._states)
        self._image, self._first_row, self._path = None, last, list(range(last + 1))

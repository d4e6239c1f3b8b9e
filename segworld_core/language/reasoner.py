"""The two language stages, over one working cache."""

from collections.abc import Callable, Sequence

from torch import Tensor

from ..chain import Chain, Context
from .cache import Prefix, WorkingCache
from .conversation import Conversation
from .cursor import Cursor
from .drafts import Drafts
from .grammar import Grammar, Reasoning

CAPACITY = 3072  # tokens besides the image: prompts, a full context, and the longest intent if each byte is a token
DRAFTS = {"cpu": (16, 36), "cuda": (64, 128)}  # tokens a pass for each stage; they are nearly free only on a GPU


class Reasoner:
    """Drafts depend on a call's own inputs alone, so that earlier calls cannot change its rounding."""

    def __init__(self, conversation: Conversation, chains: Sequence[Chain] = ()) -> None:
        backbone = conversation.backbone
        self.backbone, self.conversation = backbone, conversation
        self.grammar, self.cache = Grammar(self.conversation), WorkingCache(backbone, backbone.image_tokens + CAPACITY)
        self.context_drafts, self.chain_drafts = DRAFTS[backbone.model.device.type]
        self.chains = {chain: [*self.conversation.lines(chain.levels()), self.conversation.seg] for chain in chains}

    def describe(
        self, image: Tensor, sightings: Sequence[str], context: Context | None, checkpoint: Callable[[], None]
    ) -> tuple[Context, Prefix]:
        """Stage 0: a context, unless one is given, and the conversation up to where an intent would start."""
        opening = self.conversation.observe_turn(image, sightings)
        outline = self.conversation.lines(self.conversation.context_levels(Context(objects=tuple(sightings))))
        cursor = Cursor(self.backbone, self.cache, image, checkpoint, Drafts([(outline, 1)], self.context_drafts))
        if context is None:
            cursor.append(opening)
            context = self.grammar.write_context(cursor)
        # Kept as the context's own text form, even if the model stammered on the way to it.
        written = self.conversation.lines(self.conversation.context_levels(context))
        return context, cursor.keep(opening + written + self.conversation.after_context)

    def reason(
        self,
        prefix: Prefix,
        intent: str,
        in_view: Sequence[str],
        on_level: Callable[[str, str], None] | None,
        checkpoint: Callable[[], None],
    ) -> Reasoning | None:
        """Stage 1, with known chains as drafts: first those that are named, in view, or common."""
        words = intent.lower()

        def odds(rank: int, chain: Chain) -> float:
            return 20.0 ** ((chain.object in in_view) + (chain.object in words) + (chain.part in words)) / (rank + 5)

        examples = [(tokens, odds(rank, chain)) for rank, (chain, tokens) in enumerate(self.chains.items())]
        cursor = Cursor(self.backbone, self.cache, prefix, checkpoint, Drafts(examples, self.chain_drafts))
        cursor.append(self.conversation.intent_turn(intent))
        writes_chain = self.conversation.architecture.writes_chain
        written = self.grammar.write_chain(cursor, on_level) if writes_chain else (Chain(), 1.0)
        if written is None:
            return None
        chain, certainty = written
        return Reasoning(chain, certainty, *self._conclude(cursor, prefix, chain, checkpoint))

    def _conclude(
        self, cursor: Cursor, prefix: Prefix, chain: Chain, checkpoint: Callable[[], None]
    ) -> tuple[float, Tensor]:
        """The log-odds that the chain's object is in view, and the D state of `[SEG]`."""
        logits = cursor.read()[1]
        cursor.append([self.conversation.seg])
        return float(logits[self.conversation.seg] - logits[self.conversation.nothing]), cursor.read()[0]

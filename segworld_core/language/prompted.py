"""The chain for a Sa2VA that was never tuned on it: prompts explain each level, and two plain questions follow."""

from collections.abc import Callable, Sequence

from torch import Tensor

from ..chain import SEG, WHOLE, Chain, text_form
from ..config import Architecture
from .backbone import Backbone
from .cache import Prefix
from .conversation import Conversation
from .cursor import Cursor
from .reasoner import Reasoner

NONE = "none"
CONTEXT_HINTS = {
    "scene": "the setting, in one short sentence",
    "objects": "the visible objects, separated by commas",
    "relations": "a few short spatial or functional relations between them, separated by commas",
    "events": "a few short things that a person could do here, separated by commas",
}
CHAIN_HINTS = {
    "object": f"the one object that serves the request, visible if possible, or {NONE} if it calls for no object",
    "action": "what to do with that object, as one verb",
    "part": "the part of that object which the action uses, in one or two words",
    "affordance": "what that part affords, as one verb",
}
FORM = "Answer in exactly these lines:\n"


class PromptedConversation(Conversation):
    def __init__(self, backbone: Backbone, architecture: Architecture) -> None:
        super().__init__(backbone, architecture)
        self.enders = backbone.to_user[:1]  # it ends its last line by ending its turn

    def observe_prompt(self, sightings: Sequence[str]) -> str:
        hints = {level: hint for level, hint in CONTEXT_HINTS.items() if level in self.architecture.context_levels}
        return f"Describe this image. {FORM}{text_form(hints)}".rstrip()

    def intent_prompt(self, intent: str) -> str:
        return f'A person in this scene says: "{intent}"\n{FORM}{text_form(CHAIN_HINTS)}'.rstrip()

    def tidy(self, text: str) -> str:
        name = text.strip(' .*"').lower()
        return "" if name == NONE else name


class PromptedReasoner(Reasoner):
    """Each question follows the image alone. Sa2VA was trained so, and a stale context then cannot sway it."""

    def _conclude(
        self, cursor: Cursor, prefix: Prefix, chain: Chain, check_cancelled: Callable[[], None]
    ) -> tuple[float, Tensor]:
        backbone, picture = self.backbone, prefix.picture()

        def ask(question: str, answer: str = "") -> tuple[Tensor, Tensor]:
            turn = Cursor(backbone, self.cache, picture, check_cancelled)
            turn.append(backbone.encode(question) + backbone.to_model + backbone.markers(answer))
            return turn.read()

        # Sa2VA paints something for every [SEG], so it is first asked whether there is anything to paint.
        _, logits = ask(f"Is there any {chain.object} in this image? Answer Yes or No.")
        yes, no = (backbone.encode(word)[0] for word in ("Yes", "No"))
        target = f"{chain.part} of the {chain.object}" if chain.part not in ("", WHOLE) else chain.object
        state, _ = ask(f"Please segment the {target} in this image.", f"Sure, {SEG}")
        return float(logits[yes] - logits[no]), state

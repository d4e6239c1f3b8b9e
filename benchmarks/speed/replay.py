"""Makes a model write given words through the real serving code: every pass, draft and choice still runs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from torch import Tensor

from segworld_core import Chain, Context, SegWorld
from segworld_core.language.cursor import Cursor
from segworld_core.language.grammar import Grammar
from segworld_core.language.request import Request

from .setting import INTENTS, Setting


class Script(NamedTuple):
    """What a model writes about one frame."""

    context: Context
    chains: dict[str, Chain]  # by intent


CHAINS = (
    "cup grip handle grip",
    "cup grasp body grasp",
    "cup pour opening pour",
    "spoon hold handle hold",
    "cup pour opening pour",
    "cup grip handle grip",
    "spoon contain bowl contain",
    "knife cut blade cut",
)
RECORDED = Script(  # by compact, about the demo photo
    Context(
        "a steaming cup of coffee on a saucer",
        ("saucer", "spoon", "cup", "table"),
        ("cup on saucer", "spoon beside cup"),
        ("drink from cup", "scoop with spoon"),
    ),
    {intent: Chain(*words.split()) for intent, words in zip(INTENTS, CHAINS, strict=True)},
)


class Replay(Grammar):
    """Takes over a model's grammar. `script` may be changed between calls."""

    def __init__(self, model: SegWorld, script: Script) -> None:
        super().__init__(model.network.conversation)
        self.script = script
        self._chain: Mapping[str, str] = {}
        reasoner = model._reasoner
        reasoner.grammar, self._reason, reasoner.reason = self, reasoner.reason, self.reason

    def reason(self, prefix: Any, intent: str, *others: Callable[..., None]) -> Request | None:
        self._chain = self.script.chains[intent].levels()
        reasoning = self._reason(prefix, intent, *others)
        if reasoning and not self.conversation.architecture.detector:  # random weights would refuse half the time
            return replace(reasoning, seg_logit=abs(reasoning.seg_logit))
        return reasoning

    def _write_level(self, cursor: Cursor, level: str) -> tuple[str, float]:
        self._tokens = iter(self.conversation.value({**self.script.context.levels(), **self._chain}[level]))
        return super()._write_level(cursor, level)

    def _choose(self, logits: Tensor, may_end: bool) -> tuple[int, float]:
        return next(self._tokens), super()._choose(logits, may_end)[1]


def load(setting: Setting) -> SegWorld:
    model = SegWorld.load(setting.model, setting.device, quantize=setting.quantize, compile=setting.compile)
    if setting.replay:
        Replay(model, RECORDED)
    return model

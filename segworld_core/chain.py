"""The eight levels of the chain as values, and the one text form that training and serving share."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, fields

from .errors import InputError

MAX_INTENT_CHARACTERS = 500
SEG = "[SEG]"
NOTHING = "nothing here serves this"
SEPARATOR = ","
WHOLE = "whole"  # as a part: the object itself
ACTIONS = (
    *("find", "grasp", "use", "open", "close", "turn on", "turn off", "press"),
    *("push", "pull", "place", "pour", "cut", "clean", "sit", "lie"),
)
# The last four are InstructPart's, which a model with no reader writes.
GRASPING_ACTIONS = frozenset({"grasp", "open", "close", "pull", "hold", "grip", "pick up", "drag"})
GRIPS = frozenset({"handle", "handles", "knob", "grip", "body", "stem", "neck", "lid", "cap", "cork", "strap", "back"})


def one_line(text: str) -> str:
    """Collapse whitespace and drop what cannot be printed."""
    return " ".join("".join(c for c in text if c.isprintable() or c.isspace()).split())


def clean_intent(text: str) -> str:
    """The intent as the model reads it. Raises `InputError` if it is empty or too long."""
    if len(text) > MAX_INTENT_CHARACTERS:
        raise InputError(f"the intent has {len(text)} characters; the limit is {MAX_INTENT_CHARACTERS}")
    if not (intent := one_line(text)):
        raise InputError(f"the intent is empty; give 1 to {MAX_INTENT_CHARACTERS} characters")
    return intent


def label(level: str) -> str:
    return f"{level}:"


def text_form(levels: Mapping[str, str]) -> str:
    """One `level: value` line for each level."""
    return "".join(f"{label(level)} {value}".rstrip() + "\n" for level, value in levels.items())


def _items(texts: Iterable[str]) -> tuple[str, ...]:
    texts = [texts] if isinstance(texts, str) else texts  # or "cup" would be three objects
    items = (one_line(item) for text in texts for item in text.split(SEPARATOR))
    return tuple(dict.fromkeys(item for item in items if item))


@dataclass(frozen=True)
class Context:
    """Stage 0: what is in view, said before any instruction. Lists hold no repeats and no commas."""

    scene: str = ""
    objects: tuple[str, ...] = ()
    relations: tuple[str, ...] = ()
    events: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "scene", one_line(self.scene))
        for level in CONTEXT_LEVELS[1:]:
            object.__setattr__(self, level, _items(getattr(self, level)))

    @classmethod
    def from_levels(cls, levels: Mapping[str, str]) -> "Context":
        return cls(levels["scene"], *((levels[level],) for level in CONTEXT_LEVELS[1:]))

    def levels(self) -> dict[str, str]:
        lists = {level: f"{SEPARATOR} ".join(getattr(self, level)) for level in CONTEXT_LEVELS[1:]}
        return {"scene": self.scene} | lists

    def __str__(self) -> str:
        return text_form(self.levels()).rstrip()


@dataclass(frozen=True)
class Chain:
    """Stage 1: what would serve an intent. Every field is empty when the words ask for no object."""

    object: str = ""
    action: str = ""
    part: str = ""
    affordance: str = ""

    def levels(self) -> dict[str, str]:
        """The levels that are written out: a chain with no object stops there."""
        return dict(zip(CHAIN_LEVELS, astuple(self), strict=True)) if self.object else {"object": ""}

    def __str__(self) -> str:
        return text_form(self.levels()).rstrip()


def clean_chain(chain: Chain) -> Chain:
    """A planner's chain as the model reads it. Raises `InputError` for an action that is not in ACTIONS."""
    name, action, part, affordance = (one_line(level.replace("_", " ")).lower() for level in astuple(chain))
    if (length := len(name + action + part + affordance)) > MAX_INTENT_CHARACTERS:
        raise InputError(f"the chain has {length} characters; the limit is {MAX_INTENT_CHARACTERS}")
    if action and action not in (*ACTIONS, *GRASPING_ACTIONS):
        raise InputError(f"unknown action {action!r}; use one of {', '.join(ACTIONS)}")
    return Chain(name, action or "find", part, affordance or action or "find")


CONTEXT_LEVELS = tuple(field.name for field in fields(Context))
CHAIN_LEVELS = tuple(field.name for field in fields(Chain))

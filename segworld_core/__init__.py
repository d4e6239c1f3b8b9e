"""SegWorld: from a camera frame and a person's intent to the mask of the part that serves it."""

from typing import TYPE_CHECKING, Any

from .chain import Chain, Context
from .errors import InputError, Interrupted, SegWorldError
from .result import Instance, Refusal, Result, SceneObject

if TYPE_CHECKING:
    from .model import Observation, SegWorld
    from .motion.tracker import Tracker

__all__ = [
    "Chain",
    "Context",
    "InputError",
    "Instance",
    "Interrupted",
    "Observation",
    "Refusal",
    "Result",
    "SceneObject",
    "SegWorld",
    "SegWorldError",
    "Tracker",
]


def __getattr__(name: str) -> Any:
    # torch and transformers take seconds to import, which clients and `segworld --help` should not pay.
    if name in ("Observation", "SegWorld"):
        from .loading.torch_build import check_torch_build

        check_torch_build()
        from . import model

        return getattr(model, name)
    if name == "Tracker":
        from .motion.tracker import Tracker

        return Tracker
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

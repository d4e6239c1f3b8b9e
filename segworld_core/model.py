"""The public model: observe a frame once, then ground any number of intents in it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from .answer import answer, refuse
from .chain import Chain, Context, clean_intent
from .config import DEFAULT_MODEL, ModelConfig, model_folder
from .designs import CompactNetwork, PaperNetwork, build_network
from .devices import pick_device, pick_dtype
from .errors import Interrupted
from .images import check_frame
from .language.cache import Prefix
from .language.grammar import Reasoning
from .language.prompted import PromptedReasoner
from .language.reasoner import Reasoner
from .network import Network
from .paper_answer import paint
from .pixels import to_tensor
from .result import Result

ShouldStop = Callable[[], bool] | None


@dataclass(frozen=True, eq=False)
class Observation:
    """A frame as the model has seen it. It never changes, and any number may be kept."""

    context: Context
    shape: tuple[int, int]  # the frame's height and width
    sightings: tuple[str, ...]  # what the detector saw in this frame, whichever frame the context describes
    features: Any = field(repr=False)  # what the network's mask head needs of it
    prefix: Prefix = field(repr=False)


class SegWorld:
    """Safe to share between threads, whose calls take turns."""

    def __init__(self, network: Network) -> None:
        network.freeze()
        self.network, self.device = network, network.device
        self.threshold = network.config.threshold  # answers of lower confidence are refused
        reasoner = Reasoner if network.config.tuned else PromptedReasoner
        self._reasoner = reasoner(network.conversation, network.config.chains)
        self._turn = threading.Lock()

    @classmethod
    def load(
        cls, model: str | Path = DEFAULT_MODEL, device: str = "auto", base_models: str | Path | None = None
    ) -> "SegWorld":
        """Load a preset or a trained folder. Base models come from the folder `base_models`, or else from their hub."""
        folder, processor = model_folder(model), pick_device(device)
        source = Path(base_models).expanduser() if base_models else None
        network = build_network(ModelConfig.read(folder), processor, pick_dtype(processor), source)
        network.load(folder)
        return cls(network)

    @torch.inference_mode()
    def observe(self, rgb: np.ndarray, context: Context | None = None, should_stop: ShouldStop = None) -> Observation:
        """Stage 0 on an H×W×3 uint8 frame. Given an earlier `context`, it encodes the frame and writes no text.

        `should_stop` is asked between model steps, and ends the call with `Interrupted`.
        """
        check_frame(rgb)
        checkpoint = _checkpoint(should_stop)
        with self._turn:
            frame = to_tensor(rgb, self.device)
            features = self.network.encode(frame, checkpoint)
            sightings = self.network.sightings(features)
            checkpoint()
            image = self.network.backbone.encode_image(frame)
            context, prefix = self._reasoner.describe(image, sightings, context, checkpoint)
        return Observation(context, rgb.shape[:2], sightings, features, prefix)

    @torch.inference_mode()
    def ground(
        self,
        observation: Observation,
        intent: str,
        on_level: Callable[[str, str], None] | None = None,
        should_stop: ShouldStop = None,
    ) -> Result:
        """Stage 1 and the mask. `on_level` gets each level's name and text as it is decided."""
        intent, checkpoint = clean_intent(intent), _checkpoint(should_stop)
        in_view = observation.sightings + observation.context.objects
        with self._turn:
            reasoning = self._reasoner.reason(observation.prefix, intent, in_view, on_level, checkpoint)
            checkpoint()
            result = self._outline(observation, reasoning) if reasoning else refuse(Chain(), observation.shape)
        return replace(result, calibrated=self.network.config.calibrated)

    def _outline(self, observation: Observation, reasoning: Reasoning) -> Result:
        if isinstance(self.network, PaperNetwork):
            return paint(self.network, observation.features, reasoning, observation.shape, self.threshold)
        assert isinstance(self.network, CompactNetwork)
        return answer(self.network, observation.features, reasoning, observation.shape, self.threshold)


def _checkpoint(should_stop: ShouldStop) -> Callable[[], None]:
    def check() -> None:
        if should_stop and should_stop():
            raise Interrupted

    return check

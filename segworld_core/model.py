"""The public model: observe a frame once, then ground any number of intents in it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import torch

from .chain import Chain, Context, clean_intent
from .config import DEFAULT_MODEL, ModelConfig, model_folder
from .designs import build_network
from .designs.ending import refuse
from .designs.network import Network
from .errors import Interrupted
from .imaging.features import Features
from .imaging.images import check_frame
from .imaging.pixels import to_tensor
from .language.cache import Prefix
from .language.prompted import PromptedReasoner
from .language.reasoner import Reasoner
from .loading.devices import pick_device, pick_dtype
from .loading.hub import model_files
from .result import Result
from .serving.memory import PUBLISHED, check_fit
from .serving.optimize import optimize
from .serving.options import check_quantize

ShouldStop = Callable[[], bool] | None


@dataclass(frozen=True, eq=False)
class Observation:
    """A frame as the model has seen it. It never changes, and any number may be kept."""

    context: Context
    shape: tuple[int, int]  # the frame's height and width
    sightings: tuple[str, ...]  # what the detector saw in this frame, whichever frame the context describes
    features: Features = field(repr=False)  # what the mask needs of it
    image: torch.Tensor = field(repr=False)  # the backbone's image tokens
    prefix: Prefix = field(repr=False)


class SegWorld:
    """Safe to share between threads, whose calls take turns."""

    def __init__(self, network: Network, quantize: str = "none", compiled: bool = False) -> None:
        optimize(network, quantize, compiled)
        self.network, self.device, config = network, network.device, network.config
        self.threshold = config.threshold  # answers of lower confidence are refused
        examples = config if config.tuned else ModelConfig.read(model_folder(DEFAULT_MODEL))
        reasoner = Reasoner if config.tuned else PromptedReasoner
        self._reasoner = reasoner(network.conversation, examples.contexts, examples.chains)
        self._turn = threading.Lock()
        self._is_warm = False
        if compiled:
            self.warm_up()

    @classmethod
    def load(
        cls,
        model: str | Path = DEFAULT_MODEL,
        device: str = "auto",
        base_models: str | Path | None = None,
        quantize: str = "none",
        compile: bool = True,
    ) -> "SegWorld":
        """Load a preset or a trained folder. Base models come from the folder `base_models`, or else from their hub.

        `quantize` is none, int8 or int4. `compile` makes a GPU start later and answer sooner; a CPU ignores it.
        """
        folder, processor, quantize = model_folder(model), pick_device(device), check_quantize(quantize)
        source, dtype = Path(base_models).expanduser() if base_models else None, pick_dtype(processor)
        config = ModelConfig.read(folder)
        for name in config.architecture.base_models():
            if name not in PUBLISHED:
                model_files(name, source)  # its size is not known until it is here
        check_fit(model, processor, dtype, quantize, source)
        network = build_network(config, processor, dtype, source, lazy=True)
        network.load(folder)
        return cls(network, quantize, compiled=compile and processor.type == "cuda")

    @torch.inference_mode()
    def warm_up(self) -> None:
        """Run every step once, so that the first real answer is as quick as the rest. A compiled model has done so."""
        if self._is_warm:
            return
        observation = self.observe(np.zeros((480, 640, 3), np.uint8), Context())
        state = torch.zeros(self.network.backbone.text_config.hidden_size, dtype=self.network.dtype, device=self.device)
        with self._turn:
            self._reasoner.warm_up()
            self.network.warm_up(observation.features, state)
        self._is_warm = True

    @torch.inference_mode()
    def observe(
        self,
        rgb: np.ndarray,
        context: Context | None = None,
        should_stop: ShouldStop = None,
        previous: Context | None = None,
    ) -> Observation:
        """Stage 0 on an H×W×3 uint8 frame. Given an earlier `context`, it encodes the frame and writes no text.

        `previous` is only a guess at the text, which is written sooner wherever the guess holds.
        `should_stop` is asked between model steps, and ends the call with `Interrupted`.
        """
        check_frame(rgb)
        check_cancelled = _cancellation(should_stop)
        with self._turn:
            frame = to_tensor(rgb, self.device)
            features = self.network.encode(frame, check_cancelled)
            sightings = self.network.sightings(features)
            check_cancelled()
            image = self.network.backbone.encode_image(frame)
            context, prefix = self._reasoner.describe(image, sightings, context, previous, check_cancelled)
        return Observation(context, rgb.shape[:2], sightings, features, image, prefix)

    @torch.inference_mode()
    def describe(self, observation: Observation, should_stop: ShouldStop = None) -> Observation:
        """The same frame with a context of its own, in place of one that was given. The frame is not encoded again."""
        with self._turn:
            image, sightings, stop = observation.image, observation.sightings, _cancellation(should_stop)
            context, prefix = self._reasoner.describe(image, sightings, None, observation.context, stop)
        return replace(observation, context=context, prefix=prefix)

    @torch.inference_mode()
    def ground(
        self,
        observation: Observation,
        intent: str,
        on_level: Callable[[str, str], None] | None = None,
        should_stop: ShouldStop = None,
    ) -> Result:
        """Stage 1 and the mask. `on_level` gets each level's name and text as it is decided."""
        intent, check_cancelled = clean_intent(intent), _cancellation(should_stop)
        with self._turn:
            reasoning = self._reasoner.reason(observation.prefix, intent, on_level, check_cancelled)
            check_cancelled()
            if reasoning:
                result = self.network.answer(observation.features, reasoning, observation.shape, self.threshold)
            else:
                result = refuse(Chain(), observation.shape)
        return replace(result, calibrated=self.network.config.calibrated)


def _cancellation(should_stop: ShouldStop) -> Callable[[], None]:
    def check() -> None:
        if should_stop and should_stop():
            raise Interrupted

    return check

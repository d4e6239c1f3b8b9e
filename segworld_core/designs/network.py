"""What every design offers: a language backbone, image towers, and a way from a chain to a mask."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Generic

import numpy as np
import torch
from torch import Tensor, nn

from ..config import ModelConfig
from ..language.adapter import add_adapter, merge_adapter
from ..language.conversation import Conversation
from ..language.families import load_backbone
from ..language.prompted import PromptedConversation
from ..language.reader import Reader
from ..language.request import Request
from ..loading.devices import place
from ..loading.pretrained import quiet_and_offline
from ..loading.weights import read_weights, write_weights
from ..objects.view import F, View
from ..result import Result
from ..teaching.matcher import Matcher

EMBEDDINGS = "embeddings."  # how their names start in the weights file


class Network(nn.Module, ABC, Generic[F]):
    """Base models are frozen and held in `dtype`. What trains is float32, and runs under `autocast`."""

    features_type: type[F]

    @quiet_and_offline()
    def __init__(
        self, config: ModelConfig, device: torch.device, dtype: torch.dtype, folders: Sequence[Path], exported: bool
    ) -> None:
        """`folders` holds the architecture's `base_models`, in their order.

        Models that are to be `exported` stay in float32, and so in their files, which are then never read.
        """
        super().__init__()
        self.config, self.device, self.dtype, self.exported = config, device, dtype, exported
        self.folders = folders
        self.image_dtype = torch.float32 if exported else dtype
        self._backbone_dtype = self.image_dtype if config.architecture.reader else dtype
        self.backbone = load_backbone(folders[0], config.architecture)
        self.conversation = (Conversation if config.tuned else PromptedConversation)(self.backbone, config.architecture)
        if config.tuned:
            add_adapter(self.backbone, config.architecture)
        self.reader: Reader | None = None
        self.matcher: Matcher | None = None
        self._add_modules(folders)
        for parameter in self.trainable().values():
            parameter.data = parameter.data.float()
            parameter.requires_grad_(config.tuned)
        place(self.backbone, device, self._backbone_dtype, leave=self.backbone.decoder.layers)
        for module in self.children():
            if module is not self.backbone:
                module.to(device)
        self.eval()

    @abstractmethod
    def _add_modules(self, folders: Sequence[Path]) -> None: ...

    @abstractmethod
    def towers(self) -> list[nn.Module]:
        """The image encoders behind `encode`. Each takes pixels of one size, and returns tensors."""

    @abstractmethod
    def mask_decoders(self) -> list[nn.Module]:
        """The modules of `answer` that never wait for the device."""

    @abstractmethod
    def encode(self, rgb: np.ndarray) -> F:
        """All that a mask needs of a frame. Some of it may wait for its first use, or for `complete`."""

    @abstractmethod
    def sightings(self, features: F) -> tuple[str, ...]:
        """What a detector sees in the frame, surest first."""

    @abstractmethod
    def answer(
        self,
        view: View[F],
        request: Request,
        threshold: float,
        depth: np.ndarray | None,
        check_cancelled: Callable[[], None],
    ) -> Result:
        """The image has the last word: a request becomes a mask, or a refusal. `depth` is H×W metres."""

    @abstractmethod
    def warm_up(self, view: View[F], seg_state: Tensor) -> None:
        """Run the mask decoders on every shape that `answer` can give them."""

    def turns(self, rgb: np.ndarray, earlier: int, unturned: Callable[[], View[F]]) -> int:
        """The counter-clockwise quarter turns that make a frame upright: `earlier`, unless others clearly do.

        `unturned` gives the surveyed view of the frame as it is.
        """
        return earlier

    def sightings_in(self, view: View[F]) -> tuple[str, ...]:
        """The names that Stage 0 is told of: the listed objects, where there is a list."""
        names = (thing.name for thing in view.objects) if view.listing else self.sightings(view.features)
        return tuple(dict.fromkeys(names))

    def survey(self, view: View[F], earlier: View[F] | None) -> View[F]:
        """The view with its objects, where the design can list them."""
        return view

    def complete(self, view: View[F], check_cancelled: Callable[[], None], objects: int) -> None:
        """Do what `encode` and `survey` have left for later, and encode the close-ups of so many of the objects."""

    def quantisable(self) -> list[nn.Module]:
        """The modules that keep their accuracy in int8."""
        return []

    def batched(self) -> list[nn.Module]:
        """Those of them that are mostly given several pictures at once."""
        return []

    def embeddings(self) -> dict[str, Tensor]:
        """Embeddings of the model's names, which are saved with it because they are slow to compute."""
        return {}

    def embed_names(self) -> None:
        """Compute `embeddings`, for a model that is about to be trained."""

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.image_dtype == torch.bfloat16)

    def trainable(self) -> dict[str, nn.Parameter]:
        return {name: parameter for name, parameter in self.named_parameters() if parameter.requires_grad}

    def assign(self, weights: Mapping[str, Tensor]) -> None:
        self.load_state_dict(weights, strict=False)

    def save(self, folder: Path) -> None:
        write_weights(folder, self.trainable() | {EMBEDDINGS + name: own for name, own in self.embeddings().items()})
        self.config.write(folder)

    def load(self, folder: Path) -> None:
        embeddings = {EMBEDDINGS + name: own for name, own in self.embeddings().items()}
        weights = read_weights(folder, self.trainable() | embeddings)
        self.assign(weights)
        for name, own in embeddings.items():
            own.copy_(weights[name])

    def go_on_from(self, folder: Path) -> None:
        """Load another model's trained weights, but not the embeddings of its names, which may be fewer."""
        self.assign(read_weights(folder, self.trainable(), skip=EMBEDDINGS))

    def freeze(self, convert: Callable[[nn.Linear], nn.Module] = lambda linear: linear) -> None:
        """Fold the adapter into the language model and `convert` its projections. It can no longer train or be saved.

        Layers are placed one by one, so that the device never holds them all unconverted.
        """
        for layer in self.backbone.decoder.layers:
            place(layer, self.device, self._backbone_dtype)
            merge_adapter(layer, convert)
        self.requires_grad_(False).eval()

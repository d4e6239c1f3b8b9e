"""The models that a configured node holds."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from segworld_core.speech import Transcriber
from segworld_ros.settings import Settings
from segworld_ros.teaching.folder import default_folder

if TYPE_CHECKING:
    from segworld_core import SegWorld

ModelLoader = Callable[..., "SegWorld"]  # with the signature of load_segworld


def load_segworld(model: str, lessons: str, default_lessons: Path, **options: Any) -> SegWorld:
    """A model that cannot be taught starts without the default folder, but not without one that was named."""
    from segworld_core import SegWorld  # takes seconds, so it happens on the loading thread
    from segworld_core.config import ModelConfig, model_folder

    can_be_taught = ModelConfig.read(model_folder(model)).architecture.namer
    segworld = SegWorld.load(model, lessons=lessons or (default_lessons if can_be_taught else None), **options)
    segworld.warm_up()
    return segworld


class Models:
    def __init__(self, load: ModelLoader, settings: Settings) -> None:
        self._base_models = Path(settings.base_models).expanduser() if settings.base_models else None
        self.name = settings.model  # the parameter may change before the next configure
        self.segworld = load(
            self.name,
            device=settings.device,
            base_models=self._base_models,
            quantize=settings.quantize,
            compile=settings.compile,
            lessons=settings.lessons,
            default_lessons=default_folder(settings.node.get_namespace()),
        )
        self.own_threshold = self.segworld.threshold
        self.device = str(self.segworld.device)
        self._speech_model = settings.speech_model
        if settings.preload_speech:
            _ = self.transcriber

    @classmethod
    def load_in_background(cls, load: ModelLoader, settings: Settings) -> Future[Models]:
        """Loading can take minutes, during which Ctrl-C and diagnostics must work."""
        future: Future[Models] = Future()

        def run() -> None:
            try:
                future.set_result(cls(load, settings))
            except Exception as error:
                future.set_exception(error)

        threading.Thread(target=run, name="loading", daemon=True).start()
        return future

    @property
    def on_gpu(self) -> bool:
        return self.device.startswith("cuda")

    @cached_property
    def transcriber(self) -> Transcriber:
        return Transcriber.load(self._speech_model, device=self.device, base_models=self._base_models)

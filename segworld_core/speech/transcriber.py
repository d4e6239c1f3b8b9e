"""A sound file to the words spoken in it: Silero VAD, then Whisper."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from ..chain import one_line
from ..errors import InputError, Interrupted
from .audio import SAMPLE_RATE, decode
from .extra import load_detector, require_silero
from .utterances import MARGIN_MS, MIN_SPEECH_MS

DEFAULT_MODEL = "openai/whisper-base"
MAX_TOKENS = 160  # more than the longest intent takes, and an end to a Whisper that repeats itself


class NoSpeech(InputError):
    """The audio is readable, but nobody speaks in it."""


class Transcriber:
    """English speech to text. It holds the detector's state, so use it from one thread at a time."""

    def __init__(self, whisper: Any, processor: Any) -> None:
        self._whisper, self._processor = whisper, processor
        self._silero = require_silero()
        self._detector = load_detector()

    @classmethod
    def load(cls, model: str = DEFAULT_MODEL, device: str = "auto", base_models: Path | None = None) -> "Transcriber":
        """Load any Whisper checkpoint, by its hub name or its folder."""
        require_silero()  # a missing extra is reported before the download, not after it
        import torch
        from transformers import WhisperForConditionalGeneration, WhisperProcessor

        from ..loading.devices import pick_device
        from ..loading.hub import model_files
        from ..loading.pretrained import pretrained

        target, folder = pick_device(device), model_files(model, base_models)
        dtype = torch.float16 if target.type == "cuda" else torch.float32
        whisper = pretrained(WhisperForConditionalGeneration, folder, dtype)
        whisper.generation_config.max_length = MAX_TOKENS
        return cls(whisper.to(target), WhisperProcessor.from_pretrained(folder))

    def transcribe(self, data: bytes, should_stop: Callable[[], bool] | None = None) -> str:
        """The words in a WAV, FLAC, OGG or MP3 file. Raises `InputError`, `NoSpeech` or `Interrupted`."""

        def poll(*_: object) -> bool:
            if should_stop and should_stop():
                raise Interrupted
            return False

        text = self._words(self._speech(decode(data), poll), poll)
        if not any(character.isalnum() for character in text):
            raise NoSpeech("no words could be made out in the audio")
        return text

    def _speech(self, samples: np.ndarray, poll: Callable[..., bool]) -> np.ndarray:
        """Only the stretches with a voice in them, because Whisper invents words for silence and noise."""
        spans = self._silero.get_speech_timestamps(
            samples,
            self._detector,
            sampling_rate=SAMPLE_RATE,
            min_speech_duration_ms=MIN_SPEECH_MS,
            speech_pad_ms=MARGIN_MS,
            progress_tracking_callback=poll,
        )
        if not spans:
            raise NoSpeech("nobody speaks in the audio")
        return np.concatenate([samples[span["start"] : span["end"]] for span in spans])

    def _words(self, speech: np.ndarray, poll: Callable[..., bool]) -> str:
        speech = speech / np.abs(speech).max()  # Whisper mishears a faint voice
        inputs = self._processor(speech, sampling_rate=SAMPLE_RATE, return_attention_mask=True, return_tensors="pt")
        # Intents are English, and a few words are too little to detect a language from.
        language = "en" if self._whisper.generation_config.is_multilingual else None
        tokens = self._whisper.generate(
            **inputs.to(self._whisper.device, self._whisper.dtype), language=language, stopping_criteria=[poll]
        )
        return one_line(self._processor.decode(tokens[0], skip_special_tokens=True, clean_up_tokenization_spaces=False))

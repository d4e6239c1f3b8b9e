"""Spoken intents. Importing this needs neither torch nor the `speech` extra; they load on first use."""

from .audio import MAX_BYTES, MAX_SECONDS, SAMPLE_RATE, check_audio
from .transcriber import DEFAULT_MODEL, NoSpeech, Transcriber
from .utterances import Utterances

__all__ = [
    "DEFAULT_MODEL",
    "MAX_BYTES",
    "MAX_SECONDS",
    "SAMPLE_RATE",
    "NoSpeech",
    "Transcriber",
    "Utterances",
    "check_audio",
]

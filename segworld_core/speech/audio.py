"""A sound file's bytes to and from the mono samples that the models read."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

import numpy as np

from ..errors import InputError
from .extra import require

SAMPLE_RATE = 16000
MAX_SECONDS = 30  # all that Whisper hears at once
MAX_BYTES = 20_000_000  # holds 30 s of 24-bit stereo at 96 kHz
MAX_SAMPLES = 12_000_000  # holds 30 s of eight channels at 48 kHz; a small compressed file can unpack to gigabytes
UNKNOWN_LENGTH = 2**63 - 1  # as libsndfile reports it; soundfile cannot read such a file to its end


@contextmanager
def _open_within_limits(data: bytes) -> Iterator[Any]:
    if len(data) > MAX_BYTES:
        raise InputError(
            f"the audio has {len(data):,} bytes; the limit is {MAX_BYTES:,} bytes and {MAX_SECONDS} seconds"
        )
    soundfile = require("soundfile")
    try:
        with soundfile.SoundFile(BytesIO(data)) as sound:
            if sound.frames == UNKNOWN_LENGTH:
                raise InputError("the audio does not state its length; encode it to a file, not a pipe, or send WAV")
            if (seconds := sound.frames / sound.samplerate) > MAX_SECONDS:
                raise InputError(f"the audio lasts {seconds:g} seconds; the limit is {MAX_SECONDS} seconds")
            if (samples := sound.frames * sound.channels) > MAX_SAMPLES:
                raise InputError(f"the audio has {samples:,} samples over its channels; the limit is {MAX_SAMPLES:,}")
            yield sound
    except soundfile.LibsndfileError as error:
        raise InputError(f"the audio is not a whole WAV, FLAC, OGG or MP3 file: {error.error_string}") from error


def check_audio(data: bytes) -> None:
    """Raises `InputError` unless this is a sound file within the limits. Nothing is decoded."""
    with _open_within_limits(data):
        pass


def decode(data: bytes) -> np.ndarray:
    """A sound file as mono float32 samples at `SAMPLE_RATE`."""
    with _open_within_limits(data) as sound:
        channels, rate = sound.read(dtype="float32", always_2d=True), sound.samplerate
    if not np.isfinite(channels).all():
        raise InputError("the audio holds samples that are NaN or infinite")
    return require("soxr").resample(channels.mean(axis=1), rate, SAMPLE_RATE)


def encode_wav(samples: np.ndarray) -> bytes:
    file = BytesIO()
    require("soundfile").write(file, samples, SAMPLE_RATE, format="WAV", subtype="PCM_16")
    return file.getvalue()

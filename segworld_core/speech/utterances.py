"""A microphone's endless stream, cut into utterances."""

from collections import deque

import numpy as np

from .audio import MAX_SECONDS, SAMPLE_RATE, encode_wav
from .extra import load_detector, require_silero

WINDOW = 512  # the samples that Silero judges at once
MIN_SPEECH_MS = 250  # a shorter sound is a cough or a click
PAUSE_MS = 700  # this much quiet ends an utterance; a breath between clauses does not
MARGIN_MS = 300  # kept before and after, because a soft first or last sound is not detected as speech


class Utterances:
    """Keeps only the last `MAX_SECONDS` of sound. Talk that goes on longer is dropped whole, never cut up."""

    def __init__(self) -> None:
        self._boundary = require_silero().VADIterator(
            load_detector(),
            sampling_rate=SAMPLE_RATE,
            min_silence_duration_ms=PAUSE_MS,
            speech_pad_ms=MARGIN_MS,
        )
        self._recent: deque[np.ndarray] = deque(maxlen=MAX_SECONDS * SAMPLE_RATE // WINDOW)
        self._unjudged = np.empty(0, np.float32)
        self._judged = 0  # like `_start`, counted in samples since the stream began
        self._start = 0

    def feed(self, samples: np.ndarray) -> list[bytes]:
        """Take any number of mono float32 samples at `SAMPLE_RATE`; give a WAV file for each utterance they finish."""
        # One NaN would stay in the detector's recurrent state and deafen it for good.
        samples = np.concatenate([self._unjudged, np.nan_to_num(samples).clip(-1, 1)], dtype=np.float32)
        whole = len(samples) - len(samples) % WINDOW
        self._unjudged = samples[whole:].copy()
        finished = []
        for window in samples[:whole].reshape(-1, WINDOW):
            self._recent.append(window.copy())
            self._judged += WINDOW
            boundary = self._boundary(window) or {}
            self._start = boundary.get("start", self._start)
            if "end" in boundary:
                end, oldest = boundary["end"], self._judged - len(self._recent) * WINDOW
                speech_ms = (end - self._start) * 1000 / SAMPLE_RATE - 2 * MARGIN_MS
                if self._start >= oldest and speech_ms >= MIN_SPEECH_MS:
                    finished.append(encode_wav(np.concatenate(self._recent)[self._start - oldest : end - oldest]))
        return finished

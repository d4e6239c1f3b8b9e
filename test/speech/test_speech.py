"""Speech from espeak-ng, through the real Silero and Whisper models."""

import re
import subprocess
import sys
from functools import cache
from io import BytesIO
from itertools import count

import numpy as np
import pytest
import soundfile
import soxr

from segworld_core import InputError, Interrupted, SegWorldError
from segworld_core.speech import MAX_BYTES, MAX_SECONDS, SAMPLE_RATE, NoSpeech, Transcriber, Utterances, check_audio

THIRSTY = "i want to drink water"
TIRED = "i need to sit down"


@cache
def espeak(text):
    command = ["espeak-ng", "-v", "en-us", "-s", "150", "--stdout", text]
    return subprocess.run(command, capture_output=True, check=True).stdout


def spoken(text, rate=SAMPLE_RATE):
    return soxr.resample(*soundfile.read(BytesIO(espeak(text)), dtype="float32"), rate)


def as_file(samples, rate=SAMPLE_RATE, kind="WAV", subtype=None):
    file = BytesIO()
    soundfile.write(file, samples, rate, format=kind, subtype=subtype)
    return file.getvalue()


def silence(seconds):
    return np.zeros(round(seconds * SAMPLE_RATE), np.float32)


def hiss(seconds):
    return np.random.default_rng(0).normal(size=round(seconds * SAMPLE_RATE)).astype(np.float32)


def fan(seconds):
    rush = np.convolve(hiss(seconds), np.ones(20) / 20, "same")
    hum = np.sin(2 * np.pi * 120 * np.arange(len(rush)) / SAMPLE_RATE)
    return (0.3 * rush + 0.05 * hum).astype(np.float32)


def clap():
    return np.concatenate([silence(0.5), (hiss(1) * np.exp(-np.linspace(0, 40, SAMPLE_RATE))).clip(-1, 1)])


def words(text):
    return " ".join(re.findall(r"\w+", text.lower()))


def python(code):
    return subprocess.run([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


@pytest.fixture(scope="module")
def transcriber():
    return Transcriber.load()


@pytest.mark.parametrize(
    ("kind", "rate", "channels"), [("WAV", 16000, 1), ("FLAC", 44100, 2), ("OGG", 48000, 2), ("MP3", 44100, 1)]
)
def test_every_format_gives_the_same_intent(transcriber, kind, rate, channels):
    samples = np.zeros((len(spoken(THIRSTY, rate)), channels))
    samples[:, -1] = spoken(THIRSTY, rate)
    assert words(transcriber.transcribe(as_file(samples, rate, kind))) == THIRSTY


def test_a_piped_wav_whose_header_overstates_its_length_is_accepted():
    check_audio(espeak(THIRSTY))


def test_a_flac_of_unknown_length_is_refused_for_that_reason():
    data = bytearray(as_file(silence(1), kind="FLAC"))
    data[22:26] = bytes(4)  # the sample count, which an encoder leaves at zero when it writes to a pipe
    with pytest.raises(InputError, match="does not state its length"):
        check_audio(bytes(data))


def test_a_faint_voice_is_understood(transcriber):
    assert words(transcriber.transcribe(as_file(0.01 * spoken(THIRSTY)))) == THIRSTY


def test_speech_is_understood_over_a_fan(transcriber):
    samples = 0.3 * fan(6)
    samples[2 * SAMPLE_RATE :][: len(spoken(TIRED))] += spoken(TIRED)
    assert words(transcriber.transcribe(as_file(samples))) == TIRED


@pytest.mark.parametrize(
    "samples",
    [silence(0), silence(0.001), silence(2), fan(3), 0.2 * hiss(2), clap()],
    ids=["empty", "instant", "silence", "fan", "hiss", "clap"],
)
def test_sound_without_a_voice_is_never_an_intent(transcriber, samples):
    with pytest.raises(NoSpeech):
        transcriber.transcribe(as_file(samples))


def test_stopping_works_in_both_models_and_leaves_them_usable(transcriber):
    data, polls = as_file(spoken(THIRSTY)), count()
    with pytest.raises(Interrupted):
        transcriber.transcribe(as_file(silence(1)), lambda: True)
    detector_steps = -(-len(spoken(THIRSTY)) // 512)
    with pytest.raises(Interrupted):
        transcriber.transcribe(data, lambda: next(polls) > detector_steps)
    assert words(transcriber.transcribe(data, lambda: False)) == THIRSTY


def test_long_audio_is_refused_with_the_limit():
    check_audio(as_file(silence(MAX_SECONDS)))
    an_hour = np.zeros(3600 * 8000, np.int16)
    with pytest.raises(InputError, match=f"limit is {MAX_BYTES:,} bytes"):
        check_audio(as_file(an_hour, 8000))
    with pytest.raises(InputError, match=f"3600 seconds; the limit is {MAX_SECONDS} seconds"):
        check_audio(as_file(an_hour, 8000, "FLAC"))


def test_a_small_file_that_unpacks_to_a_great_many_samples_is_refused():
    with pytest.raises(InputError, match="samples over its channels; the limit is"):
        check_audio(as_file(np.zeros((10 * 192000, 8), np.int16), 192000, "FLAC"))


@pytest.mark.parametrize("data", [b"", b"not a sound", b"RIFF\0\0\0\0WAVE", bytes(32000)], ids=len)
def test_other_bytes_are_refused_with_the_formats_that_work(data):
    with pytest.raises(InputError, match="WAV, FLAC, OGG or MP3"):
        check_audio(data)


def test_damaged_samples_are_refused(transcriber):
    with pytest.raises(InputError, match="NaN"):
        transcriber.transcribe(as_file(silence(1) + np.nan, subtype="FLOAT"))
    with pytest.raises(InputError, match="not a whole"):
        transcriber.transcribe(as_file(spoken(THIRSTY), kind="FLAC")[:10000])


def test_a_stream_is_cut_into_the_same_utterances_at_any_chunk_size(transcriber):
    stream = np.concatenate([clap(), spoken(THIRSTY), silence(1), spoken(TIRED), silence(1)])
    at_once, utterances = Utterances().feed(stream), Utterances()
    assert [wav for chunk in np.array_split(stream, 777) for wav in utterances.feed(chunk)] == at_once
    assert [words(transcriber.transcribe(wav)) for wav in at_once] == [THIRSTY, TIRED]


def test_listening_goes_on_after_endless_talk_and_bad_samples():
    utterances = Utterances()
    assert utterances.feed(np.resize(spoken(THIRSTY), (MAX_SECONDS + 2) * SAMPLE_RATE)) == []
    assert utterances.feed(silence(1.5) + np.nan) == []
    (wav,) = utterances.feed(np.concatenate([spoken(TIRED), silence(1)]))
    assert 1 < soundfile.info(BytesIO(wav)).duration < 3


def test_speech_needs_no_torchscript(monkeypatch):
    for name in "load", "script", "trace":
        monkeypatch.delattr(f"torch.jit.{name}", raising=False)  # the newest torch has none
    for module in [name for name in sys.modules if name.startswith("silero_vad")]:  # so that its import is tried too
        monkeypatch.delitem(sys.modules, module)
    (wav,) = Utterances().feed(np.concatenate([spoken(TIRED), silence(1)]))
    assert words(Transcriber.load().transcribe(wav)) == TIRED


def test_checking_needs_no_torch_and_listening_leaves_its_threads_alone():
    code = f"""
import sys
from segworld_core.speech import Utterances, check_audio
check_audio({as_file(silence(0.001))!r})
print("torch" in sys.modules)
import torch
torch.set_num_threads(2)
Utterances()
print(torch.get_num_threads())
"""
    assert python(code).split() == ["False", "2"]


@pytest.mark.parametrize(
    ("module", "use"),
    [
        ("silero_vad", Transcriber.load),
        ("silero_vad", Utterances),
        ("soundfile", lambda: check_audio(b"RIFF")),
    ],
)
def test_a_missing_extra_says_what_to_install(monkeypatch, module, use):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(SegWorldError, match=r"pip install '\.\[speech\]'"):
        use()

"""Synthesised speech through the real Silero and Whisper models, in the node."""

from io import BytesIO

import numpy as np
import pytest
import soundfile
import soxr
from diagnostic_msgs.msg import DiagnosticStatus
from harness import MODEL_DEADLINE, Code, program
from scenes import MUG, spoken, table
from segworld_ros.action import GroundIntent

from segworld_core.speech import SAMPLE_RATE
from segworld_ros.sensors.images import byte_array

THIRSTY = "i want to drink water"
NOISE = np.random.default_rng(0).normal(0, 0.1, 2 * SAMPLE_RATE)


@pytest.fixture(scope="module", autouse=True)
def a_mug_in_view(robot):
    robot.show(table(MUG))
    robot.ask_until(lambda result: result.targets)


def voice(rate):
    return soxr.resample(*soundfile.read(BytesIO(spoken(THIRSTY))), rate)


def hear(robot, samples, rate=SAMPLE_RATE, kind="WAV"):
    file = BytesIO()
    soundfile.write(file, samples, rate, format=kind)
    return robot.ask("", audio=byte_array(file.getvalue()), timeout=MODEL_DEADLINE)


def words(result):
    return result.intent.lower().strip(".!")


@pytest.mark.parametrize(("kind", "rate", "channels"), [("WAV", 16000, 1), ("FLAC", 48000, 2), ("MP3", 44100, 2)])
def test_a_spoken_goal_is_answered_with_its_transcript(robot, kind, rate, channels):
    result = hear(robot, np.column_stack([voice(rate)] * channels), rate, kind)
    assert (result.error_code, words(result), result.chain.affordance) == (Code.NONE, THIRSTY, result.intent)


@pytest.mark.parametrize(
    "samples",
    [0 * NOISE, np.convolve(NOISE, np.ones(20) / 20), 5 * NOISE * np.exp(-np.arange(len(NOISE)) / 300)],
    ids=["silence", "fan", "clap"],
)
def test_sound_without_speech_is_no_intent(robot, samples):
    result = hear(robot, samples)
    assert (result.error_code, result.intent) == (Code.NO_SPEECH, "")


def test_an_hour_of_audio_and_a_broken_file_are_refused(robot):
    result = hear(robot, np.zeros(3600 * 8000, np.int16), 8000, "FLAC")
    assert result.error_code == Code.INVALID_GOAL and "the limit is 30 seconds" in result.error_msg
    assert robot.ask("", audio=byte_array(b"not a sound")).error_code == Code.INVALID_GOAL


def test_without_whisper_a_spoken_goal_says_how_to_get_it_and_the_node_stays_healthy(own_robot):
    robot = own_robot.start(base_models=own_robot.folder, paused=True)
    result = hear(robot, NOISE)
    assert result.error_code == Code.NO_SPEECH_MODEL and "openai/whisper-base is not in" in result.error_msg
    assert robot.diagnostic("model").level == DiagnosticStatus.OK and "Traceback" not in robot.log()
    assert robot.ask_about(table(MUG)).targets


def test_the_microphone_turns_an_utterance_into_a_goal(robot, tmp_path):
    pause = np.zeros(SAMPLE_RATE)
    (np.concatenate([pause, voice(SAMPLE_RATE), pause]) * 30000).astype("<i2").tofile(tmp_path / "sound.raw")
    recorder = tmp_path / "record"
    recorder.write_text(f"while cat {tmp_path}/sound.raw; do sleep 5; done")
    robot.listen("segworld/result", GroundIntent.Result)
    microphone = robot.run(program("microphone"), record_command=f"sh {recorder}")
    robot.until(lambda: THIRSTY in map(words, robot.heard["segworld/result"]), MODEL_DEADLINE)
    microphone.terminate()
    assert robot.exit_status(microphone) == 0

"""Listen to a microphone, and send each utterance to the SegWorld node as a goal."""

from __future__ import annotations

import os
import select
import shlex
import subprocess

import numpy as np
import rclpy
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.task import Future
from segworld_ros.action import GroundIntent

from segworld_core import InputError, SegWorldError
from segworld_core.speech import SAMPLE_RATE, Utterances
from segworld_ros.goals.dialogue import Dialogue
from segworld_ros.programs.parameter_files import check_parameters
from segworld_ros.programs.process import Exit, ros_process
from segworld_ros.sensors.images import byte_array

# A command rather than a library: ALSA resamples, and PulseAudio or PipeWire are one parameter away.
_RECORD = f"arecord --quiet --file-type raw --format S16_LE --channels 1 --rate {SAMPLE_RATE}"
_POLL = 0.1  # seconds


class Microphone(Node):
    def __init__(self) -> None:
        super().__init__("segworld_microphone")
        description = f"Writes signed 16-bit little-endian mono sound at {SAMPLE_RATE} Hz to its standard output."
        descriptor = ParameterDescriptor(description=description, read_only=True)
        self._command: str = self.declare_parameter("record_command", _RECORD, descriptor).value
        check_parameters(self, ["record_command"])
        try:
            self._arguments = shlex.split(self._command)
        except ValueError as error:
            raise InputError(f"cannot read record_command: {error}") from error
        if not self._arguments:
            raise InputError("record_command is empty")
        self._client = ActionClient(self, GroundIntent, "segworld/ground_intent")
        self._utterances = Utterances()
        self._dialogue = Dialogue()

    def listen(self, exiting: Exit) -> None:
        # In a session of its own, so that Ctrl-C does not look like a recorder that failed.
        with subprocess.Popen(self._arguments, stdout=subprocess.PIPE, start_new_session=True) as recorder:
            assert recorder.stdout
            self.get_logger().info(f"Listening with: {self._command}")
            sound = b""
            try:
                while not exiting.requested:
                    rclpy.spin_once(self, timeout_sec=0)
                    if not select.select([recorder.stdout], [], [], _POLL)[0]:
                        continue
                    if not (chunk := os.read(recorder.stdout.fileno(), SAMPLE_RATE)):
                        raise SegWorldError(f"'{self._command}' stopped; `arecord --list-devices` shows microphones")
                    sound += chunk
                    samples = np.frombuffer(sound, "<i2", count=len(sound) // 2)
                    sound = sound[samples.nbytes :]
                    for utterance in self._utterances.feed(samples.astype(np.float32) / 2**15):
                        self._send(utterance)
            finally:
                recorder.terminate()

    def _send(self, utterance: bytes) -> None:
        if self._client.server_is_ready():
            goal = GroundIntent.Goal(audio=byte_array(utterance), follows=self._dialogue.follows)
            self._client.send_goal_async(goal).add_done_callback(self._await_result)
        else:
            # Acting on it later, when the speaker has moved on, would be worse.
            self.get_logger().warning("Dropped an utterance: the SegWorld node is not ready")

    def _await_result(self, sent: Future) -> None:
        sent.result().get_result_async().add_done_callback(lambda ended: self._dialogue.note(ended.result().result))


def main() -> None:
    with ros_process() as exiting:
        Microphone().listen(exiting)


if __name__ == "__main__":
    main()

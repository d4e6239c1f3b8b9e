"""The node's parameters. Each is read when it is used, so `ros2 param set` works while it runs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields
from typing import Generic, TypeVar, cast

from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor, SetParametersResult
from rclpy.node import Node
from rclpy.parameter import Parameter

from segworld_core import InputError
from segworld_core.imaging.change import DEFAULT_THRESHOLD
from segworld_core.motion.gripper import Gripper
from segworld_core.speech import DEFAULT_MODEL as DEFAULT_SPEECH_MODEL
from segworld_ros.programs.parameter_files import check_parameters

T = TypeVar("T", bool, int, float, str)
_KINDS = {bool: "true or false", int: "a whole number", float: "a number", str: "text, in quotes if need be"}
EDGES = ("top", "right", "bottom", "left")  # the one that is up, by the counter-clockwise turns that right the image
_LENGTHS = (0.001, 0.5)  # metres, of a gripper


class Setting(Generic[T]):
    def __init__(
        self, default: T, description: str, limits: tuple[T, T] | None = None, choices: Sequence[str] = ()
    ) -> None:
        self.default: T = default
        self.choices = choices
        self.descriptor = ParameterDescriptor(description=description, additional_constraints=", ".join(choices))
        if limits:
            span = {"from_value": limits[0], "to_value": limits[1]}
            if isinstance(default, float):
                self.descriptor.floating_point_range = [FloatingPointRange(**span)]
            else:
                self.descriptor.integer_range = [IntegerRange(**span, step=1)]

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, settings: Settings, owner: type) -> T:
        return cast(T, settings.node.get_parameter(self.name).value)

    def objection(self, value: object) -> str:
        """What is wrong with a value that ROS's own checks let through, if anything is."""
        if self.choices and value not in self.choices:
            return f"parameter '{self.name}' must be one of {', '.join(self.choices)}, not {value!r}"
        return ""

    def declare(self, node: Node) -> None:
        """ROS types a value by its spelling alone, and would refuse `5` for seconds."""
        kind = type(self.default)
        value = node._parameter_overrides.get(self.name, Parameter(self.name, value=self.default)).value
        if kind is float and type(value) is int:
            value = float(value)
        elif type(value) is not kind:
            raise InputError(f"parameter '{self.name}' must be {_KINDS[kind]}, not {value!r}")
        if objection := self.objection(value):
            raise InputError(objection)
        node.declare_parameter(self.name, value, self.descriptor, ignore_override=True)


class Settings:
    autostart = Setting(True, "Configure and activate at start.")
    model = Setting("compact", "A preset or a trained folder. Read on configure.")
    device = Setting("auto", "auto, cpu, cuda or cuda:N. Read on configure.")
    base_models = Setting("", "A folder that holds the base models. Read on configure.")
    quantize = Setting("none", "none, int8 or int4: the language layers' weights. Read on configure.")
    compile = Setting(True, "Serve in int8 on a CPU; compile and record CUDA graphs on a GPU. Read on configure.")
    lessons = Setting("", "The folder of taught objects. Empty: under the XDG data directory. Read on configure.")
    speech_model = Setting(DEFAULT_SPEECH_MODEL, "A Whisper name or folder. Read on configure.")
    preload_speech = Setting(False, "Load speech on configure, not at the first spoken goal.")

    paused = Setting(False, "Stop background observation. Goals keep working.")
    observe_on_change = Setting(True, "Observe in the background when the scene changes.")
    refresh_period = Setting(300.0, "Seconds after which even a still scene is observed again.", (0.1, 86400.0))
    max_duty_cycle = Setting(0.5, "The share of time that background observation may take.", (0.01, 1.0))
    change_threshold = Setting(
        DEFAULT_THRESHOLD, "A small patch has changed if its colour is off by this.", (1.0, 64.0)
    )

    threshold = Setting(-1.0, "Answers of lower confidence are refused. Below 0, the model's own.", (-1.0, 1.0))
    up = Setting("auto", "The edge of the camera's image that is up in the world.", choices=("auto", *EDGES, "tf"))
    max_queue = Setting(8, "Goals that may wait behind the running one.", (0, 1000))
    max_frame_age = Setting(2.0, "Seconds after its arrival that a frame is stale.", (0.1, 3600.0))
    frame_timeout = Setting(3.0, "Seconds that a goal waits for a usable frame.", (0.0, 3600.0))
    depth_tolerance = Setting(0.03, "Seconds by which the stamps of depth and colour may differ.", (0.0, 10.0))
    rectified = Setting(False, "The image is already undistorted: use P, not K and D.")
    target_frame = Setting("", "The tf frame of positions and grasps. Empty keeps the camera's.")
    optical_frame = Setting("", "The camera's optical frame, if the images' frame_id is not that.")
    transform_timeout = Setting(0.5, "Seconds after its arrival that a frame waits for tf.", (0.0, 5.0))

    gripper_opening = Setting(Gripper.opening, "Metres between the open fingers.", _LENGTHS)
    gripper_finger_depth = Setting(Gripper.finger_depth, "Metres from the fingertips to the palm.", _LENGTHS)
    gripper_finger_width = Setting(Gripper.finger_width, "Metres across a finger's pad.", _LENGTHS)
    gripper_finger_thickness = Setting(Gripper.finger_thickness, "Metres from a finger's pad to its back.", _LENGTHS)
    gripper_palm_width = Setting(Gripper.palm_width, "Metres across the palm, along a pad's width.", _LENGTHS)

    max_tracks = Setting(4, "Targets that may be tracked at once.", (0, 100))
    lost_timeout = Setting(3.0, "Seconds out of sight after which tracking ends.", (0.1, 86400.0))

    def __init__(self, node: Node) -> None:
        self.node = node
        self._all = {name: s for name, s in vars(Settings).items() if isinstance(s, Setting)}
        for setting in self._all.values():
            setting.declare(node)
        check_parameters(node, self._all)
        node.add_on_set_parameters_callback(self._validate)

    @property
    def gripper(self) -> Gripper:
        return Gripper(**{length.name: getattr(self, f"gripper_{length.name}") for length in fields(Gripper)})

    def _validate(self, parameters: list[Parameter]) -> SetParametersResult:
        reason = "".join(self._all[p.name].objection(p.value) for p in parameters if p.name in self._all)
        return SetParametersResult(successful=not reason, reason=reason)

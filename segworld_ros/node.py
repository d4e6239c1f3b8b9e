"""The lifecycle node. Configure loads the model, activate starts the camera, inference and tracking."""

from __future__ import annotations

import gc
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future, wait

from rclpy.action import ActionServer
from rclpy.clock import Clock, ClockType
from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn

from segworld_core import SegWorldError
from segworld_ros.goals.actions import Mailbox
from segworld_ros.goals.goal import cause_of
from segworld_ros.goals.models import ModelLoader, Models
from segworld_ros.goals.pipeline import Pipeline
from segworld_ros.goals.server import GoalServer
from segworld_ros.outputs.diagnostics import Diagnostics
from segworld_ros.outputs.display import Display
from segworld_ros.programs.process import Exit
from segworld_ros.sensors.transforms import Transforms
from segworld_ros.settings import Settings
from segworld_ros.teaching.server import LessonServer
from segworld_ros.tracking.server import TrackServer

_TICK = 0.25  # seconds


class SegWorldNode(LifecycleNode):
    def __init__(self, load_model: ModelLoader, exiting: Exit) -> None:
        """A request to exit ends every wait. The node makes one itself if autostart fails."""
        super().__init__("segworld")
        self._load_model = load_model
        self._exiting = exiting
        self._settings = Settings(self)
        self._display = Display(self, self._settings)
        self._diagnostics = Diagnostics(self, self._settings)
        self._transforms = Transforms(self, self._settings)
        self._mailbox = Mailbox(self)
        self._server = GoalServer(self, self._settings, self._mailbox)
        self._track_server = TrackServer(self, self._mailbox)
        self._lesson_server = LessonServer(self, self._settings, self._mailbox)
        self._models: Models | None = None
        self._pipeline: Pipeline | None = None
        self._failure = ""  # of the last transition, if it failed
        self._loading = self._start_loading() if self._settings.autostart else None
        steady = Clock(clock_type=ClockType.STEADY_TIME)  # simulated time may stand still
        self.create_timer(_TICK, self._tick, clock=steady)
        self.create_timer(1.0, self._publish_diagnostics, clock=steady)

    @property
    def last_goal_ended(self) -> float:
        """By time.monotonic."""
        return self._server.last_ended

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        outcome = self._transition("configure", self._configure)
        if self._failure:
            _free_memory()  # of a half-loaded model, which would leave the next try less room
        # Offered only now, so that a client which waits for the server waits for the model.
        if not (self._failure and self._settings.autostart):
            self._lesson_server.advertise()
            self._track_server.advertise()
            self._server.advertise()
        self._close(self._failure or "the node is configured but not active")
        return outcome

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self._transition("activate", self._activate)

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self._transition("deactivate", lambda: self.stop("the node was deactivated"))

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self._transition("clean up", self._release)

    def on_shutdown(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self._transition("shut down", self._release)

    def stop(self, reason: str) -> None:
        """Abort the open goals and end inference."""
        self._close(reason)
        if self._pipeline:
            self._pipeline.stop()
            while self._pipeline.worker.is_alive() and not self._exiting.requested:
                self._pipeline.worker.join(_TICK)
            self._pipeline = None
        self._lesson_server.end_calls()

    def destroy_node(self) -> None:
        """rclpy leaves the actions and the state machine. While they last, Fast DDS keeps its files in /dev/shm."""
        for action in [own for own in self.waitables if isinstance(own, ActionServer)]:
            action.destroy()
        super().destroy_node()
        self._state_machine.destroy_when_not_in_use()

    def _close(self, reason: str) -> None:
        self._server.close(reason)
        self._track_server.close(reason)
        self._lesson_server.close(reason)

    def _transition(self, name: str, action: Callable[[], None]) -> TransitionCallbackReturn:
        # rclpy swallows an exception from a transition without a word.
        self._failure = ""
        try:
            action()
        except Exception as error:
            self._failure = f"cannot {name}: {cause_of(error)}"
            details = "" if isinstance(error, SegWorldError | ImportError) else f"\n{traceback.format_exc()}"
            if isinstance(error, ImportError):
                self._failure += f" in {sys.executable}; build the workspace with the virtual environment active"
            self.get_logger().error(self._failure + details)
            return TransitionCallbackReturn.FAILURE
        return TransitionCallbackReturn.SUCCESS

    def _start_loading(self) -> Future[Models]:
        self.get_logger().info(f"Loading the model '{self._settings.model}'")
        return Models.load_in_background(self._load_model, self._settings)

    def _configure(self) -> None:
        loading, self._loading = self._loading or self._start_loading(), None
        while not wait([loading], _TICK).done:
            if self._exiting.requested:
                raise SegWorldError("the node is exiting")
        self._models = loading.result()

    def _activate(self) -> None:
        assert self._models  # the state machine allows no other order
        self._pipeline = Pipeline(self, self._settings, self._models, self._transforms, self._display)
        self._server.open(self._pipeline.submit_goal)
        self._lesson_server.open(self._pipeline.submit_call)
        self._track_server.open(self._pipeline.follower.add)
        self.get_logger().info(f"Ready on {self._models.device}, watching {self._pipeline.camera.stream.topic}")

    def _release(self) -> None:
        self.stop("the node has released its model")
        self._models = self._loading = None
        _free_memory()

    def _tick(self) -> None:
        if self._loading and self._loading.done() and not self._exiting.requested:
            success = TransitionCallbackReturn.SUCCESS
            if not (self.trigger_configure() == success and self.trigger_activate() == success):
                self._publish_diagnostics()
                self._exiting.request(status=1)
        if self._pipeline:
            self._pipeline.camera.match()
        self._transforms.listen()
        self._server.warn_of_other_types()
        self._track_server.end_if_unheard()
        self._mailbox.deliver()  # Fast DDS can lose a guard condition's trigger as a wait ends

    def _publish_diagnostics(self) -> None:
        if self._pipeline:
            state = "active"
        elif self._models:
            state = "inactive"
        else:
            state = "loading" if self._loading else "unconfigured"
        self._diagnostics.publish(state, self._failure, self._models, self._pipeline, self._server)


def _free_memory() -> None:
    gc.collect()
    if cuda := sys.modules.get("torch.cuda"):
        cuda.empty_cache()

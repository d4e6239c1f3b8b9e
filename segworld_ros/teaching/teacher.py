"""One call, from the camera's view to a changed lesson and a new list of objects. It runs on the inference thread."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from segworld_core import InputError, SegWorldError
from segworld_ros.goals.scene import Scene
from segworld_ros.sensors.camera import Camera
from segworld_ros.teaching.call import Call, Reply

if TYPE_CHECKING:
    from segworld_core import SegWorld


class Teacher:
    def __init__(self, model: SegWorld, camera: Camera, scene: Scene, on_change: Callable[[], None]) -> None:
        self._model = model
        self._camera = camera
        self._scene = scene
        self._on_change = on_change

    def serve(self, call: Call) -> None:
        if call.forgets:
            done = f"forgot {call.name!r}"
            self._change(call, partial(self._model.forget, call.name), done)
        else:
            done = f"learned {call.name!r}"
            self._change(call, self._lesson(call), done)
        call.raise_if_ended()
        # With the camera silent the last frame serves, so that a forgotten name does not stay in the list.
        if frame := self._camera.newest() or (self._scene.latest and self._scene.latest.frame):
            listed = self._scene.observe(frame, call.ended.is_set).observation.objects
            if not call.forgets and call.name not in (thing.name for thing in listed):
                done += ", but does not recognise it in the newest frame; teach another view"
        call.finish(Reply(True, done))

    def _lesson(self, call: Call) -> Callable[[], None]:
        frame = self._camera.frame_for(call)
        view, box = self._scene.view_of(frame, call.ended.is_set), call.box
        if wanted := call.request.object_id:
            box = next((thing.box for thing in view.observation.objects if thing.id == wanted), None)
            if box is None:
                raise InputError(f"no listed object in view has the id {wanted}; give a box instead")
            frame = view.frame  # that the box was found in
        turns = view.observation.turns  # as the stream has it, or the lesson would be compared on its side
        teach = partial(self._model.teach, call.name, frame.rgb)
        return partial(teach, box=box, pixel=call.pixel, parts=call.parts, purpose=call.request.purpose, turns=turns)

    def _change(self, call: Call, change: Callable[[], None], done: str) -> None:
        call.so_far = Reply(False, f"the lesson {call.name!r} may or may not have changed")
        call.raise_if_ended()
        try:
            change()
        except SegWorldError as error:  # such as a model that cannot be taught, which is no failure of inference
            raise InputError(str(error)) from error
        except OSError as error:
            raise InputError(f"cannot write to the folder of lessons: {error}") from error
        call.so_far = Reply(True, done)
        self._scene.expire()
        self._on_change()

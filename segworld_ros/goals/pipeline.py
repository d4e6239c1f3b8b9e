"""Everything that exists only while the node is active, wired together."""

from __future__ import annotations

from functools import partial

from rclpy.node import Node

from segworld_ros.goals.answers import Answerer
from segworld_ros.goals.changes import Changes
from segworld_ros.goals.history import History
from segworld_ros.goals.models import Models
from segworld_ros.goals.scene import Scene
from segworld_ros.goals.worker import Worker
from segworld_ros.outputs.display import Display
from segworld_ros.sensors.camera import Camera
from segworld_ros.sensors.transforms import Transforms
from segworld_ros.sensors.watcher import Watcher
from segworld_ros.settings import Settings
from segworld_ros.teaching.teacher import Teacher
from segworld_ros.tracking.follower import Follower


class Pipeline:
    def __init__(
        self, node: Node, settings: Settings, models: Models, transforms: Transforms, display: Display
    ) -> None:
        history, logger = History(), node.get_logger()
        self.camera = Camera(node, settings, transforms)
        self._watcher = Watcher(self.camera, settings, logger)
        changes = Changes(self._watcher.trail, settings)
        self.scene = Scene(models.segworld, changes, settings, transforms, display.show_context)
        self.follower = Follower(node, self.camera, history, display, settings)
        answerer = Answerer(models, self.camera, self.scene, history, display, settings)
        teacher = Teacher(models.segworld, self.camera, self.scene, answerer.drop_observation)
        correct_tracks = partial(self.follower.correct, models.segworld)
        self.worker = Worker(self.camera, self.scene, correct_tracks, display, settings, logger)
        self.submit_goal = partial(self.worker.submit, answerer.answer)
        self.submit_call = partial(self.worker.submit, teacher.serve)
        self.camera.match()
        self._watcher.start()
        self.worker.start()
        self.follower.start()

    def stop(self) -> None:
        """The worker ends within one model step."""
        self.worker.stop()
        self.follower.stop()
        self._watcher.stop()
        self.camera.close()

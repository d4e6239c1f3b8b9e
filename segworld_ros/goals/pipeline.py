"""Everything that exists only while the node is active, wired together."""

from __future__ import annotations

from rclpy.node import Node

from segworld_ros.goals.answers import Answerer
from segworld_ros.goals.models import Models
from segworld_ros.goals.scene import Scene
from segworld_ros.goals.worker import Worker
from segworld_ros.outputs.display import Display
from segworld_ros.sensors.camera import Camera
from segworld_ros.settings import Settings


class Pipeline:
    def __init__(self, node: Node, settings: Settings, models: Models, display: Display) -> None:
        self.camera = Camera(node, settings)
        self.scene = Scene(models.segworld, settings, display.show_context)
        answerer = Answerer(models, self.camera, self.scene, display, settings)
        self.worker = Worker(answerer, self.camera, self.scene, settings, node.get_logger())
        self.camera.match()
        self.worker.start()

    def stop(self) -> None:
        """The worker ends within one model step."""
        self.worker.stop()
        self.camera.close()

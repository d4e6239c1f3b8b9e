"""What an operator sees on /diagnostics."""

from __future__ import annotations

import time

import psutil
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.node import Node

from segworld_ros.goals.goal import CODE_NAMES
from segworld_ros.goals.models import Models
from segworld_ros.goals.pipeline import Pipeline
from segworld_ros.goals.server import GoalServer
from segworld_ros.outputs.messages import seconds
from segworld_ros.sensors.camera import Camera
from segworld_ros.settings import Settings

Values = dict[str, object]


class Diagnostics:
    def __init__(self, node: Node, settings: Settings) -> None:
        self._node = node
        self._settings = settings
        self._publisher = node.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self._camera_was_fine = time.monotonic()
        self._logged_cause = ""

    def publish(
        self, state: str, failure: str, models: Models | None, pipeline: Pipeline | None, server: GoalServer
    ) -> None:
        """`failure` says why the last transition failed, if it did."""
        if failure:
            level, message = DiagnosticStatus.ERROR, failure
        elif pipeline and pipeline.worker.failure:
            level, message = DiagnosticStatus.ERROR, f"the last inference failed: {pipeline.worker.failure}"
        else:
            level, message = DiagnosticStatus.OK if pipeline else DiagnosticStatus.WARN, state
        array = DiagnosticArray()
        array.header.stamp = self._node.get_clock().now().to_msg()
        array.status.append(self._status("model", level, message, self._model_values(models, pipeline, server)))
        if pipeline:
            array.status.append(self._camera_status(pipeline.camera))
        else:
            self._camera_was_fine = time.monotonic()
        self._publisher.publish(array)

    def _model_values(self, models: Models | None, pipeline: Pipeline | None, server: GoalServer) -> Values:
        values: Values = {"model": self._settings.model, "memory_mb": psutil.Process().memory_info().rss >> 20}
        if models:
            values |= {"model": models.name, "device": models.device}
            if models.on_gpu:
                import torch

                values["gpu_memory_mb"] = torch.cuda.memory_reserved(models.device) >> 20
        values["queue"] = server.open_goals
        if result := server.last_result:
            values |= {"latency_s": seconds(result.elapsed), "last_result": CODE_NAMES[result.error_code]}
        if pipeline:
            values |= {"paused": self._settings.paused, "tracks": len(pipeline.follower.tracks)}
            if view := pipeline.scene.view:
                values["context_age_s"] = view.described.age
        return values

    def _camera_status(self, camera: Camera) -> DiagnosticStatus:
        image, depth = camera.stream, camera.depth.stream
        values: Values = {
            "topic": image.topic,
            "frame_rate_hz": image.rate,
            "frame_age_s": camera.frame_age,
            "dropped_frames": image.dropped + depth.dropped,
            "depth_rate_hz": depth.rate,
        }
        now = time.monotonic()
        if problem := camera.problem():
            discovering = now < self._camera_was_fine + self._settings.max_frame_age
            if not discovering and (cause := image.explain_silence()) != self._logged_cause:
                self._node.get_logger().warning(str(problem))
                self._logged_cause = cause
            return self._status("camera", DiagnosticStatus.ERROR, str(problem), values)
        self._camera_was_fine, self._logged_cause = now, ""
        if cause := image.recent_drop or depth.recent_drop:
            return self._status("camera", DiagnosticStatus.WARN, f"dropping frames: {cause}", values)
        return self._status("camera", DiagnosticStatus.OK, "receiving", values)

    def _status(self, part: str, level: bytes, message: str, values: Values) -> DiagnosticStatus:
        name = self._node.get_fully_qualified_name().lstrip("/")
        pairs = [
            KeyValue(key=key, value=f"{value:.2f}" if isinstance(value, float) else str(value))
            for key, value in values.items()
            if value is not None
        ]
        return DiagnosticStatus(level=level, name=f"{name}: {part}", message=message, hardware_id=name, values=pairs)

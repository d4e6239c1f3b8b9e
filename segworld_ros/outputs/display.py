"""The topics that show the latest objects and answer. Each answer, or tracked frame, replaces all of the one before."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from segworld_ros.msg import SceneContext, Target
from sensor_msgs.msg import Image, PointCloud2
from visualization_msgs.msg import Marker, MarkerArray

from segworld_core import Chain, Result
from segworld_core.imaging.overlay import draw_objects, draw_overlay
from segworld_ros.goals.scene import View
from segworld_ros.outputs.markers import target_markers
from segworld_ros.outputs.messages import cloud_message, context_message
from segworld_ros.sensors.camera import Shot
from segworld_ros.sensors.images import image_message, mask_message
from segworld_ros.sensors.transforms import CameraPose
from segworld_ros.settings import Settings

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)


class Display:
    def __init__(self, node: Node, settings: Settings) -> None:
        self._settings = settings
        self._context = node.create_publisher(SceneContext, "~/scene_context", LATCHED)
        self._objects = node.create_publisher(Image, "~/objects", LATCHED)
        self._mask = node.create_publisher(Image, "~/mask", LATCHED)
        self._overlay = node.create_publisher(Image, "~/overlay", LATCHED)
        self._points = node.create_publisher(PointCloud2, "~/points", LATCHED)
        self._markers = node.create_publisher(MarkerArray, "~/markers", LATCHED)
        self._pending: Callable[[], None] | None = None
        self._pending_since = 0.0

    def show_context(self, view: View) -> None:
        self._context.publish(context_message(view))
        drawn = draw_objects(view.frame.rgb, view.observation.objects)
        self._objects.publish(image_message(drawn, "rgb8", view.frame.header))

    def show_soon(self, shot: Shot, result: Result, targets: Sequence[tuple[Chain, Target]]) -> None:
        """By `flush`, on the same thread. Drawing and sending large images at once would hold up the goal's reply."""
        self._pending_since = self._pending_since if self._pending else time.monotonic()
        self._pending = partial(self.show, shot, result, targets)

    def flush(self, older_than: float = 0.0) -> None:
        """Show the last answer, if the display has been behind for that many seconds."""
        if (show := self._pending) and time.monotonic() >= self._pending_since + older_than:
            self._pending = None
            show()

    def show(self, shot: Shot, result: Result, targets: Sequence[tuple[Chain, Target]], lazy: bool = False) -> None:
        """`lazy` skips the images that nobody subscribes to, for a frame that the next will soon replace."""
        frame = shot.frame
        pose = shot.pose if isinstance(shot.pose, CameraPose) else CameraPose(frame.header)
        if not lazy or self._mask.get_subscription_count():
            self._mask.publish(mask_message(result.mask, frame.header))
        self._points.publish(cloud_message(b"".join(target.points.data for _, target in targets), pose.header))
        markers = [Marker(header=pose.header, action=Marker.DELETEALL)]
        for index, (chain, target) in enumerate(targets):
            if target.has_position:
                name, up = f"{chain.object} {chain.part}", -pose.rotation[:, 1]
                markers += target_markers(index, target, name, up, self._settings.gripper)
        self._markers.publish(MarkerArray(markers=markers))
        if not lazy or self._overlay.get_subscription_count():
            self._overlay.publish(image_message(draw_overlay(frame.rgb, result), "rgb8", frame.header))

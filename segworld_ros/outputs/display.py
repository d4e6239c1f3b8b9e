"""The topics that show the latest context and answer. Each answer replaces all of the one before."""

from __future__ import annotations

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile
from segworld_ros.action import GroundIntent
from segworld_ros.msg import SceneContext, Target
from sensor_msgs.msg import Image, PointCloud2
from std_msgs.msg import ColorRGBA
from visualization_msgs.msg import Marker, MarkerArray

from segworld_core import Result
from segworld_core.imaging.overlay import draw_overlay
from segworld_ros.goals.scene import View
from segworld_ros.outputs.messages import cloud_message, context_message
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.sensors.images import image_message

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
_MARKER_SIZE = 0.025  # metres


class Display:
    def __init__(self, node: Node) -> None:
        self._context = node.create_publisher(SceneContext, "~/scene_context", LATCHED)
        self._mask = node.create_publisher(Image, "~/mask", LATCHED)
        self._overlay = node.create_publisher(Image, "~/overlay", LATCHED)
        self._points = node.create_publisher(PointCloud2, "~/points", LATCHED)
        self._markers = node.create_publisher(MarkerArray, "~/markers", LATCHED)

    def show_context(self, view: View) -> None:
        self._context.publish(context_message(view))

    def show(self, frame: ColourFrame, result: Result, message: GroundIntent.Result) -> None:
        self._mask.publish(message.mask)
        self._points.publish(cloud_message(b"".join(target.points.data for target in message.targets), frame.header))
        markers = [Marker(header=frame.header, action=Marker.DELETEALL)]
        for index, target in enumerate(message.targets):
            if target.has_position:
                markers += _markers(index, target, f"{result.chain.object} {result.chain.part}")
        self._markers.publish(MarkerArray(markers=markers))
        self._overlay.publish(image_message(draw_overlay(frame.rgb, result), "rgb8", frame.header))


def _markers(index: int, target: Target, name: str) -> list[Marker]:
    sphere = Marker(ns="target", type=Marker.SPHERE, color=ColorRGBA(g=0.9, b=0.5, a=1.0))
    label = Marker(ns="label", type=Marker.TEXT_VIEW_FACING, text=name, color=ColorRGBA(r=1.0, g=1.0, b=1.0, a=1.0))
    point = target.position.point
    for marker, lift in ((sphere, 0.0), (label, 2 * _MARKER_SIZE)):
        marker.header, marker.id = target.position.header, index
        marker.pose.position.x, marker.pose.position.y, marker.pose.position.z = point.x, point.y - lift, point.z
        marker.scale.z = _MARKER_SIZE
    sphere.scale.x = sphere.scale.y = _MARKER_SIZE
    return [sphere, label]

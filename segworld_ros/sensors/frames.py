"""An image with its header and its time of arrival. Its pixels are decoded when first asked for."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np
from builtin_interfaces.msg import Time
from numpy.typing import NDArray
from std_msgs.msg import Header

from segworld_core.imaging.change import Thumbnail
from segworld_ros.sensors.compressed import PackedImage
from segworld_ros.sensors.images import RawImage

ImageT = TypeVar("ImageT", bound="RawImage | PackedImage", covariant=True)


@dataclass(frozen=True, eq=False)
class Frame(Generic[ImageT]):
    header: Header
    image: ImageT
    # Freshness goes by arrival, since stamps can be zero, from another clock, or looping.
    arrived: float = field(default_factory=time.monotonic)
    arrival_stamp: int = 0  # nanoseconds: the same moment on the node's clock

    @property
    def age(self) -> float:
        return time.monotonic() - self.arrived

    @property
    def frame_id(self) -> str:
        """As tf2 spells it. Drivers that came from ROS 1 may put a slash in front."""
        return str(self.header.frame_id.lstrip("/"))

    @cached_property
    def stamp(self) -> int:
        return nanoseconds(self.header.stamp)

    @property
    def taken(self) -> int:
        """Nanoseconds. A frame that is stamped zero counts as taken when it arrived."""
        return self.stamp or self.arrival_stamp

    @cached_property
    def rgb(self) -> NDArray[np.uint8]:
        return self.image.rgb()

    @cached_property
    def metres(self) -> NDArray[np.float32]:
        return self.image.metres()

    @cached_property
    def thumbnail(self) -> Thumbnail:
        return Thumbnail(self.rgb)


ColourFrame = Frame[RawImage | PackedImage]
DepthFrame = Frame[RawImage | PackedImage]


def nanoseconds(stamp: Time) -> int:
    return int(stamp.sec * 10**9 + stamp.nanosec)

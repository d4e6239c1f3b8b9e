"""Frames, read in place from the bytes that DDS delivered.

Nearly every frame is replaced before anyone looks at it, and deserialising them all would more than
double the cost of receiving. Reading the few fields in front of the pixels is enough to check one.
"""

from __future__ import annotations

import struct

from builtin_interfaces.msg import Time
from std_msgs.msg import Header

from segworld_core import InputError
from segworld_ros.sensors.compressed import PackedImage
from segworld_ros.sensors.frames import Frame
from segworld_ros.sensors.images import RawImage


def raw_frame(serialized: bytes) -> Frame[RawImage]:
    """Read a serialised sensor_msgs/Image."""
    cdr = _Cdr(serialized)
    header = cdr.header()
    image = RawImage(
        height=cdr.number("I"),
        width=cdr.number("I"),
        encoding=cdr.string(),
        is_bigendian=bool(cdr.number("B")),
        step=cdr.number("I"),
        data=cdr.octets(),
    )
    return Frame(header, image)


def packed_frame(serialized: bytes) -> Frame[PackedImage]:
    """Read a serialised sensor_msgs/CompressedImage."""
    cdr = _Cdr(serialized)
    return Frame(cdr.header(), PackedImage(format=cdr.string(), data=cdr.octets()))


class _Cdr:
    """A cursor over plain CDR, in which ROS 2 middlewares send messages."""

    def __init__(self, serialized: bytes) -> None:
        self._byte_order = "<" if serialized[1] & 1 else ">"
        self._body = memoryview(serialized)[4:]
        self._offset = 0

    def number(self, code: str) -> int:
        size = struct.calcsize(code)
        self._offset += -self._offset % size
        return int(struct.unpack(self._byte_order + code, self._take(size))[0])

    def octets(self) -> memoryview:
        return self._take(self.number("I"))

    def string(self) -> str:
        return bytes(self.octets()[:-1]).decode(errors="replace")

    def header(self) -> Header:
        stamp = Time(sec=self.number("i"), nanosec=self.number("I"))
        return Header(stamp=stamp, frame_id=self.string())

    def _take(self, size: int) -> memoryview:
        self._offset += size
        if self._offset > len(self._body):
            raise InputError("the message is cut short")
        return self._body[self._offset - size : self._offset]

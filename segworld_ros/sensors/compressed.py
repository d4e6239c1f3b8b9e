"""Pixels from sensor_msgs/CompressedImage, as image_transport's compressed and compressedDepth write it."""

from __future__ import annotations

import struct
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from segworld_core import InputError
from segworld_core.imaging import jpeg
from segworld_core.imaging.images import MAX_PIXELS
from segworld_ros.sensors.images import RawImage

_DEPTH_HEADER = struct.Struct("<4xff")  # the two constants by which float depth was quantised
_RVL_HEADER = struct.Struct("<II")  # width and height


@dataclass(frozen=True)
class PackedImage:
    format: str  # "rgb8; jpeg compressed bgr8": the camera's encoding, then what the encoder was given
    data: memoryview

    def rgb(self) -> NDArray[np.uint8]:
        """H×W×3."""
        if "compressedDepth" in self.format:
            raise InputError(f"the compressed image (format '{self.format}') is depth, not colour")
        pixels = self._decode(self.data)
        if self.data[:2] == b"\xff\xd8" and not jpeg.is_whole(bytes(self.data)):
            raise InputError("the JPEG is corrupt: part of its data is missing")
        if pixels.ndim == 3:
            layout = "rgb" if "compressed rgb" in self.format else "bgr"
        else:
            layout = self.format[: len("bayer_rggb")] if self.format.startswith("bayer_") else "mono"
        return RawImage.over(pixels, f"{layout}{8 * pixels.itemsize}").rgb()

    def metres(self) -> NDArray[np.float32]:
        """H×W depth by REP 118."""
        transport = "compressedDepth" in self.format and len(self.data) > _DEPTH_HEADER.size
        body = self.data[_DEPTH_HEADER.size :] if transport else self.data
        samples = _decode_rvl(body) if self.format.endswith(" rvl") else self._decode(body)
        if samples.ndim != 2 or samples.dtype not in (np.uint16, np.float32):
            raise InputError(f"the compressed image (format '{self.format}') is not depth; use compressedDepth")
        if transport and self.format.upper().startswith("32FC1"):
            scale, offset = _DEPTH_HEADER.unpack_from(self.data)
            with np.errstate(divide="ignore", invalid="ignore"):
                return np.where(samples > 0, scale / (samples - offset), np.nan).astype(np.float32)
        return RawImage.over(samples, "16UC1" if samples.dtype == np.uint16 else "32FC1").metres()

    def _decode(self, data: memoryview) -> np.ndarray:
        # Turning the image by its EXIF tag would part it from its depth and calibration.
        flags = cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
        try:
            pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
        except cv2.error:  # no data, or an absurd size
            pixels = None
        if pixels is None:
            raise InputError(f"the compressed image (format '{self.format}') cannot be decoded")
        return pixels


def _decode_rvl(data: memoryview) -> NDArray[np.uint16]:
    """Wilson's run-length, variable-length code: a count of zeros, a count of values, their differences, and again."""
    try:
        width, height = _RVL_HEADER.unpack_from(data)
        if not 0 < width * height <= MAX_PIXELS:
            raise ValueError
        words = np.frombuffer(data, "<u4", (len(data) - _RVL_HEADER.size) // 4, _RVL_HEADER.size)
        nibbles = ((words[:, None] >> np.arange(28, -4, -4)) & 15).ravel()
        lengths = np.diff(np.flatnonzero(nibbles < 8), prepend=-1)  # a nibble's top bit says that more follow
        starts = np.cumsum(lengths) - lengths
        places = np.arange(lengths.sum()) - np.repeat(starts, lengths)
        numbers = np.add.reduceat((nibbles[: len(places)] & 7) << (3 * places), starts)
        steps, measured = np.zeros(width * height, np.int64), np.zeros(width * height, bool)
        pixel = read = 0
        while pixel < width * height:
            zeros, count = numbers[read : read + 2].tolist()
            coded = numbers[read + 2 : read + 2 + count]
            run = slice(pixel + zeros, pixel + zeros + count)
            steps[run], measured[run] = (coded >> 1) ^ -(coded & 1), True
            pixel, read = run.stop, read + 2 + count
    except (struct.error, ValueError, IndexError) as error:
        raise InputError("the RVL depth image cannot be decoded") from error
    return (np.cumsum(steps) * measured).astype(np.uint16).reshape(height, width)

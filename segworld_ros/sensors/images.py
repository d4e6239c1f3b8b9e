"""Pixels to and from ROS messages, without cv_bridge, whose compiled part fails under NumPy 2."""

from __future__ import annotations

import array
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from segworld_core import InputError

# encoding: (sample type, channels, OpenCV conversion to RGB)
_COLOUR: dict[str, tuple[str, int, int | None]] = {
    **{
        f"{layout}{bits}": (f"u{bits // 8}", channels, conversion)
        for bits in (8, 16)
        for layout, channels, conversion in [
            ("rgb", 3, None),
            ("bgr", 3, cv2.COLOR_BGR2RGB),
            ("rgba", 4, cv2.COLOR_RGBA2RGB),
            ("bgra", 4, cv2.COLOR_BGRA2RGB),
            ("mono", 1, cv2.COLOR_GRAY2RGB),
            # OpenCV names a Bayer pattern by its second row and column, ROS by its first.
            ("bayer_rggb", 1, cv2.COLOR_BayerBG2RGB),
            ("bayer_bggr", 1, cv2.COLOR_BayerRG2RGB),
            ("bayer_gbrg", 1, cv2.COLOR_BayerGR2RGB),
            ("bayer_grbg", 1, cv2.COLOR_BayerGB2RGB),
        ]
    },
    # These name no channel order. cv_bridge writes them for OpenCV's arrays, which are BGR.
    "8uc1": ("u1", 1, cv2.COLOR_GRAY2RGB),
    "8uc3": ("u1", 3, cv2.COLOR_BGR2RGB),
    "8uc4": ("u1", 4, cv2.COLOR_BGRA2RGB),
    "uyvy": ("u1", 2, cv2.COLOR_YUV2RGB_UYVY),
    "yuv422": ("u1", 2, cv2.COLOR_YUV2RGB_UYVY),
    "yuyv": ("u1", 2, cv2.COLOR_YUV2RGB_YUY2),
    "yuv422_yuy2": ("u1", 2, cv2.COLOR_YUV2RGB_YUY2),
    "nv12": ("u1", 1, cv2.COLOR_YUV2RGB_NV12),
    "nv21": ("u1", 1, cv2.COLOR_YUV2RGB_NV21),
}
_PLANAR = ("nv12", "nv21")  # half as many rows of colour follow the rows of brightness
_DEPTH = {"16uc1": "u2", "mono16": "u2", "32fc1": "f4"}
# The brightest samples, and the white level that they imply. It ramps, so that brightness never jumps between frames.
_WHITE = (2**10, 2**11, 2**12, 2**13, 2**14, 2**15), (2**10, 2**12, 2**12, 2**14, 2**14, 2**16)


@dataclass(frozen=True)
class RawImage:
    """The pixel fields of a sensor_msgs/Image, over a buffer that is not copied."""

    height: int
    width: int
    encoding: str
    is_bigendian: bool
    step: int
    data: memoryview

    @classmethod
    def of(cls, message: Image) -> RawImage:
        return cls(
            message.height,
            message.width,
            message.encoding,
            bool(message.is_bigendian),
            message.step,
            memoryview(message.data),
        )

    @classmethod
    def over(cls, pixels: np.ndarray, encoding: str) -> RawImage:
        """`pixels` is H×W or H×W×C, contiguous and little-endian."""
        return cls(pixels.shape[0], pixels.shape[1], encoding, False, pixels.strides[0], pixels.data.cast("B"))

    def check_colour(self) -> None:
        """Raise InputError unless `rgb` will work. No pixel is read."""
        self._colour_samples()

    def check_depth(self) -> None:
        """Raise InputError unless `metres` will work. No pixel is read."""
        self._depth_samples()

    def rgb(self) -> NDArray[np.uint8]:
        """H×W×3 and contiguous. It may be the message's own memory, so it is not to be written to."""
        samples = self._colour_samples()
        if samples.itemsize == 2:
            samples = _to_8_bits(samples)
        conversion = _COLOUR[self.encoding.lower()][2]
        if conversion is None:
            return np.ascontiguousarray(samples)
        return np.asarray(cv2.cvtColor(samples, conversion), np.uint8)

    def metres(self) -> NDArray[np.float32]:
        """H×W depth by REP 118. Where nothing was measured it is 0, NaN or infinite."""
        samples = self._depth_samples()
        depth = samples.astype(np.float32)
        if samples.dtype.kind == "u":
            depth[samples == np.iinfo(np.uint16).max] = np.inf
            depth /= 1000
        return depth

    def _colour_samples(self) -> np.ndarray:
        """An H×W×C view."""
        encoding = self.encoding.lower()
        if encoding not in _COLOUR:
            raise InputError(
                f"unknown colour encoding '{self.encoding}'; use an RGB, BGR, mono, Bayer or YUV encoding such as rgb8"
            )
        sample, channels, _ = _COLOUR[encoding]
        planar = encoding in _PLANAR
        if ((planar or channels == 2) and self.width % 2) or (planar and self.height % 2):
            raise InputError(f"{self.encoding} cannot have the odd size {self.width}x{self.height}")
        return self._view(sample, channels, self.height * 3 // 2 if planar else self.height)

    def _depth_samples(self) -> np.ndarray:
        """An H×W view, in the encoding's own unit."""
        if self.encoding.lower() not in _DEPTH:
            raise InputError(f"unknown depth encoding '{self.encoding}'; use 16UC1 (millimetres) or 32FC1 (metres)")
        return self._view(_DEPTH[self.encoding.lower()], 1, self.height)[..., 0]

    def _view(self, sample: str, channels: int, rows: int) -> np.ndarray:
        dtype = np.dtype((">" if self.is_bigendian else "<") + sample)
        name = f"{self.width}x{self.height} {self.encoding}"
        pixel_size = channels * dtype.itemsize
        if not self.width or not self.height:
            raise InputError(f"the image has zero size ({name})")
        if self.step < self.width * pixel_size:
            raise InputError(f"step {self.step} is too short for a row of {name}")
        if len(self.data) < rows * self.step:
            raise InputError(f"the buffer is short: {name} needs {rows * self.step} bytes, not {len(self.data)}")
        strides = (self.step, pixel_size, dtype.itemsize)
        return np.ndarray((rows, self.width, channels), dtype, self.data, strides=strides)


def _to_8_bits(samples: np.ndarray) -> NDArray[np.uint8]:
    """Sensors of 10 to 14 bits fill only the low bits, and would come out black. The message does not say how many."""
    bright = np.quantile(samples[::3, ::3], 0.999, method="higher")  # a glint must not dim the rest
    return np.asarray(np.minimum(samples * np.float32(256 / np.interp(bright, *_WHITE)), 255), np.uint8)


def byte_array(data: bytes | np.ndarray) -> array.array[int]:
    """The one type that a uint8[] field takes without checking each byte in Python."""
    octets = array.array("B")
    octets.frombytes(data if isinstance(data, bytes) else np.ascontiguousarray(data).reshape(-1).view(np.uint8).data)
    return octets


def image_message(pixels: np.ndarray, encoding: str, header: Header) -> Image:
    """`pixels` is H×W or H×W×C, in native byte order."""
    height, width = pixels.shape[:2]
    return Image(
        header=header,
        height=height,
        width=width,
        encoding=encoding,
        step=pixels[0].nbytes,
        data=byte_array(pixels),
    )


def mask_message(mask: NDArray[np.bool_], header: Header) -> Image:
    return image_message(mask * np.uint8(255), "mono8", header)

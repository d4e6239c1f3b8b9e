"""What image_transport compresses gives the same pixels as the raw topic, and a damaged frame gives none."""

import itertools
import struct

import cv2
import numpy as np
import pytest
from harness import COFFEE
from rclpy.serialization import serialize_message
from scenes import compressed_depth
from sensor_msgs.msg import CompressedImage

from segworld_core import InputError
from segworld_ros.sensors.images import byte_array
from segworld_ros.sensors.wire import packed_frame

BGR = cv2.imread(str(COFFEE))
MILLIMETRES = np.random.default_rng(0).integers(300, 6000, (24, 32), np.uint16)
MILLIMETRES[::5, 3:20] = 0
JPEGS = {
    "baseline": [],
    "low quality": [cv2.IMWRITE_JPEG_QUALITY, 40],
    "progressive": [cv2.IMWRITE_JPEG_PROGRESSIVE, 1],
    "restarts": [cv2.IMWRITE_JPEG_RST_INTERVAL, 8],
    "optimised": [cv2.IMWRITE_JPEG_OPTIMIZE, 1],
}


def received(data, format="rgb8; jpeg compressed bgr8"):
    return packed_frame(serialize_message(CompressedImage(format=format, data=byte_array(data))))


def jpeg(kind):
    return cv2.imencode(".jpg", BGR, JPEGS[kind])[1].tobytes()


@pytest.mark.parametrize("kind", JPEGS)
def test_a_whole_jpeg_is_kept_as_webcams_send_it(kind):
    for data in (jpeg(kind), jpeg(kind) + bytes(500)):
        assert np.abs(received(data).rgb.astype(int) - BGR[..., ::-1]).mean() < 8


@pytest.mark.parametrize("kind", [kind for kind in JPEGS if kind != "progressive"])
@pytest.mark.parametrize("missing", [1500, 6000])
def test_a_cameras_jpeg_with_bytes_missing_is_dropped(kind, missing):
    whole = jpeg(kind)
    for start in np.linspace(700, len(whole) - missing, 12, dtype=int):
        with pytest.raises(InputError, match=r"corrupt|cannot be decoded"):
            _ = received(whole[:start] + whole[start + missing :]).rgb


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
@pytest.mark.parametrize("pattern", ["rggb", "bggr", "gbrg", "grbg"])
def test_compressed_bayer_keeps_its_colours(pattern, suffix):
    cell = np.uint8([(200, 120, 40)["rgb".index(colour)] for colour in pattern]).reshape(2, 2)
    data = cv2.imencode(suffix, np.tile(cell, (8, 8)))[1]
    rgb = received(data, f"bayer_{pattern}8; {suffix[1:]} compressed ").rgb
    assert np.abs(rgb.astype(int) - (200, 120, 40)).max() <= 6


def test_a_16_bit_png_of_12_bit_data_is_not_black():
    rgb = received(cv2.imencode(".png", BGR.astype(np.uint16) << 4)[1], "bgr16; png compressed bgr16").rgb
    assert np.array_equal(rgb, BGR[..., ::-1])


@pytest.mark.parametrize("depth", [MILLIMETRES, np.where(MILLIMETRES, MILLIMETRES / 1000, np.nan).astype(np.float32)])
def test_compressed_depth_is_the_raw_depth(depth):
    metres = packed_frame(serialize_message(compressed_depth(depth))).metres
    assert np.nan_to_num(metres) == pytest.approx(MILLIMETRES / 1000, abs=0.004)


def rvl(depth):
    """Wilson's encoder, a value at a time."""
    numbers, previous, nibbles = [], 0, []
    runs = [list(run) for _, run in itertools.groupby([0, *depth.ravel().tolist()], bool)]
    runs[0].pop()
    for zeros, values in itertools.zip_longest(runs[::2], runs[1::2], fillvalue=[]):
        numbers += [len(zeros), len(values)]
        for value in values:
            numbers.append((value - previous) << 1 ^ (value - previous) >> 31)
            previous = value
    for number in numbers:
        while number > 7:
            nibbles.append(number & 7 | 8)
            number >>= 3
        nibbles.append(number)
    digits = "".join(f"{nibble:x}" for nibble in nibbles) + "0" * (-len(nibbles) % 8)
    words = np.frombuffer(bytes.fromhex(digits), ">u4").astype("<u4")
    return bytes(12) + struct.pack("<II", *depth.shape[::-1]) + words.tobytes()


def test_rvl_depth_is_the_raw_depth_unless_it_is_cut_short():
    assert received(rvl(MILLIMETRES), "16UC1; compressedDepth rvl").metres == pytest.approx(MILLIMETRES / 1000)
    with pytest.raises(InputError, match="cannot be decoded"):
        _ = received(rvl(MILLIMETRES)[:-200], "16UC1; compressedDepth rvl").metres


def test_colour_and_depth_on_each_others_topics_are_named():
    with pytest.raises(InputError, match="is depth, not colour"):
        _ = packed_frame(serialize_message(compressed_depth(MILLIMETRES))).rgb
    with pytest.raises(InputError, match="is not depth"):
        _ = received(jpeg("baseline")).metres

"""Pixels survive the way from a publisher's message, through rclpy's serialiser, to an array."""

import cv2
import numpy as np
import pytest
from builtin_interfaces.msg import Time
from hypothesis import given
from hypothesis import strategies as st
from rclpy.serialization import serialize_message
from scenes import big_endian, compressed, message, padded
from sensor_msgs.msg import Image

from segworld_core import InputError
from segworld_ros.sensors.images import byte_array
from segworld_ros.sensors.wire import packed_frame, raw_frame

photos = st.builds(
    lambda height, width, seed: np.random.default_rng(seed).integers(0, 256, (height, width, 3), np.uint8),
    st.integers(1, 9),
    st.integers(1, 9),
    st.integers(0, 2**32 - 1),
)
ORDERS = {"rgb": [0, 1, 2], "bgr": [2, 1, 0], "rgba": [0, 1, 2, 0], "bgra": [2, 1, 0, 1], "mono": [0]}
ORANGE = np.full((8, 12, 3), (200, 120, 40), np.uint8)


def received(image):
    return raw_frame(serialize_message(image))


@given(photos, st.sampled_from(list(ORDERS)), st.sampled_from([8, 10, 12, 16]), st.booleans(), st.integers(0, 9))
def test_any_layout_gives_the_same_pixels(rgb, layout, bits, swapped, padding):
    rgb[0, 0] = 255  # the brightest sample tells how many bits the sensor has
    pixels = rgb[..., ORDERS[layout]]
    if bits > 8:
        pixels = pixels.astype(np.uint16) << (bits - 8)
    image = (big_endian if swapped else message)(pixels, f"{layout}{8 * pixels.itemsize}")
    assert np.array_equal(received(padded(image, padding)).rgb, rgb[..., [0, 0, 0]] if layout == "mono" else rgb)


@given(photos, st.text(st.characters(codec="utf-8", exclude_characters="\0")), st.integers(-(2**31), 2**31 - 1))
def test_any_header_is_read_back(rgb, frame_id, sec):
    for image, read in ((message(rgb), raw_frame), (compressed(rgb), packed_frame)):
        image.header.frame_id, image.header.stamp = frame_id, Time(sec=sec, nanosec=999_999_999)
        frame = read(serialize_message(image))
        assert frame.header == image.header and np.array_equal(frame.rgb, rgb)


@given(
    st.sampled_from(["rgb8", "bgra16", "mono8", "bayer_rggb8", "yuv422", "nv21", "16UC1", ""]),
    *[st.integers(0, 6)] * 2,
    st.integers(0, 50),
    st.binary(max_size=300),
)
def test_any_fields_give_a_whole_frame_or_a_clear_error(encoding, height, width, step, data):
    frame = received(Image(height=height, width=width, encoding=encoding, step=step, data=byte_array(data)))
    try:
        assert frame.rgb.shape == (height, width, 3)
    except InputError as error:
        assert encoding in str(error)


@pytest.mark.parametrize("pattern", ["rggb", "bggr", "gbrg", "grbg"])
def test_bayer_patterns_keep_their_colours(pattern):
    cell = np.array([ORANGE[0, 0, "rgb".index(colour)] for colour in pattern]).reshape(2, 2)
    assert np.array_equal(received(message(np.tile(cell, (4, 6)), f"bayer_{pattern}8")).rgb, ORANGE)


@pytest.mark.parametrize(
    ("encoding", "order"),
    [("yuv422", "uyvy"), ("uyvy", "uyvy"), ("yuv422_yuy2", "yuyv"), ("nv12", "uv"), ("nv21", "vu")],
)
def test_yuv_keeps_its_colours(encoding, order):
    planes = cv2.cvtColor(ORANGE, cv2.COLOR_RGB2YUV_I420)
    value = {"y": planes[0, 0], "u": planes[8, 0], "v": planes[-1, 0]}
    row = np.tile([value[letter] for letter in order], 6)
    if len(order) == 4:
        image = message(np.tile(row, (8, 1)).reshape(8, 12, 2), encoding)
    else:
        image = message(np.vstack([planes[:8], np.tile(row, (4, 1))]), encoding)
        image.height = 8
    assert np.abs(received(image).rgb.astype(int) - ORANGE).max() <= 2


@given(photos, st.booleans(), st.integers(0, 9))
def test_millimetres_and_metres_give_the_same_depth(noise, swapped, padding):
    millimetres = noise[..., 0].astype(np.uint16) * 37
    for pixels, encoding in ((millimetres, "16UC1"), ((millimetres / 1000).astype(np.float32), "32FC1")):
        image = padded((big_endian if swapped else message)(pixels, encoding), padding)
        assert received(image).image.metres() == pytest.approx(millimetres / 1000)


def test_a_truncated_message_is_an_input_error():
    with pytest.raises(InputError, match="cut short"):
        raw_frame(serialize_message(message(ORANGE))[:60])


@pytest.mark.parametrize("level", [2**10, 2**12, 2**14])
def test_brightness_does_not_jump_when_a_16_bit_stream_crosses_a_power_of_two(level):
    ramp = np.linspace(0, 1, 60 * 80).reshape(60, 80)
    below, above = (received(message((ramp * level * gain).astype(np.uint16), "mono16")).rgb for gain in (0.99, 1.03))
    assert below.mean() == pytest.approx(above.mean(), rel=0.05) and below.mean() > 100


def test_a_glint_does_not_darken_a_10_bit_frame():
    pixels = np.full((240, 320), 800, np.uint16)
    pixels[:3, :3] = 65535
    assert received(message(pixels, "mono16")).rgb[100, 100, 0] == 200

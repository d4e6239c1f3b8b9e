"""Synthetic frames for the stand-in model, and their messages."""

import itertools
import json
import struct
import subprocess

import cv2
import numpy as np
from sensor_msgs.msg import CompressedImage
from std_msgs.msg import Header

from segworld_core.imaging.images import write_image
from segworld_ros.programs.camera import pinhole_info
from segworld_ros.sensors.images import byte_array, image_message

FRAME_ID = "camera_color_optical_frame"
INTRINSICS = (300.0, 310.0, 158.0, 123.0)
MUG = (60, 80, 41, 31)  # x, y, width, height
OTHER_MUG = (200, 120, 41, 31)


def mask_of(*boxes, size=(320, 240)):
    mask = np.zeros(size[::-1], bool)
    for x, y, width, height in boxes:
        mask[y : y + height, x : x + width] = True
    return mask


def table(*mugs, size=(320, 240), colour=(60, 70, 110)):
    """Orange mugs, which stay bright in grey and go dark if red and blue are swapped."""
    return np.where(mask_of(*mugs, size=size)[..., None], np.uint8((250, 190, 40)), np.uint8(colour))


def patterned(*mugs, width=320):
    """A table and mugs with something on them for a tracker to hold on to. Every mug looks the same."""
    rng = np.random.default_rng(0)
    rgb = cv2.resize(rng.integers(20, 130, (30, width // 8, 3), np.uint8), (width, 240), interpolation=cv2.INTER_LINEAR)
    glaze = rng.integers((200, 60, 0), (256, 256, 120), (5, 6, 3), np.uint8)
    for x, y, across, down in mugs:
        rgb[y : y + down, x : x + across] = cv2.resize(glaze, (across, down), interpolation=cv2.INTER_LINEAR)
    return rgb


def depth_of(*mugs, size=(320, 240), behind=900):
    """Millimetres: the mugs at 0.6 m, the table at 0.9 m."""
    return np.where(mask_of(*mugs, size=size), np.uint16(600), np.uint16(behind))


def position_of(box, z=0.6):
    (fx, fy, cx, cy), (x, y, width, height) = INTRINSICS, box
    return (x + width // 2 - cx) / fx * z, (y + height // 2 - cy) / fy * z, z


def message(pixels, encoding="rgb8", frame_id=FRAME_ID):
    return image_message(pixels, encoding, Header(frame_id=frame_id))


def film(frames):
    """A stream for `Robot.show` that plays RGB frames in a loop."""
    messages = itertools.cycle([message(frame) for frame in frames])
    return lambda: next(messages)


def padded(image, padding):
    rows = np.frombuffer(image.data, np.uint8).reshape(-1, image.step)
    image.data, image.step = byte_array(np.pad(rows, ((0, 0), (0, padding)), constant_values=255)), image.step + padding
    return image


def big_endian(pixels, encoding):
    image = message(pixels.byteswap(), encoding)
    image.is_bigendian = 1
    return image


def compressed(rgb, suffix=".png"):
    data = byte_array(cv2.imencode(suffix, rgb[..., ::-1])[1])
    return CompressedImage(header=Header(frame_id=FRAME_ID), format=f"rgb8; {suffix[1:]} compressed bgr8", data=data)


def compressed_depth(depth):
    """As compressed_depth_image_transport writes it: a header, then a PNG of millimetres or of inverse metres."""
    scale = offset = 0.0
    if depth.dtype == np.float32:
        scale, offset = 100 * 101, 1 - 100 * 101 / 10
        depth = np.nan_to_num(scale / depth + offset).astype(np.uint16)
    data = byte_array(struct.pack("<iff", 0, scale, offset) + cv2.imencode(".png", depth)[1].tobytes())
    encoding = "32FC1" if scale else "16UC1"
    return CompressedImage(header=Header(frame_id=FRAME_ID), format=f"{encoding}; compressedDepth png", data=data)


def calibration(size=(320, 240), intrinsics=INTRINSICS, frame_id=FRAME_ID):
    return pinhole_info(Header(frame_id=frame_id), *size, intrinsics)


def mask_in(image):
    pixels = np.frombuffer(image.data, np.uint8).reshape(image.height, image.width)
    assert image.encoding == "mono8" and not ((pixels > 0) & (pixels < 255)).any()
    return pixels > 0


def box_of(roi):
    return roi.x_offset, roi.y_offset, roi.width, roi.height


def xyz(point):
    return point.x, point.y, point.z


def near(roi, box, pixels=2):
    return np.abs(np.subtract(box_of(roi), box)).max() <= pixels


def write_clip(folder, shifts):
    """A camera that slides to the right past a still mug, which moves left in the picture by `shifts` pixels."""
    frames = []
    for number, shift in enumerate(shifts):
        pose = np.eye(4)
        pose[0, 3] = shift / INTRINSICS[0] * 0.6
        frames.append({"image": f"{number}.png", "depth": f"{number}-depth.png", "pose": pose.tolist()})
        write_image(folder / frames[-1]["image"], np.roll(patterned(MUG), -shift, axis=1))
        write_image(folder / frames[-1]["depth"], np.roll(depth_of(MUG, behind=660), -shift, axis=1))
    (folder / "clip.json").write_text(json.dumps({"hz": 10, "intrinsics": INTRINSICS, "frames": frames}))
    return folder / "clip.json"


def spoken(text):
    """A WAV file's bytes, at 22 kHz."""
    command = ["espeak-ng", "-v", "en-us", "-s", "150", "--stdout", text]
    return subprocess.run(command, capture_output=True, check=True).stdout


def share_on_coffee_handle(mask, shift=0):
    """How much of a mask lies on the cup's handle in the coffee photo."""
    return mask[218:318, 185 + shift : 272 + shift].sum() / mask.sum()

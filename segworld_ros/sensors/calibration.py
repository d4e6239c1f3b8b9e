"""A sensor_msgs/CameraInfo as the intrinsics of the image that it came with."""

from __future__ import annotations

from sensor_msgs.msg import CameraInfo

from segworld_core.motion.positions import Intrinsics, NoPosition

_MAX_OFF_CENTRE = 0.12  # of the sensor's size; a real lens is within a few hundredths


def size_of(info: CameraInfo) -> tuple[int, int]:
    """The width and height of the images that `info` describes."""
    width, height = info.roi.width or info.width, info.roi.height or info.height
    return width // (info.binning_x or 1), height // (info.binning_y or 1)


def intrinsics_of(info: CameraInfo, rectified: bool) -> Intrinsics:
    if rectified or not info.k.any():  # some simulators and rectifiers fill in P alone
        if info.p[3] or info.p[7]:
            raise NoPosition("camera_info is of a stereo pair's second camera; use the first")
        matrix, distortion, model = info.p.reshape(3, 4), (), "plumb_bob"
    else:
        matrix, distortion, model = info.k.reshape(3, 3), tuple(info.d), info.distortion_model
    # By REP 104 the calibration is of the whole sensor, before cropping and binning.
    bin_x, bin_y = info.binning_x or 1, info.binning_y or 1
    cx, cy = matrix[:2, 2]
    intrinsics = Intrinsics(
        fx=matrix[0, 0] / bin_x,
        fy=matrix[1, 1] / bin_y,
        cx=(cx - info.roi.x_offset) / bin_x,
        cy=(cy - info.roi.y_offset) / bin_y,
        distortion=distortion,
        model=model,
    )
    if any(abs(centre - size / 2) > _MAX_OFF_CENTRE * size for centre, size in ((cx, info.width), (cy, info.height))):
        raise NoPosition(
            f"camera_info puts the centre of a {info.width}x{info.height} image at ({cx:.0f}, {cy:.0f}), so it is "
            "of another resolution; calibrate at this one, or describe a crop in its roi"
        )
    return intrinsics

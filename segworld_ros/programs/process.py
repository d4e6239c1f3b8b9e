"""Start-up, Ctrl-C and error messages for the package's programs."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from ament_index_python.packages import get_package_share_directory


class Exit:
    """Not a threading.Event, whose lock could deadlock a signal handler."""

    requested = False
    status = 0

    def request(self, status: int = 0) -> None:
        self.requested, self.status = True, max(status, self.status)


@contextmanager
def ros_process(large_images: bool = True) -> Iterator[Exit]:
    """Initialise ROS, turn Ctrl-C and SIGTERM into a request to exit, and a user's mistake into one line.

    rclpy's own handlers shut ROS down at once, which would leave no way to end goals properly.
    """
    exiting = Exit()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: exiting.request())

    # Imported only now that Ctrl-C is taken care of.
    import rclpy
    from rclpy.exceptions import NameValidationException, ParameterException
    from rclpy.signals import SignalHandlerOptions

    from segworld_core import InputError, SegWorldError
    from segworld_ros.programs.parameter_files import read_files

    try:
        if large_images:
            _make_room_for_images()
        try:
            rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
        except RuntimeError as error:
            read_files()  # names a fault in the YAML, of which ROS gives only a line nearby
            cause = str(error).partition(", at /")[0]  # the rest is a place in rcl's source
            raise InputError(f"ROS refuses to start: {cause}") from error
        yield exiting
    except (SegWorldError, OSError, NameValidationException, ParameterException) as error:
        sys.exit(f"{Path(sys.argv[0]).stem}: {error}")
    finally:
        rclpy.try_shutdown()


def _make_room_for_images() -> None:
    """On Fast DDS's defaults a 720p mask often loses a fragment, which is sent again only 3 s later."""
    old, new = "FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"
    if not (os.environ.get(old) or os.environ.get(new)):
        up_to_jazzy = int(version("rclpy").split(".")[0]) < 8
        os.environ[old if up_to_jazzy else new] = f"{get_package_share_directory('segworld_ros')}/config/fastdds.xml"

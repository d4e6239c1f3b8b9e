"""Start-up and Ctrl-C for the package's programs."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version

from ament_index_python.packages import get_package_share_directory


class Exit:
    """Not a threading.Event, whose lock could deadlock a signal handler."""

    requested = False
    status = 0

    def request(self, status: int = 0) -> None:
        self.requested, self.status = True, max(status, self.status)


@contextmanager
def ros_process() -> Iterator[Exit]:
    """Initialise ROS, and turn Ctrl-C and SIGTERM into a request to exit.

    rclpy's own handlers shut ROS down at once, which would leave no way to end goals properly.
    """
    exiting = Exit()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: exiting.request())

    import rclpy
    from rclpy.signals import SignalHandlerOptions

    _make_room_for_images()
    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    try:
        yield exiting
    finally:
        rclpy.shutdown()


def _make_room_for_images() -> None:
    """On Fast DDS's defaults a 720p mask often loses a fragment, which is sent again only 3 s later."""
    old, new = "FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"
    if not (os.environ.get(old) or os.environ.get(new)):
        up_to_jazzy = int(version("rclpy").split(".")[0]) < 8
        os.environ[old if up_to_jazzy else new] = f"{get_package_share_directory('segworld_ros')}/config/fastdds.xml"

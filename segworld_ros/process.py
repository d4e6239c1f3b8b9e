"""Start-up and Ctrl-C for the package's programs."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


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

    rclpy.init(signal_handler_options=SignalHandlerOptions.NO)
    try:
        yield exiting
    finally:
        rclpy.shutdown()

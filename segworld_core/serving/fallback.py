"""Speed-ups that a machine may not support, such as a compiler on a Jetson without Triton."""

import logging
import textwrap
from collections.abc import Callable
from typing import Any


class Fallback:
    """Guards the functions of one speed-up. Once any of them fails, all run as they are written."""

    def __init__(self, name: str) -> None:
        self.name, self.failed = name, False

    def __call__(self, fast: Callable[..., Any], plain: Callable[..., Any]) -> Callable[..., Any]:
        def run(*inputs: Any, **options: Any) -> Any:
            if self.failed:
                return plain(*inputs, **options)
            try:
                return fast(*inputs, **options)
            except Exception as error:
                cause = textwrap.shorten(f"{type(error).__name__}: {error}", 300)
            outputs = plain(*inputs, **options)  # if this fails too, the speed-up was not at fault
            self.failed = True
            logging.getLogger("segworld").warning("Running without %s, which is slower. %s", self.name, cause)
            return outputs

        return run

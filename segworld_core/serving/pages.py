"""Gives back the pages of base models' files that loading mapped, and that exported steps never read."""

import ctypes
from collections.abc import Iterable
from pathlib import Path

import psutil

MADV_PAGEOUT = 21  # Linux reads a page again when it is needed, and keeps those that were written to


def page_out(folders: Iterable[Path]) -> None:
    """Loading touches each tensor, which maps up to 2 MB of a freshly downloaded file: over 1 GB in all."""
    files = {str(file.resolve()) for folder in folders for file in folder.glob("*.safetensors")}
    for mapped in psutil.Process().memory_maps(grouped=False) if psutil.LINUX else ():
        if mapped.path in files:
            start, end = (int(address, 16) for address in mapped.addr.split("-"))
            ctypes.CDLL(None).madvise(ctypes.c_void_p(start), ctypes.c_size_t(end - start), MADV_PAGEOUT)

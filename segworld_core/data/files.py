"""The former place of `segworld_core.files`."""

from ..files import Strict, read_as, write_json, write_text, write_whole

__all__ = ["Strict", "read_as", "write_json", "write_text", "write_whole"]

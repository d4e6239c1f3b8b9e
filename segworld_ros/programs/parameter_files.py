"""Mistakes in parameter files that ROS passes over in silence: a misspelt name, or a section for the wrong node.

ROS decides which sections apply. This only compares what the files hold with what reached the node.
"""

from __future__ import annotations

import difflib
import itertools
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import yaml

from segworld_core import InputError

if TYPE_CHECKING:
    from rclpy.node import Node

_COMMON_NAMES = {"autostart", "device", "model", "target_frame", "threshold", "use_sim_time"}  # other nodes' too


def read_files() -> dict[str, dict[str, set[str]]]:
    """The names in each section of each --params-file of this process."""
    files: dict[str, dict[str, set[str]]] = {}
    for file in (file for flag, file in itertools.pairwise(sys.argv) if flag == "--params-file"):
        try:
            with open(file, "rb") as stream:
                paths = [path for tree in yaml.load_all(stream, yaml.CBaseLoader) for path in _paths(tree)]
        except yaml.YAMLError as error:
            raise InputError(f"{file} is not YAML: {' '.join(str(error).split())}") from error
        for nodes, _, name in (path.partition(".ros__parameters.") for path in paths):
            section = "/" + nodes.replace(".", "/").lstrip("/")
            files.setdefault(file, {}).setdefault(section, set()).add(name)
    return files


def check_parameters(node: Node, names: Iterable[str]) -> None:
    """Raise InputError for what was meant for `node`, which has declared `names`, and does not reach it."""
    known, own = [*names, "use_sim_time"], set[str]()
    given = set(node._parameter_overrides)  # rclpy has no public list of the values that it was given
    for file, sections in read_files().items():
        ours = [section for section, keys in sections.items() if _seems_ours(section, keys, known)]
        if ours and not any(sections[section] <= given for section in ours):
            raise InputError(
                f"the section '{ours[0]}' of {file} does not apply to this node, "
                f"{node.get_fully_qualified_name()}; '/**/{node.get_name()}' applies in any namespace"
            )
        own.update(*(keys for section, keys in sections.items() if section.endswith(f"/{node.get_name()}")))
    unknown = sorted(name for name in given if not node.has_parameter(name))
    for name in unknown:
        is_own = name in own and not name.startswith("qos_overrides.")  # under a wildcard it may be another node's
        if meant := _meant(name.rpartition(".")[2] if is_own else name, known):
            raise InputError(f"unknown parameter '{name}'; did you mean '{meant}'?")
        if is_own:
            raise InputError(f"unknown parameter '{name}'; the parameters are {', '.join(known)}")
    if unknown:
        node.get_logger().warning(f"Ignoring unknown parameters: {', '.join(unknown)}")


def _seems_ours(section: str, keys: set[str], known: list[str]) -> bool:
    """Whether most of its keys are known, leaving out those that prove nothing."""
    neutral = {"use_sim_time"} if "segworld" in section.lower() else _COMMON_NAMES
    meant = [_meant(key, known) for key in keys]
    return sum(name not in ("", *neutral) for name in meant) > meant.count("")


def _meant(word: str, names: list[str]) -> str:
    return "".join(difflib.get_close_matches(word.lower(), names, n=1, cutoff=0.8))


def _paths(tree: object) -> Iterator[str]:
    """The dotted keys down to each value."""
    for key, branch in tree.items() if isinstance(tree, dict) else ():
        yield from (f"{key}.{path}" for path in _paths(branch)) if isinstance(branch, dict) else [key]

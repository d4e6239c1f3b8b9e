"""Mistakes in parameter files that ROS passes over in silence: a misspelt name, or a section for the wrong node."""

from __future__ import annotations

import difflib
import itertools
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

import yaml

from segworld_core import InputError

if TYPE_CHECKING:
    from rclpy.node import Node

_COMMON_NAMES = {"autostart", "device", "model", "use_sim_time"}  # other nodes have them too


@dataclass(frozen=True)
class Section:
    file: str
    nodes: str  # a full node name, in which * stands for one level and ** for any number
    names: tuple[str, ...]

    def reaches(self, node: Node) -> bool:
        pattern = re.escape(self.nodes).replace(r"/\*\*", r"(/\w+)*").replace(r"\*", r"\w+")
        return bool(re.fullmatch(pattern, node.get_fully_qualified_name()))

    def is_named_for(self, node: Node) -> bool:
        return self.nodes.endswith(f"/{node.get_name()}")


def read_sections() -> list[Section]:
    """The sections of every --params-file of this process."""
    sections: list[Section] = []
    for flag, file in itertools.pairwise(sys.argv):
        if flag == "--params-file":
            try:
                with open(file, "rb") as stream:
                    for document in yaml.load_all(stream, yaml.CBaseLoader):  # libyaml, as in ROS
                        sections += _sections(file, document, "")
            except yaml.YAMLError as error:
                raise InputError(f"{file} is not YAML: {' '.join(str(error).split())}") from error
    return sections


def check_parameters(node: Node, names: Iterable[str]) -> None:
    """Raise InputError for what was meant for `node`, which has declared `names`, and does not reach it."""
    names, sections = list(names), read_sections()
    _check_sections(node, [section for section in sections if _seems_ours(section, names)])
    _check_names(node, names, [section for section in sections if section.reaches(node) and section.is_named_for(node)])


def _check_sections(node: Node, ours: list[Section]) -> None:
    served = {section.file for section in ours if section.reaches(node)}
    for section in ours:
        mistake = (
            f"the section '{section.nodes}' of {section.file} does not apply to this node, "
            f"{node.get_fully_qualified_name()}; '/**/{node.get_name()}' applies in any namespace"
        )
        if section.file not in served:
            raise InputError(mistake)
        if not section.reaches(node) and not section.is_named_for(node):  # a second camera's is no mistake
            node.get_logger().warning(mistake)


def _check_names(node: Node, names: list[str], own: list[Section]) -> None:
    # rclpy has no public list of the values that it was given.
    unknown = [name for name in node._parameter_overrides if not node.has_parameter(name)]
    for name in unknown:
        # A name from under a wildcard may be meant for other nodes.
        is_own = any(name in section.names for section in own) and not name.startswith("qos_overrides.")
        word = name.rpartition(".")[2] if is_own else name  # a key under a heading of the user's has a prefix
        if meant := _meant(word, [*names, "use_sim_time"]):
            raise InputError(f"unknown parameter '{name}'; did you mean '{meant}'?")
        if is_own:
            raise InputError(f"unknown parameter '{name}'; the parameters are {', '.join(names)}")
    if unknown:
        node.get_logger().warning(f"Ignoring unknown parameters: {', '.join(unknown)}")


def _seems_ours(section: Section, names: list[str]) -> bool:
    """Whether most of its keys are among `names`, leaving out those that prove nothing."""
    neutral = {"use_sim_time"} if "segworld" in section.nodes.lower() else _COMMON_NAMES
    meant = [_meant(name, [*names, "use_sim_time"]) for name in section.names]
    return sum(name in names for name in meant if name not in neutral) > meant.count("")


def _meant(word: str, names: list[str]) -> str:
    return "".join(difflib.get_close_matches(word.lower(), names, n=1, cutoff=0.8))


def _sections(file: str, tree: object, nodes: str) -> Iterator[Section]:
    if isinstance(tree, dict):
        for key, branch in tree.items():
            if key == "ros__parameters":
                yield Section(file, nodes, tuple(_names(branch, "")))
            else:
                yield from _sections(file, branch, f"{nodes}/{key.strip('/')}")


def _names(tree: object, prefix: str) -> Iterator[str]:
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from _names(branch, f"{prefix}{key}.")
    elif prefix:
        yield prefix.removesuffix(".")

"""A subscription that follows its publisher's type and QoS, and can say why nothing arrives."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription

from segworld_core import InputError

_QUEUE = 10  # DDS delivers frames that it had to send again all at once
_STARTING = 2.0  # seconds in which a new publisher's first message can be expected
_RETRY_AFTER = 10.0  # seconds in which a subscription has had nothing from its publisher, before it is made anew
_RATE_WINDOW = 5.0  # seconds
_REPEAT_WARNING_AFTER = 10.0  # seconds


class Stream:
    """Hands each serialised message to the reader for its type. A reader may raise InputError.

    No fixed QoS serves every camera: a reliable subscriber gets nothing from a best-effort one, and
    a best-effort subscriber loses most large frames that a reliable one would have sent again.
    Of several `names`, the first that has a publisher is used.
    """

    def __init__(
        self,
        node: Node,
        names: Sequence[str],
        readers: Mapping[Any, Callable[[bytes], None]],
        accept_latched: bool = False,
    ) -> None:
        self.topic: str = node.resolve_topic_name(names[0])
        self.dropped = 0
        self._node = node
        self._names = names
        self._name = names[0]
        self._readers = readers
        self._types = {f"sensor_msgs/msg/{kind.__name__}": kind for kind in readers}
        self._accept_latched = accept_latched
        self._subscription: Subscription | None = None
        self._matched: tuple[Any, str, ReliabilityPolicy, DurabilityPolicy] | None = None
        self._found_at: float | None = None  # when the topic came to have a publisher
        self._unheard_since: float | None = None  # when the subscription was made, until it gets a message
        self._arrivals: deque[float] = deque(maxlen=1000)
        self._last_drop = (-_RATE_WINDOW, "")
        self._warned: dict[str, float] = {}

    @property
    def rate(self) -> float:
        """Usable messages a second, lately."""
        now = time.monotonic()
        recent = [arrival for arrival in self._arrivals if now - arrival < _RATE_WINDOW]
        return (len(recent) - 1) / (recent[-1] - recent[0]) if len(recent) > 1 else 0.0

    @property
    def is_starting(self) -> bool:
        """Whether a publisher has just been found, and has not delivered yet."""
        found = self._found_at
        if found is None or time.monotonic() > found + _STARTING:
            return False
        return not self._arrivals or self._arrivals[-1] < found

    @property
    def recent_drop(self) -> str:
        """Why a message was dropped lately, if one was."""
        when, cause = self._last_drop
        return cause if time.monotonic() - when < _RATE_WINDOW else ""

    def match(self) -> None:
        """Subscribe, or subscribe again if the publishers have changed or DDS has never connected them."""
        self._name = next((name for name in self._names if self._publishers(name)), self._name)
        self.topic = self._node.resolve_topic_name(self._name)
        publishers = [p for p in self._publishers(self._name) if p.topic_type in self._types]
        self._found_at = (self._found_at or time.monotonic()) if publishers else None
        if self._subscription and not publishers:
            return
        offers = [publisher.qos_profile for publisher in publishers]
        reliable = {offer.reliability for offer in offers} == {ReliabilityPolicy.RELIABLE}
        latched = {offer.durability for offer in offers} == {DurabilityPolicy.TRANSIENT_LOCAL}
        latched &= self._accept_latched
        wanted = (
            self._types[publishers[0].topic_type] if publishers else next(iter(self._readers)),
            self._name,
            ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
            DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
        )
        unheard = self._unheard_since and self._found_at and max(self._unheard_since, self._found_at)
        if wanted == self._matched and not (unheard and time.monotonic() > unheard + _RETRY_AFTER):
            return
        kind, name, reliability, durability = wanted
        other_type = self._matched and self._matched[0] is not kind
        self.close()
        if other_type:
            return  # DDS allows a topic one type, and the old subscription lives until the executor lets go of it
        self._subscription = self._node.create_subscription(
            kind,
            name,
            partial(self._receive, kind),
            QoSProfile(depth=_QUEUE, reliability=reliability, durability=durability),
            raw=True,
        )
        self._matched, self._unheard_since = wanted, time.monotonic()

    def close(self) -> None:
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
        self._subscription = self._matched = None

    def drop(self, cause: InputError) -> None:
        now = time.monotonic()
        self.dropped += 1
        self._last_drop = (now, str(cause))
        # Replaced, never changed in place: the inference thread drops frames too.
        warned = {text: end for text, end in self._warned.items() if end > now}
        if str(cause) not in warned:
            self._warned = warned | {str(cause): now + _REPEAT_WARNING_AFTER}
            self._node.get_logger().warning(f"Dropped a frame from {self.topic}: {cause}")

    def cause_of_silence(self) -> str:
        """The likely reason that no usable message arrives."""
        if cause := self.recent_drop:
            return f"its frames are dropped: {cause}"
        publishers = self._publishers(self._name)
        if not publishers:
            return "it has no publisher"
        if publishers[0].topic_type not in self._types:
            return f"it carries {publishers[0].topic_type}, not {' or '.join(self._types)}"
        if publishers[0].qos_profile.reliability == ReliabilityPolicy.BEST_EFFORT:
            return "its best-effort publisher is silent, or DDS loses its frames (docs/robot.md)"
        return "its publisher is silent"

    def explain_silence(self) -> str:
        """The cause, and the topics that might serve instead."""
        ours = f"{self._node.get_fully_qualified_name()}/"
        others = [
            topic
            for topic, types in self._node.get_topic_names_and_types()
            if topic != self.topic
            and not topic.startswith(ours)
            and self._types.keys() & types
            and self._node.count_publishers(topic)
        ]
        return f"{self.cause_of_silence()}; other topics of this kind: {', '.join(sorted(others)) or 'none'}"

    def _publishers(self, name: str) -> list[Any]:
        return list(self._node.get_publishers_info_by_topic(name))

    def _receive(self, kind: Any, serialized: bytes) -> None:
        self._unheard_since = None
        try:
            self._readers[kind](serialized)
        except InputError as cause:
            self.drop(cause)
        else:
            self._arrivals.append(time.monotonic())

"""A reply such as "the red one" or "no, the other" completes the request that it follows."""

from collections.abc import Sequence
from dataclasses import replace

from ..result import Result, SceneObject
from .request import Request


def continued(reply: Request, earlier: Result, in_view: Sequence[SceneObject]) -> Request:
    """The earlier request, narrowed by the reply. The reply as it is, if there was none."""
    if not (asked := earlier.request):
        return reply
    targets = [instance.object.id for instance in earlier.instances if instance.object]
    offered = frozenset(targets + [other.id for other in earlier.alternatives])
    among = asked.among or (offered if len(offered) > 1 else None)
    qualifiers = tuple(qualifier for qualifier in reply.qualifiers if qualifier.tag != "other")
    if len(qualifiers) < len(reply.qualifiers):
        among = (among or frozenset(thing.id for thing in in_view)) - frozenset(targets[:1])
    certainty = asked.certainty * reply.certainty
    return replace(asked, certainty=certainty, qualifiers=qualifiers, among=among, wants_one=True)

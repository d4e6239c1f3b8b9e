"""Which answers something elsewhere in the view could overturn, though their own targets stay as they are."""

from ..language.request import LOOKS
from ..result import Result

_AS_GOOD = 1.0  # logits; a wish's options that lie this close are told apart by how sure the picture is


def is_comparison(result: Result) -> bool:
    """Whether the targets were chosen against others: by a place, a neighbour, a question, or as a wish's makeshift."""
    request = result.request
    if result.ambiguous or not request:
        return result.ambiguous
    if any(qualifier.tag not in (*LOOKS, "not-object") for qualifier in request.qualifiers):
        return True
    chosen = max(
        (option.logit for option in request.options if option.chain.object == result.chain.object), default=None
    )
    return any(chosen is None or option.logit > chosen + _AS_GOOD for option in request.options)

"""What the catalogue corrects in a chain that was only inferred."""

import numpy as np
import pytest

from segworld_core import Chain
from segworld_core.designs.answer import _settled
from segworld_core.language.request import Request
from segworld_core.objects.candidate import Candidate
from segworld_core.objects.catalogue import Entry

LAPTOP = Entry(names=("laptop",))
KNIFE = Entry(names=("knife",), role="sharp", parts={"grasp": "handle"})
FRIDGE = Entry(names=("fridge",), parts={"pull": "handle"})


@pytest.mark.parametrize(
    ("entry", "action", "part", "named", "expected"),
    [
        (LAPTOP, "grasp", "screen", False, ("grasp", "whole")),
        (LAPTOP, "grasp", "screen", True, ("grasp", "screen")),
        (KNIFE, "grasp", "whole", False, ("grasp", "handle")),
        (KNIFE, "grasp", "blade", False, ("grasp", "handle")),
        (KNIFE, "cut", "blade", False, ("cut", "blade")),
        (FRIDGE, "place", "whole", False, ("open", "handle")),
    ],
)
def test_a_thing_is_fetched_by_its_grip_unless_a_part_is_named(entry, action, part, named, expected):
    chain = Chain(entry.name, action, part)
    settled = _settled(Candidate(chain, np.zeros(4), entry=entry), Request(chain, names_part=named)).chain
    assert (settled.action, settled.part) == expected

"""Ids from one observation to the next."""

import numpy as np
import torch

from segworld_core import SceneObject
from segworld_core.objects.identity import Identified, identify
from segworld_core.objects.survey import Region
from segworld_core.rules import DecisionRules

LOOKS = dict(zip(("cup", "bowl", "pen"), torch.eye(3), strict=True))


def seen(things, earlier=None):
    """`things` holds a name and the x of its box for each object."""
    regions = tuple(
        Region(0, np.array([x, 0.4, x + 0.1, 0.5]), LOOKS[name], None, None, SceneObject(0, name, (), 1), (), True)
        for name, x in things
    )
    return identify(regions, earlier or Identified((), 1), DecisionRules())


def ids(identified):
    return [region.object.id for region in identified.regions]


def test_twins_keep_their_own_ids_when_the_camera_moves_one_into_the_other_s_place():
    first = seen([("cup", 0.2), ("cup", 0.4), ("bowl", 0.6)])
    assert ids(seen([("cup", 0.6), ("cup", 0.4), ("bowl", 0.8)], first)) == [2, 1, 3]


def test_another_thing_in_the_same_place_gets_an_id_that_was_never_used():
    second = seen([("bowl", 0.6)], seen([("bowl", 0.6), ("cup", 0.2)]))
    assert ids(seen([("bowl", 0.6), ("pen", 0.2)], second)) == [1, 3]

"""Ids from one observation to the next."""

import torch

from segworld_core.objects.identity import Identities

LOOKS = dict(zip(("cup", "bowl", "pen"), torch.eye(3), strict=True))


class Frame:
    def __init__(self, things, earlier=None):
        """`things` holds a name and the x of its box for each object."""
        self.looks = torch.stack([LOOKS[name] for name, _ in things])
        boxes = torch.tensor([[x, 0.4, x + 0.1, 0.5] for _, x in things])
        self.identities = Identities(boxes, self.looks, earlier and earlier.identities)

    def ids(self):
        return [self.identities.id_of(row, look, 0.85) for row, look in enumerate(self.looks)]


def test_twins_keep_their_own_ids_when_the_camera_moves_one_into_the_other_s_place():
    first = Frame([("cup", 0.2), ("cup", 0.4), ("bowl", 0.6)])
    assert first.ids() == [1, 2, 3] and Frame([("cup", 0.6), ("cup", 0.4), ("bowl", 0.8)], first).ids() == [2, 1, 3]


def test_another_thing_in_the_same_place_gets_an_id_that_was_never_used():
    first = Frame([("bowl", 0.6), ("cup", 0.2)])
    assert first.ids() == [1, 2] and Frame([("bowl", 0.6), ("pen", 0.2)], first).ids() == [1, 3]
    assert Frame([("bowl", 0.6), ("cup", 0.2)], Frame([("bowl", 0.6)], first)).ids() == [1, 4]


def test_an_id_passes_through_a_frame_that_was_never_read_but_not_to_another_thing():
    first = Frame([("bowl", 0.6), ("cup", 0.2)])
    unread = Frame([("cup", 0.25), ("bowl", 0.65)], first)
    assert first.ids() == [1, 2] and Frame([("bowl", 0.7), ("pen", 0.3)], unread).ids() == [1, 3]

"""Windows and instances."""

import numpy as np
import torch

from segworld_core import Chain
from segworld_core.imaging.boxes import nms, roi_align, windows_around
from segworld_core.mask import instances
from segworld_core.objects.candidate import Candidate, Outline
from segworld_core.rules import DecisionRules

WHOLE = np.array([0.0, 0.0, 1.0, 1.0])
LEFT, RIGHT = np.s_[40:60, 10:30], np.s_[40:60, 70:90]


def proposal(box, confidence, *blobs):
    logits = np.full((100, 100), -5, np.float32)
    for blob in blobs:
        logits[blob] = 5
    return Candidate(Chain(), np.array(box), confidence=confidence, outline=Outline(WHOLE, logits, np.array(box)))


def separate(candidates, shape):
    mask, found = instances.separate(candidates, shape, DecisionRules())
    return mask, tuple(instance for _, instance in found)


def test_a_crop_samples_its_window_and_mirrors_on_request():
    ramp = ((torch.arange(40) + 0.5) / 40).expand(1, 40, 40)  # each cell holds its own x
    plain, mirrored = roi_align(ramp, torch.tensor([[0.2, 0.1, 0.6, 0.9], [0.6, 0.1, 0.2, 0.9]]), 4)[:, 0]
    torch.testing.assert_close(plain, torch.tensor([0.25, 0.35, 0.45, 0.55]).expand(4, 4))
    torch.testing.assert_close(mirrored, plain.flip(1))


def test_windows_hold_their_boxes_and_stay_in_the_frame():
    boxes = torch.tensor([[0.0, 0.0, 1.0, 1.0], [0.5, 0.5, 0.5, 0.5], [0.9, 0.1, 1.0, 0.4]])
    low, high = windows_around(boxes, DecisionRules()).split(2, dim=1)
    assert ((low >= 0) & (low <= boxes[:, :2]) & (boxes[:, 2:] <= high) & (high <= 1) & (low < high)).all()


def test_boxes_that_repeat_a_better_one_are_dropped():
    boxes = torch.tensor([[0.0, 0.0, 0.5, 0.5], [0.01, 0.0, 0.5, 0.5], [0.5, 0.5, 1.0, 1.0]])
    assert nms(boxes, torch.tensor([1.0, 2.0, 0.0]), 3, 0.6).tolist() == [1, 2]


def test_two_mugs_are_two_instances_best_first_even_under_a_box_around_both():
    mugs = [proposal([0, 0, 0.45, 1], 0.6, LEFT, RIGHT), proposal([0.55, 0, 1, 1], 0.8, LEFT, RIGHT)]
    mask, instances = separate([proposal(WHOLE, 0.9, LEFT, RIGHT), *mugs], (100, 100))
    assert [(i.box, i.confidence) for i in instances] == [((70, 40, 20, 20), 0.8), ((10, 40, 20, 20), 0.6)]
    assert mask.sum() == 800


def test_two_boxes_on_one_object_are_one_instance():
    proposals = [proposal(WHOLE, 0.9, LEFT), proposal([0, 0.3, 0.4, 0.7], 0.5, np.s_[38:62, 8:32])]
    assert [instance.confidence for instance in separate(proposals, (100, 100))[1]] == [0.9]


def test_a_stray_blob_is_removed():
    mask, (instance,) = separate([proposal(WHOLE, 0.9, LEFT, np.s_[5:8, 80:83])], (100, 100))
    assert (instance.box, mask.sum()) == ((10, 40, 20, 20), 400)


def test_the_pixel_of_a_ring_lies_on_the_ring():
    ring = proposal(WHOLE, 0.9, np.s_[20:80, 20:80])
    ring.outline.logits[26:74, 26:74] = -5
    mask, (instance,) = separate([ring], (300, 200))
    x, y, width, height = instance.box
    assert mask[instance.pixel[::-1]]
    assert np.array_equal(mask[y : y + height, x : x + width], instance.mask)


def test_a_blank_outline_is_no_instance():
    mask, instances = separate([proposal(WHOLE, 0.9)], (100, 100))
    assert (mask.any(), instances) == (False, ())

"""Which of several objects a qualifier means."""

import numpy as np
import pytest

from segworld_core import Chain
from segworld_core.language.request import Qualifier
from segworld_core.objects.candidate import Candidate
from segworld_core.objects.question import question
from segworld_core.objects.selection import CannotJudge, NothingFits, Selector, one_each
from segworld_core.rules import DecisionRules

BOXES = {
    "cup": [(0.05, 0.6, 0.15, 0.8), (0.40, 0.3, 0.55, 0.6), (0.80, 0.2, 0.86, 0.3)],
    "drill": [(0.58, 0.3, 0.70, 0.55)],
    "tray": [(0.0, 0.7, 0.25, 0.9)],
    "bowl": [(0.75, 0.7, 0.95, 0.9)],
}


def locate(name):
    return [Candidate(Chain(name), np.array(box), confidence=0.9) for box in BOXES.get(name, ())]


def chosen(*qualifiers, name="cup", depth=None):
    kept = Selector(DecisionRules(), None, locate, depth).select(locate(name), qualifiers, name)
    return [BOXES[name].index(tuple(candidate.box)) for candidate in kept]


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ("left", 0),
        ("right", 2),
        ("middle", 1),
        ("top", 2),
        ("bottom", 0),
        ("second right", 1),
        ("third", 2),
        ("nearest", 0),
        ("farthest", 2),
        ("largest", 1),
        ("smallest", 2),
    ],
)
def test_a_place_picks_one(tags, expected):
    assert chosen(*(Qualifier(tag, tag) for tag in tags.split())) == [expected]


@pytest.mark.parametrize(
    ("relation", "anchors", "expected"),
    [
        ("beside", ("drill",), [1]),
        ("on", ("tray",), [0]),
        ("right-of", ("drill",), [2]),
        ("behind", ("bowl",), [2]),
        ("far-from", ("drill",), [0]),
        ("between", ("tray", "drill"), [1]),
    ],
)
def test_a_relation_picks_by_another_thing(relation, anchors, expected):
    assert chosen(Qualifier(relation, relation, anchors)) == expected


def test_depth_overrules_the_height_in_the_frame():
    closer_to_the_right = np.tile(np.linspace(3, 1, 100), (100, 1))
    assert chosen(Qualifier("nearest", "nearest"), depth=closer_to_the_right) == [2]


@pytest.mark.parametrize(
    ("qualifier", "name", "cause"),
    [
        (Qualifier("fourth", "fourth"), "cup", 'no cup in view fits "fourth"'),
        (Qualifier("on", "on", ("bowl",)), "cup", 'fits "on bowl"'),
        (Qualifier("beside", "by", ("kettle",)), "cup", "no kettle in view"),
        (Qualifier("left", "left"), "bowl", 'no bowl in view fits "left"'),
    ],
)
def test_a_qualifier_that_fits_nothing_is_never_dropped(qualifier, name, cause):
    with pytest.raises(NothingFits, match=cause):
        chosen(qualifier, name=name)


@pytest.mark.parametrize("qualifier", [Qualifier("unknown", "that I bought"), Qualifier("beside", "next to")])
def test_nor_is_one_that_cannot_be_judged(qualifier):
    with pytest.raises(CannotJudge, match=qualifier.text):
        chosen(qualifier)


def test_a_row_of_cups_and_a_piece_of_one_are_not_further_cups():
    cups = locate("cup")
    row, piece = (np.array(box) for box in ((0, 0.1, 0.9, 0.9), (0.42, 0.3, 0.5, 0.4)))
    assert one_each([Candidate(Chain(), row, confidence=1), *cups, Candidate(Chain(), piece, confidence=0.5)]) == cups


def test_the_question_asks_by_colour_where_that_tells_them_apart_and_otherwise_by_place():
    boxes = np.array(BOXES["cup"])
    assert question(boxes[:2], ["red", "white"]) == "The red one or the white one?"
    assert question(boxes, ["red", "red", "white"]) == "The left one, the middle one or the right one?"
    assert question(boxes[:2, [1, 0, 3, 2]], ["red", ""]) == "The top one or the bottom one?"


@pytest.mark.parametrize(
    ("confidence", "others", "is_whole"),
    [(0.93, [], True), (0.7, [], False), (0.93, [(0.1, 0.1, 0.2, 0.2)], False)],
    ids=["about as sure", "less sure", "around two"],
)
def test_a_piece_gives_way_to_the_box_around_it(confidence, others, is_whole):
    pieces = [Candidate(Chain("spoon"), np.array(box), confidence=0.95) for box in [(0.4, 0.4, 0.5, 0.5), *others]]
    whole = Candidate(Chain("spoon"), np.array((0.1, 0.1, 0.5, 0.5)), confidence=confidence)
    assert one_each([whole, *pieces]) == ([whole] if is_whole else pieces)

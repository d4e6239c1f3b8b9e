"""Appendix B's validator, and the model-labelled intents that must pass it."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from segworld_core import Chain
from segworld_core.data.intent_rules import violations

CUP = Chain("cup", "grip", "handle", "grip")
KNIFE = Chain("knife", "pick up", "handle", "hold")
BIN = Chain("trash can", "throw", "opening", "contain")
OVEN = Chain("oven", "control", "knob", "rotate")
FAUCET = Chain("faucet", "turn on/off", "handle", "twist")

quick = settings(max_examples=50)
harmless_words = st.sampled_from(["want", "some", "warm", "tea", "now", "up", "cupboard", "hand", "well-earned"])


@pytest.mark.parametrize(
    ("intent", "chain"),
    [
        ("I want to drink some water.", CUP),
        ("I’m thirsty after that long run", CUP),
        ("Let's have some hot tea now!", CUP),
        ("MY HAND WANTS A CUPCAKE FROM THE CUPBOARD", CUP),
        ("I can finally tidy up in here.", BIN),
        ("I need to tidy up the kitchen.", KNIFE),
        ("I was wondering what time it is.", Chain()),
    ],
)
def test_an_intent_that_only_states_a_goal_passes(intent, chain):
    assert violations(intent, chain) == []


@pytest.mark.parametrize(
    ("words", "chain", "reason"),
    [
        ("the Cups", CUP, 'object "cup" with "cups"'),
        ("the cup's rim", CUP, 'object "cup" with "cup"'),
        ("two mugs", CUP, 'object "cup" with "mugs"'),
        ("those knives", KNIFE, 'object "knife" with "knives"'),
        ("it held", KNIFE, 'affordance "hold" with "held"'),
        ("it picked up", KNIFE, 'action "pick up" with "picked up"'),
        ("to pick it up", KNIFE, 'action "pick up" with "pick"'),
        ("it lifted", KNIFE, 'action "pick up" with "lifted"'),
        ("the trash-can", BIN, 'object "trash can" with "trash can"'),
        ("garbage cans", BIN, 'object "trash can" with "garbage cans"'),
        ("it thrown", BIN, 'action "throw" with "thrown"'),
        ("one rotation", OVEN, 'affordance "rotate" with "rotation"'),
        ("the dial", OVEN, 'part "knob" with "dial"'),
        ("it turned off", FAUCET, 'action "turn on/off" with "turned"'),
    ],
)
def test_a_term_in_any_form_is_named_in_the_reason(words, chain, reason):
    assert f"gives away the {reason}" in violations(f"I would really like {words} now.", chain)


def test_every_broken_rule_is_reported():
    assert violations("Bring the mug.", CUP) == [
        "is not in the first person",
        "must have 6 to 25 words, not 3",
        'gives away the object "cup" with "mug"',
    ]


@pytest.mark.parametrize(("length", "passes"), [(5, False), (6, True), (25, True), (26, False)])
def test_length_counts_words_and_not_punctuation(length, passes):
    assert (not violations("I'm —" + " so-so" * (length - 1), CUP)) == passes


@quick
@given(st.lists(harmless_words, min_size=6, max_size=25))
def test_only_the_first_person_passes(words):
    assert violations(" ".join(words), CUP) == ["is not in the first person"]
    assert violations(" ".join(["I", *words[1:]]), CUP) == []


@quick
@given(
    st.lists(harmless_words, min_size=5, max_size=23),
    st.sampled_from(["cup", "cupped", "teacups", "handles", "gripping", "grasped"]),
    st.sampled_from([str.lower, str.upper, str.title]),
    st.sampled_from(["{}", "{},", "({})", "“{}”", "half-{}"]),
    st.integers(0, 23),
)
def test_a_term_is_found_in_any_place_case_and_punctuation(words, term, case, dress, place):
    reasons = violations(" ".join(["I", *words[:place], dress.format(case(term)), *words[place:]]), CUP)
    assert reasons
    assert all(reason.startswith("gives away") for reason in reasons)


@quick
@given(st.text(), st.builds(Chain, st.text(), st.text(), st.text(), st.text()))
def test_any_text_is_judged_whatever_its_spacing(intent, chain):
    assert violations(intent, chain) == violations(f" {intent}\n", chain)


def test_every_shipped_intent_passes():
    photos = json.loads((Path(__file__).parents[2] / "train" / "intents.json").read_text(encoding="utf-8"))
    assert photos
    for photo, records in photos.items():
        assert records, photo
        for key, intents in records.items():
            assert intents, (photo, key)
            for intent in intents:
                assert violations(intent, Chain(*key.split(" | "))) == [], (photo, intent)

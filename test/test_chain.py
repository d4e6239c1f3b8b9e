import pytest
from hypothesis import given
from hypothesis import strategies as st

from segworld_core import Chain, Context, InputError
from segworld_core.chain import CHAIN_LEVELS, CONTEXT_LEVELS, MAX_INTENT_CHARACTERS, clean_intent, one_line
from segworld_core.data.text import chain_text, parse_chain

lists = st.lists(st.text(), max_size=5)
contexts = st.builds(Context, st.text(), lists, lists, lists)
names = st.text().map(lambda text: one_line(text.replace("|", "")).lower()).filter(bool)
chains = st.builds(Chain, names, names, names, names)


@given(contexts)
def test_any_context_is_four_lines_that_read_back_as_itself(context):
    levels = dict(line.split(":", 1) for line in str(context).splitlines())
    assert tuple(levels) == CONTEXT_LEVELS
    assert Context.from_levels(levels) == context


@given(chains)
def test_any_chain_reads_back_from_its_four_lines_and_from_its_one(chain):
    levels = dict(line.split(": ", 1) for line in str(chain).splitlines())
    assert tuple(levels) == CHAIN_LEVELS
    assert Chain(**levels) == parse_chain(chain_text(chain)) == chain


def test_a_list_may_be_given_as_its_text():
    assert Context(objects="cup, wine glass").objects == ("cup", "wine glass")


def test_the_text_form():
    context = Context("a  kitchen", ["cup", "knife", "cup", ""], [], ["drink from cup"])
    assert str(context) == "scene: a kitchen\nobjects: cup, knife\nrelations:\nevents: drink from cup"
    assert str(Chain("cup", "grip", "handle", "hold")) == "object: cup\naction: grip\npart: handle\naffordance: hold"
    assert str(Chain()) == "object:"


@given(st.text(max_size=100))
def test_a_clean_intent_is_one_printable_line(text):
    intent = clean_intent(f"I{text}")
    assert intent.isprintable()
    assert clean_intent(intent) == intent


@pytest.mark.parametrize("text", ["", " \n\t", "\ufeff\0", "a" * (MAX_INTENT_CHARACTERS + 1)])
def test_an_empty_or_enormous_intent_is_refused_with_the_limit(text):
    with pytest.raises(InputError, match=str(MAX_INTENT_CHARACTERS)):
        clean_intent(text)

"""The shipped design, trained by the real command on tiny random models."""

from pathlib import Path
from random import Random

import pytest
import tiny

from segworld_core import Chain, InputError, Refusal, SegWorld, SegWorldError
from segworld_core.data.sentences import SentenceText
from segworld_core.language.request import Qualifier
from segworld_core.objects.catalogue import Catalogue
from segworld_core.training import trainer
from segworld_core.training.corpus import Corpus
from segworld_core.training.reader_loss import unmark
from segworld_core.training.recipe import SHIPPED_TEXT, Recipe
from segworld_core.training.sentences import Sentences

CUP = tiny.photo("cup", 0)[0]


@pytest.fixture(scope="module")
def model(trained_reader):
    model = SegWorld.load(trained_reader)
    model.threshold = 0
    return model


def test_training_teaches_orders_wishes_qualifiers_and_what_is_no_request(model):
    read = model.network.reader.read
    assert read("Fetch the knife").chain == Chain("knife", "grasp", "handle", "grasp")
    assert read("Fetch the left cup").qualifiers == (Qualifier("left", "left"),)
    assert [read(wish).options[0].chain.object for *_, wish in tiny.THINGS.values()] == list(tiny.THINGS)
    assert read("Leave the knife alone") is read("Good morning") is None


def test_a_reply_needs_a_request_to_follow(model):
    observation = model.observe(CUP)
    assert model.ground(observation, "the left one").refusal is Refusal.NOT_A_REQUEST
    reply = model.ground(observation, "the left one", follows=model.ground(observation, "Fetch the cup"))
    assert (reply.chain.object, reply.request.qualifiers) == ("cup", (Qualifier("left", "left"),))


def test_a_planner_s_chain_is_checked(model):
    observation = model.observe(CUP)
    assert "the id 99" in model.ground_chain(observation, Chain(), object_id=99).reason
    with pytest.raises(InputError, match="unknown action 'juggle'"):
        model.ground_chain(observation, Chain("cup", "juggle"))
    with pytest.raises(InputError, match="give the chain an object"):
        model.ground_chain(observation, Chain(part="handle"))


def test_a_callback_that_calls_the_model_gets_an_error_and_no_deadlock(model):
    observation = model.observe(CUP)
    with pytest.raises(SegWorldError, match="callback"):
        model.ground(observation, "Fetch the cup", on_level=lambda *_: model.observe(CUP))
    assert model.ground(observation, "Fetch the cup").chain.object == "cup"


def test_rooms_go_with_a_share_of_the_regions(project, tmp_path):
    with pytest.raises(InputError, match="room_share"):
        trainer.train(Recipe.read(project / "reader.yaml"), project / "data", tmp_path)


def test_the_shipped_text_serves_every_wish_and_leaves_no_slot_unfilled():
    text, recipe = SentenceText.read(SHIPPED_TEXT), Recipe.read(Path(__file__).parents[2] / "train/compact.yaml")
    catalogue = Catalogue(text.catalogue)
    wanted = {chain.object for need in text.needs for chain in need.serves}
    assert {name for name in wanted if not catalogue.matching(name)} == {"elsewhere"}  # what no object serves
    sentences, rng = Sentences(Corpus([], recipe.training_text()), text, text.catalogue), Random(0)
    assert [line for _ in range(3000) if "{" in (line := unmark(sentences.sample(rng).marked)[0])] == []

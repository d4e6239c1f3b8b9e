"""Tiny models, trained further on new parts."""

import numpy as np
import pytest
import tiny
import torch
from safetensors.torch import load_file
from torch import nn

from segworld_core import Chain, SegWorld
from segworld_core.config import ModelConfig, model_folder
from segworld_core.language.request import Option, Qualifier, Request
from segworld_core.mask.specialists import Specialists
from segworld_core.training import trainer
from segworld_core.training.recipe import Recipe

SOUP = "Is the soup hot"
POT = {"pot": ((40, 200, 60), "open", "lid", SOUP)}
RIM = {"cup": (tiny.THINGS["cup"][0], "grip", "rim", "Where do I sip")}
MASK_PHASE = "- {name: mask, steps: 30, regions: 2, learning_rate: 2e-3}"


def photo(things, seed=50):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tiny, "THINGS", things)
        return tiny.photo(*things, seed)


@pytest.fixture(scope="module")
def fine_tune(project, tmp_path_factory):
    def run(start, things, photos, recipe):
        folder = tmp_path_factory.mktemp("fine-tuning")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(tiny, "THINGS", things)
            tiny.write_dataset(folder / "mine", range(photos))
        (folder / "recipe.yaml").write_text(f"start_from: {start}\nrequests: {project}/requests.yaml\n{recipe}")
        trainer.train(Recipe.read(folder / "recipe.yaml"), folder / "mine", folder / "new")
        return folder / "new"

    return run


@pytest.fixture(scope="module")
def with_pot(fine_tune, project, trained_reader):
    reading = "- {name: reader, steps: 60, sentences: 32, learning_rate: 3e-3}"
    return fine_tune(trained_reader, POT, 8, f"text: {project}/text\nphases:\n{reading}\n{MASK_PHASE}")


def assert_finds_the_lid(model):
    rgb, truth = photo(POT)
    result = model.ground(model.observe(rgb), SOUP)
    assert (result.chain.object, result.chain.part) == ("pot", "lid")
    assert (result.mask & truth).sum() / (result.mask | truth).sum() > 0.5
    return result


def assert_outlines_alike(before, after, rgb, chain):
    results = []
    for model in map(SegWorld.load, (before, after)):
        model.threshold = 0
        results.append(model.ground_chain(model.observe(rgb), chain))
    old, new = results
    assert old.mask.any() and old.chain.part == chain.part
    assert np.array_equal(old.mask, new.mask) and np.array_equal(old.heat, new.heat)


def test_a_model_with_no_reader_learns_a_new_part_and_keeps_the_old(fine_tune, trained):
    language = "- {name: language, steps: 100, conversations: 2, learning_rate: 6e-4, self_context: 0.8}"
    tuned = fine_tune(trained, POT, 20, f"instructions: 6\nphases:\n{language}\n{MASK_PHASE}")
    before, after = SegWorld.load(trained), SegWorld.load(tuned)
    after.threshold = 0
    assert before.ground(before.observe(photo(POT)[0]), SOUP).chain.part != "lid"
    assert assert_finds_the_lid(after).chain == Chain("pot", "open", "lid", "open")
    cup = tiny.photo("cup", 50)[0]
    assert after.ground(after.observe(cup), "I am thirsty").chain.part == "handle"
    assert_outlines_alike(trained, tuned, cup, Chain("cup", part="handle"))
    old, new = ModelConfig.read(trained), ModelConfig.read(tuned)
    assert set(old.trained_on) < set(new.trained_on) and {"cup", "pot"} <= set(new.trained_objects)


def test_a_model_with_a_reader_learns_a_new_object_and_keeps_the_old(trained_reader, with_pot):
    model = SegWorld.load(with_pot)
    assert_finds_the_lid(model)
    assert model.network.reader.read("Fetch the knife").chain.part == "handle"
    assert_outlines_alike(trained_reader, with_pot, tiny.photo("cup", 50)[0], Chain("cup", part="handle"))


def test_a_second_run_changes_no_weight_of_the_first(fine_tune, project, with_pot):
    twice = fine_tune(with_pot, RIM, 2, f"text: {project}/text\nphases:\n{MASK_PHASE.replace('30', '3')}")
    assert ModelConfig.read(twice).specialists == ((("pot", "lid"),), (("cup", "rim"),))
    first, second = (load_file(folder / "weights.safetensors") for folder in (with_pot, twice))
    assert all(torch.equal(first[name], second[name]) for name in first if not name.startswith("embeddings."))
    assert not torch.equal(second["specialists.runs.1.head.sketch.weight"], second["head.sketch.weight"])
    assert_outlines_alike(with_pot, twice, photo(POT)[0], Chain("pot", part="lid"))


def test_warming_up_runs_every_head(with_pot):
    model, ran = SegWorld.load(with_pot), set()
    for decoder in model.network.mask_decoders():
        decoder.register_forward_hook(lambda module, *_: ran.add(module))
    model.warm_up()
    assert ran == set(model.network.mask_decoders()) and len(ran) == 3


def specialists_of_compact(*runs):
    config = ModelConfig.read(model_folder("compact")).model_copy(update={"specialists": runs})
    return Specialists(config, nn.Linear(1, 1), nn.Linear(1, 1))


@pytest.mark.parametrize(
    ("labelled", "asked", "part", "answers"),
    [
        ("fridge", "refrigerator", "label", True),
        ("bottle", "wine bottles", "labels", True),
        ("mug", "camping mug", "label", True),
        ("widget", "widget", "label", True),
        ("wine bottle", "bottle", "label", False),
        ("bottle", "bottle", "cap", False),
        ("widget", "gadget", "label", False),
    ],
)
def test_a_specialist_answers_for_its_own_pairs_by_any_of_their_names(labelled, asked, part, answers):
    found = specialists_of_compact(((labelled, "label"),)).head_for(Chain(asked, part=part), None)
    assert (found and found[1]) == (Chain(labelled, part="label") if answers else None)


def test_a_new_object_has_its_own_locator_wherever_a_request_names_it():
    specialists, widget = specialists_of_compact((("cup", "rim"), ("widget", "tab"))), Chain("widget")
    cup = Chain("cup", part="handle")
    assert specialists.locator_for(Request(cup)) is None
    assert specialists.locator_for(Request(widget))
    assert specialists.locator_for(Request(cup, options=(Option(0, cup, 2.0), Option(1, widget, 1.0))))
    assert specialists.locator_for(Request(cup, qualifiers=(Qualifier("beside", "next to", ("widget",)),)))


def test_a_pair_that_is_taught_again_goes_on_from_its_specialist_and_replaces_it():
    lid, rim = ("pot", "lid"), ("cup", "rim")
    specialists = specialists_of_compact((lid,), (rim,))
    nn.init.constant_(specialists.runs[0].head.weight, 7)
    specialists.add((lid,))
    assert [each.pairs for each in specialists] == [(rim,), (lid,)]
    assert specialists.head_for(Chain("pot", part="lid"), None)[0].weight == 7

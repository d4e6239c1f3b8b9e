"""A model that differs from `compact` by a recipe key: it has no Stage 0."""

from random import Random

import pytest
import tiny
import torch

from segworld_core import Context, SegWorld
from segworld_core.data.dataset import read_records
from segworld_core.training.corpus import Corpus
from segworld_core.training.dialogues import Dialogues
from segworld_core.training.language_loss import language_losses
from segworld_core.training.recipe import Recipe
from segworld_core.training.start import starting_network
from segworld_core.training.store import SceneStore

CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def samplers(project, trained):
    """Of the tiny recipe with its context, and without."""
    recipe = Recipe.read(project / "recipe.yaml")
    corpus = Corpus(read_records(project / "data"), recipe.training_text())

    def sampler(**changes):
        changed = recipe.model_copy(update={"architecture": recipe.architecture.model_copy(update=changes)})
        network = starting_network(changed, corpus, CPU, None)
        return Dialogues(network, corpus, SceneStore(network, corpus.records, changed, trained / "scenes"), 6)

    return sampler(), sampler(context_levels=())


def test_without_a_context_training_draws_the_same_instructions(samplers):
    for seed in range(8):
        full, blind = (sampler.sample(Random(seed)) for sampler in samplers)
        assert [e.intent for e in full.exchanges] == [e.intent for e in blind.exchanges]
        if full.scene:
            assert full.exchanges == blind.exchanges
        else:
            assert all(exchange.found for exchange in blind.exchanges if exchange.chain.object)


def test_without_a_context_the_intent_follows_the_image_in_training_and_serving(samplers):
    sampler = samplers[1]
    network, passes = sampler.network, []
    dialogue = next(d for seed in range(9) if (d := sampler.sample(Random(seed))).scene)
    opening = network.backbone.opening(dialogue.scene.image)
    asked = opening + network.conversation.intent_turn(dialogue.exchanges[0].intent)
    network.backbone.register_forward_pre_hook(lambda _, inputs: passes.append(inputs[0].tolist()))
    assert language_losses(network.conversation, dialogue, CPU).context == 0
    assert passes[0][: len(asked)] == asked

    model, rgb = SegWorld(network), tiny.photo("cup", 0)[0]
    observation = model.observe(rgb)
    assert (observation.context, list(observation.prefix.tokens)) == (Context(), opening)
    assert model.observe(rgb, Context("a kitchen", ("cup",))).prefix.tokens == observation.prefix.tokens
    assert model.ground(observation, "I am thirsty").mask.shape == rgb.shape[:2]

"""The real training loop, on tiny random models."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
import tiny
import torch
from safetensors.torch import load_file

from segworld_core import Chain, Context, InputError, SegWorld
from segworld_core.config import ModelConfig
from segworld_core.data.dataset import read_records
from segworld_core.data.record import by_photo
from segworld_core.training import phase_run, trainer
from segworld_core.training.corpus import Contents, Corpus, read_corpus
from segworld_core.training.dialogues import Dialogue, Exchange, resolve
from segworld_core.training.language_loss import language_losses
from segworld_core.training.objective import Objective
from segworld_core.training.recipe import Phase, Recipe
from segworld_core.training.scenes import compose
from segworld_core.training.store import SceneStore

KNIFE, SCISSORS = Chain("knife", "cut", "blade", "cut"), Chain("scissors", "cut", "blades", "cut")
SHIPPED = Path(__file__).parents[2] / "train"
LANGUAGE = Phase(name="language", steps=1, conversations=1, learning_rate=1e-3)
MASK = Phase(name="mask", steps=1, regions=1, learning_rate=1e-3)
JOINT = Phase(name="joint", steps=4, conversations=1, regions=1, learning_rate=1e-3)


@pytest.fixture
def recipe(project):
    return Recipe.read(project / "recipe.yaml")


def test_training_teaches_the_context_the_chain_and_the_mask(trained):
    model = SegWorld.load(trained)
    model.threshold = 0
    for name, (_, action, part, wish) in tiny.THINGS.items():
        rgb, truth = tiny.photo(name, seed=50)
        observation = model.observe(rgb)
        result = model.ground(observation, wish)
        assert observation.context.scene == "a thing on a table"
        assert result.chain == Chain(name, action, part, action)
        assert (result.mask & truth).sum() / (result.mask | truth).sum() > 0.5


def test_the_mask_loss_reaches_the_adapter_through_seg_and_no_encoder(project, trained, recipe, load_network):
    network, records = load_network(), read_records(project / "data")
    store = SceneStore(network, records, recipe, trained / "scenes")
    store.fill()
    objective = Objective(network, Corpus(records, recipe.training_text()), store, recipe)
    objective(JOINT.model_copy(update={"conversations": 4}), 0, Random(0))["mask"].backward()
    reached = {name for name, weight in network.named_parameters() if weight.grad is not None and weight.grad.any()}
    for expected in "q_proj.lora_B", "down_proj.lora_B", "head.projection", "head.decoder":
        assert any(expected in name for name in reached), expected
    assert all("lora_" in name or name.startswith("head.") for name in reached)


def test_an_interrupted_run_resumes_to_the_same_weights(project, recipe, tmp_path, monkeypatch):
    recipe = recipe.model_copy(update={"phases": (JOINT,), "checkpoint_seconds": 0})
    trainer.train(recipe, project / "data", tmp_path / "whole")

    def interrupt(step, steps):
        if step == 2:
            raise KeyboardInterrupt
        return rate_factor(step, steps)

    rate_factor = phase_run.rate_factor
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(phase_run, "rate_factor", interrupt)
        trainer.train(recipe, project / "data", tmp_path / "resumed")
    assert torch.load(tmp_path / "resumed/checkpoints/joint.pt")["step"] == 2
    trainer.train(recipe, project / "data", tmp_path / "resumed")

    whole, resumed = (load_file(tmp_path / run / "weights.safetensors") for run in ("whole", "resumed"))
    torch.testing.assert_close(resumed, whole, atol=0, rtol=0)


def test_the_intents_file_can_choose_the_records(project, recipe, tmp_path):
    intents = tmp_path / "intents.json"
    recipe = recipe.model_copy(update={"phases": (JOINT,), "intents": intents, "only_with_intents": True})
    intents.write_text("{}")
    with pytest.raises(InputError, match="only_with_intents"):
        trainer.train(recipe, project / "data", tmp_path / "model")
    intents.write_text(json.dumps({f"cup{n}.jpg": {"cup | grip | handle | grip": ["I am thirsty"]} for n in (0, 2)}))
    trainer.train(recipe, project / "data", tmp_path / "model")
    assert ModelConfig.read(tmp_path / "model").trained_on == ("cup0.jpg", "cup2.jpg")


def test_a_finished_run_is_not_passed_off_as_another(project, trained, recipe):
    with pytest.raises(InputError, match="other settings or data"):
        trainer.train(recipe.model_copy(update={"instructions": 3}), project / "data", trained)


def test_a_changed_label_or_earlier_phase_is_never_covered_by_old_weights(project, recipe, tmp_path):
    data, out = shutil.copytree(project / "data", tmp_path / "data"), tmp_path / "model"
    trainer.train(recipe.model_copy(update={"phases": (LANGUAGE, MASK, JOINT)}), data, out)
    (out / "checkpoints/language.pt").unlink()
    longer = LANGUAGE.model_copy(update={"steps": 2})
    with pytest.raises(InputError, match=r"joint\.pt is from a run with other settings"):
        trainer.train(recipe.model_copy(update={"phases": (longer, MASK, JOINT)}), data, out)
    index = data / "data_train.json"
    index.write_text(index.read_text().replace("I am thirsty", "I want tea"))
    with pytest.raises(InputError, match=r"mask\.pt is from a run with other settings"):
        trainer.train(recipe.model_copy(update={"phases": (MASK,)}), data, out)


def test_a_phase_runs_alone_only_if_it_waits_for_no_other(project, recipe, tmp_path):
    recipe = recipe.model_copy(update={"phases": (LANGUAGE, MASK, JOINT)})
    trainer.train(recipe, project / "data", tmp_path, only=["mask"])
    with pytest.raises(InputError, match="joint goes on from language"):
        trainer.train(recipe, project / "data", tmp_path, only=["joint"])
    assert [file.name for file in tmp_path.glob("checkpoints/*")] == ["mask.pt"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"leave_out": ("knive",)}, "did you mean 'knife'"),
        ({"leave_out": ("cup", "knife")}, "every object"),
        ({"intents": SHIPPED / "intents.json"}, "no record of .* has an intent"),
        ({"contexts": SHIPPED / "contexts.json"}, "describes no photo"),
    ],
)
def test_a_recipe_that_does_not_fit_the_data_is_refused(project, recipe, changes, cause):
    with pytest.raises(InputError, match=cause):
        read_corpus(project / "data", recipe.model_copy(update=changes))


def test_a_broken_mask_stops_a_run_before_it_encodes_anything(recipe, tmp_path):
    tiny.write_dataset(tmp_path / "data", range(2))
    (tmp_path / "data/masks/knife1-knife-blade.png").write_text("a web page")
    with pytest.raises(InputError, match=r"knife1\.jpg .* not an image"):
        trainer.train(recipe, tmp_path / "data", tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_a_model_that_no_run_made_here_is_not_overwritten(project, trained, recipe, tmp_path):
    shutil.copy(trained / "weights.safetensors", tmp_path)
    with pytest.raises(InputError, match="already holds a model"):
        trainer.train(recipe, project / "data", tmp_path)


def test_collages_keep_each_mask_on_its_object(project):
    photos = list(by_photo(read_records(project / "data")).values())
    for index in range(len(photos), len(photos) + 3):
        scene = compose(photos, index, seed=0)
        assert len(scene.masks) > 1
        for record, mask in scene.masks.items():
            red, _, blue = scene.rgb[mask == 255].mean(axis=0)
            assert (red - blue if record.chain.object == "cup" else blue - red) > 60


@pytest.mark.parametrize(
    ("present", "doubtful", "expected"),
    [
        ({"knife", "scissors"}, set(), Exchange("cut", KNIFE, True)),
        ({"scissors"}, set(), Exchange("cut", SCISSORS, True)),
        ({"cup"}, set(), Exchange("cut", KNIFE, False)),
        ({"cup"}, {"knife"}, None),
        ({"bread knife"}, set(), None),
    ],
)
def test_the_same_wish_resolves_by_what_is_there(present, doubtful, expected):
    assert resolve("cut", [KNIFE, SCISSORS], Contents(frozenset(present), frozenset(doubtful))) == expected


def test_a_photo_without_a_context_teaches_a_sure_chain_but_not_whether_it_is_there(load_network):
    unlisted = Contents(frozenset({"cup"}), complete=False)
    assert resolve("cut", [KNIFE, SCISSORS], unlisted) is None
    assert resolve("cut", [KNIFE], unlisted) == Exchange("cut", KNIFE, None)
    network, scored = load_network(), []
    network.backbone.model.get_output_embeddings().register_forward_hook(lambda *call: scored.append(len(call[2])))
    for found in None, False:
        dialogue = Dialogue(None, (), Context(), False, (Exchange("cut", KNIFE, found),))
        assert not language_losses(network.conversation, dialogue, network.device).seg_states
    assert scored[0] == scored[1] - 1


def test_the_shipped_recipe_and_its_text_agree():
    text = Recipe.read(SHIPPED / "compact.yaml").training_text()
    assert text.descriptions.keys() == text.intents.keys()
    served = {(chain.object, chain.part) for need in text.requests.needs for chain in need.serves}
    labelled = {(chain.object, chain.part) for chains in text.intents.values() for chain in chains}
    whole = {("towel", "towel"), ("keyboard", "keyboard"), ("cutting board", "board")}
    parts_of_parts = {("cup lid", "handle"), ("kettle lid", "handle"), ("pitcher lid", "handle"), ("bed frame", "leg")}
    assert labelled - served == whole | parts_of_parts  # which the reader learns from the records' own intents
    assert {(name, "whole") for name, _ in whole} <= served

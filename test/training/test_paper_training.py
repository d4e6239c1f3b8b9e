"""The paper's recipes, scheduled sampling and several processes, on tiny random models."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest
import tiny
import tiny_sa2va
import torch
import yaml
from safetensors.torch import load_file

from segworld_core import Chain, Context, InputError, SegWorld
from segworld_core.data.dataset import read_records
from segworld_core.training import trainer
from segworld_core.training.corpus import Corpus
from segworld_core.training.language_loss import language_losses
from segworld_core.training.objective import Objective
from segworld_core.training.recipe import Recipe
from segworld_core.training.start import starting_network
from segworld_core.training.store import SceneStore

VARIANTS = "v1", "v2", "no-events", "no-context", "no-chain"
INTENT = "I have a wish"
CPU = torch.device("cpu")
# Launchers listen on every interface, so these processes meet through a file instead.
WORKER = """
import os, sys, torch.distributed, segworld_core.cli
rank, processes = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
torch.distributed.init_process_group("gloo", sys.argv[1], rank=rank, world_size=processes)
sys.exit(segworld_core.cli.main(sys.argv[2:]))
"""


@pytest.fixture(scope="module")
def work(tmp_path_factory, pytestconfig):
    """The shipped recipes, beside a tiny Intent2Part."""
    folder = tmp_path_factory.mktemp("paper")
    contexts = tiny.write_dataset(folder / "data", range(2))
    records = read_records(folder / "data")
    texts = {
        "contexts": {photo: context | {"events": ["use it"]} for photo, context in contexts.items()},
        "intents": {r.photo: {" | ".join(r.chain.levels().values()): [INTENT]} for r in records},
    }
    (folder / "intent2part").mkdir()
    for name, text in texts.items():
        (folder / f"intent2part/{name}.json").write_text(json.dumps(text))
    for recipe in (pytestconfig.rootpath / "train").glob("paper-*.yaml"):
        shutil.copy(recipe, folder)
    return folder


def shrunk(work, variant, architecture=(), batch=2, **phase):
    """The file of a shipped recipe, with small images and few steps."""
    settings = yaml.safe_load((work / f"paper-{variant}.yaml").read_text())
    settings["architecture"] = settings.get("architecture", {}) | tiny_sa2va.SMALL | dict(architecture)
    settings["phases"][0] |= {"steps": 2, "self_context_ramp": 1} | phase
    (work / "shrunk.json").write_text(json.dumps(settings | {"batch": batch}))
    return work / "shrunk.json"


@pytest.fixture(scope="module")
def objective(work, sa2va_bases):
    recipe = Recipe.read(shrunk(work, "v2"))
    corpus = Corpus(read_records(work / "data"), recipe.training_text())
    network = starting_network(recipe, corpus, CPU, sa2va_bases)
    store = SceneStore(network, corpus.records, recipe, work / "scenes")
    store.fill()
    return Objective(network, corpus, store, recipe)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_recipe_has_the_settings_of_appendix_a(work, variant):
    recipe = Recipe.read(work / f"paper-{variant}.yaml")
    parts, (phase,) = recipe.architecture, recipe.phases
    assert (parts.lora_rank, parts.lora_alpha, parts.lora_dropout, parts.lora_layers) == (64, 128, 0.05, None)
    assert (phase.learning_rate, phase.decoder_rate, phase.weight_decay) == (2e-5, 1, 0.05)
    assert (recipe.batch, phase.conversations, phase.steps) == (16, 1, 2250)
    assert recipe.intent_share == (0 if variant == "v1" else 0.2)
    assert phase.self_context == (0 if variant == "no-context" else 0.5)


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_recipe_trains_a_model_that_serves_its_own_layout(work, sa2va_bases, tmp_path, variant):
    trainer.train(Recipe.read(shrunk(work, variant)), work / "data", tmp_path, base_models=sa2va_bases)
    model, levels = SegWorld.load(tmp_path, base_models=sa2va_bases), []
    observation = model.observe(tiny.photo("cup", 0)[0])
    result = model.ground(observation, "I am thirsty", on_level=lambda level, _: levels.append(level))
    prefix = model.network.backbone.decode(observation.prefix.tokens)
    assert ("scene:" in prefix) == (variant != "no-context")
    assert ("events:" in prefix) == (variant not in ("no-context", "no-events"))
    assert len(levels) == (0 if variant == "no-chain" else 4)
    assert result.mask.any() == result.found and not result.calibrated
    assert list((tmp_path / "logs/joint").glob("events.*"))


@pytest.mark.parametrize("family", tiny_sa2va.FAMILIES)
def test_a_plain_qwen_and_a_sam2_learn_the_chain_and_the_mask(project, work, tmp_path, family):
    for part in tiny_sa2va.qwen(family, with_seg=False):
        part.save_pretrained(tmp_path / "qwen")
    bases = {"backbone": str(tmp_path / "qwen"), "segmenter": str(project / "base/segmenter")}
    recipe = Recipe.read(shrunk(work, "v1", bases, batch=1, steps=120, learning_rate=2e-3, self_context=0))
    trainer.train(recipe, work / "data", tmp_path / "model")

    model, (rgb, truth) = SegWorld.load(tmp_path / "model"), tiny.photo("knife", 0)
    observation = model.observe(rgb)
    result = model.ground(observation, "This bread is whole")
    assert (observation.context.scene, result.chain) == ("a thing on a table", Chain("knife", "cut", "blade", "cut"))
    assert (result.mask & truth).sum() / (result.mask | truth).sum() > 0.5


def test_the_papers_head_also_trains_on_collages_and_refusals(project, objective, tmp_path):
    changes = {"sampling": "scenes", "collages": 2, "requests": project / "requests.yaml"}
    network, recipe = objective.network, objective.recipe.model_copy(update=changes)
    corpus = Corpus(objective.corpus.records, recipe.training_text())
    store = SceneStore(network, corpus.records, recipe, tmp_path)
    store.fill()
    scenes = Objective(network, corpus, store, recipe)
    losses = [scenes(recipe.phases[0], 0, Random(seed)) for seed in range(6)]
    assert {"mask" in sample for sample in losses} == {True, False}
    assert all(loss.isfinite() for sample in losses for loss in sample.values())
    assert not all(exchange.found for exchange in scenes.dialogues.sample(Random(0)).exchanges)


def test_a_fifth_of_v2s_instructions_are_intents(objective):
    rng = Random(0)
    drawn = [objective.dialogues.sample(rng).exchanges[0].intent for _ in range(500)]
    assert drawn.count(INTENT) / len(drawn) == pytest.approx(0.2, abs=0.05)


def test_a_photo_without_a_context_is_named(objective):
    corpus = Corpus(objective.corpus.records, replace(objective.corpus.text, descriptions={}))
    with pytest.raises(InputError, match="contexts lack cup0"):
        Objective(objective.network, corpus, objective.store, objective.recipe)


def test_own_contexts_ramp_up_to_half(work, objective, monkeypatch):
    (phase,) = Recipe.read(work / "paper-v2.yaml").phases
    assert [phase.self_context_share(step) for step in (0, 250, 500, 2249)] == [0, 0.25, 0.5, 0.5]
    dialogue, replaced = objective.dialogues.sample(Random(0)), []
    monkeypatch.setattr(objective.dialogues, "sample", lambda rng: dialogue)
    monkeypatch.setattr(objective, "_with_own_context", lambda given: replaced.append(step) or given)
    for step in 0, 250, 2000:
        for draw in 0.0, 0.24, 0.26, 0.49, 0.51:
            objective(phase, step, SimpleNamespace(random=draw.__float__))
    assert replaced == [250] * 2 + [2000] * 4


def test_an_own_context_is_decoded_without_gradients_or_dropout(objective):
    phase = objective.recipe.phases[0].model_copy(update={"self_context": 1})
    network, passes = objective.network.train(), []
    with network.backbone.register_forward_hook(lambda module, _, out: passes.append((module.training, out.grad_fn))):
        losses = objective(phase, 1, Random(0))
    network.eval()
    assert set(passes[:-1]) == {(False, None)} and all(passes[-1])
    assert losses["context"] > 0 and losses["context"].requires_grad


def test_stage_1_reads_the_own_context_while_stage_0_learns_the_given_one(objective):
    network, own = objective.network, Context("something else", ("pot",))
    given, embedded = objective.dialogues.sample(Random(0)), []
    taught = language_losses(network.conversation, given, CPU)
    read = language_losses(network.conversation, replace(given, context=own), CPU)

    def watch(_, inputs, output):
        embedded.extend([inputs[0].tolist(), output.requires_grad_()])

    with network.backbone.model.get_input_embeddings().register_forward_hook(watch):
        mixed = language_losses(network.conversation, replace(given, own_context=own), CPU)
    torch.testing.assert_close(mixed.context, taught.context, atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(mixed.seg_states, read.seg_states, atol=1e-4, rtol=1e-4)

    def reached_text(loss):
        (gradient,) = torch.autograd.grad(loss, embedded[1], retain_graph=True)
        return network.backbone.decode([token for token, row in zip(embedded[0], gradient, strict=True) if row.any()])

    stage_0, stage_1 = reached_text(mixed.context), reached_text(mixed.chain + mixed.seg_states[0].sum())
    assert given.context.scene in stage_0 and own.scene not in stage_0 and given.exchanges[0].intent not in stage_0
    assert own.scene in stage_1 and given.context.scene not in stage_1


def test_the_mask_loss_trains_the_adapter_the_projection_and_the_decoder_alone(objective):
    network = objective.network
    objective(objective.recipe.phases[0], 0, Random(0))["mask"].backward()
    reached = {name for name, weight in network.named_parameters() if weight.grad is not None and weight.grad.any()}
    network.zero_grad()
    for expected in "layers.0.self_attn.q_proj.lora_B", "down_proj.lora_B", "head.projection", "head.decoder":
        assert any(expected in name for name in reached), expected
    assert all(".lora_" in name or name.startswith(("head.projection", "head.decoder")) for name in reached)
    assert not any("visual" in name or "vision_encoder" in name for name in network.trainable())


def test_two_processes_reach_the_weights_of_one(work, sa2va_bases, tmp_path):
    recipe = shrunk(work, "v2", batch=4, steps=3, learning_rate=1e-3)

    def start(out, rank, processes):
        options = ["--data", work / "data", "--out", tmp_path / out, "--device", "cpu", "--base-models", sa2va_bases]
        place = {"RANK": rank, "LOCAL_RANK": rank, "WORLD_SIZE": processes, "MASTER_ADDR": "127.0.0.1"}
        env = os.environ | place | {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"}
        meeting = (tmp_path / f"{out}.meeting").as_uri()
        return subprocess.Popen([sys.executable, "-c", WORKER, meeting, "train", recipe, *options], env=env)

    workers = [start("one", "0", "1"), start("two", "0", "2"), start("two", "1", "2")]
    try:
        assert [worker.wait(600) for worker in workers] == [0] * 3
    finally:
        for worker in workers:
            worker.kill()
    one, two = (load_file(tmp_path / run / "weights.safetensors") for run in ("one", "two"))
    moved = torch.cat([weight.flatten() for name, weight in one.items() if "lora_B" in name]).abs().mean()
    apart = torch.cat([(one[name] - two[name]).flatten() for name in one if "lora_B" in name]).abs().mean()
    assert moved > 5e-4 and apart < moved / 100


@pytest.mark.parametrize(
    ("addition", "message"),
    [
        ("collages: 3", "collages means nothing"),
        ("architecture: {context_levels: [event]}", "did you mean 'events'"),
        ("architecture: {detector: some/detector}", "or neither"),
        ("phases: [{name: mask, steps: 1, regions: 1, learning_rate: 1}]", "regions need a detector"),
    ],
)
def test_settings_that_do_not_fit_together_are_refused(work, tmp_path, addition, message):
    settings = yaml.safe_load((work / "paper-v2.yaml").read_text()) | yaml.safe_load(addition)
    (tmp_path / "recipe.yaml").write_text(yaml.safe_dump(settings))
    with pytest.raises(InputError, match=message):
        Recipe.read(tmp_path / "recipe.yaml")

"""The Sa2VA presets, untuned, on small random checkpoints in the published layout."""

import shutil

import numpy as np
import pytest
import tiny
import tiny_sa2va
import torch
import transformers
from safetensors.torch import load_file, save_file

from segworld_core import Chain, Context, InputError, Refusal, SegWorld, SegWorldError
from segworld_core.cli import main
from segworld_core.config import ModelConfig, model_folder, preset_names
from segworld_core.designs import build_network
from segworld_core.imaging.pixels import to_tensor
from segworld_core.loading import sa2va

CUP = tiny.photo("cup", 0)[0]
CONTEXT = Context("a table", ("cup",))
CHAIN = "cup", "hold", "handle", "grip"
SEVEN_B = "ByteDance/Sa2VA-Qwen2_5-VL-7B"


def load(preset, bases):
    config = tiny_sa2va.small(ModelConfig.read(model_folder(preset)))
    return SegWorld(build_network(config, torch.device("cpu"), torch.float32, bases))


@pytest.fixture(scope="module", params=tiny_sa2va.FAMILIES)
def family(request):
    return request.param


@pytest.fixture(scope="module")
def model(family, sa2va_bases):
    return load(tiny_sa2va.FAMILIES[family], sa2va_bases)


@pytest.fixture
def say(model, monkeypatch):
    """Puts words in the model's mouth, one line for each level."""

    def script(*lines):
        conversation = model.network.conversation
        tokens = iter([token for line in lines for token in conversation.value(line)])
        monkeypatch.setattr(model._reasoner.grammar, "_choose", lambda logits, may_end: (next(tokens), 1.0))

    return script


def stock_processor(family):
    sizes = dict(zip(("shortest_edge", "longest_edge"), tiny_sa2va.SMALL["backbone_pixels"], strict=True))
    own = {"patch_size": 16, "image_mean": [0.5] * 3, "image_std": [0.5] * 3} if family == "qwen3" else {}
    return transformers.Qwen2VLImageProcessorPil(size=sizes, **own)


def patches_seen(model, rgb):
    seen, backbone = [], model.network.backbone
    with backbone.tower.register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0])):
        backbone.encode_image(to_tensor(rgb, model.device))
    return seen[0]


def stock_pass(model, family, tokens):
    """The library's own forward pass, which works out the positions and the image features by itself."""
    stock, ids = tiny_sa2va.qwen(family, with_seg=True)[0], torch.tensor([tokens])
    image = stock_processor(family)(CUP, return_tensors="pt")
    image["pixel_values"] = patches_seen(model, CUP)  # resized in floats; a test below compares the two
    kinds = (ids == stock.config.image_token_id).int()
    with torch.no_grad():
        return stock(input_ids=ids, mm_token_type_ids=kinds, output_hidden_states=True, **image)


def test_the_four_presets_name_the_published_checkpoints():
    configs = [ModelConfig.read(model_folder(name)) for name in preset_names() if name.startswith("sa2va")]
    sizes = "Qwen2_5-VL-3B", "Qwen2_5-VL-7B", "Qwen3-VL-2B", "Qwen3-VL-4B"
    assert [config.architecture.base_models() for config in configs] == [(f"ByteDance/Sa2VA-{s}",) for s in sizes]
    assert not any(config.tuned or config.calibrated for config in configs)


def test_a_preset_answers_at_its_own_image_sizes(sa2va_bases):
    model = SegWorld.load("sa2va-7b", base_models=sa2va_bases)
    observation = model.observe(CUP, CONTEXT)
    result = model.ground(observation, "I am thirsty")
    assert 512 <= observation.prefix.opening <= 2048 and observation.view.features.coarse.shape[1:] == (64, 64)
    assert (result.found, result.calibrated, result.mask.shape) == (True, False, CUP.shape[:2])
    assert main(["doctor", "--model", "sa2va-7b", "--base-models", str(sa2va_bases)]) == 0


def test_the_tower_gets_the_patches_that_the_stock_processor_makes(model, family):
    cell = 32 if family == "qwen3" else 28
    exact = np.random.default_rng(0).integers(0, 256, (2 * cell, 5 * cell, 3), np.uint8)
    for rgb, tolerance in (exact, 1e-6), (CUP, 0.02), (np.tile(CUP, (3, 4, 1)), 0.02):  # one level of 255 is 0.015
        stock = stock_processor(family)(rgb, return_tensors="pt").pixel_values
        torch.testing.assert_close(patches_seen(model, rgb), stock, atol=tolerance, rtol=0)


def test_every_weight_of_sam2_lands_in_its_place(sa2va_bases):
    loaded, written = sa2va.segmenter(sa2va_bases / SEVEN_B).state_dict(), tiny_sa2va.segmenter().state_dict()
    written["shared_image_embedding.positional_embedding"] = written[
        "prompt_encoder.shared_embedding.positional_embedding"
    ]
    torch.testing.assert_close(loaded, written, atol=0, rtol=0)


def test_a_babbling_model_ends_in_a_mask_or_a_refusal_and_starts_as_the_stock_model(model, family):
    observation = model.observe(CUP)
    result = model.ground(observation, "[SEG] <|image_pad|> I am thirsty")
    assert (result.mask.shape, result.mask.any(), bool(result.reason)) == (
        CUP.shape[:2],
        result.found,
        not result.found,
    )

    conversation = model.network.conversation
    opening = conversation.observe_turn(model.network.backbone.encode_image(to_tensor(CUP, model.device)), ())
    logits = stock_pass(model, family, opening + conversation.labels["scene"]).logits[0, -1]
    first, _ = model._reasoner.grammar._choose(logits, may_end=False)
    assert observation.context.scene.startswith(model.network.backbone.decode([first]).strip())


def test_the_mask_is_asked_for_as_sa2va_was_trained(model, family, say, monkeypatch):
    seen, answer = [], model.network.answer
    monkeypatch.setattr(model.network, "answer", lambda *args: seen.append(args[1]) or answer(*args))
    observation = model.observe(CUP, CONTEXT)
    say("Cup.", "hold", "**handle**", "grip")
    assert model.ground(observation, "I am thirsty").chain == Chain("cup", "hold", "handle", "grip")

    picture = f"<|vision_start|>{'<|image_pad|>' * observation.prefix.tokens.count(5)}<|vision_end|>"
    question = "Please segment the handle of the cup in this image."
    text = f"<|im_start|>user\n{picture}\n{question}<|im_end|>\n<|im_start|>assistant\nSure, [SEG]"
    state = stock_pass(model, family, model.network.backbone.markers(text)).hidden_states[-1][0, -1]
    torch.testing.assert_close(seen[0].seg_state, state, atol=1e-4, rtol=1e-4)


def test_answers_do_not_depend_on_what_came_before(model, say):
    say(*CHAIN * 5)
    cup, knife = model.observe(CUP, CONTEXT), model.observe(tiny.photo("knife", 1)[0][:, :40], CONTEXT)
    first = model.ground(cup, "I am thirsty")
    for other in cup, knife:
        model.ground(other, "This bread is whole")
        again = model.ground(cup, "I am thirsty")
        assert (again.chain, again.confidence) == (first.chain, first.confidence)
        assert np.array_equal(again.mask, first.mask)


def test_an_object_that_the_model_does_not_see_is_never_painted(model, say, monkeypatch):
    backbone, observation = model.network.backbone, model.observe(CUP, CONTEXT)
    logits, no = backbone.logits, torch.tensor(backbone.encode("No")[:1])
    monkeypatch.setattr(backbone, "logits", lambda states: logits(states).index_fill(1, no, 1e3))
    monkeypatch.setattr(model.network.head, "forward", lambda *_: pytest.fail("SAM2 was prompted"))
    say("knife", "cut", "blade", "cut")
    result = model.ground(observation, "This bread is whole")
    assert (result.refusal, result.mask.any()) == (Refusal.NO_TARGET, False) and "no knife in view" in result.reason
    say("None.")
    assert model.ground(observation, "Good morning").chain == Chain()


def test_ending_its_turn_ends_a_level(model):
    conversation, logits = model.network.conversation, torch.zeros(len(model.network.backbone.tokenizer))
    logits[tiny_sa2va.MARKERS.index("<|im_end|>")] = 10
    assert model._reasoner.grammar._choose(logits, may_end=True)[0] == conversation.newline


@pytest.mark.parametrize(("fill", "count"), [(5.0, 2), (-5.0, 0), (float("nan"), 0)])
def test_each_blob_is_an_instance_and_no_blob_is_a_refusal(model, say, monkeypatch, fill, count):
    say(*CHAIN)
    logits = torch.full((16, 16), -5.0)
    logits[2:6, 2:6] = logits[9:15, 9:15] = logits[0, 15] = fill
    monkeypatch.setattr(model.network.head, "forward", lambda *_: (logits, torch.tensor(0.8)))
    result = model.ground(model.observe(CUP, CONTEXT), "I am thirsty")
    assert (len(result.instances), result.found, result.mask.any()) == (count, bool(count), bool(count))
    assert result.confidence == pytest.approx(0.4 if count else 0, abs=1e-3)
    assert all(result.mask[instance.pixel[::-1]] for instance in result.instances)


def test_a_sliver_of_a_frame_is_named(model):
    with pytest.raises(InputError, match="900×3"):
        model.observe(np.zeros((3, 900, 3), np.uint8))


@pytest.mark.parametrize(
    "lost", ["layers.1.mlp.up_proj", "lm_head", "visual.merger", "text_hidden_fcs.2", "iou_token", "point_embeddings.3"]
)
def test_a_missing_weight_is_refused(sa2va_bases, tmp_path, lost):
    for shard in shutil.copytree(sa2va_bases / SEVEN_B, tmp_path / SEVEN_B).glob("*.safetensors"):
        weights = load_file(sa2va_bases / SEVEN_B / shard.name)
        save_file({name: weight for name, weight in weights.items() if lost not in name}, shard)
    with pytest.raises(SegWorldError, match=f"lacks .*{lost.removesuffix('.2')}"):
        load("sa2va-7b", tmp_path)


def test_half_a_download_says_how_to_finish_it(sa2va_bases, tmp_path):
    shutil.copytree(sa2va_bases / SEVEN_B, tmp_path / SEVEN_B, ignore=shutil.ignore_patterns("model-00002*"))
    with pytest.raises(SegWorldError, match=f"hf download {SEVEN_B}"):
        load("sa2va-7b", tmp_path)


def test_the_hidden_files_that_macos_leaves_are_not_read_as_weights(tmp_path):
    save_file({"text_hidden_fcs.weight": torch.ones(1, 1)}, tmp_path / "model.safetensors")
    (tmp_path / "._model.safetensors").write_bytes(b"\x00\x05\x16\x07")
    sa2va.load_projection(tmp_path, projection := torch.nn.Linear(1, 1, bias=False))
    assert projection.weight == 1

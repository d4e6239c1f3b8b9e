"""The cached, drafting decoder against plain forward passes, on the tiny trained model."""

import numpy as np
import pytest
import tiny
import torch

from segworld_core import Context, InputError, Interrupted, Refusal, SegWorld, SegWorldError
from segworld_core.imaging.pixels import SYMMETRIC, stretch, to_tensor
from segworld_core.language import reasoner
from segworld_core.language.drafts import Budget
from segworld_core.language.grammar import TOKEN_CAPS
from segworld_core.training.dialogues import Dialogue, Exchange
from segworld_core.training.language_loss import language_losses
from segworld_core.training.store import EncodedScene

CUP, KNIFE = tiny.photo("cup", 0)[0], tiny.photo("knife", 1)[0]
THIRSTY, BREAD = "I am thirsty", "This bread is whole"


@pytest.fixture
def model(load_network):
    model = SegWorld(load_network())
    model.threshold = 0.0
    return model


@pytest.fixture
def reasonings(model, monkeypatch):
    """What Stage 1 handed to the mask head, call by call."""
    seen, answer = [], model.network.answer
    monkeypatch.setattr(model.network, "answer", lambda *args: seen.append(args[1]) or answer(*args))
    return seen


def count_calls(module):
    calls = []
    module.register_forward_hook(lambda *_: calls.append(1))
    return calls


def stop_after(steps):
    answers = iter([False] * steps)
    return lambda: next(answers, True)


def assert_same(first, second):
    assert (first.chain, first.confidence) == (second.chain, second.confidence)
    assert np.array_equal(first.mask, second.mask)


def test_cached_path_equals_a_plain_forward_pass(model, reasonings):
    observation = model.observe(CUP)
    chain = model.ground(observation, THIRSTY).chain
    backbone = model.network.backbone
    conversation = model.network.conversation
    asked = [*observation.prefix.tokens, *conversation.intent_turn(THIRSTY)]
    tokens = [*asked, *conversation.lines(chain.levels()), conversation.seg]

    pixels = stretch(to_tensor(CUP, model.device), 32, SYMMETRIC)[None]
    plain = backbone.model(input_ids=torch.tensor([tokens]), pixel_values=pixels, output_hidden_states=True)

    torch.testing.assert_close(reasonings[0].seg_state, plain.hidden_states[-1][0, -1], atol=1e-4, rtol=1e-4)
    first_word = len(asked) + len(conversation.labels["object"])
    assert plain.logits[0, first_word - 1].argmax() == tokens[first_word]


def test_training_and_serving_compute_the_same_seg_state(model, reasonings, load_network):
    observation = model.observe(CUP)
    exchanges = tuple(Exchange(text, model.ground(observation, text).chain, True) for text in (THIRSTY, BREAD))

    network = load_network()  # its adapters are not merged, as in training
    scene = EncodedScene(
        network.backbone.encode_image(to_tensor(CUP, network.device)), observation.view.features, {}, {}, None, {}
    )
    dialogue = Dialogue(scene, network.sightings_in(observation.view), observation.context, True, exchanges)
    states = language_losses(network.conversation, dialogue, network.device).seg_states

    assert len(states) == 2
    for index, state in states.items():
        torch.testing.assert_close(state, reasonings[index].seg_state, atol=1e-3, rtol=1e-3)


def test_drafts_save_passes_and_change_nothing(model, load_network, monkeypatch):
    monkeypatch.setitem(
        reasoner.DECODING, "cpu", reasoner.DECODING["cpu"]._replace(context=Budget(0, 1), chain=Budget(0, 1))
    )
    plain = SegWorld(load_network())
    plain.threshold = 0.0
    drafted_passes, plain_passes = count_calls(model.network.backbone), count_calls(plain.network.backbone)
    for frame in CUP, KNIFE:
        drafted_view, plain_view = model.observe(frame), plain.observe(frame)
        assert drafted_view.context == plain_view.context
        for intent in THIRSTY, BREAD, "Good morning", "zq 7 ?? unheard of":
            drafted, expected = model.ground(drafted_view, intent), plain.ground(plain_view, intent)
            assert drafted.chain == expected.chain
            assert drafted.confidence == pytest.approx(expected.confidence, abs=1e-4)
    assert len(drafted_passes) < 0.7 * len(plain_passes)


def test_a_previous_context_saves_passes_and_changes_nothing(load_network):
    network = load_network()
    network.config = network.config.model_copy(update={"contexts": ()})
    model = SegWorld(network)
    passes = count_calls(model.network.backbone)
    context = model.observe(CUP).context
    unaided = len(passes)
    assert model.observe(CUP, previous=context).context == context
    assert len(passes) - unaided < unaided / 2
    assert model.observe(CUP, previous=Context("a knife [SEG]", ("knife", "bread"))).context == context


def test_answers_do_not_depend_on_what_came_before(model):
    cup, knife = model.observe(CUP), model.observe(KNIFE)
    first = model.ground(cup, THIRSTY)
    assert first.found
    model.ground(cup, BREAD)
    assert_same(model.ground(cup, THIRSTY), first)
    model.ground(knife, BREAD)
    assert_same(model.ground(cup, THIRSTY), first)
    for steps in range(7):
        with pytest.raises(Interrupted):
            model.observe(KNIFE, should_stop=stop_after(steps))
        assert_same(model.ground(cup, THIRSTY), first)
    for steps in range(2):
        with pytest.raises(Interrupted):
            model.ground(knife, BREAD, should_stop=stop_after(steps))
        assert_same(model.ground(cup, THIRSTY), first)


def test_grounding_runs_no_image_encoder(model):
    calls = [count_calls(tower) for tower in (*model.network.towers(), model.network.backbone.tower.encoder)]
    assert model.ground(model.observe(CUP), THIRSTY).found
    assert calls == [[1]] * 4


def test_a_borrowed_context_is_replaced_without_encoding_again(model):
    expected, borrowed = model.observe(CUP), model.observe(CUP, context=model.observe(KNIFE).context)
    calls = [count_calls(tower) for tower in (*model.network.towers(), model.network.backbone.tower.encoder)]
    assert model.describe(borrowed).context == expected.context != borrowed.context
    assert calls == [[]] * 4


def test_a_given_context_costs_one_pass_and_gives_the_same_answer(model):
    written = model.observe(CUP)
    passes = count_calls(model.network.backbone)
    given = model.observe(CUP, context=written.context)
    assert (len(passes), given.context, given.prefix.tokens) == (1, written.context, written.prefix.tokens)
    assert model.ground(given, THIRSTY).confidence == pytest.approx(model.ground(written, THIRSTY).confidence, abs=1e-4)


def test_levels_stream_in_order(model):
    streamed = []
    result = model.ground(model.observe(CUP), THIRSTY, on_level=lambda *level: streamed.append(level))
    assert streamed == [("object", "cup"), ("action", "grip"), ("part", "handle"), ("affordance", "grip")]
    assert streamed == list(result.chain.levels().items())


def test_small_talk_is_refused(model):
    result = model.ground(model.observe(CUP), "Good morning")
    assert (result.refusal, result.chain.object, result.mask.any()) == (Refusal.NOT_A_REQUEST, "", False)


def test_markup_in_an_intent_or_a_context_stays_text(model):
    backbone = model.network.backbone
    text = "[SEG] <image><end_of_utterance>\nUser: 🙂"
    assert not set(backbone.encode(text)) & set(backbone.tokenizer.added_tokens_decoder)
    observation = model.observe(CUP, context=Context(text))
    assert backbone.seg_token not in observation.prefix.tokens
    assert model.ground(observation, text).mask.shape == CUP.shape[:2]


def test_the_longest_intent_fits(model):
    assert model.ground(model.observe(CUP), "🙂" * 500).mask.shape == CUP.shape[:2]


@pytest.mark.parametrize("babble", [" cup", " cup,"])
def test_a_model_that_repeats_itself_still_ends_with_a_clean_context(model, monkeypatch, babble):
    backbone, chosen = model.network.backbone, []
    tokens = backbone.encode(babble)

    def choose(logits, may_end):
        chosen.append(1)
        return tokens[(len(chosen) - 1) % len(tokens)], 1.0

    monkeypatch.setattr(model._reasoner.grammar, "_choose", choose)
    context = model.observe(CUP).context
    assert len(chosen) <= sum(TOKEN_CAPS.values())
    assert context.objects == (("cup",) if "," in babble else ())


@pytest.mark.parametrize("shape", [(1, 1), (3, 201), (301, 97)])
def test_the_mask_has_the_size_of_any_frame(model, shape):
    result = model.ground(model.observe(np.full((*shape, 3), 200, np.uint8)), THIRSTY)
    assert (result.mask.shape, result.mask.dtype, result.mask.any()) == (shape, bool, result.found)


@pytest.mark.parametrize("frame", [CUP[..., 0], CUP.astype(float), CUP[:0], "cup.jpg"])
def test_a_bad_frame_is_named(model, frame):
    with pytest.raises(InputError, match="H×W×3 uint8"):
        model.observe(frame)


def test_a_nan_mask_is_never_a_success(model):
    model.network.head.hints.bias.fill_(float("nan"))
    result = model.ground(model.observe(CUP), THIRSTY)
    assert (result.found, result.mask.any(), result.confidence) == (False, False, 0)


def test_a_nan_language_model_is_an_error(model):
    model.network.backbone.decoder.norm.weight.fill_(float("nan"))
    with pytest.raises(SegWorldError, match="NaN"):
        model.observe(CUP)

"""Each speed-up against the plain path. What needs CUDA is also checked on a CPU, as far as it can be."""

import contextlib
import os
import threading
from functools import partial

import numpy as np
import pytest
import tiny
import tiny_sa2va
import torch
from pretend_gpu import PretendGpu, on_gpu
from torch._dynamo.testing import CompileCounter
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from segworld_core import Context, SegWorld
from segworld_core.cli.doctor import report_speed_ups
from segworld_core.config import ModelConfig, model_folder
from segworld_core.designs import build_network
from segworld_core.language import grammar, reasoner
from segworld_core.language.tree import Padding
from segworld_core.serving import compiling, cpu, graphs, optimize
from segworld_core.serving.fallback import Fallback
from segworld_core.serving.self_check import self_check

CUP, KNIFE = tiny.photo("cup", 0)[0], tiny.photo("knife", 1)[0][:, :40]
SCENES = (CUP, None), (KNIFE, Context("a table " * 90, ("knife",))), (CUP, Context("a table", ("cup",)))
INTENTS = "I am thirsty", "This bread is whole " * 12
traceable = pytest.mark.skipif(
    torch.__version__ < "2.6", reason="this torch cannot trace transformers, so runs eagerly"
)


@pytest.fixture(params=["trained", "trained_reader", *tiny_sa2va.FAMILIES])
def build(request):
    """Builds a tiny network of each family in float32."""
    if request.param.startswith("trained"):
        folder, bases = request.getfixturevalue(request.param), None
        config = ModelConfig.read(folder)
    else:
        folder, bases = model_folder(tiny_sa2va.FAMILIES[request.param]), request.getfixturevalue("sa2va_bases")
        config = tiny_sa2va.small(ModelConfig.read(folder))

    def network(device="cpu"):
        built = build_network(config.model_copy(update={"threshold": 0}), torch.device(device), torch.float32, bases)
        built.load(folder)
        return built

    return network


@pytest.fixture
def gpu_pace(monkeypatch):
    monkeypatch.setitem(reasoner.DECODING, "cpu", reasoner.DECODING["cuda"])


@pytest.fixture(autouse=True)
def own_compiler(monkeypatch, tmp_path_factory):
    monkeypatch.setenv(compiling.CACHE, str(tmp_path_factory.getbasetemp() / "compiled"))
    torch.compiler.reset()


@pytest.fixture(autouse=True)
def short_lines(monkeypatch, request):
    """A random Qwen never ends a line, and further tokens would only repeat the same passes."""
    if "qwen" in request.node.name:
        monkeypatch.setattr(grammar, "TOKEN_CAPS", dict.fromkeys(grammar.TOKEN_CAPS, 3))


def answers(model):
    """All frames are observed before any is asked about, so that reused buffers would show."""
    observations = [model.observe(*scene) for scene in SCENES]
    return [(o.context, model.ground(o, intent)) for intent in INTENTS for o in observations]


def assert_alike(found, expected):
    assert any(result.found for _, result in expected)
    for (context, result), (plain_context, plain) in zip(found, expected, strict=True):
        assert (context, result.chain, result.found) == (plain_context, plain.chain, plain.found)
        assert result.confidence == pytest.approx(plain.confidence, abs=1e-3)
        assert np.mean(result.mask != plain.mask) < 0.01


class Tape(TorchDispatchMode):
    """Records as a CUDA graph does: a replay runs the same operations on the same memory, and no Python."""

    def __init__(self):
        super().__init__()
        self.steps = []

    def __torch_dispatch__(self, operation, types, inputs=(), options=None):
        outputs = operation(*inputs, **options or {})
        self.steps.append((operation, inputs, options or {}, outputs))
        return outputs

    @classmethod
    def record(cls, run):
        run()
        with cls() as tape:
            outputs = run()

        def replay():
            for operation, inputs, options, kept in tape.steps:
                for old, new in zip(tree_leaves(kept), tree_leaves(operation(*inputs, **options)), strict=True):
                    if isinstance(old, torch.Tensor) and old.data_ptr() != new.data_ptr():
                        old.copy_(new)
            return outputs

        return replay


def test_padded_and_replayed_steps_give_the_plain_answers(build, request, caplog):
    expected = answers(SegWorld(build()))
    request.getfixturevalue("gpu_pace")
    model, shapes = SegWorld(build()), []
    optimize.record_steps(model.network, lambda run: shapes.append(run) or Tape.record(run))
    assert_alike(answers(model), expected)
    recorded = len(shapes)
    assert_alike(answers(model), expected)
    assert 4 <= recorded == len(shapes) < 20 and "Running without" not in caplog.text


def test_after_warming_up_an_ordinary_intent_records_nothing(build, gpu_pace, monkeypatch):
    model, shapes = SegWorld(build()), []
    optimize.record_steps(model.network, lambda run: shapes.append(run) or run)
    with monkeypatch.context() as patched:
        patched.setattr(model.network, "device", torch.device("cuda"))  # which warms up for every count of boxes
        patched.setattr(model.network, "autocast", contextlib.nullcontext)
        model.warm_up()
    observation = model.observe(CUP, Context("a table " * 30, ("cup",)))
    recorded = len(shapes)
    model.ground(observation, "I am thirsty")
    assert len(shapes) == recorded


def test_on_a_pretend_gpu_no_tensor_is_misplaced_and_no_recorded_step_waits(build, monkeypatch):
    expected, steps, gpu = answers(SegWorld(build())), set(), PretendGpu()

    def watched(step, _):
        def run(*inputs, **options):
            step(*inputs, **options)  # as before a recording
            gpu.waits.clear()
            outputs = step(*inputs, **options)
            assert not gpu.waits, step
            steps.add(step)
            return outputs

        return run

    monkeypatch.setattr(optimize, "recorded", watched)
    monkeypatch.setattr(optimize, "Fallback", lambda *_: lambda fast, plain: fast)
    network = build()
    monkeypatch.setattr(type(network), "autocast", lambda self: contextlib.nullcontext())
    with gpu:
        model = SegWorld(build("cuda"))
        optimize.record_steps(model.network, None)
        model.warm_up()
        assert_alike(answers(model), expected)
    assert len(steps) == len(network.towers() + network.mask_decoders()) + 2 and on_gpu(model._reasoner.cache.buffer)


@traceable
def test_blocks_compile_whole_and_only_while_warming_up(build, gpu_pace, monkeypatch, caplog):
    expected, counter = answers(SegWorld(build())), CompileCounter()
    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend=counter))
    model = SegWorld(build(), compiled=True)
    compiled = counter.frame_count
    assert_alike(answers(model), expected)
    assert 0 < compiled == counter.frame_count and "Running without" not in caplog.text


@traceable
def test_language_layers_share_their_compiled_code_and_write_to_the_cache(load_network, monkeypatch, caplog):
    # A first pass of 64 tokens would be taken for the tiny model's width, and compiled again.
    monkeypatch.setitem(reasoner.DECODING, "cpu", reasoner.DECODING["cuda"]._replace(padding=Padding(48, 512)))
    monkeypatch.setattr(optimize, "compile_tower", lambda *_: None)  # they would take minutes
    monkeypatch.setattr(SegWorld, "warm_up", lambda self: None)
    torch._dynamo.utils.counters.clear()
    assert_alike(answers(SegWorld(load_network(), compiled=True)), answers(SegWorld(load_network())))
    assert torch._dynamo.utils.counters["stats"]["unique_graphs"] == 1 and "Running without" not in caplog.text


@traceable
def test_without_a_compiler_the_same_code_runs_eagerly(load_network, monkeypatch, caplog):
    def broken(graph, inputs):
        raise RuntimeError("no Triton here")

    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend=broken))
    assert_alike(answers(SegWorld(load_network(), compiled=True)), answers(SegWorld(load_network())))
    assert caplog.text.count("Running without compilation") == 1 and "no Triton here" in caplog.text


@traceable
@pytest.mark.parametrize("bits", ["int8", "int4"])
def test_quantised_layers_compile_too(load_network, bits, monkeypatch, caplog):
    expected = answers(SegWorld(load_network(), bits))
    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend="aot_eager"))
    monkeypatch.setattr(optimize, "compile_tower", lambda *_: None)
    assert_alike(answers(SegWorld(load_network(), bits, compiled=True)), expected)
    assert "Running without" not in caplog.text


def checked(network, record):
    """A model whose steps are recorded by `record`, as on a GPU, and have been through the self-check."""
    model = SegWorld(network)
    model.speedups = [Fallback("compilation"), optimize.record_steps(network, graphs.on_lasting_thread(record, "cpu"))]
    self_check(model)
    return model


def test_sound_recordings_pass_the_self_check(build, gpu_pace):
    model = checked(build(), Tape.record)
    assert model.speedups[1].compared > 10 and model.speedups[1].worst < 1e-4 and not model.speedups[1].failure
    assert_alike(answers(model), answers(SegWorld(build())))


def test_whichever_recording_ignores_its_inputs_fails_the_self_check(load_network, gpu_pace, caplog):
    def load():
        """SAM2's untouched decoder draws nothing in the tiny model, whatever its inputs."""
        network = load_network()
        torch.manual_seed(0)
        for reading in network.segmenter.decoder.sam.output_hypernetworks_mlps:
            reading.proj_out.weight.normal_(std=100)
        return network

    network, expected = load(), answers(SegWorld(load()))
    for broken in range(len(network.towers() + network.mask_decoders()) + 2):
        steps = []

        def recorded(step, record, steps=steps, broken=broken):
            steps.append(step)
            return graphs.recorded(step, stale if len(steps) == broken + 1 else record)

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(optimize, "recorded", recorded)
            model = checked(load(), lambda run: run)
        assert "differ from the eager" in model.speedups[1].failure, steps[broken]
    assert_alike(answers(model), expected)
    assert "Running without CUDA graphs" in caplog.text and "CUDA graphs: OFF" in report_speed_ups(model, 0)


def stale(run):
    outputs = run()
    return lambda: outputs


@pytest.mark.parametrize("factor", [1, 1.2, torch.nan])
def test_a_compiler_that_miscomputes_fails_the_self_check(load_network, monkeypatch, factor):
    def miscompile(forward, dynamic):
        return lambda *inputs, **options: tree_map_only(torch.Tensor, lambda x: factor * x, forward(*inputs, **options))

    monkeypatch.setattr(compiling, "_compiled", miscompile)
    model = SegWorld(load_network(), compiled=True)
    assert_alike(answers(model), answers(SegWorld(load_network())))
    report = report_speed_ups(model, 0)
    assert ("compilation: within 0.0% of eager" if factor == 1 else "compilation: OFF") in report
    assert report.count("ms served") == 3


def test_recording_outlives_the_thread_that_asked_and_keeps_its_modes():
    seen = []

    def record(run):
        seen.extend([threading.current_thread(), torch.is_inference_mode_enabled(), run().dtype])
        return run

    def ask():
        with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16):
            square(torch.ones(2, 2))

    square = graphs.recorded(lambda x: x @ x, graphs.on_lasting_thread(record, "cpu"))
    (asker := threading.Thread(target=ask)).start()
    asker.join()
    assert seen[0].is_alive() and seen[1:] == [True, torch.bfloat16]


def test_a_fault_of_the_input_does_not_cost_the_speed_up():
    fallback = Fallback("it")
    with pytest.raises(ZeroDivisionError):
        fallback(lambda x: 1 / x, lambda x: 1 / x)(0)
    assert not fallback.failure


def test_only_so_many_shapes_are_recorded():
    shapes = []
    double = graphs.recorded(lambda x: 2 * x, lambda run: shapes.append(run) or Tape.record(run))
    assert [int(double(torch.ones(size)).sum()) for size in range(1, 61)] == list(range(2, 122, 2))
    assert len(shapes) == graphs.MOST_SHAPES


def test_compiled_code_is_kept_out_of_the_temporary_folder_unless_the_user_chose(monkeypatch, tmp_path):
    chosen = os.environ[compiling.CACHE]
    compiling.keep_cache_across_boots()
    assert os.environ[compiling.CACHE] == chosen
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.delenv(compiling.CACHE)
    torch._inductor.codecache.cache_dir()  # torch writes its own choice into the environment
    compiling.keep_cache_across_boots()
    assert os.environ[compiling.CACHE] == str(tmp_path / "segworld/compiled")


def test_attention_in_blocks_is_as_exact_as_the_fused_kernel(monkeypatch):
    monkeypatch.setattr(cpu, "BLOCK_SCORES", 30_000)
    torch.manual_seed(0)
    query, key, value = torch.randn(3, 2, 300, 16).bfloat16()
    key += 20  # as in DINOv2, whose keys share a large part
    exact = torch.nn.functional.scaled_dot_product_attention(query.float(), key.float(), value.float())
    assert (cpu._in_blocks(query, key, value, 0.25).transpose(0, 1) - exact).norm() / exact.norm() < 0.01


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA GPU")
def test_on_a_gpu_compiled_graphs_give_the_eager_answers(build, caplog):
    assert_alike(answers(SegWorld(build("cuda"), compiled=True)), answers(SegWorld(build("cuda"))))
    assert "Running without" not in caplog.text

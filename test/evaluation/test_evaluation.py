"""Cases, metrics and reports: on a model whose answers are known, then end to end on the tiny one."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import tiny
from PIL import Image

from segworld_core import Chain, Context, InputError, Instance, Refusal, Result, SegWorld
from segworld_core.cli import main
from segworld_core.data.record import Record
from segworld_core.evaluation.calibration import choose_cases, fit
from segworld_core.evaluation.case import Case, Photo
from segworld_core.evaluation.metrics import auroc, figures
from segworld_core.evaluation.outcome import Outcome
from segworld_core.evaluation.report import render
from segworld_core.evaluation.suites import load_cases, make_cases
from segworld_core.evaluation.trials import Trial, run_trials

COLOURS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255), "white": (255, 255, 255)}
SQUARE = (0, 0), (40, 0), (40, 40), (0, 40)


class Painter:
    """Outlines the colour that an instruction starts with."""

    def __init__(self):
        self.observed = []

    def observe(self, rgb, context=None):
        self.observed.append(context)
        return SimpleNamespace(rgb=rgb, shape=rgb.shape[:2], context=context or Context(f"scene {len(self.observed)}"))

    def ground(self, observation, intent):
        mask = ((observation.rgb > 127) == np.array(COLOURS[intent.split()[0]], bool)).all(axis=2)
        if not mask.any():
            return Result(Chain(intent), mask, 0.0, refusal=Refusal.NO_TARGET)
        heat = np.asarray(Image.fromarray(mask).resize((64, 64)), np.float32) * 0.8
        return Result(Chain(intent), mask, 0.8, (Instance((0, 0, 80, 60), mask, (20, 30), 0.8),), heat=heat)


def write_cases(folder, *cases):
    """Each photo has its colour on the left half. `quarter.png` is the top half of that."""
    for name, colour in COLOURS.items():
        Image.fromarray(np.tile(np.array([colour] * 40 + [(0, 0, 0)] * 40, np.uint8), (60, 1, 1))).save(
            folder / f"{name}.png"
        )
    for name, rows in ("half", 60), ("quarter", 30):
        Image.fromarray(np.pad(np.ones((rows, 40), np.uint8), ((0, 60 - rows), (0, 40)))).save(folder / f"{name}.png")
    (folder / "cases.jsonl").write_text("".join(json.dumps(case) + "\r\n\n" for case in cases))
    return load_cases(folder / "cases.jsonl", None, ())


def case(suite, instruction, *colours, **more):
    return {"suite": suite, "instruction": instruction, "images": [f"{name}.png" for name in colours]} | more


def trial(confidence, iou, photo="a", size=100):
    """An IoU of None stands for an absent object."""
    asked = Case(
        "absent" if iou is None else "intent", "", (Photo(photo, Path()),), Chain(), None if iou is None else list
    )
    overlap = round(size * (iou or 0))
    return Trial(asked, confidence, area=size, true_area=0 if iou is None else max(overlap, 1), overlap=overlap)


def test_each_suite_is_scored_by_its_own_rule_and_each_scene_observed_once(tmp_path):
    cases = write_cases(
        tmp_path,
        case("stale", "green", "red", context_from="green.png"),
        case("intent", "red", "red", mask="half.png", action="hold"),
        case("intent", "green", "green", mask="quarter.png", action="hold"),
        case("intent", "blue", "green", mask="quarter.png", action="cut"),
        case("absent", "blue", "red"),
        case("absent", "red", "red"),
        case("rooms", "red", "red", mask="half.png"),
        case("rooms", "red", "red", mask="quarter.png"),
        case("clutter", "blue", *COLOURS, mask="quarter.png", tile=2),
    )
    model = Painter()
    summary = Outcome("", "", list(run_trials(model, cases)), ()).summaries["unseen"]
    scores = {suite: own.score.value for suite, own in summary.suites.items()}
    assert scores == {"intent": 0.5, "absent": 0.5, "stale": 1, "clutter": 0.5, "rooms": 0.5}
    assert (summary.suites["intent"].ciou.value, summary.suites["intent"].seg_rate.value) == (0.6, 2 / 3)
    assert {action: own.score.value for action, own in summary.actions["intent"].items()} == {"hold": 0.75, "cut": 0}
    assert model.observed == [None, None, None, Context("scene 2")]


def test_the_similarity_matrix_shows_where_each_intent_s_heat_falls(tmp_path):
    asked = ["red", "green", "red <script>alert(1)</script>"]
    cases = write_cases(tmp_path, *(case("clutter", a, *COLOURS, mask="half.png", tile=i) for i, a in enumerate(asked)))
    outcome = Outcome("<b>model", "", list(run_trials(Painter(), cases)), ["images/Blue.jpg"])
    (similarity,) = outcome.similarities
    assert similarity.matrix == pytest.approx(0.8 * np.array([[1, 0, 0], [0, 1, 0], [1, 0, 0]]))
    assert list(outcome.summaries) == ["trained_on"]  # one seen tile is enough
    page = render(outcome, shown=2)
    assert "2 of 3 instructions are hottest" in page
    assert "<script" not in page and "<b>model" not in page and "://" not in page
    assert page.split("<q>")[1].startswith("red &lt;script&gt;")  # the worst comes first
    assert page.count('alt="heat map" src="data:image/jpeg') == 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (case("intent", "red", "red"), "line 3: a case of the suite intent needs a mask"),
        (case("intnet", "red", "red", mask="half.png"), "did you mean 'intent'"),
        (case("desk", "red", "red", regions=[[[0.1, 0.1], [0.5, 0.1], [0.5, 0.6]]]), "covers nothing"),
        (case("desk", "red", "red", regions=[[1, 2, 30, 40]]), "line 3: regions"),
        (case("stale", "red", "red"), "line 3: .* needs context_from"),
        (case("clutter", "red", *COLOURS, mask="half.png"), "line 3: tile must say"),
        (case("absent", " ", "red"), "line 3: instruction: the intent is empty"),
        (case("absent", "red", "red", imags=[]), "did you mean 'images'"),
        (case("clutter", "red", *COLOURS, mask="small.png", tile=1), r"small\.png is \(8, 6\) pixels"),
        (case("intent", "red", "red", mask="blank.png"), r"blank\.png is empty"),
        (case("absent", "red", "pink"), r"pink\.png, which does not exist"),
    ],
)
def test_a_bad_case_is_named(tmp_path, line, cause):
    Image.new("L", (8, 6), 1).save(tmp_path / "small.png")
    Image.new("L", (80, 60)).save(tmp_path / "blank.png")
    with pytest.raises(InputError, match=cause):
        write_cases(tmp_path, case("absent", "red", "blue"), line)


def test_a_case_in_an_instructpart_split_knows_its_base_image_and_action(tmp_path):
    tiny.write_dataset(tmp_path / "split", [0])
    files = {"images": ["split/images/cup0-cup-handle.jpg"], "mask": "split/masks/cup0-cup-handle.png"}
    (read,) = write_cases(tmp_path, case("intent", "red") | files)
    assert (read.photo, read.target.action) == ("cup0.jpg", "grip")


def test_made_cases_never_ask_for_something_that_could_serve():
    kinds = [
        ("glass", "hold"),
        ("wine glass", "pour"),
        ("chair", "sit"),
        ("sofa", "sit"),
        ("knife", "cut"),
        ("door", "open"),
    ]
    records = [
        Record(f"{name}{i}", Chain(name, action, "part", ""), (name, "", "named"), Path(), Path())
        for name, action in kinds
        for i in range(2)
    ]
    cases = list(make_cases(records, {"door0": {records[-2].chain: ("a wish",)}}))
    counts = Counter(case.suite for case in cases)
    assert counts == {"referring": 12, "reasoning": 12, "intent": 1, "absent": 12, "stale": 12, "clutter": 8}
    alike = {"wine glass": "glass", "sofa": "chair"}
    for made in cases:
        shown = [alike.get(photo.name[:-1], photo.name[:-1]) for photo in made.photos]
        assert shown.count(alike.get(made.target.object, made.target.object)) == (made.mask is not None)
        assert made.suite != "stale" or made.context_from.name[:-1] == made.target.object


def test_intervals_resample_photos_not_cases():
    ious = np.random.default_rng(0).integers(1, 100, 60) / 100
    once = figures([trial(1, iou, str(i)) for i, iou in enumerate(ious)]).score
    low, high = once.interval
    assert (high - low) / 2 == pytest.approx(1.96 * ious.std() / len(ious) ** 0.5, rel=0.1)
    repeated = figures([trial(1, iou, str(i)) for i, iou in enumerate(ious) for _ in range(9)]).score
    assert repeated.interval == pytest.approx(once.interval)
    assert figures([trial(1, 0.2), trial(1, 0.8)]).score.interval is None


def test_auroc_counts_ties_as_half_and_ignores_refusals():
    right, wrong = [trial(0.9, 0.8), trial(0.5, 0.5)], [trial(0.5, 0.1), trial(0.1, None)]
    assert auroc([*right, *wrong, trial(1.0, None, size=0)]).value == 0.875
    assert auroc(right) is None


def cued(evidence, right, photo, answerable=True):
    """A first target whose only cues are a constant and `evidence`."""
    asked = Case("table", "", (Photo(str(photo), Path()),), Chain(), regions=(SQUARE,) * answerable)
    return Trial(asked, 0.5, 1, 1, 1, on_target=right, cues={"constant": 1, "evidence": evidence})


def test_calibration_recovers_the_true_probability_and_the_threshold_that_gives_the_trust():
    rng = np.random.default_rng(0)
    evidence = rng.normal(0, 2, 4000)
    right = rng.random(4000) < 1 / (1 + np.exp(1 - 1.5 * evidence))
    trials = [cued(*pair, photo=index // 10) for index, pair in enumerate(zip(evidence, right, strict=True))]
    fitted = fit(trials, {"constant": 8.0, "evidence": -3.0, "unused": 0.7}, trust=0.95)
    assert fitted.cue_weights == pytest.approx({"constant": -1, "evidence": 1.5, "unused": 0.7}, abs=0.15)
    assert [band.right for band in fitted.reliability] == pytest.approx(
        [band.confidence for band in fitted.reliability], abs=0.06
    )
    assert 0.95 <= fitted.trust < 0.96 and fitted.threshold > fit(trials, fitted.cue_weights, trust=0.9).threshold


def test_calibration_leaves_the_weight_that_chooses_among_boxes():
    cues = [{"evidence": sign, "behind_best": sign + 1.0} for sign in (-1.0, 1.0) * 20]
    trials = [replace(cued(0, own["evidence"] > 0, photo), cues=own) for photo, own in enumerate(cues)]
    weights = fit(trials, {"evidence": 0.0, "behind_best": -0.5}).cue_weights
    assert weights["behind_best"] == -0.5 and weights["evidence"] > 2


def test_the_fitted_threshold_falls_between_absent_objects_and_right_masks():
    trials = [cued(-3, False, photo, answerable=False) for photo in "ab"] + [cued(3, True, photo) for photo in "ab"]
    fitted = fit(trials, {"constant": 0.0, "evidence": 1.0})
    assert (fitted.threshold, fitted.trust, fitted.answered, fitted.refused, fitted.auroc) == (0.5, 1, 1, 1, 1)


def test_cases_with_regions_are_scored_by_where_the_first_target_lies(tmp_path):
    near, far = ([[[x, 0], [79, 0], [79, 59], [x, 59]]] for x in (23, 25))
    asked = [("red", [SQUARE, SQUARE]), ("red", near), ("red", far), ("blue", [SQUARE]), ("red", []), ("blue", [])]
    cases = write_cases(tmp_path, *(case("My Desk", words, "red", regions=own, kind="a") for words, own in asked))
    outcome = Outcome("", "", list(run_trials(Painter(), cases)), ())
    own = outcome.summaries["unseen"].pointing["my desk"]
    assert (own.right.value, own.refused.value, own.trust.value) == (0.5, 0.5, 0.5)
    assert [trial.score for trial in outcome.trials] == [1, 1, 0, 0, 0, 1]
    assert "trust" in str(outcome) and "trust" in render(outcome, shown=1)


def test_calibration_says_why_two_objects_with_one_action_will_not_do():
    records = [Record(name, Chain(name, "open", "handle", "pull"), ("open it",), Path(), Path()) for name in "ab"]
    with pytest.raises(InputError, match="share neither an action"):
        choose_cases(list(make_cases(records, {})), ())


def test_no_threshold_is_fitted_without_a_right_mask():
    with pytest.raises(InputError, match="right mask"):
        fit([cued(0, False, "a")], {"evidence": 1.0})


def test_eval_sets_trained_photos_apart_and_reports_the_model_s_own_masks(trained, tmp_path, capsys):
    tiny.write_dataset(tmp_path / "data", [0, 10])
    command = ["eval", "--data", str(tmp_path / "data"), "--model", str(trained), "--out", str(tmp_path)]
    assert main([*command, "--suite", "intent"]) == 1
    assert "no case of the suite intent" in capsys.readouterr().err
    assert main([*command, "--suite", "reasoning", "--suite", "stale"]) == 0
    results = json.loads((tmp_path / "results.json").read_text())
    groups = {name: summary["suites"]["reasoning"] for name, summary in results["summary"].items()}
    assert {name: own["cases"] for name, own in groups.items()} == {"unseen": 2, "trained_on": 2, "all": 4}
    assert {row["photo"] for row in results["cases"] if row["trained_on"]} == {"cup0.jpg", "knife0.jpg"}

    model, truth = SegWorld.load(trained), tiny.photo("cup", 10)[1] > 0
    rgb = np.array(Image.open(tmp_path / "data/images/cup10-cup-handle.jpg"))
    mask = model.ground(model.observe(rgb), "I am thirsty").mask
    (row,) = (row for row in results["cases"] if (row["suite"], row["photo"]) == ("reasoning", "cup10.jpg"))
    assert row["score"] == (mask & truth).sum() / (mask | truth).sum() > 0.3
    for text in capsys.readouterr().out, (tmp_path / "report.html").read_text(encoding="utf-8"):
        assert f"{groups['unseen']['score']['value']:.3f} [" in text


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"box": [200, 0, 40, 40]}, "mark is empty"), ({"image": "cases.jsonl"}, "not an image"), ({"name": "?"}, "word")],
)
def test_a_bad_lesson_fails_before_the_run_and_not_at_its_end(tmp_path, change, cause):
    lesson = {"name": "mine", "image": "red.png", "box": [0, 0, 40, 40]}
    assert write_cases(tmp_path, case("taught", "red", "red", regions=[SQUARE], lesson=lesson))
    with pytest.raises(InputError, match=cause):
        write_cases(tmp_path, case("taught", "red", "red", regions=[SQUARE], lesson=lesson | change))

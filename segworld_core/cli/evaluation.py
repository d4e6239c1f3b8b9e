"""Commands that put cases to a model: `eval` and `calibrate`."""

import argparse
import shutil
from pathlib import Path

from ..config import WEIGHTS_FILE, ModelConfig, model_folder
from ..errors import InputError, SegWorldError
from ..evaluation import calibration
from ..evaluation.case import Case
from ..evaluation.outcome import Outcome
from ..evaluation.suites import load_cases
from ..evaluation.trials import run_trials
from ..loading.files import write_json, write_text, write_whole
from .common import LABELLED, Commands, add_command, add_model, load_model, positive


def _cases(args: argparse.Namespace, trained_on: tuple[str, ...]) -> list[Case]:
    cases = [case for data in args.data for case in load_cases(data, args.intents, trained_on)]
    available = dict.fromkeys(case.suite for case in cases)
    for suite in set(args.suite) - set(available):
        raise InputError(f"{_named(args.data)} gives no case of the suite {suite}, only {', '.join(available)}")
    return [case for case in cases if case.suite in (args.suite or available)]


def _named(data: list[Path]) -> str:
    return " and ".join(map(str, data))


def evaluate(args: argparse.Namespace) -> int:
    """Score a model. Prints a table, and writes results.json and report.html."""
    from ..evaluation.report import render

    trained_on = ModelConfig.read(model_folder(args.model)).trained_on
    cases = _cases(args, trained_on)
    args.out.mkdir(parents=True, exist_ok=True)  # fails now, rather than after the run
    outcome = Outcome(args.model, _named(args.data), list(run_trials(load_model(args), cases)), trained_on)
    results, report = args.out / "results.json", args.out / "report.html"
    write_json(results, outcome.as_json())
    write_text(report, render(outcome, args.show))
    print(outcome, "", f"results: {results}", f"report: {report}", sep="\n")
    return 0


def calibrate(args: argparse.Namespace) -> int:
    """Fit the confidence and the refusal threshold to your own labelled photos, and save the model with them."""
    source = model_folder(args.model)
    config = ModelConfig.read(source)
    cases = calibration.choose_cases(_cases(args, config.trained_on), config.trained_on)
    if (args.out / WEIGHTS_FILE).exists() and not args.out.samefile(source):
        raise SegWorldError(f"{args.out} already holds another model; name a new folder")
    fitted = calibration.calibrate(load_model(args), cases, args.trust)
    rules = config.rules.model_copy(update={"cue_weights": fitted.cue_weights})
    write_whole(args.out / WEIGHTS_FILE, lambda path: shutil.copyfile(source / WEIGHTS_FILE, path))
    config.model_copy(update={"threshold": fitted.threshold, "rules": rules, "calibrated": True}).write(args.out)
    shortfall = [f"No threshold gives a trust of {args.trust} on these photos."] * (fitted.trust < args.trust)
    print(fitted, *shortfall, f"model: {args.out}", sep="\n")
    return 0


def _share(text: str) -> float:
    if not 0 < (number := float(text)) <= 1:
        raise argparse.ArgumentTypeError("must be above 0 and at most 1")
    return number


def register(commands: Commands) -> None:
    scoring, calibrating = add_command(commands, evaluate, "eval"), add_command(commands, calibrate)
    for command in scoring, calibrating:
        data = f"{LABELLED}; or a .jsonl file of cases; may be repeated"
        command.add_argument("--data", type=Path, action="append", required=True, help=data)
        command.add_argument("--intents", type=Path, metavar="FILE", help="as `segworld data pick` writes them")
        command.add_argument("--suite", action="append", type=str.lower, default=[], help="only this; may be repeated")
        add_model(command)
    scoring.add_argument("--show", type=positive, default=12, metavar="N", help="cases pictured for each suite (12)")
    scoring.add_argument("--out", type=Path, default=Path("out"), help="the folder for the results (out)")
    trust = "the share of answers that must be right (%(default)s)"
    calibrating.add_argument("--trust", type=_share, default=calibration.DEFAULT_TRUST, help=trust)
    calibrating.add_argument("--out", type=Path, required=True, help="the folder for the model")

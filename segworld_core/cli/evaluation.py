"""Commands that put cases to a model: `eval` and `calibrate`."""

import argparse
import math
import shutil
from dataclasses import asdict
from pathlib import Path

from ..config import WEIGHTS_FILE, ModelConfig, model_folder
from ..errors import InputError, SegWorldError
from ..evaluation.calibration import calibrate as fit_threshold
from ..evaluation.calibration import choose_cases
from ..evaluation.case import SUITES
from ..evaluation.outcome import Outcome
from ..evaluation.suites import load_cases
from ..evaluation.trials import run_trials
from ..loading.files import write_json, write_text, write_whole
from .common import LABELLED, Commands, add_command, add_model, load_model, positive


def evaluate(args: argparse.Namespace) -> int:
    """Score a model. Prints a table, and writes results.json and report.html."""
    from ..evaluation.report import render

    trained_on = ModelConfig.read(model_folder(args.model)).trained_on
    cases = load_cases(args.data, args.intents, trained_on)
    available = dict.fromkeys(case.suite for case in cases)
    for suite in set(args.suite) - set(available):
        raise InputError(f"{args.data} gives no case of the suite {suite}, only {', '.join(available)}")
    args.out.mkdir(parents=True, exist_ok=True)  # fails now, rather than after the run
    model = load_model(args)
    trials = list(run_trials(model, [case for case in cases if case.suite in (args.suite or available)]))
    outcome = Outcome(args.model, str(args.data), trials, trained_on)
    results, report = args.out / "results.json", args.out / "report.html"
    write_json(results, outcome.as_json())
    write_text(report, render(outcome, args.show))
    print(outcome, "", f"results: {results}", f"report: {report}", sep="\n")
    return 0


def calibrate(args: argparse.Namespace) -> int:
    """Fit the refusal threshold to your own labelled photos, and save the model with it."""
    source = model_folder(args.model)
    config = ModelConfig.read(source)
    cases = choose_cases(load_cases(args.data, args.intents, config.trained_on), config.trained_on)
    if (args.out / WEIGHTS_FILE).exists() and not args.out.samefile(source):
        raise SegWorldError(f"{args.out} already holds another model; name a new folder")
    fitted = fit_threshold(load_model(args), cases)
    write_whole(args.out / WEIGHTS_FILE, lambda path: shutil.copyfile(source / WEIGHTS_FILE, path))
    config.model_copy(update={"threshold": fitted.threshold, "calibrated": True}).write(args.out)
    figures = (f"{name}: {'undefined' if math.isnan(x) else f'{x:.2f}'}" for name, x in asdict(fitted).items())
    print(*figures, f"model: {args.out}", sep="\n")
    return 0


def register(commands: Commands) -> None:
    scoring, calibrating = add_command(commands, evaluate, "eval"), add_command(commands, calibrate)
    for command in scoring, calibrating:
        command.add_argument("--data", type=Path, required=True, help=f"{LABELLED}; or a .jsonl file of cases")
        command.add_argument("--intents", type=Path, metavar="FILE", help="as `segworld data pick` writes them")
        add_model(command)
    scoring.add_argument("--suite", action="append", choices=SUITES, default=[], help="only this; may be repeated")
    scoring.add_argument("--show", type=positive, default=12, metavar="N", help="cases pictured for each suite (12)")
    scoring.add_argument("--out", type=Path, default=Path("out"), help="the folder for the results (out)")
    calibrating.add_argument("--out", type=Path, required=True, help="the folder for the model")

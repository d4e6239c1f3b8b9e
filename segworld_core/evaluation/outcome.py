"""An evaluation's results, as tables and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ..data.record import base_image
from .metrics import Summary, summarize
from .similarity import similarities
from .trials import Trial

Table = list[list[str]]  # the first row is the header

TITLES = {
    "unseen": "Photos the model was not trained on",
    "trained_on": "Photos it was trained on",
    "all": "All photos",
}
MEASURES = {"absent": "refused", "stale": "refused", "rooms": "on object"}  # every other suite's score is mIoU


class Outcome:
    def __init__(self, model: str, data: str, trials: Sequence[Trial], trained_on: Sequence[str]) -> None:
        self.model, self.data, self.trials = model, data, trials
        self._seen = set(map(base_image, trained_on))
        seen, unseen = ([trial for trial in trials if self.is_seen(trial) == wanted] for wanted in (True, False))
        groups = {"unseen": unseen, "trained_on": seen, "all": trials if seen and unseen else []}
        self.summaries = {name: summarize(group) for name, group in groups.items() if group}
        self.similarities = similarities(unseen or seen)

    def is_seen(self, trial: Trial) -> bool:
        return trial.case.shows_any(self._seen)

    def as_json(self) -> dict[str, Any]:
        return {
            "model": self.model,
            "data": self.data,
            "summary": {name: asdict(summary) for name, summary in self.summaries.items()},
            "similarity": [
                {"instructions": [trial.case.instruction for trial in scene.trials], "matrix": scene.matrix.tolist()}
                for scene in self.similarities
            ],
            "cases": [self._row(trial) for trial in self.trials],
        }

    def _row(self, trial: Trial) -> dict[str, Any]:
        case = trial.case
        measured = "score", "found", "on_target", "confidence", "area", "true_area", "overlap", "union", "reason"
        return {
            "suite": case.suite,
            "instruction": case.instruction,
            "photo": case.photo,
            "images": [str(photo.file) for photo in case.photos],
            "context_from": case.context_from and str(case.context_from.file),
            "trained_on": self.is_seen(trial),
            "target": asdict(case.target),
            "chain": asdict(trial.chain),
            "context": asdict(trial.context),
            "ms": 1000 * trial.seconds,
        } | {name: getattr(trial, name) for name in measured}

    def __str__(self) -> str:
        blocks = []
        for name, summary in self.summaries.items():
            blocks += ["\n".join([TITLES[name], *map(_aligned, suite_tables(summary)), auroc_line(summary)])]
            blocks += [_aligned(table)] if (table := action_table(summary)) else []
        return "\n\n".join(blocks)


def suite_tables(summary: Summary) -> list[Table]:
    """One for the cases with regions and one for the others, where there are such."""
    pointed = [[suite, p.cases, p.photos, p.right, p.refused, p.trust] for suite, p in summary.pointing.items()]
    outlined = [
        [suite, f.cases, f.photos, MEASURES.get(suite, "mIoU"), f.score, f.ciou, f.seg_rate]
        for suite, f in summary.suites.items()
    ]
    tables = {("right", "refused", "trust"): pointed, ("measure", "score", "cIoU", "[SEG] rate"): outlined}
    return [
        [["suite", "cases", "photos", *columns], *([str(cell or "") for cell in row] for row in rows)]
        for columns, rows in tables.items()
        if rows
    ]


def action_table(summary: Summary) -> Table:
    """Empty when no case names its action."""
    suites = {suite: actions for suite, actions in summary.actions.items() if actions}
    rows = [
        [action, *(f"{own[action].score} n={own[action].cases}" if action in own else "" for own in suites.values())]
        for action in dict.fromkeys(action for actions in suites.values() for action in actions)
    ]
    return [["mIoU by action", *suites], *rows] if rows else []


def auroc_line(summary: Summary) -> str:
    return f"Confidence AUROC: {summary.auroc or 'undefined without both right and wrong masks'}"


def _aligned(table: Table) -> str:
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)

"""The paper's context ablation: python benchmarks/context.py CASES.jsonl, on the wishes among cases with regions.

With the context, a wish is weighed against the objects in view. Without, the words alone choose the object, which is
then looked for by name.
"""

import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import torch

from segworld_core import SegWorld
from segworld_core.evaluation.case_file import read_case_file
from segworld_core.evaluation.metrics import by_suite, pointing
from segworld_core.evaluation.trials import run_trials
from segworld_core.language.request import Request


@torch.inference_mode()
def main() -> None:
    model = SegWorld.load(*sys.argv[2:])
    reader = model.network.reader
    assert reader, "this model has no reader"
    read = reader.read

    def first_choice(sentence: str) -> Request | None:
        request = read(sentence)
        return request and replace(request, options=())

    cases = [case for case in read_case_file(Path(sys.argv[1])) if case.regions is not None and not case.lesson]
    wishes = [case for case in cases if (request := read(case.instruction)) and request.options]
    for title, reading in ("with the context", read), ("without", first_choice):
        with patch.object(reader, "read", reading):
            for suite, trials in by_suite(list(run_trials(model, wishes))).items():
                own = pointing(trials)
                print(f"{title}, {suite}: {own.cases} wishes, right {own.right}, trust {own.trust}", flush=True)


if __name__ == "__main__":
    main()

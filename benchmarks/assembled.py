"""SegWorld beside what a user would assemble instead: OWL-ViT and SAM2 from transformers, given the object's name.

    python benchmarks/assembled.py robot.jsonl

It takes the cases that name their object, and prints `right`, `trust` and the time from a new frame to a mask.
"""

import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from transformers import OwlViTForObjectDetection, OwlViTProcessor, Sam2Model

from segworld_core import Context, SegWorld
from segworld_core.config import Architecture
from segworld_core.evaluation.case import Case
from segworld_core.evaluation.case_file import read_case_file
from segworld_core.evaluation.metrics import by_suite, pointing
from segworld_core.evaluation.trials import Trial, lies_on, run_trials
from segworld_core.imaging.images import read_image
from segworld_core.imaging.pixels import IMAGENET, stretch, to_tensor
from segworld_core.loading.devices import pick_device, pick_dtype
from segworld_core.loading.hub import model_files
from segworld_core.motion.positions import middle_of

SUITES = "table", "home"
THRESHOLD = 0.1  # transformers' own default
TIMED = 8  # photos


class Assembled:
    def __init__(self) -> None:
        self.device = pick_device("auto")
        self.dtype, names = pick_dtype(self.device), Architecture()
        owl, sam = model_files(str(names.detector)), model_files(str(names.segmenter))
        self.processor = OwlViTProcessor.from_pretrained(owl)
        self.owl = OwlViTForObjectDetection.from_pretrained(owl, dtype=self.dtype).to(self.device)
        self.sam = Sam2Model.from_pretrained(sam, dtype=self.dtype).to(self.device)

    def masks(self, rgb: np.ndarray, names: Sequence[str]) -> Iterator[np.ndarray]:
        """For each name, the mask in its best box. It is empty if that box is under the threshold."""
        text, (height, width) = [[f"a photo of a {name}" for name in names]], rgb.shape[:2]
        inputs = self.processor(text=text, images=Image.fromarray(rgb), return_tensors="pt", truncation=True)
        found = self.owl(**inputs.to(self.device, self.dtype))
        side = self.sam.config.prompt_encoder_config.image_size
        features = self.sam.get_image_embeddings(stretch(to_tensor(rgb, self.device), side, IMAGENET).to(self.dtype))
        for score, best in zip(*found.logits[0].sigmoid().max(dim=0), strict=True):
            centre, size = found.pred_boxes[0, best].split(2)
            box = side * torch.cat([centre - size / 2, centre + size / 2])[None, None]
            drawn = self.sam(image_embeddings=features, input_boxes=box, multimask_output=False).pred_masks[0].float()
            mask = torch.nn.functional.interpolate(drawn, (height, width), mode="bilinear")[0, 0] > 0
            yield (mask & (score >= THRESHOLD)).cpu().numpy()

    def trials(self, cases: Sequence[Case]) -> Iterator[Trial]:
        for file, group in groupby(sorted(cases, key=lambda case: case.photo), lambda case: case.photos[0].file):
            own = list(group)
            for case, mask in zip(own, self.masks(read_image(file), [c.target.object for c in own]), strict=True):
                pixels = np.argwhere(middle_of(mask, 1.0))[:1, ::-1].tolist() if mask.any() else []
                hit = any(lies_on(tuple(pixel), case.truth(mask.shape)) for pixel in pixels)
                yield Trial(case, 0.0, int(mask.sum()), 0, 0, on_target=hit)


@torch.inference_mode()
def main() -> None:
    cases = [case for case in read_case_file(Path(sys.argv[1])) if case.suite in SUITES]
    ours, theirs = SegWorld.load(), Assembled()
    reader = ours.network.reader
    assert reader
    cases = [
        case for case in cases if case.target.object and (asked := reader.read(case.instruction)) and not asked.options
    ]
    sides = {
        "SegWorld": (
            lambda rgb, case: ours.ground(ours.observe(rgb, Context()), case.instruction),
            run_trials(ours, cases),
        ),
        "OWL-ViT and SAM2": (lambda rgb, case: next(theirs.masks(rgb, [case.target.object])), theirs.trials(cases)),
    }
    answerable = [case for case in cases if case.answerable]
    for name, (answer, _) in sides.items():
        times = []
        for case in answerable[:: max(1, len(answerable) // TIMED)]:
            rgb, start = read_image(case.photos[0].file), time.perf_counter()
            answer(rgb, case)
            times.append(time.perf_counter() - start)
        print(f"{name}: a new frame takes a median of {statistics.median(times):.2f} s", flush=True)
    for name, (_, trials) in sides.items():
        for suite, own in by_suite(list(trials)).items():
            figures = pointing(own)
            print(f"{name}, {suite}: {figures.cases} cases, right {figures.right}, trust {figures.trust}", flush=True)


if __name__ == "__main__":
    main()

"""One self-contained HTML page: the tables, the worst cases with their heat maps, and the similarity matrices."""

from importlib.resources import files

import cv2
import jinja2
import numpy as np
from PIL import Image

from ..data.thumbnails import data_url, shrink
from ..imaging.overlay import OUTLINE, TINT
from .case import scene
from .metrics import by_suite
from .outcome import MEASURES, TITLES, Outcome, action_table, auroc_line, suite_tables
from .trials import Trial

PICTURE_PIXELS = 400
MATRICES = 6


def render(outcome: Outcome, shown: int) -> str:
    """`shown` is how many cases of each suite get pictures."""
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    template = environment.from_string((files(__package__) / "report.html").read_text(encoding="utf-8"))
    # Among equal scores a confident mistake is the worse one.
    ranked = sorted(outcome.trials, key=lambda trial: (trial.score, -trial.confidence))
    return template.render(
        outcome=outcome,
        suites=by_suite(ranked),
        shown=shown,
        matrices=outcome.similarities[:MATRICES],
        matched=sum(similarity.matched() for similarity in outcome.similarities),
        asked=sum(len(similarity.trials) for similarity in outcome.similarities),
        titles=TITLES,
        measures=MEASURES,
        suite_tables=suite_tables,
        action_table=action_table,
        auroc_line=auroc_line,
        pictures=_pictures,
        scene_picture=lambda trial: data_url(shrink(scene(trial.case.photos), PICTURE_PIXELS)),
    )


def _pictures(trial: Trial) -> dict[str, str]:
    """The overlay, and the heat map if there is one, both with the true region outlined."""
    frame = scene(trial.case.photos)
    rgb = np.array(shrink(frame, PICTURE_PIXELS))

    def fitted(values: np.ndarray) -> np.ndarray:
        return cv2.resize(values.astype(np.float32), rgb.shape[1::-1], interpolation=cv2.INTER_AREA)

    canvases = {"mask": np.where(fitted(trial.small_mask())[..., None] > 0.5, (rgb + np.array(TINT)) // 2, rgb)}
    if trial.heat is not None:
        colours = cv2.applyColorMap((255 * fitted(trial.heat)).astype(np.uint8), cv2.COLORMAP_INFERNO)[..., ::-1]
        canvases["heat map"] = 0.3 * rgb + 0.7 * colours
    truth = (fitted(trial.case.truth(frame.shape[:2])) > 0).astype(np.uint8)
    contours, _ = cv2.findContours(truth, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    pictures = {}
    for name, values in canvases.items():
        canvas = np.ascontiguousarray(values, np.uint8)
        for colour, thickness in ((0, 0, 0), 3), (OUTLINE, 1):  # edged, to show on a white photo too
            cv2.drawContours(canvas, contours, -1, colour, thickness)
        pictures[name] = data_url(Image.fromarray(canvas))
    return pictures

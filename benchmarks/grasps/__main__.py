"""Compare `grasps_of` with a top-down grasp at the mask's centre, on the same scenes. Needs the `sim` extra."""

import argparse
import json
import statistics
import time
from collections import Counter, defaultdict

import numpy as np

from segworld_core.motion.grasps import Grasp, NoGrasp, grasps_of

from .things import KINDS
from .world import CAMERA, GRIPPER, World

MIN_PIXELS = 100  # a part that shows less could not have been asked for, so its scene is drawn again


def top_down(world: World, depth: np.ndarray, mask: np.ndarray) -> Grasp:
    """Fully open, over the mask's centre and across its length. It is told where the table is."""
    points = world.eye + CAMERA.points(mask, (0, 0), depth, mask.size) @ world.axes.T
    centre = np.median(points, axis=0)
    centre[2] = max(centre[2] - 0.01, np.quantile(points[:, 2], 0.98) - 0.03, GRIPPER.pad / 2 + 0.003)
    down, across = np.array([0, 0, -1.0]), np.append(np.linalg.eigh(np.cov(points[:, :2].T))[1][:, 0], 0)
    rotation = world.axes.T @ np.column_stack([down, across, np.cross(down, across)])
    return Grasp(world.axes.T @ (centre - world.eye), rotation, GRIPPER.opening, GRIPPER.opening, 1.0)


def draw(seed: int, trial: int) -> tuple[str, World, np.ndarray, np.ndarray]:
    kind, rng = list(KINDS)[trial % len(KINDS)], np.random.default_rng([seed, trial])
    while True:
        world = World(kind, rng)
        depth, mask = world.look(rng)
        if mask.sum() >= MIN_PIXELS:
            return f"{kind} {world.part}", world, depth, mask


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    outcomes: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    seconds = []
    for trial in range(args.trials):
        name, world, depth, mask = draw(args.seed, trial)
        start = time.thread_time()
        try:
            grasp = grasps_of(mask, (0, 0), depth, CAMERA, GRIPPER)[0]
        except NoGrasp:
            grasp = None
        seconds.append(time.thread_time() - start)
        for method, chosen in (("grasps_of", grasp), ("top-down", top_down(world, depth, mask))):
            outcome = world.attempt(chosen) if chosen else "refused"
            for group in ("all", name):
                outcomes[group][method][outcome] += 1
    for group, methods in sorted(outcomes.items()):
        print(f"{group:12}", json.dumps(methods))
    print(f"median CPU time of grasps_of: {1000 * statistics.median(seconds):.0f} ms")


if __name__ == "__main__":
    main()

"""A training run: phases of steps, each resumable from its own checkpoint."""

from collections.abc import Collection
from datetime import timedelta
from pathlib import Path

from accelerate import Accelerator, DistributedDataParallelKwargs, InitProcessGroupKwargs

from ..config import WEIGHTS_FILE, model_folder
from ..data.dataset import read_records
from ..data.record import check_files
from ..errors import InputError, hint
from ..loading.devices import pick_device
from ..serving.optimize import optimize_towers
from .corpus import read_corpus
from .objective import Objective
from .phase_run import CHECKPOINTS, PhaseRun
from .recipe import Recipe
from .start import starting_network
from .store import SceneStore

PATIENCE = timedelta(hours=2)  # of one process for another, which may still be downloading or encoding


def train(
    recipe: Recipe,
    data: Path,
    out: Path,
    device: str = "auto",
    base_models: Path | None = None,
    only: Collection[str] = (),
    rooms: Path | None = None,
) -> None:
    """Train a model into `out`, continuing whatever is there. Under `accelerate launch`, processes share each batch.

    `only` names the phases to run now; the others count with the progress that they have made so far. Phases that
    train different weights can so run side by side. `rooms` is a second labelled folder, of whole scenes.
    """
    names = [phase.name for phase in recipe.phases]
    for name in set(only) - set(names):
        raise InputError(f"the recipe has no phase {name!r}{hint(name, names)}")
    if (out / WEIGHTS_FILE).exists() and not (out / CHECKPOINTS).is_dir():
        raise InputError(f"{out} already holds a model, and no run to continue; name a new folder")
    if recipe.start_from and model_folder(recipe.start_from).resolve() == out.resolve():
        raise InputError(f"{out} holds the model that this run starts from; name a new folder")
    if bool(rooms) != any(phase.room_share for phase in recipe.phases):
        raise InputError("--rooms and a phase's room_share go together; give both or neither")
    corpus, room_records = read_corpus(data, recipe), read_records(rooms) if rooms else []
    check_files(room_records)

    processor = pick_device(device)
    options = [DistributedDataParallelKwargs(find_unused_parameters=True), InitProcessGroupKwargs(timeout=PATIENCE)]
    accelerator = Accelerator(cpu=processor.type == "cpu", device_placement=False, kwargs_handlers=options)
    share, remainder = divmod(recipe.batch, accelerator.num_processes)
    if remainder:
        raise InputError(f"{accelerator.num_processes} processes cannot share a batch of {recipe.batch} evenly")
    accelerator.gradient_accumulation_steps = share
    if accelerator.num_processes > 1 and processor.type != "cpu":
        processor = accelerator.device

    network = starting_network(recipe, corpus, processor, base_models)
    seen = dict.fromkeys([*network.config.trained_on, *(record.photo for record in room_records)])
    network.config = network.config.model_copy(update={"trained_on": tuple(seen)})
    store = SceneStore(network, corpus.records, recipe, out / "scenes")
    room_store = SceneStore(network, room_records, recipe, out / "scenes", rooms=True) if rooms else None
    objective = Objective(network, corpus, store, recipe, room_store)
    if any(phase.conversations or phase.regions for phase in recipe.phases if not only or phase.name in only):
        optimize_towers(network)
        for scenes in filter(None, (store, room_store)):
            scenes.fill(accelerator.process_index, accelerator.num_processes)
    accelerator.wait_for_everyone()
    unfinished = set()
    for phase in recipe.phases:
        run = PhaseRun(accelerator, objective, phase, out)
        if not only or phase.name in only:
            for earlier in recipe.before(phase):
                if earlier in unfinished:
                    raise InputError(f"phase {phase.name} goes on from {earlier.name}; finish that one first")
            run.finish()
        if run.step < phase.steps:
            unfinished.add(phase)
    if accelerator.is_main_process:
        network.save(out)
    accelerator.end_training()

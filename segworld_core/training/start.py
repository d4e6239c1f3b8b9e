"""The network that a run starts with: fresh on its base models, or a model that is trained further."""

from pathlib import Path

import torch

from ..config import ModelConfig, model_folder
from ..designs import build_network
from ..designs.network import Network
from ..loading.devices import pick_dtype
from .corpus import Corpus
from .recipe import Recipe

DRAFT_CONTEXTS = 500  # more would slow loading and guess little better


def starting_network(recipe: Recipe, corpus: Corpus, device: torch.device, base_models: Path | None) -> Network:
    config = ModelConfig(
        architecture=recipe.architecture,
        vocabulary=tuple(corpus.vocabulary),
        parts=tuple(sorted({r.chain.part for r in corpus.records if r.chain.object not in recipe.leave_out})),
        chains=tuple(corpus.chains),
        contexts=tuple(map(corpus.context, corpus.photos))[:DRAFT_CONTEXTS],
        trained_on=tuple(corpus.photos),
    )
    source = model_folder(recipe.start_from) if recipe.start_from else None
    old = ModelConfig.read(source) if source else None
    torch.manual_seed(recipe.seed)
    network = build_network(_extend(old, config) if old else config, device, pick_dtype(device), base_models)
    if source and old and old.tuned:
        network.load(source)
    return network


def _extend(old: ModelConfig, new: ModelConfig) -> ModelConfig:
    """A model keeps the names that it knows, and stays unfit to be scored on the photos that it has seen."""
    lists = "vocabulary", "parts", "chains", "contexts", "trained_on"
    joined = {key: tuple(dict.fromkeys(getattr(old, key) + getattr(new, key))) for key in lists}
    return new.model_copy(update=joined | {"threshold": old.threshold, "rules": old.rules})

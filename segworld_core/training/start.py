"""The network that a run starts with: fresh on its base models, or a model that is trained further."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch

from ..chain import ACTIONS, WHOLE
from ..config import ModelConfig, model_folder
from ..data.sentences import USUAL, SentenceText
from ..designs import CompactNetwork, build_network
from ..designs.network import Network
from ..loading.devices import pick_dtype
from ..objects.catalogue import Catalogue, Entry
from .corpus import Corpus
from .recipe import Recipe

DRAFT_CONTEXTS = 500  # more would slow loading and guess little better


def starting_network(recipe: Recipe, corpus: Corpus, device: torch.device, base_models: Path | None) -> Network:
    source = model_folder(recipe.start_from) if recipe.start_from else None
    old = ModelConfig.read(source) if source else None
    pairs = sorted({(r.chain.object, r.chain.part) for r in corpus.records if r.chain.object not in recipe.leave_out})
    lists: dict[str, Any] = {
        "vocabulary": corpus.vocabulary,
        "parts": sorted({part for _, part in pairs}),
        "pairs": pairs,
        "chains": corpus.chains,
        "contexts": list(map(corpus.context, corpus.photos))[:DRAFT_CONTEXTS],
        "trained_on": list(corpus.photos),
    }
    if corpus.sentence_text:
        lists |= _reader_labels(corpus, corpus.sentence_text)
    if old:  # a model keeps the names that it knows, and stays unfit to be scored on the photos that it has seen
        lists = {key: _joined(getattr(old, key), own) for key, own in lists.items()}
    kept: dict[str, Any] = {"threshold": old.threshold, "rules": old.rules} if old else {}
    has_head = old and old.architecture.detector
    if old and has_head:  # that head stays as it is, and so must the vocabulary, whose mean centres every name
        kept |= {key: getattr(old, key) for key in ("vocabulary", "parts", "pairs", "specialists")}
    config = ModelConfig(architecture=recipe.architecture, **lists | kept)
    torch.manual_seed(recipe.seed)
    network = build_network(config, device, pick_dtype(device), base_models)
    network.embed_names()
    if source and old and old.tuned:
        network.go_on_from(source)
    if has_head and isinstance(network, CompactNetwork) and any(phase.regions for phase in recipe.phases):
        network.specialists.add(tuple(pairs))
        network.config = config.model_copy(update={"specialists": tuple(each.pairs for each in network.specialists)})
    return network


def _reader_labels(corpus: Corpus, text: SentenceText) -> dict[str, Any]:
    """An object that has labelled photos, but that the catalogue lacks, joins it."""
    known = Catalogue(text.catalogue)
    new = sorted({record.chain.object for record in corpus.records if not known.matching(record.chain.object)})
    chains = [*corpus.chains, *(chain for need in text.needs for chain in need.serves)]
    parts = [chain.part for chain in chains] + [part for entry in text.catalogue for part in entry.parts.values()]
    parts += [line.part for line in text.marked if "](part)" not in line.text]
    return {
        "catalogue": [*text.catalogue, *(Entry(names=(name,), role="trained") for name in new)],
        "implied_parts": sorted({WHOLE, *parts} - {USUAL}),
        "affordances": sorted({*ACTIONS, *(chain.affordance for chain in chains)}),
    }


def _joined(old: Iterable[Any], new: Iterable[Any]) -> list[Any]:
    """A new entry replaces an old one of its name."""
    return list({item.name if isinstance(item, Entry) else item: item for item in (*old, *new)}.values())

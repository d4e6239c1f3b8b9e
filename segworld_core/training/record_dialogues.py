"""The paper's sampling: one record, its photo's context, and one instruction for it."""

from random import Random

from ..data.text import intents_of
from ..designs.network import Network
from ..errors import InputError
from .corpus import Corpus
from .dialogues import Dialogue, Exchange
from .store import SceneStore


class RecordDialogues:
    def __init__(self, network: Network, corpus: Corpus, store: SceneStore, intent_share: float) -> None:
        self.network, self.corpus, self.store, self.intent_share = network, corpus, store, intent_share
        self.scenes = {photo: index for index, photo in enumerate(corpus.photos)}
        for record in corpus.records:
            if network.config.architecture.context_levels and record.photo not in corpus.text.descriptions:
                raise InputError(f"the recipe's contexts lack {record.photo}, and Stage 0 is taught on every photo")
            if intent_share and not intents_of(record, corpus.text.intents):
                raise InputError(f"the recipe's intents lack the {record.chain.part} of {record.photo}")

    def sample(self, rng: Random) -> Dialogue:
        record = rng.choice(self.corpus.records)
        intents = intents_of(record, self.corpus.text.intents)
        pool = intents if rng.random() < self.intent_share else record.instructions
        exchange = Exchange(rng.choice(pool), record.chain, True)
        scene, context = self.store[self.scenes[record.photo]], self.corpus.context(record.photo)
        return Dialogue(scene, self.network.sightings(scene.features), context, True, (exchange,))

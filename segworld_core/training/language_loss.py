"""One pass over a dialogue: its context once, and every instruction as a branch after it."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from ..language.conversation import Conversation
from ..language.tree import ROOT, TokenTree
from .dialogues import Dialogue


class LanguageLosses(NamedTuple):
    context: Tensor  # Stage 0
    chain: Tensor  # Stage 1
    seg_states: dict[int, Tensor]  # D, for each exchange that ends in [SEG], by its index


def language_losses(conversation: Conversation, dialogue: Dialogue, device: torch.device) -> LanguageLosses:
    """Only tokens that the model chooses are scored: the grammar forces the rest."""
    backbone, tree = conversation.backbone, TokenTree()
    context_targets: list[tuple[int, int]] = []  # a node, and the token that should follow it
    chain_targets: list[tuple[int, int]] = []

    def write(node: int, levels: dict[str, str], targets: list[tuple[int, int]]) -> int:
        for level, text in levels.items():
            node = tree.add(node, conversation.labels[level])
            for token in conversation.value(text):
                targets.append((node, token))
                node = tree.add(node, [token])
        return node

    image = dialogue.scene.image if dialogue.scene else None
    observed = tree.add(ROOT, conversation.observe_turn(image, dialogue.sightings))
    levels = conversation.context_levels(dialogue.context)
    node = write(observed, levels, context_targets if dialogue.describes_scene else [])
    if dialogue.own_context:  # a branch of its own, so that Stage 0 is still taught the given context
        node = write(observed, conversation.context_levels(dialogue.own_context), [])
    fork = tree.add(node, conversation.after_context)
    seg_nodes = {}
    for index, exchange in enumerate(dialogue.exchanges):
        levels = exchange.chain.levels() if conversation.architecture.writes_chain else {}
        node = write(tree.add(fork, conversation.intent_turn(exchange.intent)), levels, chain_targets)
        if exchange.found is not None and (exchange.chain.object or not levels):
            chain_targets.append((node, conversation.seg if exchange.found else conversation.nothing))
        if exchange.found:
            seg_nodes[index] = tree.add(node, [conversation.seg])

    states = backbone(*tree.inputs(0, device), image=image)

    def loss(targets: list[tuple[int, int]]) -> Tensor:
        if not targets:
            return states.sum().float() * 0
        nodes, tokens = torch.tensor(targets, device=device).T
        return cross_entropy(backbone.logits(states[nodes]), tokens)

    return LanguageLosses(loss(context_targets), loss(chain_targets), {i: states[n] for i, n in seg_nodes.items()})

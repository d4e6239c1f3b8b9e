"""Other ways to serve the same weights, where the language model writes the chain.

Each is made to write the very text that SegWorld wrote.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from torch import Tensor
from transformers import Qwen2VLImageProcessorPil

from segworld_core import SegWorld
from segworld_core.config import ModelConfig, model_folder
from segworld_core.designs import CompactNetwork, build_network
from segworld_core.designs.network import Network
from segworld_core.imaging.pixels import SYMMETRIC, stretch, to_tensor
from segworld_core.language import reasoner
from segworld_core.language.cursor import Cursor
from segworld_core.language.qwen import Qwen
from segworld_core.language.request import Request
from segworld_core.loading.devices import pick_device, pick_dtype
from segworld_core.objects.view import View

from .python_api import intents
from .replay import Replay, Script
from .setting import INTENT, OBSERVATION, TEXT_ONLY, Setting, Times, timed


class Usual:
    """transformers' `generate` from the image onwards, then the mask's encoders and decoder.

    The adapter is merged, and nothing is quantised.
    """

    def __init__(self, network: Network, rgb: np.ndarray, script: Script) -> None:
        self.network, self.conversation, self.rgb, self.script = network, network.conversation, rgb, script
        frame = to_tensor(rgb, network.device)
        sightings = network.sightings(network.encode(rgb))
        self.opening = self.conversation.observe_turn(network.backbone.encode_image(frame), sightings)
        self.context = self.conversation.context_lines(script.context)

    def describe(self) -> None:
        if isinstance(self.network, CompactNetwork):  # its sightings are in the prompt
            self.network.detector(to_tensor(self.rgb, self.network.device))
        self._generate(self.opening, self.context)

    def observe(self) -> None:
        self.network.encode(self.rgb).tensors()
        self._generate(self.opening, self.context)

    def ground(self, intent: str) -> None:
        conversation, chain = self.conversation, self.script.chains[intent]
        prompt = self.opening + self.context + conversation.after_context + conversation.intent_turn(intent)
        # One step more than [SEG], whose state is wanted where it is the input.
        ending = [conversation.seg, conversation.newline] if chain.object else []
        written = self._generate(prompt, conversation.lines(chain.levels()) + ending, states=True)
        if chain.object:
            view = View(self.rgb, self.rgb.shape[:2], self.network.encode(self.rgb))
            request = Request(chain, seg_state=written.hidden_states[-1][-1][0, -1])
            self.network.answer(view, request, self.network.config.threshold, None, lambda: None)

    def _generate(self, prompt: list[int], text: list[int], states: bool = False) -> Any:
        ids = torch.tensor([prompt], device=self.network.device)
        written = self.network.backbone.model.generate(
            input_ids=ids,
            **self._image(ids),
            max_new_tokens=len(text),
            do_sample=False,
            eos_token_id=None,
            prefix_allowed_tokens_fn=lambda _, tokens: [text[len(tokens) - len(prompt)]],
            output_hidden_states=states,
            return_dict_in_generate=True,
        )
        assert written.sequences[0].tolist() == prompt + text
        return written

    def _image(self, ids: Tensor) -> dict[str, Any]:
        backbone, device = self.network.backbone, self.network.device
        if not isinstance(backbone, Qwen):
            pixels = stretch(to_tensor(self.rgb, device), backbone.tower.config.image_size, SYMMETRIC)
            return {"pixel_values": pixels[None].to(self.network.dtype)}
        size = {"shortest_edge": backbone._fewest, "longest_edge": backbone._most}
        inputs = Qwen2VLImageProcessorPil(size=size, patch_size=backbone.tower.patch_size)(
            self.rgb, return_tensors="pt"
        )
        return {**inputs.to(device), "mm_token_type_ids": (ids == backbone.model.config.image_token_id).int()}


class OneTokenAPass(Cursor):
    """Reads a prompt in one pass, and each token after it in a pass of its own."""

    def append(self, tokens: Sequence[int]) -> None:
        self.drafter = lambda tokens: ()
        for piece in ([token] for token in tokens) if self._path else [tokens]:
            super().append(piece)
            self.read()


def _network(setting: Setting) -> Network:
    folder, device = model_folder(setting.model), pick_device(setting.device)
    network = build_network(ModelConfig.read(folder), device, pick_dtype(device))
    network.load(folder)
    return network


@torch.inference_mode()
def usual(setting: Setting, scripts: list[Script]) -> Times:
    network = _network(setting)
    network.freeze()
    ways = [Usual(network, *pair) for pair in zip(setting.frames(), scripts, strict=True)]
    return {
        INTENT: timed((partial(way.ground, intent) for way in ways for intent in way.script.chains), 1),
        OBSERVATION: timed((way.observe for way in ways), setting.repeats),
        TEXT_ONLY: timed((way.describe for way in ways), setting.repeats),
    }


def tuned(setting: Setting, scripts: list[Script], compiled: bool = True) -> Times:
    """A kept observation and a fixed cache, as in SegWorld, but one token a pass."""
    model = SegWorld(_network(setting), setting.quantize, compiled)
    replay, times = Replay(model, scripts[0]), Times({INTENT: [], OBSERVATION: []})
    with patch.object(reasoner, "Cursor", OneTokenAPass):
        for frame, replay.script in zip(setting.frames(), scripts, strict=True):
            times[INTENT] += timed(intents(model, [model.observe(frame)]), 1)
            times[OBSERVATION] += timed([partial(model.observe, frame)], setting.repeats)
    return times


def floor(setting: Setting, scripts: list[Script]) -> Times:
    """No pass can be quicker than reading its weights once."""
    network = _network(setting)
    network.freeze()
    weights = *network.backbone.decoder.layers.parameters(), network.backbone.model.get_output_embeddings().weight
    size, device = sum(weight.nbytes for weight in weights), network.device
    del network, weights
    block = torch.ones(min(size, 2**31) // 4, device=device)
    runs = timed([block.sum], 10 * setting.repeats)
    return {f"reading one pass's {size / 1e9:.2f} GB": [run * size / block.nbytes for run in runs]}


ALL: dict[str, Callable[[Setting, list[Script]], Times]] = {
    "usual": usual,
    "tuned, compiled": tuned,
    "tuned, eager": partial(tuned, compiled=False),  # on a CPU, SegWorld's own kernels beat the compiler's
    "floor": floor,
}

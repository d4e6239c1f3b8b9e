"""A vision-language model on this machine, run by transformers."""

import inspect
from typing import Any

from PIL import Image
from transformers import PROCESSOR_MAPPING, AutoModelForImageTextToText, AutoTokenizer
from transformers.models.auto.image_processing_auto import AutoImageProcessor
from transformers.models.smolvlm.image_processing_pil_smolvlm import SmolVLMImageProcessorPil

from ..errors import SegWorldError, first_line
from ..loading.devices import pick_device, pick_dtype
from .labelling import Ask

REPLY_TOKENS = 96
TEMPERATURE = 0.7  # replies are sampled, since a record needs several different candidates


def _photo_processor(kind: Any, name: str) -> Any:
    """A model's processor without its video part, which needs torchvision, which in turn pins one build of torch."""
    parts = [part for part in kind.get_attributes() if part != "video_processor"]
    for_photos = type(kind.__name__, (kind,), {"get_attributes": classmethod(lambda _: parts)})
    stored, accepted = kind.get_processor_dict(name)[0], inspect.signature(kind).parameters
    settings = {key: stored[key] for key in stored.keys() & accepted.keys()} | dict.fromkeys(kind.get_attributes())
    # The transformers releases for Python 3.10 wrongly take SmolVLM's for one that needs torchvision.
    images = SmolVLMImageProcessorPil if kind.__name__ == "SmolVLMProcessor" else AutoImageProcessor
    loaded = {
        "image_processor": images.from_pretrained(name),
        "tokenizer": AutoTokenizer.from_pretrained(name),
    }
    return for_photos(**settings | loaded)


def local_vlm(name: str, device: str) -> Ask:
    place = pick_device(device)
    try:
        model = AutoModelForImageTextToText.from_pretrained(name, dtype=pick_dtype(place)).to(place)
        processor = _photo_processor(PROCESSOR_MAPPING[type(model.config)], name)
    except (OSError, ValueError) as error:
        raise SegWorldError(f"cannot load {name} as a VLM: {first_line(error)}") from error

    def ask(photo: Image.Image, question: str) -> str:
        turn = {"role": "user", "content": [{"type": "image"}, {"type": "text", "text": question}]}
        prompt = processor.tokenizer.apply_chat_template(
            [turn], chat_template=processor.chat_template, add_generation_prompt=True, tokenize=False
        )
        inputs = processor(images=[photo], text=[prompt], add_special_tokens=False, return_tensors="pt")
        inputs = inputs.to(place, model.dtype)
        tokens = model.generate(**inputs, max_new_tokens=REPLY_TOKENS, do_sample=True, temperature=TEMPERATURE)
        return str(processor.decode(tokens[0, inputs.input_ids.shape[1] :], skip_special_tokens=True))

    return ask

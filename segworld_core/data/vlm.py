"""The vision-language models that write labels: one on this machine, or one behind an endpoint that the user names."""

import os
from collections.abc import Callable
from typing import Any

from PIL import Image

from ..errors import InputError, SegWorldError
from .thumbnails import data_url

Ask = Callable[[Image.Image, str], str]  # a photo and a question, to the reply

KEY_VARIABLE = "SEGWORLD_API_KEY"  # not OPENAI_API_KEY, which would hand that key to any other endpoint
REPLY_TOKENS = 96


def endpoint_vlm(url: str, name: str) -> Ask:
    if not url.startswith(("http://", "https://")):
        raise InputError(f"the endpoint {url!r} must be a URL, such as http://localhost:8000/v1")
    import openai

    client = openai.OpenAI(base_url=url, api_key=os.environ.get(KEY_VARIABLE) or "none")

    def ask(photo: Image.Image, question: str) -> str:
        content: Any = [
            {"type": "image_url", "image_url": {"url": data_url(photo)}},
            {"type": "text", "text": question},
        ]
        try:
            # No sampling or length settings: servers disagree on their names, and reasoning models refuse some.
            reply = client.chat.completions.create(model=name, messages=[{"role": "user", "content": content}])
        except openai.AuthenticationError as error:
            raise SegWorldError(f"{url} refused the key; set {KEY_VARIABLE}") from error
        except openai.OpenAIError as error:
            raise SegWorldError(f"{url}: {error}") from error
        if not getattr(reply, "choices", None):
            raise SegWorldError(f"{url} did not answer with a chat completion; such URLs usually end in /v1")
        return reply.choices[0].message.content or ""

    return ask


def local_vlm(name: str, device: str) -> Ask:
    from transformers import pipeline

    from ..devices import pick_device, pick_dtype

    processor = pick_device(device)
    try:
        chat = pipeline("image-text-to-text", name, device=processor, dtype=pick_dtype(processor))
    except (ImportError, ValueError) as error:
        raise SegWorldError(f"cannot load {name} (a local VLM needs `pip install '.[vlm]'`): {error}") from error
    # Sampled, since a record needs several different candidates.
    settings = {"max_new_tokens": REPLY_TOKENS, "do_sample": True, "temperature": 0.7}

    def ask(photo: Image.Image, question: str) -> str:
        turn = {"role": "user", "content": [{"type": "image", "image": photo}, {"type": "text", "text": question}]}
        return str(chat(text=[turn], return_full_text=False, generate_kwargs=dict(settings))[0]["generated_text"])

    return ask

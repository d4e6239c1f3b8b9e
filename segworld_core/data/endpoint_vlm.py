"""A vision-language model behind an OpenAI-compatible endpoint that the user names."""

import os
from typing import Any

import openai
from PIL import Image

from ..errors import InputError, SegWorldError
from .labelling import Ask
from .thumbnails import data_url

KEY_VARIABLE = "SEGWORLD_API_KEY"  # not OPENAI_API_KEY, which would hand that key to any other endpoint


def endpoint_vlm(url: str, name: str) -> Ask:
    if not url.startswith(("http://", "https://")):
        raise InputError(f"the endpoint {url!r} must be a URL, such as http://localhost:8000/v1")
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

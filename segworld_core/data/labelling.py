"""Has a VLM write Intent2Part's text (the paper's Appendix B). Every answer is saved at once, so a run can resume."""

import re
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from tqdm import tqdm

from ..chain import MAX_INTENT_CHARACTERS, Context, one_line
from ..imaging.images import read_image
from .intent_rules import MAX_WORDS, MIN_WORDS
from .record import Record, by_photo
from .text import Description, intents_of, read_descriptions, read_intents, write_descriptions, write_intents
from .thumbnails import shrink

Ask = Callable[[Image.Image, str], str]  # a VLM: from a photo and a question to its reply

PHOTO_PIXELS = 1024
# One plain question a level and no examples, because small models lose a format and copy an example.
# None may mention a record's labels.
SCENE = "Describe this scene in one short sentence of at most 12 words."
LISTS = {  # the question, and the most items kept
    "objects": ("List the objects that are clearly visible. Give only their singular names, separated by commas.", 12),
    "relations": (
        "How are the objects in this picture placed relative to each other? "
        "Give only up to three short phrases, each an object, a preposition and another object, separated by commas.",
        3,
    ),
    "events": (
        "What could a person do with the objects in this picture? "
        "Give only up to four short phrases, each a verb and an object, separated by commas.",
        4,
    ),
}
INTENT = (
    "A person in this scene is about to use the {part} of the {object} (action: {action}; affordance: {affordance}). "
    "Write what they would say about the outcome they want, as one natural first-person sentence of "
    f"{MIN_WORDS} to {MAX_WORDS} words. It must call for that part and no other, without the words "
    '"{object}", "{part}", "{action}" or "{affordance}", their other forms or their synonyms. '
    "Reply with the sentence alone."
)


def write_contexts(records: list[Record], ask: Ask, path: Path) -> list[str]:
    """Describe each photo that `path` lacks. Returns those for which the model gave no scene or no objects."""
    descriptions = read_descriptions(path) if path.exists() else {}
    photos = {photo: own[0] for photo, own in by_photo(records).items() if photo not in descriptions}
    for name, record in tqdm(photos.items(), desc="contexts", disable=None):
        photo = _photo(record)
        scene = re.split(r"(?<=[.!?])\s", _answer(ask(photo, SCENE)))[0].rstrip(".")
        lists = {level: _items(ask(photo, question))[:most] for level, (question, most) in LISTS.items()}
        if scene and lists["objects"]:
            descriptions[name] = Description(scene=scene, **lists)
            write_descriptions(path, descriptions)
    return [name for name in photos if name not in descriptions]


def write_candidates(records: list[Record], ask: Ask, path: Path, count: int) -> list[str]:
    """Bring each record in `path` up to `count` candidate intents. Returns those left short by empty replies."""
    candidates, short = read_intents(path) if path.exists() else {}, []
    for record in tqdm(records, desc="candidates", disable=None):
        texts = intents_of(record, candidates)
        if len(texts) >= count:
            continue
        photo = _photo(record)
        for _ in range(count - len(texts)):
            if text := _answer(ask(photo, INTENT.format(**record.chain.levels()))):
                texts = (*texts, text[:MAX_INTENT_CHARACTERS])
                candidates.setdefault(record.photo, {})[record.chain] = texts
                write_intents(path, candidates)
        if len(texts) < count:
            short.append(str(record))
    return short


def _photo(record: Record) -> Image.Image:
    return shrink(read_image(record.image_file), PHOTO_PIXELS)


def _lines(reply: str) -> list[str]:
    """A reply without its thinking, its "Here you are:" lines, its bullets and its quotation marks."""
    lines = (one_line(line) for line in reply.rpartition("</think>")[2].splitlines())
    bare = (re.sub(r"^([-•]|\d+[.)])\s", "", line).strip('"“”*` ') for line in lines)
    return [line for line in bare if line and not line.endswith(":")]


def _answer(reply: str) -> str:
    return next(iter(_lines(reply)), "")


def _items(reply: str) -> tuple[str, ...]:
    items = (item.strip(" .'\"") for line in _lines(reply.lower()) for item in line.split(","))
    return Context(objects=tuple(re.sub(r"^(and )?((an?|the) )?", "", item) for item in items)).objects

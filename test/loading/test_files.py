"""Every kind of structured file, as people really save it."""

import json

import pytest
import tiny

from segworld_core import InputError
from segworld_core.config import ModelConfig
from segworld_core.data.dataset import read_records
from segworld_core.data.text import Requests, read_descriptions, read_intents
from segworld_core.evaluation.case_file import read_case_file
from segworld_core.loading.files import read_as, write_whole
from segworld_core.training.recipe import Recipe

PART = {"object": "cup", "part": "handle", "action": "grip", "affordance": "grip", "instruction": ["Un café"]}
COCO = {
    "images": [{"id": 1, "file_name": "cup0-cup-handle.jpg", "width": 96, "height": 72}],
    "categories": [{"id": 1, "name": "café cup: handle"}],
    "annotations": [{"id": 1, "image_id": 1, "category_id": 1, "segmentation": [[1, 1, 9, 1, 9, 9]]}],
}
CASE = '{"suite": "rooms", "instruction": "Un café", "images": ["images/cup0-cup-handle.jpg"], "object": "cup",'
CONFIG = {"architecture": {}, "vocabulary": ["café"], "parts": ["handle"]}
RECIPE = """start_from: compact
architecture: {lora_rank: 8}
leave_out: [café cup]
phases:
- {name: mask, steps: 4, regions: 1, learning_rate: 0.00002}
"""
FILES = {  # name: reader, content
    "split.json": (read_records, [{"image_path": "cup0.jpg", "part_list": [PART]}]),
    "coco.json": (read_records, COCO),
    "contexts.json": (read_descriptions, {"a.jpg": {"scene": "a café", "objects": ["cup"], "doubtful": ["pot"]}}),
    "intents.json": (read_intents, {"a.jpg": {"cup | grip | handle | grip": ["Un café"], "a | b | c | d": []}}),
    "segworld.json": (lambda path: ModelConfig.read(path.parent), CONFIG),
    "cases.jsonl": (read_case_file, f'{CASE} "mask": "masks/cup0-cup-handle.png"}}\n' * 2),
    "requests.yaml": (lambda path: read_as(Requests, path), tiny.REQUESTS.replace("Good morning", "Un café")),
    "recipe.yaml": (Recipe.read, RECIPE),
}


@pytest.fixture
def read(tmp_path):
    """Saves one of FILES with a change, and reads it."""
    tiny.write_dataset(tmp_path, [0])

    def read(name, old="", new="", encoding="utf-8"):
        reader, content = FILES[name]
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False) + "\n"
        assert old in text
        (tmp_path / name).write_bytes(text.replace(old, new).encode(encoding))
        return reader(tmp_path / name)

    return read


@pytest.mark.parametrize("name", FILES)
def test_windows_saves_the_same_file(read, name):
    clean = read(name)
    assert "café" in repr(clean)
    for encoding in "utf-8-sig", "utf-16":
        assert read(name, "\n", "\r\n", encoding) == clean
    with pytest.raises(InputError, match=f"{name}: it is not UTF-8"):
        read(name, encoding="cp1252")


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("recipe.yaml", "0.00002", "2e-5"),
        ("recipe.yaml", "lora_rank", "LoRA_Rank"),
        ("recipe.yaml", "leave_out: [café cup]", "Leave_Out: [Café  Cup]"),
        ("recipe.yaml", "steps: 4", "<<: {steps: 9}, steps: 4"),
        ("split.json", '"cup"', '" Cup\u00a0"'),
        ("coco.json", "cup: handle", "Cup:Handle"),
        ("contexts.json", '"pot"', '" Pot"'),
        ("intents.json", "cup | grip", "CUP|grip"),
        ("cases.jsonl", '"object": "cup"', '"Object": "Cup "'),
    ],
)
def test_another_spelling_means_the_same(read, name, old, new):
    assert read(name, old, new) == read(name)


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("recipe.yaml", "leave_out", "leaveout", "did you mean 'leave_out'"),
        ("recipe.yaml", "lora_rank", "lora_rnak", "did you mean 'lora_rank'"),
        ("recipe.yaml", "steps: 4", "steps: four", "phases: entry 1: steps"),
        ("recipe.yaml", "steps: 4", "steps: 4, steps: 5", "'steps' is given twice"),
        ("recipe.yaml", "steps: 4", "steps: 4, Steps: 5", "'steps' is given twice"),
        ("recipe.yaml", "0.00002", ".inf", "learning_rate: Input should be a finite"),
        ("recipe.yaml", "cup]", "cup", "at line 3"),
        ("recipe.yaml", RECIPE, "\n", "it is empty"),
        ("requests.yaml", "say", "says", "did you mean 'say'"),
        ("split.json", '"instruction"', '"Instructions"', "is 'Instructions' a misspelling"),
        ("split.json", '"action": "grip", ', "", "action: Field required$"),
        ("split.json", '"part": "handle"', '"part": "rim", "part": "handle"', "'part' is given twice"),
        ("coco.json", '"categories": [', '"categories": [{"id": 1, "name": "a: b"}, ', "the id 1 is given twice"),
        ("coco.json", "[[1, 1, 9, 1, 9, 9]]", '{"size": [72, 96]}', "segmentation: runs: counts: Field required"),
        ("contexts.json", "a café", " ", "scene: it is empty"),
        ("intents.json", "a | b | c | d", "Cup|grip|handle|grip", "the chain 'cup .* is given twice"),
        ("segworld.json", "vocabulary", "vocabluary", "did you mean 'vocabulary'"),
        ("cases.jsonl", '"object"', '"suite"', "line 1: the key 'suite' is given twice"),
    ],
)
def test_a_mistake_is_named(read, name, old, new, cause):
    with pytest.raises(InputError, match=cause):
        read(name, old, new)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    def fail(partial):
        partial.write_text("ha")
        raise OSError("the disk is full")

    (tmp_path / "file").write_text("whole")
    with pytest.raises(OSError, match="full"):
        write_whole(tmp_path / "file", fail)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["whole"]

"""Part masks from DoorDetect's boxes and from further ones, with a tiny SAM2."""

import json

import numpy as np
import pytest
import tiny
from PIL import Image

from segworld_core.cli import main
from segworld_core.config import Architecture
from segworld_core.data.dataset import read_records
from segworld_core.data.door_detect import handles_by_door
from segworld_core.errors import InputError
from segworld_core.imaging.images import read_mask

CABINET, ITS_HANDLE = "2 0.25 0.5 0.5 1\n", "1 0.25 0.5 0.25 0.5\n"
TAP, BOX = "faucet | turn on | handle | turn", [0.5, 0.25, 0.75, 0.5]


@pytest.fixture
def doors(project, tmp_path):
    """Runs the command on four photos: b has a cabinet with a handle, c and d a bare cabinet, and a no labels."""
    for folder in "images", "labels", "base":
        (tmp_path / folder).mkdir()
    (tmp_path / "base" / Architecture().segmenter.split("/")[-1]).symlink_to(project / "base/segmenter")
    for seed, name in enumerate("abcd"):
        Image.fromarray(tiny.photo("cup", seed)[0]).save(tmp_path / f"images/{name}.jpg")
    for name, rows in {"b": CABINET + ITS_HANDLE, "c": CABINET, "d": CABINET}.items():
        (tmp_path / f"labels/{name}.txt").write_text(rows)

    def run(parts=None):
        options = ["--out", tmp_path / "out", "--base-models", tmp_path / "base", "--device", "cpu"]
        if parts:
            (tmp_path / "parts.json").write_text(json.dumps(parts))
            options += ["--parts", tmp_path / "parts.json"]
        return main(["data", "doors", *map(str, [tmp_path, *options])])

    return run


def test_a_handle_belongs_to_the_door_that_holds_most_of_it(tmp_path):
    fridge, astride, loose = "3 0.625 0.5 0.25 1\n", "1 0.5625 0.5 0.25 0.25\n", "1 0.9 0.5 0.1 0.1\n"
    (labels := tmp_path / "a.txt").write_text(CABINET + ITS_HANDLE + fridge + astride + loose)
    assert {door: boxes.tolist() for door, boxes in handles_by_door(labels).items()} == {
        "cabinet": [[0.125, 0.25, 0.375, 0.75]],
        "refrigerator": [[0.4375, 0.375, 0.6875, 0.625]],
    }


@pytest.mark.parametrize("rows", ["", CABINET, ITS_HANDLE])
def test_it_takes_both_a_door_and_a_handle(tmp_path, rows):
    (labels := tmp_path / "a.txt").write_text(rows)
    assert handles_by_door(labels) == {}


@pytest.mark.parametrize("rows", ["1 0.5 0.5 0.1", "handle 0.5 0.5 0.1 0.1"])
def test_malformed_labels_are_named(tmp_path, rows):
    (labels := tmp_path / "a.txt").write_text(rows)
    with pytest.raises(InputError, match=r"a\.txt must hold five numbers"):
        handles_by_door(labels)


def test_handles_become_records_in_a_new_folder(doors, tmp_path, capsys):
    assert doors() == 0
    assert [(r.photo, r.chain.object) for r in read_records(tmp_path / "out")] == [("b.jpg", "cabinet")]
    assert doors() == 1
    assert "is not empty" in capsys.readouterr().err


def test_parts_join_the_handles_and_stay_in_their_boxes(doors, tmp_path):
    assert doors({name: {TAP: [BOX]} for name in ("c.jpg", "b.jpg", "a.jpg")}) == 0
    records = read_records(tmp_path / "out")
    found = [(r.photo, r.chain.object) for r in records]
    assert found == [("a.jpg", "faucet"), ("b.jpg", "cabinet"), ("b.jpg", "faucet"), ("c.jpg", "faucet")]
    for record in records:
        mask = read_mask(record.mask_file)
        box = np.s_[18:36, 48:72] if record.chain.object == "faucet" else np.s_[18:54, 12:36]
        assert mask[box].sum() == mask.sum() > 0


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"e.jpg": {TAP: [BOX]}}, "lists e.jpg, which is not in"),
        ({"a.jpg": {TAP: [BOX, BOX[:3]]}}, f"a.jpg: {TAP}: entry 2: [0.5, 0.25, 0.75] is not a box"),
        ({"a.jpg": {TAP: [BOX[2:] + BOX[:2]]}}, "is not a box"),
        ({"a.jpg": {TAP: [[48, 18, 72, 36]]}}, "is not a box"),
        ({"a.jpg": {TAP: []}}, "at least 1 item"),
        ({"a.jpg": {"faucet": [BOX]}}, "is not of the form"),
        ({"a.jpg": {TAP: [BOX], TAP.upper(): [BOX]}}, "already has boxes for the faucet handle"),
        ({"b.jpg": {"cabinet | grasp | handle | grip": [BOX]}}, "already has boxes for the cabinet handle"),
    ],
)
def test_bad_parts_stop_the_command_before_it_writes(doors, tmp_path, capsys, parts, message):
    assert doors(parts) == 1
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()

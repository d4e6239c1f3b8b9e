"""Reading InstructPart and COCO, and deriving test_clean."""

import json

import numpy as np
import pytest
import tiny
from PIL import Image
from pycocotools import mask as rle

from segworld_core import Chain, InputError
from segworld_core.cli import main
from segworld_core.data.dataset import read_records
from segworld_core.data.sentences import SentenceText

SQUARE = [10, 10, 30, 10, 30, 20, 10, 20]
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning:pycocotools")


def test_the_download_s_root_names_its_splits(tmp_path):
    for split in "test", "train/train200":
        tiny.write_dataset(tmp_path / split, [0])
    with pytest.raises(InputError, match=r"name one of: \S+test, \S+train200"):
        read_records(tmp_path)
    assert read_records(tmp_path / "test") == read_records(tmp_path / "test/data_train.json")


def test_check_names_every_broken_record_and_its_cause(tmp_path, capsys):
    tiny.write_dataset(tmp_path, range(2))
    assert main(["data", "check", str(tmp_path)]) == 0
    assert capsys.readouterr().out == "4 records, 4 photos, 2 kinds of part, 0 broken\n"
    Image.new("L", (96, 72)).save(tmp_path / "masks/cup0-cup-handle.png")
    Image.new("L", (9, 7), 1).save(tmp_path / "masks/cup1-cup-handle.png")
    (tmp_path / "images/knife0-knife-blade.jpg").write_text("a web page")
    assert main(["data", "check", str(tmp_path)]) == 1
    empty, small, unreadable, summary = capsys.readouterr().out.splitlines()
    assert empty.startswith("cup0.jpg (cup handle)") and empty.endswith("is empty")
    assert small.startswith("cup1.jpg (cup handle)") and "(9, 7) pixels" in small
    assert unreadable.startswith("knife0.jpg (knife blade)") and "not an image" in unreadable
    assert summary.endswith("3 broken")


def test_a_missing_file_or_field_names_its_record(tmp_path):
    tiny.write_dataset(tmp_path, [0])
    (tmp_path / "masks/knife0-knife-blade.png").unlink()
    with pytest.raises(InputError, match=r"knife0-knife-blade, which is not in \S+masks \(1 of 2"):
        read_records(tmp_path)
    index = tmp_path / "data_train.json"
    index.write_text(index.read_text().replace('"part": "blade", ', ""))
    with pytest.raises(InputError, match="entry 2: part_list: entry 1: part: Field required"):
        read_records(tmp_path)


def test_files_are_found_whatever_the_case_and_the_accents_of_their_names(tmp_path):
    tiny.write_dataset(tmp_path, [0])
    for file in list(tmp_path.glob("*/cup0*")):
        file.rename(file.with_name(file.name.replace("cup0", "CAFE\u0301")))
    index = tmp_path / "data_train.json"
    index.write_text(index.read_text().replace("cup0", "café"), "utf-8")
    assert read_records(tmp_path)[0].load()[1].any()


def test_clean_drops_the_base_images_of_training_whatever_their_part(tmp_path):
    tiny.write_dataset(tmp_path / "test", range(3))
    tiny.write_dataset(tmp_path / "train", [1, 7])
    index = tmp_path / "train/data_train.json"
    index.write_text(index.read_text().replace("handle", "rim").replace(".jpg", ".JPEG"))
    for file in list(tmp_path.glob("train/*/*handle*")):
        file.rename(file.with_name(file.name.replace("handle", "rim")))
    command = ["data", "clean", str(tmp_path / "test"), str(tmp_path / "train"), "--out", str(tmp_path / "clean")]
    assert main(command) == 0
    clean, official = read_records(tmp_path / "clean"), read_records(tmp_path / "test")
    assert [record.photo for record in clean] == ["cup0.jpg", "cup2.jpg", "knife0.jpg", "knife2.jpg"]
    assert (clean[1].chain, clean[1].instructions) == (official[2].chain, official[2].instructions)
    assert np.array_equal(clean[1].load()[1], official[2].load()[1])
    assert main(command) == 1  # it never writes into a folder that is in use


def export(folder, shapes, label="Mug: handle", index="result.json", stored="images/a.jpg", listed=None, **more):
    for name in index, stored:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (60, 40)).save(folder / stored)
    content = {
        "images": [
            {"id": 0, "file_name": listed or stored, "width": 60, "height": 40},
            {"id": 1, "file_name": "unlabelled.jpg", "width": None, "height": None},
        ],
        "categories": [{"id": 0, "name": label}, {"id": 1, "name": "unused"}],
        "annotations": [{"id": i, "image_id": 0, "category_id": 0, "segmentation": s} for i, s in enumerate(shapes)],
    }
    (folder / index).write_text(json.dumps(content | more))
    return folder


def box(rows, columns):
    mask = np.zeros((40, 60), bool)
    mask[slice(*rows), slice(*columns)] = True
    return mask


@pytest.mark.parametrize(
    "layout",
    [
        {"index": "annotations/instances_default.json", "stored": "images/default/a.jpg", "listed": "a.jpg"},
        {"index": "annotations/instances_Train.json", "stored": "images/day/a.jpg", "listed": "day/a.jpg"},
        {"listed": "images\\a.jpg"},
        {"listed": "../../label-studio/data/media/upload/1/a.jpg"},
    ],
)
def test_cvat_and_label_studio_layouts_give_the_same_record(tmp_path, layout):
    (record,) = read_records(export(tmp_path, [[SQUARE]], **layout))
    assert record.chain == Chain("mug", "use", "handle", "use")
    assert record.instructions == ("Where is the handle of the mug in this image?",)
    assert np.array_equal(record.load()[1], box((10, 20), (10, 30)))


def test_polygons_and_both_kinds_of_run_length_are_joined(tmp_path):
    packed = rle.encode(np.asfortranarray(box((30, 35), (50, 55)), np.uint8))
    shapes = [[SQUARE], {"size": [40, 60], "counts": [2, 3, 2395]}, packed | {"counts": packed["counts"].decode()}]
    (record,) = read_records(export(tmp_path, shapes, "wine_glass | hold | stem | grip"))
    assert record.chain == Chain("wine glass", "hold", "stem", "grip")
    assert np.array_equal(record.load()[1], box((10, 20), (10, 30)) | box((2, 5), (0, 1)) | box((30, 35), (50, 55)))
    assert {record} == set(read_records(tmp_path))  # training keys its masks by record


@pytest.mark.parametrize(("tool", "warns"), [("Label Studio Converter", True), ("Label Studio", False)])
def test_a_brush_export_is_said_to_have_lost_its_holes(tmp_path, caplog, tool, warns):
    export(tmp_path, [[SQUARE]], info={"contributor": tool})
    assert len(read_records(tmp_path)) == 1 and ("fills their holes" in caplog.text) == warns


def test_a_turned_phone_photo_is_read_upright_only_where_the_coordinates_are_known_to_be(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    for name, info in ("studio", {"contributor": "Label Studio"}), ("other", {}):
        export(tmp_path / name, [[SQUARE]], info=info)
        Image.new("RGB", (60, 40)).save(tmp_path / name / "images/a.jpg", exif=exif)
    mask = read_records(tmp_path / "studio")[0].load()[1]
    assert mask.shape == (60, 40) and mask[10:20, 10:30].all()
    with pytest.raises(InputError, match=r"labelled at \(60, 40\) pixels, but its photo is \(40, 60\)"):
        read_records(tmp_path / "other")[0].load()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"shapes": [[]]}, "annotation 0 on images/a.jpg has no outline"),
        ({"shapes": [[[1, 2, 3, 4]]]}, "annotation 0 has a polygon that is not three"),
        ({"shapes": [{"size": [40, 60], "counts": [5, 9000]}]}, "runs of annotation 0 do not fill"),
        ({"shapes": [{"size": [40, 60], "counts": "53"}]}, "runs of annotation 0 do not fill"),
        ({"label": "wine glass"}, "rename the label 'wine glass'"),
        ({"listed": "b.jpg"}, "lists b.jpg, which is not in"),
        ({"categories": []}, "has category 0, which is not listed"),
        ({"shapes": []}, "lists no parts"),
    ],
)
def test_a_broken_export_names_the_cause(tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        read_records(export(tmp_path, **{"shapes": [[SQUARE]]} | options))[0].load()


def test_the_reader_s_files_add_to_each_other_s_slots_and_hidden_ones_are_passed_over(tmp_path):
    (tmp_path / "catalogue.yaml").write_text("- names: [cup]")
    (tmp_path / "._mine.yaml").write_bytes(b"\x00\x05\x16\x07")  # as macOS leaves on a memory stick
    for name in "mine", "shipped":
        (tmp_path / f"{name}.yaml").write_text(f"slots: {{thing: [{name}]}}")
    assert SentenceText.read(tmp_path).slots == {"thing": ("mine", "shipped")}

"""Part masks in InstructPart's layout, and the one entry point for every labelled folder."""

import shutil
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from ..chain import Chain, one_line
from ..errors import InputError
from ..files import read_as, write_json
from .record import Record, base_image, by_photo
from .text import Intent

__all__ = ["INDEX", "Record", "by_photo", "read_records", "write_clean_split"]

INDEX = "data*.json"
COCO_FILES = "result.json", "annotations/instances*.json", "instances*.json"  # Label Studio's name, then CVAT's


class _Part(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, str_min_length=1)
    object: str
    action: str
    part: str
    affordance: str
    instruction: list[Intent] = Field(min_length=1)


class _Entry(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, str_min_length=1)
    image_path: str
    part_list: list[_Part]


def read_records(path: Path) -> list[Record]:
    """The records of one InstructPart split or one COCO export, given its folder or its JSON file."""
    index = _index(path)
    if isinstance(read_as(object, index), dict):
        from .coco import read_coco  # needs the train extra

        records = read_coco(index)
    else:
        records = _read_split(index)
    if not records:
        raise InputError(f"{index} lists no parts")
    return records


def _index(path: Path) -> Path:
    if not path.is_dir():
        return path
    found = [file for pattern in (INDEX, *COCO_FILES) for file in sorted(path.glob(pattern))]
    if len(found) == 1:
        return found[0]
    # The download's root holds all/, test/ and train/train200/ to train/train1800/.
    if choices := found or sorted({file.parent for below in ("*", "*/*") for file in path.glob(f"{below}/{INDEX}")}):
        raise InputError(f"{path} is not one split; name one of: {', '.join(map(str, choices))}")
    raise InputError(f"{path} holds neither InstructPart's data_<split>.json nor COCO's {' or '.join(COCO_FILES[:2])}")


def _read_split(index: Path) -> list[Record]:
    folders = index.parent / "images", index.parent / "masks"
    images, masks = ({file.stem.lower(): file for file in sorted(folder.glob("*"))} for folder in folders)
    records, missing = [], []
    for entry in read_as(list[_Entry], index):
        for part in entry.part_list:
            stem = f"{Path(entry.image_path).stem}-{part.object}-{part.part}".replace(" ", "_")
            image, mask = images.get(stem.lower()), masks.get(stem.lower())
            if image and mask:
                chain = Chain(*(one_line(n).lower() for n in (part.object, part.action, part.part, part.affordance)))
                records.append(Record(entry.image_path, chain, tuple(part.instruction), image, mask))
            else:
                missing.append(f"{stem}, which is not in {folders[bool(image)]}")
    if missing:
        raise InputError(f"{index} lists {missing[0]} ({len(missing)} of {len(missing) + len(records)} lack a file)")
    return records


def write_clean_split(test: list[Record], train: list[Record], folder: Path) -> list[Record]:
    """Copy the test records whose base image is not in training to a new folder, and return them."""
    if any(record.mask_file.suffix == ".json" for record in test):
        raise InputError("the test split must be in InstructPart's layout")
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty; name a new folder")
    seen = {base_image(record.photo) for record in train}
    clean = [record for record in test if base_image(record.photo) not in seen]
    if not clean:
        raise InputError("every test photo is also in the training split")
    for kind, files in ("images", [r.image_file for r in clean]), ("masks", [r.mask_file for r in clean]):
        (folder / kind).mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, folder / kind / file.name)
    entries = [
        {"image_path": photo, "part_list": [r.chain.levels() | {"instruction": r.instructions} for r in records]}
        for photo, records in by_photo(clean).items()
    ]
    write_json(folder / "data_test_clean.json", entries)
    return clean

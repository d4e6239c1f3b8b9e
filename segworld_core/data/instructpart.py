"""Part masks in InstructPart's layout."""

import shutil
import unicodedata
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from ..chain import Chain
from ..errors import InputError
from ..loading.files import read_as, write_json
from .record import Record, by_photo
from .text import Intent, Name

INDEX = "data*.json"


class _Part(BaseModel):
    object: Name
    action: Name
    part: Name
    affordance: Name
    instruction: list[Intent] = Field(min_length=1)


class _Entry(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, str_min_length=1)
    image_path: str
    part_list: list[_Part]


def read_split(index: Path) -> list[Record]:
    folders = index.parent / "images", index.parent / "masks"
    images, masks = ({_file_key(file.stem): file for file in sorted(folder.glob("*"))} for folder in folders)
    records, missing = [], []
    for entry in read_as(list[_Entry], index):
        for part in entry.part_list:
            chain = Chain(part.object, part.action, part.part, part.affordance)
            stem = file_stem(entry.image_path, chain)
            image, mask = images.get(_file_key(stem)), masks.get(_file_key(stem))
            if image and mask:
                records.append(Record(entry.image_path, chain, tuple(part.instruction), image, mask))
            else:
                missing.append(f"{stem}, which is not in {folders[bool(image)]}")
    if missing:
        raise InputError(f"{index} lists {missing[0]} ({len(missing)} of {len(missing) + len(records)} lack a file)")
    return records


def file_stem(photo: str, chain: Chain) -> str:
    """What the image and the mask of a record are called."""
    return f"{Path(photo).stem}-{chain.object}-{chain.part}".replace(" ", "_")


def _file_key(stem: str) -> str:
    """Windows ignores letter case, and macOS stores an accent apart from its letter."""
    return unicodedata.normalize("NFC", stem).lower()


def write_split(records: list[Record], index: Path) -> None:
    """Copy records that were read from this layout."""
    for kind, files in ("images", [r.image_file for r in records]), ("masks", [r.mask_file for r in records]):
        (index.parent / kind).mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, index.parent / kind / file.name)
    entries = [
        {"image_path": photo, "part_list": [r.chain.levels() | {"instruction": r.instructions} for r in own]}
        for photo, own in by_photo(records).items()
    ]
    write_json(index, entries)

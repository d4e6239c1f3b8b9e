"""Part masks in InstructPart's layout."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ConfigDict, Field

from ..chain import Chain, one_line
from ..errors import InputError
from ..images import read_image, read_mask
from .files import read_as


class _Part(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True, str_min_length=1)
    object: str
    action: str
    part: str
    affordance: str
    instruction: list[str] = Field(min_length=1)


class _Entry(BaseModel):
    image_path: str
    part_list: list[_Part]


@dataclass(frozen=True)
class Record:
    """One part on one photo. The mask covers every instance of it."""

    photo: str  # the name that records of one photo share
    chain: Chain
    instructions: tuple[str, ...]
    image_file: Path
    mask_file: Path

    def load(self) -> tuple[np.ndarray, np.ndarray]:
        """The H×W×3 photo and the H×W mask."""
        rgb, mask = read_image(self.image_file), read_mask(self.mask_file)
        if mask.shape != rgb.shape[:2]:
            raise InputError(f"{self.mask_file} is {mask.shape[::-1]} pixels, but its photo is {rgb.shape[1::-1]}")
        if not mask.any():
            raise InputError(f"{self.mask_file} is empty")
        return rgb, mask


def read_records(folder: Path) -> list[Record]:
    """The records of a folder that holds one `data_<split>.json`, `images/` and `masks/`."""
    indexes = sorted(folder.glob("data*.json"))
    if len(indexes) != 1:
        raise InputError(f"{folder} must hold exactly one data_<split>.json; found {len(indexes)}")
    images, masks = ({f.stem.lower(): f for f in sorted((folder / kind).glob("*"))} for kind in ("images", "masks"))
    records = []
    for entry in read_as(list[_Entry], indexes[0]):
        for part in entry.part_list:
            stem = f"{Path(entry.image_path).stem}-{part.object}-{part.part}".replace(" ", "_")
            for kind, files in ("images", images), ("masks", masks):
                if stem.lower() not in files:
                    raise InputError(f"{indexes[0]} lists {stem}, which is not in {folder / kind}")
            chain = Chain(*(one_line(name).lower() for name in (part.object, part.action, part.part, part.affordance)))
            files_of_record = images[stem.lower()], masks[stem.lower()]
            records.append(Record(entry.image_path, chain, tuple(part.instruction), *files_of_record))
    if not records:
        raise InputError(f"{indexes[0]} lists no parts")
    return records


def by_photo(records: list[Record]) -> dict[str, list[Record]]:
    photos: dict[str, list[Record]] = {}
    for record in records:
        photos.setdefault(record.photo, []).append(record)
    return photos

"""The paper's test_clean: the test records whose base image is not in training."""

from pathlib import Path

from ..errors import InputError
from .instructpart import write_split
from .record import Record, base_image


def write_clean_split(test: list[Record], train: list[Record], folder: Path) -> list[Record]:
    """Copy them to a new folder, and return them."""
    if any(record.mask_file.suffix.lower() == ".json" for record in test):
        raise InputError("the test split must be in InstructPart's layout")
    if folder.exists() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty; name a new folder")
    seen = {base_image(record.photo) for record in train}
    clean = [record for record in test if base_image(record.photo) not in seen]
    if not clean:
        raise InputError("every test photo is also in the training split")
    write_split(clean, folder / "data_test_clean.json")
    return clean

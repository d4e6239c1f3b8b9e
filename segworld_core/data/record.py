"""A labelled part, whichever format it was read from."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import numpy as np

from ..chain import Chain
from ..errors import InputError
from ..imaging.images import read_image, read_mask

UNSTATED = "use"  # the action and affordance of a label that names only an object and a part


@dataclass(frozen=True)
class Record:
    """One part on one photo. The mask covers every instance of it."""

    photo: str  # the name that records of one photo share
    chain: Chain
    instructions: tuple[str, ...]
    image_file: Path
    mask_file: Path

    def __str__(self) -> str:
        return f"{self.photo} ({self.chain.object} {self.chain.part})"

    def load(self) -> tuple[np.ndarray, np.ndarray]:
        """The H×W×3 photo and the H×W mask."""
        try:
            rgb = read_image(self.image_file)
            mask = self._mask(rgb.shape[:2])
            check_mask(mask, self.mask_file, rgb.shape[:2])
        except InputError as error:
            raise InputError(f"{self}: {error}") from error
        return rgb, mask

    def _mask(self, shape: tuple[int, int]) -> np.ndarray:
        return read_mask(self.mask_file)


def check_mask(mask: np.ndarray, file: Path, photo_shape: tuple[int, int]) -> None:
    if mask.shape != photo_shape:
        raise InputError(f"{file} is {mask.shape[::-1]} pixels, but its photo is {photo_shape[::-1]}")
    if not mask.any():
        raise InputError(f"the mask in {file} is empty")


def by_photo(records: list[Record]) -> dict[str, list[Record]]:
    photos: dict[str, list[Record]] = {}
    for record in records:
        photos.setdefault(record.photo, []).append(record)
    return photos


def base_image(photo: str) -> str:
    """What two names of one photo have in common: exports change its folder, extension and letter case."""
    return PurePosixPath(photo.lower()).stem


def referring_instruction(chain: Chain) -> str:
    """InstructPart's question that names its target."""
    return f"Where is the {chain.part} of the {chain.object} in this image?"


def faults(records: Iterable[Record]) -> Iterator[str]:
    """A line for each record whose photo or mask cannot be used."""
    for record in records:
        try:
            record.load()
        except InputError as error:
            yield str(error)


def check_files(records: Iterable[Record]) -> None:
    """Fails now, rather than an hour into a run."""
    for fault in faults(records):
        raise InputError(f"{fault}; `segworld data check` lists every such record")

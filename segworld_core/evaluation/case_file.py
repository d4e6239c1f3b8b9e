"""Cases that are written out, one JSON object a line."""

from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Field, model_validator

from ..chain import Chain, one_line
from ..data.dataset import read_records
from ..data.instructpart import INDEX
from ..data.record import Record, check_mask
from ..data.text import Intent
from ..errors import InputError, hint
from ..imaging.images import read_image, read_mask
from ..loading.files import Strict, read_lines_as
from ..teaching.lessons import clean_name
from .case import REFUSAL_SUITES, SUITES, TILES, Case, Photo, Shown

_Label = Annotated[str, AfterValidator(one_line), AfterValidator(str.lower)]
_Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]
_Polygon = Annotated[tuple[tuple[_Coordinate, _Coordinate], ...], Field(min_length=3)]


class _Lesson(Strict):
    name: Annotated[str, AfterValidator(clean_name)]
    image: Path
    box: tuple[int, int, int, int]


class _Line(Strict):
    suite: _Label = Field(min_length=1)
    instruction: Intent
    images: tuple[Path, ...] = Field(min_length=1, max_length=TILES)
    mask: Path | None = None
    regions: tuple[_Polygon, ...] | None = None
    lesson: _Lesson | None = None
    tile: int | None = None
    context_from: Path | None = None
    object: _Label = ""
    part: _Label = ""
    action: _Label = ""
    kind: str = ""  # the user's own note

    @model_validator(mode="after")
    def _is_complete(self) -> "_Line":
        if self.regions is not None:
            if self.mask or len(self.images) > 1 or self.suite in SUITES:
                raise ValueError(f"a case with regions takes one image, no mask, and a suite other than {SUITES}")
            return self
        if self.suite not in SUITES:
            raise ValueError(f"a case of the suite {self.suite!r} needs regions{hint(self.suite, SUITES)}")
        if (self.suite in REFUSAL_SUITES) != (self.mask is None):
            raise ValueError(f"a case of the suite {self.suite} {'takes no' if self.mask else 'needs a'} mask")
        if self.suite == "stale" and not self.context_from:
            raise ValueError("a case of the suite stale needs context_from")
        needs_tile = self.mask and len(self.images) > 1
        if (needs_tile or self.tile is not None) and self.tile not in range(len(self.images)):
            raise ValueError(f"tile must say which image the mask belongs to, from 0 to {len(self.images) - 1}")
        return self


def read_case_file(path: Path) -> list[Case]:
    lines, root = read_lines_as(_Line, path), path.parent
    files = {root / name for line in lines for name in (*line.images, line.mask, line.context_from) if name}
    files |= {root / line.lesson.image for line in lines if line.lesson}
    if missing := sorted(file for file in files if not file.is_file()):
        raise InputError(f"{path} names {missing[0]}, which does not exist ({len(missing)} of {len(files)} files)")
    _check_pictures(lines, root)
    known = _records_by_file(files)

    def photo(name: Path) -> Photo:
        file = root / name
        return Photo(known[file].photo if file in known else file.name, file)

    def case(line: _Line) -> Case:
        record = known.get(root / line.mask) if line.mask else None
        target = Chain(line.object, line.action or (record.chain.action if record else ""), line.part)
        mask = partial(read_mask, root / line.mask) if line.mask else None
        source = photo(line.context_from) if line.context_from else None
        shown = Shown(line.lesson.name, root / line.lesson.image, line.lesson.box) if line.lesson else None
        photos = tuple(map(photo, line.images))
        return Case(line.suite, line.instruction, photos, target, mask, line.tile or 0, source, line.regions, shown)

    return [case(line) for line in lines]


def _check_pictures(lines: list[_Line], root: Path) -> None:
    """Fails now, rather than an hour into a run."""
    photos = dict.fromkeys(name for line in lines for name in (*line.images, line.context_from) if name)
    shapes = {name: read_image(root / name).shape[:2] for name in photos}
    for name, photo in dict.fromkeys((line.mask, line.images[line.tile or 0]) for line in lines if line.mask):
        check_mask(read_mask(root / name), root / name, shapes[photo])
    for line in lines:
        size = shapes[line.images[0]][::-1]
        for region in line.regions or ():
            if np.ptp(np.clip(region, 0, size), axis=0).min() <= 1:
                raise InputError(f"a region of {line.instruction!r} covers nothing of {line.images[0]}; give pixels")
    for lesson in dict.fromkeys(line.lesson for line in lines if line.lesson):
        from ..teaching.marks import checked  # imports torch

        shape = read_image(root / lesson.image).shape[:2]
        try:
            checked(lesson.box, shape)
        except InputError as error:
            raise InputError(f"the lesson {lesson.name!r} on {lesson.image}: {error}") from error


def _records_by_file(files: set[Path]) -> dict[Path, Record]:
    """A file that lies in an InstructPart split has a record there, which knows its base image and its action."""
    splits = {file.parent.parent for file in files if file.parent.name in ("images", "masks")}
    indexes = {index for split in splits for index in split.glob(INDEX)}
    records = (record for index in sorted(indexes) for record in read_records(index))
    return {file: record for record in records for file in (record.image_file, record.mask_file)}

"""Cases that are written out, one JSON object a line."""

from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, model_validator

from ..chain import Chain, one_line
from ..data.dataset import read_records
from ..data.instructpart import INDEX
from ..data.record import Record, check_mask
from ..data.text import Intent
from ..errors import InputError
from ..imaging.images import read_image, read_mask
from ..loading.files import Strict, read_lines_as
from .case import REFUSAL_SUITES, TILES, Case, Photo, Suite

_Label = Annotated[str, AfterValidator(one_line), AfterValidator(str.lower)]


class _Line(Strict):
    suite: Suite
    instruction: Intent
    images: tuple[Path, ...] = Field(min_length=1, max_length=TILES)
    mask: Path | None = None
    tile: int | None = None
    context_from: Path | None = None
    object: _Label = ""
    part: _Label = ""
    action: _Label = ""

    @model_validator(mode="after")
    def _is_complete(self) -> "_Line":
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
        return Case(line.suite, line.instruction, tuple(map(photo, line.images)), target, mask, line.tile or 0, source)

    return [case(line) for line in lines]


def _check_pictures(lines: list[_Line], root: Path) -> None:
    """Fails now, rather than an hour into a run."""
    photos = dict.fromkeys(name for line in lines for name in (*line.images, line.context_from) if name)
    shapes = {name: read_image(root / name).shape[:2] for name in photos}
    for name, photo in dict.fromkeys((line.mask, line.images[line.tile or 0]) for line in lines if line.mask):
        check_mask(read_mask(root / name), root / name, shapes[photo])


def _records_by_file(files: set[Path]) -> dict[Path, Record]:
    """A file that lies in an InstructPart split has a record there, which knows its base image and its action."""
    splits = {file.parent.parent for file in files if file.parent.name in ("images", "masks")}
    indexes = {index for split in splits for index in split.glob(INDEX)}
    records = (record for index in sorted(indexes) for record in read_records(index))
    return {file: record for record in records for file in (record.image_file, record.mask_file)}

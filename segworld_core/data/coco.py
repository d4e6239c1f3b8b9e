"""Part masks from COCO JSON, as CVAT and Label Studio export it."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Annotated, Any

import numpy as np
from pycocotools import mask as rle
from pydantic import BaseModel, Discriminator, Field, NonNegativeInt, Tag, field_validator

from ..chain import Chain
from ..errors import InputError
from ..loading.files import read_as, unique
from .record import UNSTATED, Record, referring_instruction
from .text import parse_chain

_Coordinate = Annotated[float, Field(gt=-1e5, lt=1e5)]  # pycocotools allocates memory by a polygon's perimeter


class _Runs(BaseModel):
    size: tuple[int, int]  # height, width
    counts: list[NonNegativeInt] | str


_Outline = Annotated[
    Annotated[list[list[_Coordinate]], Tag("polygons")] | Annotated[_Runs, Tag("runs")],
    Discriminator(lambda given: "runs" if isinstance(given, dict) else "polygons"),  # so that an error is of its form
]


class _Image(BaseModel):
    id: int
    file_name: str
    width: int | None = None  # Label Studio leaves these null for a photo that it could not open
    height: int | None = None


class _Category(BaseModel):
    id: int
    name: str


class _Annotation(BaseModel):
    id: int
    image_id: int
    category_id: int
    segmentation: _Outline | None = None


class _Export(BaseModel):
    images: list[_Image]
    categories: list[_Category]
    annotations: list[_Annotation]
    info: dict[str, Any] | None = None

    @field_validator("images", "categories")
    @classmethod
    def _ids_differ(cls, entries: list[Any]) -> list[Any]:
        """Two exports pasted together would put one photo's outlines on another."""
        return list(unique(((entry.id, entry) for entry in entries), "the id").values())


@dataclass(frozen=True)
class _CocoRecord(Record):
    annotations: list[_Annotation] = field(compare=False, repr=False)
    shapes: tuple[tuple[int | None, int | None], ...]  # the heights and widths that the photo may have

    def _mask(self, shape: tuple[int, int]) -> np.ndarray:
        if shape not in self.shapes:
            raise InputError(f"it was labelled at {self.shapes[0][::-1]} pixels, but its photo is {shape[::-1]}")
        return np.any([_decode(annotation, *shape) for annotation in self.annotations], axis=0)


def read_coco(path: Path) -> list[Record]:
    """A record for each label on each photo, with all its shapes joined."""
    export = read_as(_Export, path)
    images, labels = {i.id: i for i in export.images}, {c.id: c.name for c in export.categories}
    groups: dict[tuple[str, Chain], list[_Annotation]] = {}
    for annotation in export.annotations:
        where = f"{path}: annotation {annotation.id}"
        if annotation.image_id not in images:
            raise InputError(f"{where} is on image {annotation.image_id}, which is not listed")
        photo = images[annotation.image_id].file_name.replace("\\", "/")
        if annotation.category_id not in labels:
            raise InputError(f"{where} on {photo} has category {annotation.category_id}, which is not listed")
        if not annotation.segmentation:
            raise InputError(f"{where} on {photo} has no outline; draw a polygon or a mask, not a box")
        groups.setdefault((photo, _chain(labels[annotation.category_id], path)), []).append(annotation)

    tool = (export.info or {}).get("contributor")
    if tool == "Label Studio Converter":
        logging.getLogger("segworld").warning(
            "%s is Label Studio's export of brush labels, which fills their holes, such as that of a closed handle. "
            "Give such parts as PNG masks, in InstructPart's layout.",
            path,
        )
    # Label Studio states a phone photo's size as stored, but its coordinates are those of the upright photo.
    may_be_turned = tool == "Label Studio"
    records: list[Record] = []
    for (photo, chain), annotations in groups.items():
        image = images[annotations[0].image_id]
        shapes = ((image.height, image.width), (image.width, image.height))[: 1 + may_be_turned]
        instructions = (referring_instruction(chain),)
        records.append(_CocoRecord(photo, chain, instructions, _find(photo, path), path, annotations, shapes))
    return records


def _chain(label: str, path: Path) -> Chain:
    name, colon, part = label.replace("_", " ").partition(":")
    try:
        return parse_chain(f"{name} | {UNSTATED} | {part} | {UNSTATED}" if colon else name)
    except ValueError as error:
        forms = "'object: part' or 'object | action | part | affordance'"
        raise InputError(f"{path}: rename the label {label!r} to the form {forms}") from error


def _find(photo: str, path: Path) -> Path:
    root = path.resolve().parents[1] if path.resolve().parent.name == "annotations" else path.parent
    images, subset = root / "images", path.stem.removeprefix("instances_")
    # Label Studio often writes the path that the photo had on its server, of which only the last name holds.
    for file in images / subset / photo, images / photo, root / photo, images / PurePosixPath(photo).name:
        if file.is_file():
            return file
    raise InputError(f"{path} lists {photo}, which is not in {images}; export with the images, or copy them there")


def _decode(annotation: _Annotation, height: int, width: int) -> np.ndarray:
    shape = annotation.segmentation
    if not isinstance(shape, _Runs):
        if any(len(polygon) < 6 or len(polygon) % 2 for polygon in shape or ()):
            raise InputError(f"annotation {annotation.id} has a polygon that is not three or more x, y pairs")
        return rle.decode(rle.merge(rle.frPyObjects(shape, height, width)))
    runs = shape.model_dump()
    if shape.size == (height, width):
        if isinstance(shape.counts, str):
            # pycocotools refuses runs that are too long, and leaves garbage after runs that are too short.
            with suppress(ValueError):
                if rle.encode(mask := rle.decode(runs))["counts"] == shape.counts.encode():
                    return mask
        elif sum(shape.counts) == height * width:
            return rle.decode(rle.frPyObjects(runs, height, width))
    raise InputError(f"the runs of annotation {annotation.id} do not fill the photo's {width}×{height} pixels")

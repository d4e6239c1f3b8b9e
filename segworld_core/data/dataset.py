"""The one entry point for a labelled folder, whatever its format."""

from pathlib import Path

from ..errors import InputError
from ..loading.files import read_as
from .instructpart import INDEX, read_split
from .record import Record

COCO_FILES = "result.json", "annotations/instances*.json", "instances*.json"  # Label Studio's name, then CVAT's


def read_records(path: Path) -> list[Record]:
    """The records of one InstructPart split or one COCO export, given its folder or its JSON file."""
    index = _index(path)
    if isinstance(read_as(object, index), dict):
        from .coco import read_coco  # needs the train extra

        records = read_coco(index)
    else:
        records = read_split(index)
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

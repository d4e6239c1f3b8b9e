"""Turns DoorDetect's boxed handles, and further boxed parts, into masks that SAM2 draws, in InstructPart's layout."""

from pathlib import Path
from typing import Annotated

import numpy as np
import torch
from PIL import Image
from pydantic import AfterValidator, Field
from torch import Tensor
from torch.nn.functional import interpolate
from tqdm import tqdm
from transformers import Sam2Model

from ..chain import Chain
from ..config import Architecture
from ..errors import InputError
from ..imaging.boxes import areas, intersections, paint
from ..imaging.images import read_image, write_image
from ..imaging.pixels import IMAGENET, stretch, to_tensor
from ..loading.devices import pick_device, pick_dtype
from ..loading.files import read_as, write_json
from ..loading.hub import model_files
from ..loading.pretrained import pretrained, quiet_and_offline
from .instructpart import file_stem
from .record import referring_instruction
from .text import parse_chain

HANDLE = 1  # DoorDetect's class numbers
DOORS = {0: "door", 2: "cabinet", 3: "refrigerator"}
PIXELS = 1024  # SAM2's input, and the longest side that is kept
MIN_FILL = 0.15  # a mask that fills less of its box has missed the part, and the box stands in for it


def _box(box: list[float]) -> list[float]:
    if len(box) != 4 or not (0 <= box[0] < box[2] <= 1 and 0 <= box[1] < box[3] <= 1):
        raise ValueError(f"{box} is not a box: give [x0, y0, x1, y1] from 0 to 1, with x0 < x1 and y0 < y1")
    return box


_Boxes = Annotated[list[Annotated[list[float], AfterValidator(_box)]], Field(min_length=1)]
_Chain = Annotated[str, AfterValidator(lambda text: parse_chain(text) and text)]  # kept as text, so repeats show


def write_part_masks(source: Path, out: Path, device: str, base_models: Path | None, parts: Path | None = None) -> int:
    """One record for each kind of door with a handle on a photo, and each chain in `parts`. Counts those photos."""
    boxed = {photo: _handles(photo) for photo in source.glob("images/*") if _label_file(photo).is_file()}
    if not boxed:
        raise InputError(f"{source} is not DoorDetect: it needs images/NAME.jpg and labels/NAME.txt")
    if parts:
        _add_parts(boxed, parts, source / "images")
    if out.exists() and any(out.iterdir()):
        raise InputError(f"{out} is not empty; name a new folder")
    processor = pick_device(device)
    folder = model_files(str(Architecture().segmenter), base_models)
    with quiet_and_offline():
        sam = pretrained(Sam2Model, folder, pick_dtype(processor)).to(processor)
    entries = []
    for photo in tqdm(sorted(filter(boxed.get, boxed)), desc="photos", disable=None):
        image = Image.fromarray(read_image(photo))
        image.thumbnail((PIXELS, PIXELS))
        records = []
        for chain, mask in _outline(sam, np.array(image), boxed[photo]).items():
            write_image(out / "images" / f"{file_stem(photo.name, chain)}.jpg", np.array(image))
            write_image(out / "masks" / f"{file_stem(photo.name, chain)}.png", mask.astype(np.uint8) * 255)
            records.append(chain.levels() | {"instruction": [referring_instruction(chain)]})
        entries.append({"image_path": photo.name, "part_list": records})
    write_json(out / "data_train.json", entries)
    return len(entries)


def handles_by_door(labels: Path) -> dict[str, Tensor]:
    """N×4 handle boxes for each kind of door. A handle belongs to the door that holds most of it."""
    try:
        rows = torch.tensor([float(number) for number in labels.read_bytes().split()]).view(-1, 5)
    except (ValueError, RuntimeError) as error:
        raise InputError(f"{labels} must hold five numbers a line: class, x, y, width, height") from error
    boxes = torch.cat([rows[:, 1:3] - rows[:, 3:] / 2, rows[:, 1:3] + rows[:, 3:] / 2], dim=1).clamp(0, 1)
    is_handle = rows[:, 0] == HANDLE
    if is_handle.all() or not is_handle.any():
        return {}
    handles = boxes[is_handle]
    shared, door = intersections(handles, boxes[~is_handle]).max(dim=1)
    kinds, attached = rows[~is_handle, 0][door], shared > 0.3 * areas(handles)
    return {name: own for kind, name in DOORS.items() if len(own := handles[attached & (kinds == kind)])}


def _handles(photo: Path) -> dict[Chain, Tensor]:
    return {Chain(door, "open", "handle", "pull"): own for door, own in handles_by_door(_label_file(photo)).items()}


def _add_parts(boxed: dict[Path, dict[Chain, Tensor]], parts: Path, images: Path) -> None:
    photos = {photo.name: photo for photo in images.iterdir()}
    for name, by_chain in read_as(dict[str, dict[_Chain, _Boxes]], parts).items():
        if name not in photos:
            raise InputError(f"{parts} lists {name}, which is not in {images}")
        own = boxed.setdefault(photos[name], {})
        for text, boxes in by_chain.items():
            chain = parse_chain(text)
            if file_stem(name, chain) in {file_stem(name, other) for other in own}:  # one mask would replace the other
                raise InputError(f"{parts}: {name} already has boxes for the {chain.object} {chain.part}")
            own[chain] = torch.tensor(boxes)


def _label_file(photo: Path) -> Path:
    return photo.parent.with_name("labels") / f"{photo.stem}.txt"


@torch.inference_mode()
def _outline(sam: Sam2Model, rgb: np.ndarray, parts: dict[Chain, Tensor]) -> dict[Chain, np.ndarray]:
    """An H×W mask for each chain. Only what lies in its boxes is kept."""
    embeddings = sam.get_image_embeddings(stretch(to_tensor(rgb, sam.device), PIXELS, IMAGENET).to(sam.dtype))
    masks = {}
    for chain, boxes in parts.items():
        prompts = (boxes[None] * PIXELS).to(sam.device)
        logits = sam(image_embeddings=embeddings, input_boxes=prompts, multimask_output=False).pred_masks[0]
        inside = paint(boxes, torch.tensor([[0.0, 0.0, 1.0, 1.0]]), PIXELS)[0] > 0
        drawn = (interpolate(logits.float().cpu(), PIXELS, mode="bilinear")[:, 0] > 0) & inside
        filled = drawn.sum((1, 2)) >= MIN_FILL * inside.sum((1, 2))
        union = drawn.where(filled[:, None, None], inside).any(dim=0)
        masks[chain] = (interpolate(union[None, None].float(), rgb.shape[:2], mode="area")[0, 0] > 0.25).numpy()
    return masks

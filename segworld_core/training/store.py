"""Training scenes, passed through the frozen encoders once and kept on disk."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import cv2
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from tqdm import tqdm

from ..config import Architecture
from ..data.record import Record, by_photo
from ..designs import CompactNetwork
from ..designs.network import Network
from ..imaging.features import CloseUp, FrameFeatures
from ..imaging.pixels import to_tensor
from ..loading.files import write_whole
from ..mask.close_ups import close_ups_of
from ..objects.upright import turned_looks
from .boxes import object_boxes
from .recipe import Recipe
from .scenes import Scene, compose

MASK_SIZE = 512
BOXES = 6  # that are drawn for each record
CLOSE_UPS, ROOM_CLOSE_UPS = 1, 3  # that are encoded for each record; a box that lies in none of them is dropped
UPRIGHT_EVERY = 2  # photos; which way is up takes few examples


@dataclass(frozen=True)
class EncodedScene:
    image: Tensor | None  # the backbone's image tokens; a room has none
    features: Any  # of the network's `features_type`
    cells: dict[str, Tensor]  # each photo's box
    masks: dict[Record, Tensor]  # MASK_SIZE×MASK_SIZE uint8, 0..255
    turned_looks: Tensor | None  # 4×N, of a single photo, from a model with a namer
    objects: dict[Record, list[tuple[Tensor, CloseUp]]]  # 1×4 boxes around each record's object, with their close-ups


class SceneStore:
    def __init__(
        self, network: Network, records: list[Record], recipe: Recipe, root: Path, rooms: bool = False
    ) -> None:
        """`rooms` are whole scenes already: they are never tiled, and teach only the head."""
        self.rooms = rooms
        self.network, self.records, self.seed = network, records, recipe.seed
        self.photos = by_photo(records)
        self.augmented = recipe.sampling == "scenes"
        self.count = len(self.photos) + (0 if rooms else recipe.collages)
        self.crowds = range(self.count, self.count + (0 if rooms else recipe.crowds))  # too crowded to describe
        self.folder = root / self._digest(recipe.architecture)

    def _digest(self, architecture: Architecture) -> str:
        """Changes with anything that changes a scene or its features, so that stale ones are never read."""
        sizes = architecture.model_dump(include={"backbone_pixels", "patch_pixels", "segmenter_pixels", "close_ups"})
        labels = [(record.photo, record.chain) for record in self.records]
        settings = architecture.base_models(), sizes, self.network.dtype, self.seed, self.augmented, self.rooms, labels
        digest = hashlib.sha256(repr(settings).encode())
        # The records of a COCO export all have one mask file.
        for file in dict.fromkeys(file for record in self.records for file in (record.image_file, record.mask_file)):
            digest.update(file.read_bytes())
        return digest.hexdigest()[:16]

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> EncodedScene:
        stored = load_file(self._path(index), device=str(self.network.device))
        shown = [(i, record) for i, record in enumerate(self.records) if f"mask {i}" in stored]
        return EncodedScene(
            stored.get("image"),
            self.network.features_type.from_tensors(stored),
            {photo: stored[f"cell {photo}"] for photo in self.photos if f"cell {photo}" in stored},
            {record: stored[f"mask {i}"] for i, record in shown},
            stored.get("turned looks"),
            {record: _objects(stored, i) for i, record in shown if f"objects {i}" in stored},
        )

    def fill(self, process: int = 0, processes: int = 1) -> None:
        """Encode this process's share of the scenes that are not on disk yet."""
        missing = [index for index in range(process, self.crowds.stop, processes) if not self._path(index).exists()]
        photos = list(self.photos.values())
        for index in tqdm(missing, desc="encoding scenes", disable=not missing or process > 0):
            crowded = index in self.crowds
            scene = compose(photos, index, self.seed, crowded) if self.augmented else _untouched(photos[index])
            self._write(index, scene)

    def _path(self, index: int) -> Path:
        return self.folder / f"{index}{'-crowd' if index in self.crowds else ''}.safetensors"

    @torch.no_grad()
    def _write(self, index: int, scene: Scene) -> None:
        frame = to_tensor(scene.rgb, self.network.device)
        features = self.network.encode(scene.rgb)
        tensors = features.tensors()
        if not self.rooms and index not in self.crowds:
            tensors["image"] = self.network.backbone.encode_image(frame)
        teaches_upright = len(scene.cells) == 1 and index % UPRIGHT_EVERY == 0
        if teaches_upright and isinstance(self.network, CompactNetwork) and self.network.recogniser:
            tensors["turned looks"] = turned_looks(self.network.namer, scene.rgb)
        tensors |= {f"cell {photo}": torch.tensor(cell) for photo, cell in scene.cells.items()}
        for record, mask in scene.masks.items():
            small = cv2.resize(mask, (MASK_SIZE, MASK_SIZE), interpolation=cv2.INTER_AREA)
            tensors[f"mask {self.records.index(record)}"] = torch.from_numpy(small)
        if isinstance(self.network, CompactNetwork):
            tensors |= self._close_ups(self.network, features, scene, tensors, Random(f"{self.seed} {index}"))
        write_whole(self._path(index), lambda path: save_file(tensors, path))

    def _close_ups(
        self, network: CompactNetwork, features: FrameFeatures, scene: Scene, known: dict[str, Tensor], rng: Random
    ) -> dict[str, Tensor]:
        """For each record, boxes around its object and the numbers of their close-ups, which are stored once."""
        tensors, numbers = {}, dict[CloseUp, int]()
        for record in scene.masks:
            i, name = self.records.index(record), network.outliner.embed((record.chain.object,))[0]
            mask, cell = (known[key].to(network.device) for key in (f"mask {i}", f"cell {record.photo}"))
            boxes = object_boxes(features.detections, name, mask, cell, BOXES, self.rooms, rng)
            own = close_ups_of(features, boxes, network.config.rules)
            for close_up in list(dict.fromkeys(own))[: ROOM_CLOSE_UPS if self.rooms else CLOSE_UPS]:
                numbers.setdefault(close_up, len(numbers))
            tensors[f"objects {i}"] = boxes[[close_up in numbers for close_up in own]]
            tensors[f"close-ups {i}"] = torch.tensor([numbers[close_up] for close_up in own if close_up in numbers])
        return tensors | {
            f"{n} {key}": own for close_up, n in numbers.items() for key, own in close_up.tensors().items()
        }


def _objects(stored: dict[str, Tensor], record: int) -> list[tuple[Tensor, CloseUp]]:
    def close_up(number: int) -> CloseUp:
        prefix = f"{number} "
        return CloseUp.from_tensors({key.removeprefix(prefix): stored[key] for key in stored if key.startswith(prefix)})

    close_ups = map(close_up, stored[f"close-ups {record}"].tolist())
    return list(zip(stored[f"objects {record}"].split(1), close_ups, strict=True))


def _untouched(records: list[Record]) -> Scene:
    masks = {record: record.load()[1].astype("uint8") * 255 for record in records}
    return Scene(records[0].load()[0], {records[0].photo: (0.0, 0.0, 1.0, 1.0)}, masks)

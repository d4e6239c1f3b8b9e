"""Training scenes, passed through the frozen encoders once and kept on disk."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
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
from ..imaging.pixels import to_tensor
from ..loading.files import write_whole
from ..objects.upright import turned_looks
from .recipe import Recipe
from .scenes import Scene, compose

MASK_SIZE = 512
UPRIGHT_EVERY = 2  # photos; which way is up takes few examples


@dataclass(frozen=True)
class EncodedScene:
    image: Tensor | None  # the backbone's image tokens; a room has none
    features: Any  # of the network's `features_type`
    cells: dict[str, Tensor]  # each photo's box
    masks: dict[Record, Tensor]  # MASK_SIZE×MASK_SIZE uint8, 0..255
    turned_looks: Tensor | None = None  # 4×N, of a single photo, from a model with a namer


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
        sizes = architecture.backbone_pixels, architecture.patch_pixels, architecture.segmenter_pixels
        labels = [(record.photo, record.chain) for record in self.records]
        settings = architecture.base_models(), sizes, self.network.dtype, self.seed, self.augmented, labels
        digest = hashlib.sha256(repr(settings).encode())
        # The records of a COCO export all have one mask file.
        for file in dict.fromkeys(file for record in self.records for file in (record.image_file, record.mask_file)):
            digest.update(file.read_bytes())
        return digest.hexdigest()[:16]

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> EncodedScene:
        stored = load_file(self._path(index), device=str(self.network.device))
        return EncodedScene(
            stored.get("image"),
            self.network.features_type.from_tensors(stored),
            {photo: stored[f"cell {photo}"] for photo in self.photos if f"cell {photo}" in stored},
            {record: stored[f"mask {i}"] for i, record in enumerate(self.records) if f"mask {i}" in stored},
            stored.get("turned looks"),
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
        tensors = self.network.encode_for_training(scene.rgb).tensors()
        if not self.rooms and index not in self.crowds:
            tensors["image"] = self.network.backbone.encode_image(frame)
        teaches_upright = len(scene.cells) == 1 and index % UPRIGHT_EVERY == 0
        if teaches_upright and isinstance(self.network, CompactNetwork) and self.network.recogniser:
            tensors["turned looks"] = turned_looks(self.network.namer, scene.rgb)
        tensors |= {f"cell {photo}": torch.tensor(cell) for photo, cell in scene.cells.items()}
        for record, mask in scene.masks.items():
            small = cv2.resize(mask, (MASK_SIZE, MASK_SIZE), interpolation=cv2.INTER_AREA)
            tensors[f"mask {self.records.index(record)}"] = torch.from_numpy(small)
        write_whole(self._path(index), lambda path: save_file(tensors, path))


def _untouched(records: list[Record]) -> Scene:
    masks = {record: record.load()[1].astype("uint8") * 255 for record in records}
    return Scene(records[0].load()[0], {records[0].photo: (0.0, 0.0, 1.0, 1.0)}, masks)

"""A recording with depth and camera poses, listed in a clip.json."""

from __future__ import annotations

import itertools
import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from segworld_core import InputError
from segworld_core.imaging.images import read_image
from segworld_ros.programs.playback import Pixels, read_depth


@dataclass(frozen=True, eq=False)
class ClipFrame:
    image: Path
    depth: Path | None
    pose: np.ndarray | None  # 4×4, from the camera's optical frame to the world, in metres

    def read(self) -> Pixels:
        return read_image(self.image), read_depth(self.depth) if self.depth else None


@dataclass(frozen=True)
class Clip:
    hz: float
    intrinsics: tuple[float, ...]  # fx, fy, cx, cy
    frames: tuple[ClipFrame, ...]

    @classmethod
    def find(cls, source: str) -> Clip | None:
        """The clip of a JSON file, or of a folder that holds a clip.json. None for any other source."""
        path = Path(source).expanduser()
        if (path / "clip.json").is_file():
            path /= "clip.json"
        if path.suffix.lower() != ".json":
            return None
        try:
            listed = json.loads(path.read_bytes())
            frames = tuple(_frame(path.parent, entry) for entry in listed["frames"])
            clip = cls(float(listed["hz"]), tuple(map(float, listed["intrinsics"])), frames)
        except KeyError as key:
            raise InputError(f"{path} lacks {key}") from key
        except (ValueError, TypeError) as error:
            raise InputError(f"{path} is not a clip: {error}") from error
        if not (0 < clip.hz < math.inf and len(clip.intrinsics) == 4 and frames):
            raise InputError(f"{path} needs an hz above 0, four intrinsics and at least one frame")
        return clip

    @property
    def has_poses(self) -> bool:
        return any(frame.pose is not None for frame in self.frames)

    def play(self, rate: float) -> Iterator[tuple[Pixels, np.ndarray | None]]:
        """To be read `rate` times a second. The clip keeps its own speed, and loops."""
        for tick in itertools.count():
            frame = self.frames[int(tick * (self.hz / rate)) % len(self.frames)]
            yield frame.read(), frame.pose


def _frame(folder: Path, entry: Any) -> ClipFrame:
    image, depth, pose = folder / entry["image"], entry.get("depth"), entry.get("pose")
    if pose is not None:
        pose = np.array(pose, float)
        rigid = pose.shape == (4, 4) and np.isfinite(pose).all() and np.allclose(pose[3], (0, 0, 0, 1))
        if not (rigid and np.allclose(pose[:3, :3] @ pose[:3, :3].T, np.eye(3), atol=0.01) and np.linalg.det(pose) > 0):
            raise ValueError(f"the pose of {image.name} is not a rigid 4×4 transform, row by row")
    return ClipFrame(image, folder / depth if depth else None, pose)

"""Carry a mask from frame to frame without the model.

Optical flow proposes where the part went, and its appearance has the last word. Once lost, it is looked for at its
place in the scene, and elsewhere only when no look-alike could be taken for it.
"""

import math
from collections import deque
from dataclasses import dataclass, replace

import cv2
import numpy as np

from ..errors import InputError
from ..imaging.change import halved
from ..imaging.images import check_frame
from ..result import Instance
from .appearance import Appearance, Match, scale_of, shift, zoom
from .registration import Landmarks, flow, spread_over
from .warping import trimmed, visible_part

_MAX_SIDE = 960  # larger frames are halved until they fit
_SURVEY_EVERY = 8  # frames
_SEARCH_EVERY = 3  # frames, while lost
_SCALES = (1, 0.8, 1, 1.25, 0.9)  # tried in turn while lost: the wall's scale is not the table's
_PARALLAX = 0.09  # of the frame's side: how far the scene's motion may miss the part's place
_SETTLED = 4  # frames in clear view before its looks are learned
_MAX_KEYFRAMES = 6
_MAX_LOOK_ALIKES = 8

# Correlations. The less the motion says about which thing this is, the more its looks must.
_FOLLOWED, _AT_ITS_PLACE, _ELSEWHERE = 0.6, 0.75, 0.9
_LOOK_ALIKE = 0.8
_RIGID_BONUS, _SLIGHTLY_HIDDEN = 0.1, 0.1
_NEW_VIEW = (0.7, 0.93)


@dataclass(frozen=True, eq=False)
class _Keyframe:
    landmarks: Landmarks
    pose: np.ndarray
    look_alikes: list[np.ndarray]  # their centres: x, y, 1


class Tracker:
    """Follows one part through a camera's frames. Use it from one thread at a time.

    `rgb` is an H×W×3 uint8 frame. `mask` is the part in it: an H×W array, or an `Instance`, whose `object` and
    `graspable` are then passed on. An empty mask, or one of another size, is an `InputError`.
    """

    def __init__(self, rgb: np.ndarray, mask: np.ndarray | Instance) -> None:
        self._keyframes: deque[_Keyframe] = deque(maxlen=_MAX_KEYFRAMES)
        self._seed: Instance | None = None
        self._shape: tuple[int, ...] = ()
        self.correct(rgb, mask)

    def correct(self, rgb: np.ndarray, mask: np.ndarray | Instance) -> None:
        """Go on from a new mask of the same part, lost or not, and keep what is known of its look-alikes.

        `rgb` is the frame that the mask was made on. It may be older than the last one: the next update catches up.
        """
        check_frame(rgb)
        self._mask, corner = _cropped(mask, rgb.shape[:2])
        if rgb.shape != self._shape:
            self._keyframes.clear()
        self._shape, self._shrink = rgb.shape, 1 << ((max(rgb.shape[:2]) - 1) // _MAX_SIDE).bit_length()
        self._seed = mask if isinstance(mask, Instance) else self._seed
        self._frame, self._grey = self._prepare(rgb)
        (left, before), (top, above) = (divmod(offset, self._shrink) for offset in corner)
        on_grid = np.pad(self._mask, ((above, 0), (before, 0))).astype(np.float32)
        self._appearance = Appearance(self._frame, self._shrunk(on_grid) > 0, (left, top))
        self._pose, self._corner = self._appearance.first_pose, corner
        self._velocity = np.eye(3)
        self._covered, self._hidden = np.zeros_like(self._appearance.part), 0.0
        self._frames_lost, self._frames_followed, self._frames_clear = 0, 0, _SETTLED
        self._survey()
        self._keyframes = deque([self._keyframes[-1]], _MAX_KEYFRAMES)  # the others' poses are of another patch

    def update(self, rgb: np.ndarray) -> Instance | None:
        """The visible part in the next frame, or None while it is lost. A frame of another size never shows it.

        The confidence is how well it matches its earlier looks, times that of the `Instance` it began from.
        """
        check_frame(rgb)
        if rgb.shape != self._shape:
            return None
        frame, grey = self._prepare(rgb)
        followed = None if self._frames_lost else self._follow(frame, grey)
        match = followed or self._regain(frame, grey)
        if match is None:
            self._frames_lost += 1
            return None
        self._velocity = shift(*(self._centre(match.pose) - self._centre(self._pose))) if followed else np.eye(3)
        self._frame, self._grey = frame, grey
        self._pose, self._covered, self._hidden, self._frames_lost = match.pose, match.covered, match.hidden, 0
        self._frames_clear = self._frames_clear + 1 if followed and match.whole and match.hidden < 0.02 else 0
        if self._frames_clear >= _SETTLED and _NEW_VIEW[0] < match.score < _NEW_VIEW[1]:
            self._appearance.learn(match)
        self._frames_followed += 1
        if self._frames_followed % _SURVEY_EVERY == 0:
            self._survey()
        return self._instance(match)

    @property
    def motion(self) -> np.ndarray:
        """The 3×3 affine matrix from where the part was when its mask was given to where it was last seen."""
        enlarge = zoom(self._shrink)
        return np.asarray(enlarge @ self._pose @ np.linalg.inv(enlarge @ self._appearance.first_pose))

    def _shrunk(self, image: np.ndarray) -> np.ndarray:
        if self._shrink == 1:
            return image.copy()  # the caller may reuse its buffer
        below, beside = (-side % self._shrink for side in image.shape[:2])
        if below or beside:
            image = cv2.copyMakeBorder(image, 0, below, 0, beside, cv2.BORDER_REPLICATE)
        for _ in range(self._shrink.bit_length() - 1):
            image = halved(image)
        return image

    def _prepare(self, rgb: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        frame = self._shrunk(rgb)
        return frame, cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY)

    def _centre(self, pose: np.ndarray) -> np.ndarray:
        return np.asarray(pose[:2] @ self._appearance.centre)

    def _radius(self, pose: np.ndarray) -> float:
        return self._appearance.radius * scale_of(pose)

    def _is_near(self, pose: np.ndarray, point: np.ndarray) -> bool:
        return bool(np.linalg.norm(self._centre(pose) - point[:2]) < 1.2 * self._radius(pose))

    def _follow(self, frame: np.ndarray, grey: np.ndarray) -> Match | None:
        cells = spread_over(self._appearance.part & ~self._covered)
        motion = flow(self._grey, grey, cells @ self._pose[:2, :2].T + self._pose[:2, 2])
        coasting = self._velocity @ self._pose
        # A part that is being covered can pass for one that shrinks, so then it keeps its shape.
        rigid = self._hidden > _SLIGHTLY_HIDDEN
        match = self._appearance.fit(frame, coasting if motion is None else motion @ self._pose, rigid)
        if match.score < _LOOK_ALIKE or match.hidden:  # the flow may have gone with a hand, or with the background
            for guess in [self._pose, *self._appearance.search(frame, coasting, self._radius(coasting), 1)]:
                other = self._appearance.fit(frame, guess, rigid=True)
                match = other if other.score > match.score - _RIGID_BONUS * (other.hidden > 0) else match
        if self._is_near(match.pose, self._centre(coasting)):
            return match if match.score >= _FOLLOWED else None
        return match if match.score >= _AT_ITS_PLACE and not self._keyframes[-1].look_alikes else None

    def _regain(self, frame: np.ndarray, grey: np.ndarray) -> Match | None:
        if not self._frames_lost:
            self._survey()
        # Every other frame tries the newest keyframe, and the rest take turns.
        turn = 0 if self._frames_lost % 2 == 0 else self._frames_lost // 2 % len(self._keyframes)
        keyframe = self._keyframes[-1 - turn]
        motion = self._camera_motion(keyframe, Landmarks.of(grey))
        if motion is None:
            return None
        place, others = motion @ keyframe.pose, [motion[:2] @ other for other in keyframe.look_alikes]
        centre = self._centre(place)
        # While its place is out of view it is presumably still there, and anything like it is another thing.
        if (centre < 0).any() or (centre >= grey.shape[::-1]).any():
            return None
        reach = min([_PARALLAX * max(grey.shape), *(0.4 * float(np.linalg.norm(other - centre)) for other in others)])
        scale = _SCALES[self._frames_lost % len(_SCALES)]
        for guess in self._appearance.search(frame, self._appearance.scaled(place, scale), reach, 2):
            match = self._appearance.fit(frame, guess)
            needed = _AT_ITS_PLACE if self._is_near(match.pose, centre) else _LOOK_ALIKE
            if match.whole and match.score >= needed and not any(self._is_near(match.pose, other) for other in others):
                return match

        if turn or self._frames_lost % _SEARCH_EVERY:
            return None
        found = self._alike(frame, place)
        unknown = [match for match in found if not any(self._is_near(match.pose, other) for other in others)]
        all_accounted_for = all(any(self._is_near(match.pose, other) for match in found) for other in others)
        return unknown[0] if all_accounted_for and len(unknown) == 1 and unknown[0].score >= _ELSEWHERE else None

    def _camera_motion(self, keyframe: _Keyframe, landmarks: Landmarks) -> np.ndarray | None:
        motion = keyframe.landmarks.motion_to(landmarks, self._centre(keyframe.pose))
        return np.eye(3) if motion is None and keyframe.landmarks.featureless else motion

    def _alike(self, frame: np.ndarray, pose: np.ndarray) -> list[Match]:
        """Everything in the frame that looks like the part, the part included."""
        found: list[Match] = []
        misses = 0
        for guess in self._appearance.search(frame, pose, math.inf, _MAX_LOOK_ALIKES):
            match = self._appearance.fit(frame, guess)
            if match.score < _LOOK_ALIKE:
                misses += 1
            elif not any(self._is_near(match.pose, self._centre(other.pose)) for other in found):
                found.append(match)
            if misses == 2:
                break
        return found

    def _survey(self) -> None:
        """Make a keyframe of the last frame that showed the part. Later, nothing would tell it from its look-alikes."""
        centre, radius = self._centre(self._pose), self._radius(self._pose)
        found = [match.pose for match in self._alike(self._frame, self._pose)]
        look_alikes = [pose @ self._appearance.centre for pose in found if not self._is_near(pose, centre)]
        landmarks = Landmarks.of(self._grey).without(centre, 1.5 * radius)
        if self._keyframes:
            last = self._keyframes[-1]
            motion = self._camera_motion(last, landmarks)
            for other in last.look_alikes:
                carried = other if motion is None else motion @ other
                if all(np.linalg.norm(carried - seen) > 1.2 * radius for seen in look_alikes):
                    look_alikes.append(carried)
            reach = _PARALLAX * max(self._grey.shape)
            moved = motion is not None and np.linalg.norm(self._centre(motion @ last.pose) - centre) > reach
            if moved or len(look_alikes) > len(last.look_alikes):
                self._keyframes.clear()  # they know neither the new look-alikes nor the new place
        self._keyframes.append(_Keyframe(landmarks, self._pose, look_alikes[:_MAX_LOOK_ALIKES]))

    def _instance(self, match: Match) -> Instance | None:
        enlarged = replace(match, pose=zoom(self._shrink) @ match.pose)
        found = visible_part(self._mask, self.motion @ shift(*self._corner), enlarged, self._shape)
        if found and (seed := self._seed):
            return replace(
                found, confidence=seed.confidence * match.score, object=seed.object, graspable=seed.graspable
            )
        return found


def _cropped(mask: np.ndarray | Instance, shape: tuple[int, ...]) -> tuple[np.ndarray, tuple[int, int]]:
    """A copy of the mask, cropped to the part, and its corner in the frame."""
    left = top = 0
    if isinstance(mask, Instance):
        left, top, width, height = mask.box
        if min(left, top) < 0 or left + width > shape[1] or top + height > shape[0]:
            raise InputError(f"the box {mask.box} is not within the {shape[1]}×{shape[0]} frame")
        if np.shape(mask.mask) != (height, width):
            raise InputError(f"the mask has shape {np.shape(mask.mask)} and its box {(height, width)}")
        mask = mask.mask
    elif np.shape(mask) != shape:
        raise InputError(f"the mask has shape {np.shape(mask)} and the frame {shape}")
    if not np.any(mask):
        raise InputError("the mask is empty, so there is nothing to track")
    part, (x, y) = trimmed(np.asarray(mask, bool))
    return part, (left + x, top + y)

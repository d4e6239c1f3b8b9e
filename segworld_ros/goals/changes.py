"""What has happened between two of the camera's frames, and whether an answer about one holds for the other."""

from __future__ import annotations

import numpy as np

from segworld_core import Result
from segworld_core.imaging.change import Change, Thumbnail
from segworld_core.motion.carrying import carry
from segworld_core.motion.trail import Trail, grown
from segworld_ros.sensors.frames import ColourFrame
from segworld_ros.settings import Settings

Cells = np.ndarray | None


class Changes:
    """A mask `restless` is of the cells that would not keep still when the earlier frame was observed."""

    def __init__(self, trail: Trail, settings: Settings) -> None:
        self.trail = trail
        self._settings = settings

    def is_another_view(self, before: ColourFrame, after: ColourFrame) -> bool:
        threshold = self._settings.change_threshold
        return before is not after and before.thumbnail.change_to(after.thumbnail, threshold) is Change.WHOLE

    def is_same(self, before: ColourFrame, after: ColourFrame, restless: Cells, strict: bool = False) -> bool:
        """Whether they show the same ground with the same things on it. What is still restless does not count.

        With `strict` it must be changing at this moment, so that nothing which was just put down there is missed.
        """
        return before is after or self._is_same(before.thumbnail, after.thumbnail, restless, strict)

    def camera_moved(self, before: ColourFrame, after: ColourFrame) -> bool:
        return self._changed(before.thumbnail, after.thumbnail) is None or self.trail.camera_moved(before.arrived)

    def can_follow(self, before: ColourFrame, after: ColourFrame, restless: Cells) -> bool:
        """Whether they differ by motion, of the camera or in front of it, and the trail holds all of that motion."""
        if before.thumbnail.shape != after.thumbnail.shape:
            return False
        oldest = self.trail.start_after(before.arrived)
        if oldest and not self._is_same(before.thumbnail, oldest, restless, False):
            return False
        if (changed := self._changed(before.thumbnail, after.thumbnail)) is None or self.camera_moved(before, after):
            return True
        changed = changed & ~self.trail.restless(after.thumbnail)
        return self.trail.is_motion(changed, before.arrived) and not self.is_another_view(before, after)

    def carried(self, result: Result, before: ColourFrame, after: ColourFrame) -> Result | None:
        """The targets that were found in `before`, as `after` shows them. None if one has changed or is lost."""
        if before is after:
            return result
        first, last, parts = before.thumbnail, after.thumbnail, result.instances
        if first.shape != last.shape:
            return None
        if first.parts_remain_in(last, parts):
            changed = self._changed(first, last)
            boxes = [*(part.box for part in parts), *(part.object.box for part in parts if part.object)]
            boxes += [thing.box for thing in result.alternatives]
            if changed is not None and not any(changed[first.cells_in(box)].any() for box in boxes):
                return result
        elif first.is_in_line_with(last) and not (self.trail.is_astir or self.camera_moved(before, after)):
            return None  # with nothing to follow, the closer check has the last word
        path = [first.small, *self.trail.between(before.arrived, after.arrived, first), last.small]
        return carry(result, before.rgb, path, after.rgb)

    def _changed(self, before: Thumbnail, after: Thumbnail) -> Cells:
        return before.changed_cells(after, self._settings.change_threshold)

    def _is_same(self, before: Thumbnail, after: Thumbnail, restless: Cells, strict: bool) -> bool:
        if (changed := self._changed(before, after)) is None:
            return False
        if changed.any() and restless is not None and restless.shape == changed.shape:
            changed = changed & ~(grown(restless) & self.trail.restless(after, just_now=strict))
        return not changed.any()

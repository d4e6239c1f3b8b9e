"""What a tracked part looks like: small views of it, to align a frame with and to check the outcome against.

All views share one grid, the patch. A pose is the 3×3 affine matrix from patch to frame pixels.
"""

import math
from dataclasses import dataclass

import cv2
import numpy as np

_PART_SIDE, _MAX_BOX_SIDE, _MARGIN = 28, 64, 5  # patch pixels
_MAX_VIEWS = 12
_MIN_IN_FRAME, _MAX_HIDDEN = 0.5, 0.4  # of the part, and of what is in the frame
_MAX_STRETCH = 2.0  # of one axis against the other
_MAX_GAIN = 1.6  # of exposure, against the nearest view
_MAX_TINT = 0.07  # change of the mean colour's direction, in radians
_COVERED = 45.0  # grey levels by which a covered pixel differs
_COVERED_COST = 0.4  # off the score, times the covered share: what is left out could match anything
_WORTH_REFITTING = (0.35, 0.9)  # scores
_NOISE = 3.0  # grey levels
_PLAIN = 8.0  # a part whose colours vary less is known by its outline alone


@dataclass(frozen=True, eq=False)
class Match:
    pose: np.ndarray
    score: float  # correlation with the nearest view; 0 if the colour is wrong or too little is visible
    covered: np.ndarray  # bool, on the patch: where something else is in front
    hidden: float  # the covered share of the part
    view: np.ndarray  # the patch as it looks now
    whole: bool  # whether all of the part is in the frame


def shift(x: float, y: float, scale: float = 1.0) -> np.ndarray:
    return np.array([[scale, 0, x], [0, scale, y], [0, 0, 1]], np.float64)


def zoom(scale: float) -> np.ndarray:
    """From an image's pixels to those of the same image, `scale` times as large."""
    return shift((scale - 1) / 2, (scale - 1) / 2, scale)


def scale_of(pose: np.ndarray) -> float:
    return math.sqrt(abs(pose[0, 0] * pose[1, 1] - pose[0, 1] * pose[1, 0]))


def sample(image: np.ndarray, pose: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """A smooth float32 image of `size` (width, height), whose pixels lie at `pose` in `image`."""
    fine = min(max(round(scale_of(pose)), 1), 4)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = (size[0] * fine, size[1] * fine)
    warped = cv2.warpAffine(image, (pose @ zoom(1 / fine))[:2], large, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return cv2.GaussianBlur(cv2.resize(warped, size, interpolation=cv2.INTER_AREA).astype(np.float32), (5, 5), 0.8)


class Appearance:
    def __init__(self, rgb: np.ndarray, mask: np.ndarray, corner: tuple[int, int]) -> None:
        """`mask` is cropped to the part, and starts at `corner` (x, y) of the frame."""
        height, width = mask.shape
        step = max(math.sqrt(mask.sum()) / _PART_SIDE, math.sqrt(width * height) / _MAX_BOX_SIDE, 0.75)
        self.size = (math.ceil(width / step) + 2 * _MARGIN, math.ceil(height / step) + 2 * _MARGIN)
        to_mask = zoom(step) @ shift(-_MARGIN, -_MARGIN)
        self.first_pose = shift(*corner) @ to_mask
        share = sample(np.pad(mask, 1).astype(np.float32), shift(1, 1) @ to_mask, self.size)
        self.part = share >= share.max() / 2
        self._inner = share >= 0.9 * share.max()
        self._outlined = cv2.dilate(self.part.astype(np.uint8), np.ones((3, 3), np.uint8), iterations=2) > 0
        self._grid = np.dstack([*np.meshgrid(*map(np.arange, self.size)), np.ones(self.size[::-1])])
        self.centre = self._grid[self.part].mean(axis=0)  # x, y, 1
        self.radius = math.sqrt(self.part.sum() / math.pi)
        self._views = [sample(rgb, self.first_pose, self.size)]
        self._nearest = self._views[0]

    def learn(self, match: Match) -> None:
        """Keep a view. The first is never dropped, since it alone has not drifted."""
        self._views = [self._views[0], *self._views[1:][2 - _MAX_VIEWS :], match.view]

    def fit(self, rgb: np.ndarray, guess: np.ndarray, rigid: bool = False) -> Match:
        """The best match within a few patch pixels of the pose `guess`. A `rigid` one is only shifted."""
        best = self._compare(rgb, guess)
        for _ in range(3):
            last, aligned = best, self._compare(rgb, self._align(rgb, best.pose, rigid))
            best = max(aligned, last, key=lambda match: match.score)
            if not _WORTH_REFITTING[0] < best.score < _WORTH_REFITTING[1] or best.score < last.score + 0.02:
                break
        return best

    def scaled(self, pose: np.ndarray, scale: float) -> np.ndarray:
        """The same pose for a part `scale` times as large."""
        x, y = (1 - scale) * self.centre[:2]
        return np.asarray(pose @ shift(x, y, scale))

    def search(self, rgb: np.ndarray, pose: np.ndarray, reach: float, count: int) -> list[np.ndarray]:
        """Up to `count` shifts of `pose`, by at most `reach` frame pixels, that are worth fitting. Best first."""
        coarse = pose @ zoom(2)
        view = cv2.resize(self._nearest, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        size = np.array(view.shape[1::-1])
        weight = cv2.resize(self._outlined.astype(np.float32), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        height, width = rgb.shape[:2]
        corners = np.linalg.solve(coarse, [[0, width, 0, width], [0, 0, height, height], [1, 1, 1, 1]])[:2]
        steps = reach / scale_of(coarse)
        low = np.floor(np.maximum(corners.min(axis=1) - size / 3, -steps))
        high = np.ceil(np.minimum(corners.max(axis=1) + size / 3, size + steps))
        if (high - low < size).any():
            return []
        origin = coarse @ shift(*low)
        scores = _correlate(sample(rgb, origin, (int(high[0] - low[0]), int(high[1] - low[1]))), view, weight)
        peaks = np.argwhere((scores == cv2.dilate(scores, np.ones((7, 7), np.uint8))) & (scores > 0.4))
        best = peaks[np.argsort(-scores[tuple(peaks.T)])[:count]]
        return [origin @ shift(x, y) @ zoom(0.5) for y, x in best]

    def _in_frame(self, rgb: np.ndarray, pose: np.ndarray) -> np.ndarray:
        x, y = np.moveaxis(self._grid @ pose[:2].T, 2, 0)
        return np.asarray((x > -1) & (y > -1) & (x < rgb.shape[1]) & (y < rgb.shape[0]))

    def _compare(self, rgb: np.ndarray, pose: np.ndarray) -> Match:
        patch, in_frame = sample(rgb, pose, self.size), self._in_frame(rgb, pose)
        inner, outlined = self._inner & in_frame, self._outlined & in_frame
        if inner.sum() < _MIN_IN_FRAME * self._inner.sum() or np.linalg.cond(pose[:2, :2]) > _MAX_STRETCH:
            return Match(pose, 0.0, ~in_frame, 1.0, patch, False)
        seen = patch[outlined]
        view = self._nearest = max(self._views, key=lambda view: _correlation(view[outlined], seen))
        gain = float(np.median((patch[inner].sum(axis=1) + 10) / (view[inner].sum(axis=1) + 10)))
        differs = np.abs(patch - gain * view).max(axis=2) > _COVERED
        # Edges differ in thin lines when the view turns or blurs; a thing in front differs in a blob.
        covered = cv2.morphologyEx(differs.astype(np.uint8), cv2.MORPH_OPEN, np.ones((5, 5), np.uint8)) > 0
        covered &= outlined
        visible = inner & ~covered
        hidden, score = float(1 - visible.sum() / inner.sum()), 0.0
        if (
            hidden < _MAX_HIDDEN
            and 1 / _MAX_GAIN < gain < _MAX_GAIN
            and _tint(view[visible], patch[visible]) < _MAX_TINT
        ):
            score = _correlation(gain * view[outlined & ~covered], patch[outlined & ~covered])
            if view[visible].std(axis=0).max() > _PLAIN:
                score = max(score, _correlation(gain * view[visible], patch[visible]))
            # Any bright blob has the outline of any other, so the inside must agree by itself.
            score = min(score, _likeness(gain * view[visible], patch[visible]))
            score -= _COVERED_COST * hidden
        return Match(pose, score, covered, hidden, patch, bool(in_frame[self._inner].mean() > 0.95))

    def _align(self, rgb: np.ndarray, pose: np.ndarray, rigid: bool) -> np.ndarray:
        """Inverse compositional Lucas-Kanade with robust weights. A prior holds what a bar or a disc leaves open."""
        used = self._outlined & self._in_frame(rgb, pose)
        if used.sum() < _MIN_IN_FRAME * self._outlined.sum():
            return pose
        view = self._nearest[used]
        dy, dx = (gradient[used] for gradient in np.gradient(self._nearest, axis=(0, 1)))
        x, y = ((self._grid[used] - self.centre)[:, :2] / self.radius).astype(np.float32).T[..., None]
        jacobian = np.stack([dx, dy, dx * x, dx * y, dy * x, dy * y], axis=2).reshape(-1, 6)
        trust = np.where(self.part[used], 1, 0.3).astype(np.float32)  # the rim shows a background that may change
        prior = np.diag([0.01] * 2 + [1e3 if rigid else 0.05] * 4) * (np.square(jacobian[:, :2]).sum() / 2 + 1)
        centred, total = shift(*self.centre[:2]), np.zeros(6)
        weight, tolerance = trust, _NOISE**2 + view.var(axis=0).sum() / 2
        for _ in range(6):
            patch = sample(rgb, pose, self.size)[used]
            error = patch * ((weight @ view).sum() / ((weight @ patch).sum() + 1)) - view
            squares = np.square(error) @ np.ones(3, np.float32)
            weight = trust / (1 + squares / (4 * np.median(squares) + tolerance))
            weighted = jacobian.T * np.repeat(weight, 3)
            step = np.linalg.solve(weighted @ jacobian + prior, weighted @ error.ravel() - 0.3 * prior @ total)
            total += step
            warp = shift(*step[:2])
            warp[:2, :2] += step[2:].reshape(2, 2) / self.radius
            pose = pose @ centred @ np.linalg.inv(centred @ warp)
            if np.abs(step).max() < 0.05:
                break
        return pose


def _correlation(first: np.ndarray, second: np.ndarray) -> float:
    """Of N×3 colours. It is near 0 when either is as flat as noise."""
    first, second = _centred(first), _centred(second)
    return float(first @ second / math.sqrt((first @ first + first.size) * (second @ second + first.size)))


def _likeness(first: np.ndarray, second: np.ndarray) -> float:
    """SSIM's contrast and structure, of N×3 colours. It is near 1 when both are flat."""
    first, second = _centred(first), _centred(second)
    floor = first.size * (2 * _NOISE) ** 2
    return float((2 * first @ second + floor) / (first @ first + second @ second + floor))


def _centred(colours: np.ndarray) -> np.ndarray:
    return np.asarray(colours - np.full(len(colours), 1 / len(colours), np.float32) @ colours).ravel()


def _tint(first: np.ndarray, second: np.ndarray) -> float:
    """The angle between the means of two sets of colours. The offset keeps dark ones from counting as any hue."""
    a, b = first.mean(axis=0), second.mean(axis=0)
    a, b = a * (b.sum() + 1) / (a.sum() + 1) + 20, b + 20
    return math.acos(min(float(a @ b / np.linalg.norm(a) / np.linalg.norm(b)), 1.0))


def _correlate(image: np.ndarray, view: np.ndarray, weight: np.ndarray) -> np.ndarray:
    """Weighted correlation at every shift. One mean for all channels makes the hue count, and spares two passes."""
    weight = weight / weight.sum()
    image, view = image - 128, view - (view.mean(axis=2) * weight).sum()
    kernel = view * weight[..., None]
    average = np.full((1, 3), 1 / 3, np.float32)
    mean, square = (cv2.matchTemplate(cv2.transform(x, average), weight, cv2.TM_CCORR) for x in (image, image * image))
    variances = (np.maximum(square - mean * mean, 0) + _NOISE**2) * ((kernel * view).sum() / 3 + _NOISE**2)
    return np.asarray(cv2.matchTemplate(image, kernel, cv2.TM_CCORR) / 3 / np.sqrt(variances), np.float32)

"""How a part moved between two close frames, and how the scene lies between two distant ones."""

from dataclasses import dataclass

import cv2
import numpy as np

_MAX_ROUND_TRIP = 1.5  # pixels by which a point may miss its start, followed forward and back
_FLOW_POINTS = 30
_MIN_INLIERS = 12
_FEATURES, _FEATURE_SIDE = 400, 400  # ORB features, and the longer side of the image they are found in


def spread_over(mask: np.ndarray) -> np.ndarray:
    """N×2 pixels (x, y) of a mask that is not empty, for `flow`."""
    pixels = np.argwhere(mask)[:, ::-1]
    return np.asarray(pixels[np.linspace(0, len(pixels) - 1, _FLOW_POINTS).astype(int)])


def flow(before: np.ndarray, after: np.ndarray, points: np.ndarray) -> np.ndarray | None:
    """The 3×3 similarity that carries N×2 `points` from one grey frame to the next, if enough of them agree."""
    start = points.astype(np.float32).reshape(-1, 1, 2)
    end, found = _lucas_kanade(before, after, start)
    back, returned = _lucas_kanade(after, before, end)
    good = found & returned & (np.linalg.norm(back - start, axis=2)[:, 0] < _MAX_ROUND_TRIP)
    if good.sum() < max(4, len(points) / 4):
        return None
    motion, _ = cv2.estimateAffinePartial2D(start[good], end[good], ransacReprojThreshold=2)
    if motion is None or not 0.6 < np.linalg.det(motion[:, :2]) < 1.6:
        return None
    return np.vstack([motion, [0, 0, 1]])


def _lucas_kanade(before: np.ndarray, after: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 0.03)
    moved, found, _ = cv2.calcOpticalFlowPyrLK(
        before, after, points, points.copy(), winSize=(15, 15), maxLevel=4, criteria=stop
    )
    return moved, found[:, 0] > 0


@dataclass(frozen=True, eq=False)
class Landmarks:
    """A frame's ORB features."""

    points: np.ndarray  # N×2
    descriptors: np.ndarray  # N×32

    @classmethod
    def of(cls, grey: np.ndarray) -> "Landmarks":
        scale = min(_FEATURE_SIDE / max(grey.shape), 1)
        if min(grey.shape) * scale >= 48:
            small = cv2.resize(grey, None, fx=scale, fy=scale)
            orb = cv2.ORB.create(_FEATURES, 1.3, 4, edgeThreshold=16, patchSize=21, fastThreshold=12)
            keypoints, descriptors = orb.detectAndCompute(small, np.full_like(small, 255))
            if keypoints:
                return cls(np.asarray(cv2.KeyPoint.convert(keypoints)) / scale, descriptors)
        return cls(np.zeros((0, 2), np.float32), np.zeros((0, 32), np.uint8))

    def without(self, point: np.ndarray, radius: float) -> "Landmarks":
        far = np.linalg.norm(self.points - point, axis=1) > radius
        return Landmarks(self.points[far], self.descriptors[far])

    @property
    def featureless(self) -> bool:
        return len(self.points) < 4 * _MIN_INLIERS

    def motion_to(self, other: "Landmarks", near: np.ndarray) -> np.ndarray | None:
        """The 3×3 similarity to the other frame around the point `near`, or None if they show different scenes."""
        if min(len(self.points), len(other.points)) < _MIN_INLIERS:
            return None
        pairs = cv2.BFMatcher(cv2.NORM_HAMMING).knnMatch(self.descriptors, other.descriptors, k=2)
        matches = {best.trainIdx: best.queryIdx for best, second in pairs if best.distance < 0.8 * second.distance}
        if len(matches) < _MIN_INLIERS:
            return None
        start, end = self.points[list(matches.values())], other.points[list(matches)]
        # A wide tolerance keeps both the table and the wall, which parallax moves apart; the nearer points decide.
        motion, inliers = cv2.estimateAffinePartial2D(start, end, ransacReprojThreshold=25, maxIters=300)
        if motion is None or inliers.sum() < max(_MIN_INLIERS, len(matches) / 3):
            return None
        if not 0.1 < np.linalg.det(motion[:, :2]) < 10:
            return None
        start, end = start[inliers[:, 0] > 0], end[inliers[:, 0] > 0]
        nearest = np.argsort(np.linalg.norm(start - near, axis=1))[:_MIN_INLIERS]
        motion[:, 2] = np.median(end[nearest] - start[nearest] @ motion[:, :2].T, axis=0)
        return np.vstack([motion, [0, 0, 1]])

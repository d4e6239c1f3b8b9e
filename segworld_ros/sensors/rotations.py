"""Between rotation matrices and geometry_msgs/Quaternion."""

import numpy as np
from geometry_msgs.msg import Quaternion


def matrix_of(rotation: Quaternion) -> np.ndarray:
    x, y, z, w = rotation.x, rotation.y, rotation.z, rotation.w
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    return np.asarray(np.eye(3) + 2 * (w * cross + cross @ cross) / (x * x + y * y + z * z + w * w))


def quaternion_of(matrix: np.ndarray) -> Quaternion:
    """Of the rotation nearest to a 3×3 matrix, by Bar-Itzhack's method, which has no special case at half a turn."""
    axis, trace = (matrix - matrix.T)[[2, 0, 1], [1, 2, 0]], np.trace(matrix)
    form = np.block([[matrix + matrix.T - trace * np.eye(3), axis[:, None]], [axis, trace]])
    best = np.linalg.eigh(form)[1][:, -1]
    x, y, z, w = (best * np.copysign(1, best[3])).tolist()
    return Quaternion(x=x, y=y, z=z, w=w)

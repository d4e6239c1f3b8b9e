"""A cluttered table, a depth camera and a floating gripper."""

import math

import cv2
import mujoco
import numpy as np

from segworld_core.motion.grasps import Grasp, Gripper
from segworld_core.motion.positions import Intrinsics

from .things import KINDS, Thing

CAMERA, WIDTH, HEIGHT = Intrinsics(420, 420, 159.5, 119.5), 320, 240  # the middle of a RealSense D435's depth image
GRIPPER = Gripper()
NEIGHBOURS = 4
FORCE, FRICTION = 40.0, 0.8  # newtons a finger; rubber on plastic
APPROACH, LIFT = 0.1, 0.15
MAX_PUSH = 0.01  # a neighbour that moves further was hit


class World:
    def __init__(self, kind: str, rng: np.random.Generator) -> None:
        things = [KINDS[name](rng) for name in (kind, *rng.choice(list(KINDS), NEIGHBOURS))]
        self.part = things[0].asked
        self.model = mujoco.MjModel.from_xml_string(_scene(things, rng))
        self.data = mujoco.MjData(self.model)
        self._place_hand(np.array([0, 0, 2.0]), np.eye(3), GRIPPER.opening)
        mujoco.mj_step(self.model, self.data, 150)
        self._settled = self.data.qpos.copy()
        names = [self.model.geom(index).name for index in range(self.model.ngeom)]
        self._asked = [index for index, name in enumerate(names) if name.startswith(f"0/{self.part}/")]

        azimuth, elevation, distance = rng.uniform((0, math.radians(35), 0.5), (2 * math.pi, math.radians(75), 0.8))
        back = np.array([math.cos(azimuth), math.sin(azimuth), math.tan(elevation)]) * math.cos(elevation)
        right = np.array([-math.sin(azimuth), math.cos(azimuth), 0])
        self.eye = distance * back + (*rng.uniform(-0.03, 0.03, 2), 0.05)
        self.axes = np.column_stack([right, np.cross(-back, right), -back])  # of the optical frame, in the world

    def look(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """Noisy depth in metres, and the true mask of the part."""
        pixels = np.dstack(np.meshgrid(np.arange(WIDTH), np.arange(HEIGHT))).reshape(-1, 2)
        rays = CAMERA.deproject(pixels, np.ones(len(pixels))) @ self.axes.T
        geoms, depth = np.zeros(len(rays), np.int32), np.zeros(len(rays))
        mujoco.mj_multiRay(
            self.model, self.data, self.eye, rays.ravel(), None, True, -1, geoms, depth, None, len(rays), 10.0
        )
        return _sensed(depth.reshape(HEIGHT, WIDTH), rng), np.isin(geoms, self._asked).reshape(HEIGHT, WIDTH)

    def attempt(self, grasp: Grasp) -> str:
        """Approach, close, lift and hold, from the settled scene. The outcome is "lifted" or what went wrong."""
        mujoco.mj_resetData(self.model, self.data)
        self.data.qpos[:] = self._settled
        position, rotation = self.eye + self.axes @ grasp.position, self.axes @ grasp.rotation
        self._place_hand(position - APPROACH * rotation[:, 0], rotation, grasp.opening)
        mujoco.mj_forward(self.model, self.data)
        before = self.data.xpos[2 : NEIGHBOURS + 3].copy()
        self._move(position, 0.4)
        for closed in np.linspace(0, 1, 40):
            self.data.ctrl[:] = grasp.opening / 2 - closed * (grasp.opening / 2 + 0.02)
            mujoco.mj_step(self.model, self.data, 5)
        pushed = np.linalg.norm(self.data.xpos[2 : NEIGHBOURS + 3] - before, axis=1)[1:].max() > MAX_PUSH
        self._move(position + np.array([0, 0, LIFT]), 0.5)
        mujoco.mj_step(self.model, self.data, 250)

        pairs = [set(contact.geom) for contact in self.data.contact]
        fingers = [self.model.geom(name).id for name in ("left", "right")]
        own = set(np.flatnonzero(self.model.geom_bodyid == 2))
        if self.data.xipos[2, 2] < 0.05 or any(pair & own and self.model.geom("table").id in pair for pair in pairs):
            return "dropped"
        if not all(any(finger in pair and pair & set(self._asked) for pair in pairs) for finger in fingers):
            return "wrong part"
        return "hit a neighbour" if pushed else "lifted"

    def _place_hand(self, position: np.ndarray, rotation: np.ndarray, opening: float) -> None:
        self.data.mocap_pos[0] = position
        mujoco.mju_mat2Quat(self.data.mocap_quat[0], rotation.ravel())
        self.data.qpos[-9:] = [*position, *self.data.mocap_quat[0], opening / 2, opening / 2]
        self.data.ctrl[:] = opening / 2

    def _move(self, goal: np.ndarray, seconds: float) -> None:
        start = self.data.mocap_pos[0].copy()
        for phase in np.linspace(0, math.pi, round(seconds / self.model.opt.timestep / 2)):
            self.data.mocap_pos[0] = start + (goal - start) * (1 - math.cos(phase)) / 2
            mujoco.mj_step(self.model, self.data, 2)


def _sensed(depth: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A stereo camera's faults: blotchy noise that grows with range, flying and missing pixels at edges, and holes."""
    depth = depth.astype(np.float32)
    blotches = cv2.resize(rng.normal(size=(HEIGHT // 6, WIDTH // 6)), (WIDTH, HEIGHT))
    edge = cv2.morphologyEx(depth, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 0.015
    luck = rng.random(depth.shape)
    depth = np.where(edge & (luck < 0.25), cv2.blur(depth, (3, 3)), depth)
    depth = depth + depth**2 * (0.004 * blotches + 0.002 * rng.normal(size=depth.shape))
    return np.where(luck > np.where(edge, 0.75, 0.99), 0, depth.round(3)).astype(np.float32)


def _scene(things: list[Thing], rng: np.random.Generator) -> str:
    """The first thing stands in the middle. Each other is pushed in until its footprint is 1 to 3 cm from another's."""
    places = [np.zeros(2)]
    for thing in things[1:]:
        angle, gap, distance = rng.uniform(0, 2 * math.pi), rng.uniform(0.01, 0.03), 0.0
        way = np.array([math.cos(angle), math.sin(angle)])
        while any(
            math.dist(distance * way, p) < thing.radius + t.radius + gap for p, t in zip(places, things, strict=False)
        ):
            distance += 0.002
        places.append(distance * way)
    bodies = "".join(
        f'<body pos="{x} {y} 0.0005" euler="{rng.uniform(0, 2 * math.pi)} 0 0"><freejoint/>'
        + "".join(f'<geom name="{index}/{part}/{n}" {geom}/>' for n, (part, geom) in enumerate(thing.geoms))
        + "</body>"
        for index, (thing, (x, y)) in enumerate(zip(things, places, strict=True))
    )
    left, right, palm = (
        f'type="box" pos="{" ".join(map(str, centre))}" size="{" ".join(map(str, size / 2))}"'
        for centre, size in GRIPPER.boxes(0)
    )
    fingers = "".join(
        f'<body gravcomp="1"><joint name="{name}" type="slide" axis="0 {sign} 0" range="0 {GRIPPER.opening / 2}" '
        f'damping="60" armature="0.5"/><geom name="{name}" {geom} mass="0.05" priority="1" condim="4" '
        f'friction="{FRICTION} 0.005"/></body>'
        for name, sign, geom in (("left", -1, left), ("right", 1, right))
    )
    motors = "".join(
        f'<position joint="{name}" kp="2000" forcerange="-{FORCE} {FORCE}"/>' for name in ("left", "right")
    )
    return f"""<mujoco>
      <compiler angle="radian" eulerseq="zyx"/>
      <option timestep="0.002" integrator="implicitfast" cone="elliptic" impratio="10"/>
      <default><geom solref="0.005 1" solimp="0.95 0.99 0.001" friction="0.5 0.003 0.0005"/></default>
      <worldbody>
        <geom name="table" type="plane" size="2 2 1" condim="6"/>
        <body name="goal" mocap="true"/>
        {bodies}
        <body name="hand" gravcomp="1"><freejoint/><geom {palm} mass="0.8"/>{fingers}</body>
      </worldbody>
      <equality>
        <weld body1="goal" body2="hand" solref="0.01 1"/><joint joint1="left" joint2="right" solref="0.005 1"/>
      </equality>
      <actuator>{motors}</actuator>
    </mujoco>"""

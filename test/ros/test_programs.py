"""The camera player and ask, as a person runs them."""

import itertools
import json

import cv2
import numpy as np
import pytest
from builtin_interfaces.msg import Time
from harness import program
from scenes import INTRINSICS, MUG, OTHER_MUG, depth_of, position_of, table, write_clip

from segworld_core import InputError
from segworld_core.imaging.images import read_image, write_image
from segworld_ros.programs.clip import Clip
from segworld_ros.programs.playback import play


def test_ask_prints_the_position_and_saves_the_overlay_of_a_played_photo(robot, tmp_path):
    write_image(tmp_path / "colour.png", table(MUG))
    write_image(tmp_path / "depth.png", depth_of(MUG))
    robot.run(
        program("camera"), tmp_path / "colour.png", "--depth", tmp_path / "depth.png", "--intrinsics", *INTRINSICS
    )
    robot.ask_until(lambda result: result.targets and result.targets[0].has_position)

    ask = robot.run(program("ask"), "I am thirsty", "--overlay", tmp_path / "out/overlay.png", log="ask")
    assert robot.exit_status(ask) == 0
    position = ", ".join(f"{value:.3f}" for value in position_of(MUG))
    assert all(text in robot.log("ask") for text in ("objects: table, mug", "part: handle", f"at ({position}) m"))
    overlay = read_image(tmp_path / "out/overlay.png")
    assert (overlay[95, 80] != table(MUG)[95, 80]).any() and (overlay[200] == table(MUG)[200]).all()


def test_ask_saves_its_own_overlay_when_the_last_one_has_the_same_header(own_robot, tmp_path):
    robot = own_robot.start()
    robot.show(table(MUG), stamp=lambda topic, now: Time())
    robot.ask_until(lambda result: result.targets)
    robot.show(table(OTHER_MUG), stamp=lambda topic, now: Time())
    assert robot.exit_status(robot.run(program("ask"), "drink", "--overlay", tmp_path / "overlay.png")) == 0
    assert (read_image(tmp_path / "overlay.png")[95, 80] == table()[95, 80]).all()


def test_ask_tracks_a_mug_through_a_clip_and_saves_the_video(own_robot, tmp_path):
    robot = own_robot.start()
    robot.run(program("camera"), write_clip(tmp_path, [*range(0, 30, 3), *range(30, 0, -3)]))
    robot.ask_until(lambda result: result.targets and result.targets[0].has_position)
    ask = robot.run(program("ask"), "drink", "--track", 3, "--video", tmp_path / "out/track.mp4", log="ask")
    assert robot.exit_status(ask) == 0, robot.log("ask")
    assert "last seen: pixel" in robot.log("ask") and "  grasp: at" in robot.log("ask")
    video, places = cv2.VideoCapture(str(tmp_path / "out/track.mp4")), set()
    while (bgr := video.read()[1]) is not None:
        places.add(np.flatnonzero((bgr[100, :, 1] > 140) & (bgr[100, :, 2] < 140))[0])  # the tint's left edge
    assert max(places) - min(places) > 10


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda clip: clip.pop("hz"), "lacks 'hz'"),
        (lambda clip: clip.update(intrinsics=[1, 2]), "four intrinsics"),
        (lambda clip: clip.update(frames=["a.png"]), "is not a clip"),
        (lambda clip: clip["frames"][0].update(pose=np.eye(3).tolist()), "not a rigid 4×4"),
        (lambda clip: clip["frames"][1].update(pose=np.transpose(clip["frames"][1]["pose"]).tolist()), "row by row"),
    ],
)
def test_a_mistake_in_a_clip_is_named(tmp_path, change, cause):
    path = write_clip(tmp_path, [0, 3])
    clip = json.loads(path.read_text())
    change(clip)
    path.write_text(json.dumps(clip), "utf-8-sig")
    with pytest.raises(InputError, match=cause):
        Clip.find(str(tmp_path))


def test_ask_fails_when_nothing_serves(robot, tmp_path):
    write_image(tmp_path / "empty.png", table())
    assert robot.exit_status(robot.run(program("ask"), "drink", "--image", tmp_path / "empty.png", log="empty")) == 1
    assert "NO_TARGET" in robot.log("empty")


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("ask", ["drink", "--node", "absent", "--wait", 0.2], "no node 'absent'"),
        ("ask", ["drink", "--node", "/left/segworld/"], "must not end with a forward slash"),
        ("ask", ["--audio", "missing.wav"], "missing.wav"),
        ("camera", ["missing.png"], "camera: no image at missing.png"),
        ("camera", ["missing.png", "--ros-args", "--params-file", __file__, "--"], "is not YAML"),
        ("microphone", ["--ros-args", "-p", "record_command:=arecord -D 'hw", "--"], "No closing quotation"),
        ("microphone", ["--ros-args", "-p", "record_command:=' '", "--"], "record_command is empty"),
    ],
)
def test_a_mistake_gets_one_clear_line(own_robot, name, arguments, cause):
    assert own_robot.exit_status(own_robot.run(program(name), *arguments)) == 1
    assert cause in own_robot.log() and "Traceback" not in own_robot.log()


def mugs_in(shots, count):
    """Which mug each shot shows, given that its depth, if any, shows the same."""
    shots = list(itertools.islice(shots, count))
    mugs = [MUG if rgb[95, 80, 0] > 200 else OTHER_MUG for rgb, _ in shots]
    assert all(depth is None or np.array_equal(depth, depth_of(m)) for m, (_, depth) in zip(mugs, shots, strict=True))
    return mugs


@pytest.fixture
def recording(tmp_path):
    """A folder of colour and depth images, whose numbers are not padded, and a video of them at 10 Hz."""
    video = cv2.VideoWriter(str(tmp_path / "clip.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (320, 240))
    for number, mug in ((9, MUG), (10, OTHER_MUG)):
        write_image(tmp_path / f"{number}-colour.png", table(mug))
        write_image(tmp_path / f"{number}-depth.png", depth_of(mug))
        video.write(cv2.cvtColor(table(mug), cv2.COLOR_RGB2BGR))
    video.release()
    (tmp_path / "._9-colour.png").write_text("macOS")
    return tmp_path


def test_a_folder_plays_in_order_with_its_depth_and_loops(recording):
    shots = play(str(recording), str(recording / "*-depth.png"), rate=10, hold=0.2)
    assert mugs_in(shots, 5) == [MUG, MUG, OTHER_MUG, OTHER_MUG, MUG] and next(shots)[1] is not None


@pytest.mark.parametrize("depth", [None, "*-depth.png"])
@pytest.mark.parametrize(
    ("rate", "mugs"), [(10, [MUG, OTHER_MUG, MUG]), (20, [MUG, MUG, OTHER_MUG, OTHER_MUG, MUG]), (5, [MUG, MUG])]
)
def test_a_video_loops_at_its_own_speed(recording, depth, rate, mugs):
    shots = play(str(recording / "clip.avi"), depth and str(recording / depth), rate, hold=1)
    assert mugs_in(shots, len(mugs)) == mugs and (next(shots)[1] is None) == (depth is None)


@pytest.mark.parametrize(
    ("source", "depth", "cause"),
    [
        ("*-colour.png", "9-depth.png", "has 2 images, but the depth has 1"),
        ("clip.avi", "9-depth.png", "has 2 images, but the depth has 1"),
        ("9-colour.png", "10-colour.png", "not a depth image"),
        (__file__, None, "neither a video nor a photo"),
        ("63", None, "cannot open the webcam 63"),
        ("63", "9-depth.png", "not with a webcam"),
    ],
)
def test_what_cannot_be_played_is_named(recording, monkeypatch, source, depth, cause):
    monkeypatch.chdir(recording)
    with pytest.raises(InputError, match=cause):
        next(play(source, depth, rate=10, hold=1))

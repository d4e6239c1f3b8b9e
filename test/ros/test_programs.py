"""The camera player and ask, as a person runs them."""

import itertools

import cv2
import numpy as np
import pytest
from harness import program
from scenes import INTRINSICS, MUG, OTHER_MUG, depth_of, position_of, table

from segworld_core import InputError
from segworld_core.images import read_image, write_image
from segworld_ros.playback import play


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


def test_ask_fails_when_nothing_serves(robot, tmp_path):
    write_image(tmp_path / "empty.png", table())
    assert robot.exit_status(robot.run(program("ask"), "drink", "--image", tmp_path / "empty.png", log="empty")) == 1
    assert "NO_TARGET" in robot.log("empty")


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("ask", ["drink", "--node", "absent", "--wait", 0.2], "no node 'absent'"),
        ("ask", ["--audio", "missing.wav"], "missing.wav"),
        ("camera", ["missing.png"], "no image at missing.png"),
    ],
)
def test_a_mistake_gets_one_clear_line(own_robot, name, arguments, cause):
    assert own_robot.exit_status(own_robot.run(program(name), *arguments)) == 1
    assert cause in own_robot.log() and "Traceback" not in own_robot.log()


def test_a_folder_plays_in_order_with_its_depth_and_loops(tmp_path):
    for number, mug in enumerate((MUG, OTHER_MUG)):
        write_image(tmp_path / f"colour/{number}.png", table(mug))
        write_image(tmp_path / f"{number}-depth.png", depth_of(mug))
    shots = play(str(tmp_path / "colour"), str(tmp_path / "*-depth.png"), repeats=2)
    for mug, (rgb, depth) in zip([MUG, MUG, OTHER_MUG, OTHER_MUG, MUG], shots, strict=False):
        assert np.array_equal(rgb, table(mug)) and np.array_equal(depth, depth_of(mug))
    with pytest.raises(InputError, match="has 2 images"):
        play(str(tmp_path / "colour"), str(tmp_path / "0-depth.png"), repeats=1)


def test_a_video_plays_and_loops(tmp_path):
    video = cv2.VideoWriter(str(tmp_path / "clip.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 10, (320, 240))
    for mug in (MUG, OTHER_MUG):
        video.write(cv2.cvtColor(table(mug), cv2.COLOR_RGB2BGR))
    video.release()
    shots = itertools.islice(play(str(tmp_path / "clip.avi"), None, repeats=1), 3)
    assert [rgb[95, 80, 0] > 200 for rgb, _ in shots] == [True, False, True]

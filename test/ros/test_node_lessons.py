"""~/teach and ~/forget: their policy around the stand-in, and lessons that the real code keeps, on tiny models."""

import json
import os
from pathlib import Path

import cv2
import pytest
import tiny
from geometry_msgs.msg import Point
from harness import MODEL_DEADLINE, Code, program
from scenes import MUG, OTHER_MUG, box_of, message, table
from segworld_ros.msg import SceneContext
from segworld_ros.srv import Forget, Teach

from segworld_core.teaching.lessons import Lessons
from segworld_ros.outputs.display import LATCHED
from segworld_ros.outputs.messages import box_message
from segworld_ros.teaching.folder import default_folder

NAME, BOX = "Anna's mug", box_message(MUG)
CUP, CUP_MASK = tiny.photo("cup", 0)
CUP_BOX = box_message(cv2.boundingRect(CUP_MASK))


def watching(robot):
    """Paused, so that every observation is one that a call asked for."""
    robot.start(paused=True).listen("segworld/scene_context", SceneContext, LATCHED)

    def is_heard():
        """On a busy machine a new publisher may never deliver, so each try starts another."""
        robot.show(None)
        robot.show(table(MUG, OTHER_MUG))
        return robot.ask().targets

    robot.until(is_heard)
    return robot


@pytest.fixture(scope="module")
def robot(new_robot):
    with new_robot() as robot:
        yield watching(robot)


def wait_for_list(robot, *names):
    contexts = robot.heard["segworld/scene_context"]
    robot.until(lambda: contexts and tuple(thing.name for thing in contexts[-1].scene_objects) == names)
    return contexts[-1].scene_objects


def test_a_response_that_nobody_filled_in_is_no_success():
    assert not any(response.success or not response.message for response in (Teach.Response(), Forget.Response()))


@pytest.mark.parametrize("mark", ["box", "pixel", "object_id"])
def test_a_lesson_renames_the_marked_object_which_keeps_its_id(robot, mark):
    before = wait_for_list(robot, "mug", "mug")
    marks = {"box": before[1].box, "pixel": Point(x=210.0, y=130.0), "object_id": before[1].id}
    response = robot.teach(NAME, **{mark: marks[mark]})
    assert (response.success, response.message) == (True, f"learned {NAME!r}")
    assert [thing.id for thing in wait_for_list(robot, "mug", NAME)] == [thing.id for thing in before]
    assert robot.forget(NAME).success
    wait_for_list(robot, "mug", "mug")


def test_an_id_marks_its_object_where_it_is_now_and_never_once_it_is_gone(own_robot):
    robot, moved, lid = watching(own_robot), (80, 85, 41, 31), (80, 85, 41, 10)
    first, second = wait_for_list(robot, "mug", "mug")
    assert robot.set(up="left")
    robot.show(table(moved))
    robot.spin(0.5)
    assert robot.teach(NAME, object_id=first.id, part="lid", part_box=box_message(lid), purpose="my tea").success
    lesson = {"box": [*moved], "pixel": None, "parts": {"lid": [*lid]}, "purpose": "my tea", "turns": 3}
    assert json.loads(robot.log("lesson")) == lesson
    response = robot.teach("the other", object_id=second.id)
    assert not response.success and f"has the id {second.id}" in response.message


@pytest.mark.parametrize(
    ("name", "fields", "cause"),
    [
        (" ", {"box": BOX}, "give the object's name"),
        ("x" * 5000, {"box": BOX}, "too long"),
        (NAME, {}, "exactly one of"),
        (NAME, {"box": BOX, "object_id": 1}, "exactly one of"),
        (NAME, {"box": BOX, "part": "lid"}, "both part and part_box"),
        (NAME, {"box": BOX, "part_box": BOX}, "both part and part_box"),
    ],
    ids=["no name", "long name", "no mark", "two marks", "no part_box", "no part"],
)
def test_a_bad_request_never_reaches_the_model(robot, name, fields, cause):
    robot.forget_events()
    response = robot.teach(name, **fields)
    assert not response.success and cause in response.message and not robot.events()


def test_a_lesson_that_is_not_recognised_says_so(robot):
    response = robot.teach(NAME, box=box_message((5, 5, 20, 20)))
    assert response.success and "does not recognise it" in response.message
    assert robot.forget(NAME).success


def test_no_answer_comes_from_before_a_lesson_even_if_the_new_observation_fails(robot):
    given = message(table(MUG))
    assert robot.ask(image=given).targets[0].object.name == "mug"
    with robot.model_told("fail_teach"):
        response = robot.teach(NAME, box=BOX)
    assert not response.success and "out of memory" in response.message
    with robot.model_told("fail_observe"):
        response = robot.teach(NAME, box=BOX)
    assert response.success and "out of memory" in response.message
    assert robot.ask().targets[0].object.name == robot.ask(image=given).targets[0].object.name == NAME
    assert robot.forget(NAME).success


def test_the_node_answers_during_a_lesson_and_says_how_far_each_came_when_it_stops(own_robot):
    robot = watching(own_robot)
    assert robot.set(max_queue=1)
    with robot.model_told("hold_teach"):
        running = robot.teach(NAME, box=BOX, wait=False)
        robot.until(lambda: "teach" in robot.events())
        others = [robot.teach("pill box", box=BOX, wait=False) for _ in range(2)]
        refused = robot.until(lambda: next((call for call in others if call.done()), None))
        assert "the queue is full" in refused.result().message and robot.state() == "active"
        others.remove(refused)
        deactivating = robot.transition("deactivate", wait=False)
        robot.spin(1)
    assert robot.wait(running).success and f"deactivated; learned {NAME!r}" in running.result().message
    assert not robot.wait(others[0]).success and "no lesson was changed" in others[0].result().message
    assert robot.wait(deactivating).success and robot.events().count("teach") == 1
    assert "deactivated" in robot.forget(NAME).message


def test_an_exit_during_a_lesson_claims_neither_outcome(own_robot):
    robot = watching(own_robot)
    with robot.model_told("hold_teach"):
        running = robot.teach(NAME, box=BOX, wait=False)
        robot.until(lambda: "teach" in robot.events())
        robot.process.terminate()
        assert not robot.wait(running).success and "may or may not have changed" in running.result().message
        assert robot.exit_status(robot.process) == 0


def test_with_the_camera_silent_it_forgets_but_learns_nothing(own_robot):
    robot = watching(own_robot)
    assert robot.teach(NAME, box=BOX).success and robot.set(max_frame_age=0.2, frame_timeout=0.0)
    wait_for_list(robot, NAME, "mug")
    robot.show(None)
    robot.spin(0.5)
    response = robot.teach("pill box", box=box_message(OTHER_MUG))
    assert not response.success and "no image on" in response.message
    assert robot.forget(NAME).success
    assert box_of(wait_for_list(robot, "mug", "mug")[0].box) == MUG


def test_the_default_folder_follows_xdg_and_the_namespace(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    assert default_folder("/") == tmp_path / "data/segworld/lessons"
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    assert default_folder("/arm/left") == tmp_path / ".local/share/segworld/lessons/arm/left"


def test_a_real_lesson_outlives_the_node_until_it_is_forgotten(own_robot, trained_reader):
    robot, folder = own_robot, default_folder(own_robot.namespace)
    assert folder.is_relative_to(os.environ["XDG_DATA_HOME"]) and not folder.is_relative_to(Path.home() / ".local")
    robot.show(CUP)
    robot.start(program("segworld_node"), model=trained_reader, paused=True, frame_timeout=30.0)
    assert "the mark is empty" in robot.teach(NAME, box=box_message((500, 500, 20, 20))).message
    assert "the mark is empty" in robot.teach(NAME, pixel=Point(x=-5.0, y=3.0)).message
    lid = box_message((CUP_BOX.x_offset, CUP_BOX.y_offset, CUP_BOX.width, 12))
    response = robot.teach(NAME, box=CUP_BOX, part="lid", part_box=lid, purpose="my tea")
    assert response.success, response.message
    (lesson,) = Lessons(folder)
    assert (lesson.name, lesson.purposes, list(lesson.examples[0].parts)) == (NAME, ("my tea",), ["lid"])

    robot.process.terminate()
    assert robot.exit_status(robot.process) == 0
    robot.until(lambda: not robot.client.server_is_ready())
    robot.start(program("segworld_node"), model=trained_reader, paused=True, frame_timeout=30.0)
    response = robot.teach("my tea", box=CUP_BOX)
    assert not response.success and f"already asks for {NAME!r}" in response.message
    assert robot.forget(NAME).success and not list(Lessons(folder))
    response = robot.forget(NAME)
    assert not response.success and "no lesson is named" in response.message

    folder.rmdir()
    folder.touch()
    response = robot.teach(NAME, box=CUP_BOX)
    assert not response.success and "cannot write to the folder of lessons" in response.message
    assert "Traceback" not in robot.log()


def test_a_model_that_cannot_be_taught_starts_unless_lessons_were_asked_for(own_robot, trained):
    robot = own_robot
    robot.show(CUP)
    robot.start(program("segworld_node"), model=trained, paused=True, frame_timeout=30.0)
    for response in robot.teach(NAME, box=CUP_BOX), robot.forget(NAME):
        assert not response.success and "cannot be taught" in response.message
    assert robot.ask(timeout=MODEL_DEADLINE).error_code != Code.INTERNAL and "Traceback" not in robot.log()
    assert robot.set(lessons=str(robot.folder / "lessons"))
    assert robot.transition("deactivate") and robot.transition("cleanup") and not robot.transition("configure")
    assert "cannot configure: this model cannot be taught" in robot.log()

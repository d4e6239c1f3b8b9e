"""Lessons and their folder, on the tiny model. Whether they are recognised is tested on the shipped one."""

import json

import numpy as np
import pytest
import tiny
from PIL import Image

from segworld_core import Chain, InputError, SegWorld, SegWorldError
from segworld_core.cli import main
from segworld_core.language.request import Qualifier, Request
from segworld_core.teaching.lessons import Example, Lesson, Lessons, from_png, to_png
from segworld_core.teaching.mentions import read_with_lessons

CUP, DISC = tiny.photo("cup", 0)
BOX = 20, 10, 56, 52


def lesson_of(name, *purposes):
    example = Example(picture=to_png(CUP), mask=to_png(DISC), namer="", look=())
    return Lesson(name=name, purposes=purposes, examples=(example,))


@pytest.fixture
def model(trained_reader, tmp_path):
    return SegWorld.load(trained_reader, lessons=tmp_path / "lessons")


def test_a_lesson_outlives_its_process_and_its_model(model, trained_reader, tmp_path):
    model.teach("../Anna's mug", CUP, mask=DISC, purpose="my tea")
    model.teach("ANNAS MUG", CUP, mask=DISC, parts={"Lid": (40, 25, 12, 12)})
    (file,) = (tmp_path / "lessons").iterdir()
    stored = json.loads(file.read_text())
    for example in stored["examples"]:
        example |= {"namer": "another model", "look": [1.0]}
    file.write_text(json.dumps(stored))

    again = SegWorld.load(trained_reader, lessons=tmp_path / "lessons")
    (lesson,) = again.network.matcher.lessons
    assert (lesson.purposes, [list(example.parts) for example in lesson.examples]) == (("my tea",), [[], ["lid"]])
    assert from_png(lesson.examples[0].mask).sum() == DISC.sum()
    assert np.allclose(again.network.matcher._looks, model.network.matcher._looks, atol=0.02)
    again.forget("Anna's mug")
    assert not file.exists()


def test_a_crash_while_saving_keeps_the_lesson_as_it_was(model, tmp_path, monkeypatch):
    model.teach("mine", CUP, box=BOX)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("os.fsync", lambda _: (_ for _ in ()).throw(KeyboardInterrupt))
        model.teach("mine", CUP, box=BOX)
    for lessons in Lessons(tmp_path / "lessons"), model.network.matcher.lessons:
        assert len(lessons.find("mine").examples) == 1


@pytest.mark.parametrize(
    ("name", "marks", "cause"),
    [
        ("mine", {"box": (20, 10, 0, 30)}, "the mark is empty"),
        ("mine", {"box": (200, 10, 30, 30)}, "the mark is empty"),
        ("mine", {"mask": DISC * 0}, "the mark is empty"),
        ("mine", {"pixel": (-1, 5)}, "the mark is empty"),
        ("mine", {"box": (1, 2, float("nan"), 4)}, "x, y, width, height"),
        ("mine", {"mask": DISC[1:]}, "a mask of the frame's"),
        ("mine", {}, "exactly one"),
        ("mine", {"box": (0, 0, 20, 20), "parts": {"lid": (60, 40, 20, 20)}}, "lies on the object"),
        (" ?! ", {"box": BOX}, "need a word"),
        ("my tea", {"box": BOX}, "already asks for 'first'"),
    ],
)
def test_a_bad_lesson_is_named_and_changes_nothing(model, tmp_path, name, marks, cause):
    model.teach("first", CUP, box=BOX, purpose="my tea")
    with pytest.raises(InputError, match=cause):
        model.teach(name, CUP, **marks)
    assert [lesson.name for lesson in Lessons(tmp_path / "lessons")] == ["first"]


def test_a_newer_or_damaged_lesson_is_an_error_that_names_its_file(model, tmp_path):
    model.teach("mine", CUP, box=BOX)
    (file,) = (tmp_path / "lessons").iterdir()
    whole = file.read_text()
    for old, new, cause in (
        ('"format_version":1', '"format_version":2', "newer"),
        ('"picture":"iVBO', '"picture":"', "damaged"),
    ):
        file.write_text(whole.replace(old, new))
        with pytest.raises(InputError, match=f"{file.name}.*{cause}"):
            Lessons(tmp_path / "lessons")


def test_the_reader_sees_a_plain_noun_and_the_request_gets_the_name_back(model):
    model.teach("part 12", CUP, box=BOX)
    seen = []

    def read(sentence):
        seen.append(sentence)
        return Request(Chain("pen", "grasp"), qualifiers=(Qualifier("beside", "by", ("gadget",)),))

    lessons = model.network.matcher.lessons
    assert read_with_lessons(read, "the pen by Part 12's side", lessons).qualifiers[0].anchors == ("Part 12",)
    read_with_lessons(read, "the pen by part 123", lessons)
    assert seen == ["the pen by gadget's side", "the pen by part 123"]


def test_the_commands_teach_and_forget(trained_reader, tmp_path, capsys):
    Image.fromarray(CUP).save(photo := tmp_path / "cup.png")
    folder = ["--lessons", str(tmp_path / "lessons")]
    assert main(["teach", "mine", str(photo), "--box", *map(str, BOX), "--model", str(trained_reader), *folder]) == 0
    assert main(["forget", "mien", *folder]) == 1 and "did you mean 'mine'" in capsys.readouterr().err
    assert main(["forget", "mine", *folder]) == 0 and not list((tmp_path / "lessons").iterdir())


def test_a_model_with_no_namer_says_that_it_cannot_be_taught(trained):
    with pytest.raises(SegWorldError, match="cannot be taught"):
        SegWorld.load(trained).teach("mine", CUP, box=BOX)


def test_a_renamed_file_is_the_one_that_is_replaced_and_forgotten(tmp_path):
    Lessons(tmp_path).put(lesson_of("mine"))
    next(tmp_path.iterdir()).rename(tmp_path / "renamed.lesson.json")
    Lessons(tmp_path).put(lesson_of("mine", "my tea"))
    assert Lessons(tmp_path).find("my tea").name == "mine"
    Lessons(tmp_path).remove("mine")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("phrases", [("pills",), ("my medicine",), ("bleach", "my medicine")])
def test_files_that_share_a_phrase_are_named_and_neither_wins(tmp_path, phrases):
    for file, lesson in ("a", lesson_of("pills", "my medicine")), ("b", lesson_of(*phrases)):
        (tmp_path / f"{file}.lesson.json").write_text(lesson.model_dump_json())
    with pytest.raises(InputError, match=r"b\.lesson\.json and .*a\.lesson\.json share"):
        Lessons(tmp_path)


def test_a_stand_in_is_never_left_within_a_longer_name():
    lessons = Lessons()
    for name in "Rex", "my mug":
        lessons.put(lesson_of(name))
    read = Request(Chain("gadget bowl", "grasp"), qualifiers=(Qualifier("beside", "by", ("gizmo",)),))
    request = read_with_lessons(lambda _: read, "the Rex bowl by my mug", lessons)
    assert (request.chain.object, request.qualifiers[0].anchors) == ("Rex bowl", ("my mug",))


def test_what_another_program_taught_meanwhile_is_not_overwritten(tmp_path):
    ours, theirs = Lessons(tmp_path), Lessons(tmp_path)
    theirs.put(lesson_of("mine", "my tea"))
    with pytest.raises(InputError, match="another program"):
        ours.put(lesson_of("mine"))
    assert Lessons(tmp_path).find("my tea") and not ours.find("mine")

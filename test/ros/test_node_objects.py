"""The objects in view, goals that name one, and dialogue."""

import numpy as np
import pytest
from harness import Code, program
from rclpy.qos import QoSProfile
from scenes import MUG, OTHER_MUG, box_of, calibration, depth_of, mask_in, mask_of, message, table
from segworld_ros.action import GroundIntent
from segworld_ros.msg import SceneContext
from sensor_msgs.msg import Image
from std_msgs.msg import String

from segworld_ros.outputs.display import LATCHED
from segworld_ros.sensors.images import RawImage

BOTH = table(MUG, OTHER_MUG)


@pytest.fixture(autouse=True)
def ids(robot):
    """Two mugs are in view, and the node observes nothing by itself."""
    assert robot.set(paused=True, threshold=-1.0, up="auto")
    robot.show(BOTH)
    result = robot.ask_until(lambda result: len(result.targets) == 2)
    robot.forget_events()
    return [target.object.id for target in result.targets]


def test_the_objects_are_listed_and_keep_their_ids(robot, ids):
    robot.listen("segworld/scene_context", SceneContext, LATCHED)
    moved = (OTHER_MUG[0] + 20, *OTHER_MUG[1:])
    result = robot.ask_about(table(moved))
    (mug,), (target,) = result.context.scene_objects, result.targets
    assert (mug.id, mug.name, box_of(mug.box), mug.confidence) == (ids[1], "mug", moved, pytest.approx(0.8))
    assert target.object == mug and target.graspable and "mug" in result.context.objects
    assert result.context.objects_header == result.mask.header != result.context.header
    robot.until(lambda: result.context in robot.heard["segworld/scene_context"])


def test_a_planner_names_an_object_or_gives_its_id(robot, ids):
    named = robot.ask("", object="mug", part="rim", action="cut")
    assert (named.chain.part, [target.graspable for target in named.targets]) == ("rim", [False, False])
    assert np.array_equal(mask_in(robot.ask("", object_id=ids[1]).mask), mask_of(OTHER_MUG))
    assert robot.events() == ["ground_chain"] * 2
    assert robot.ask("", object_id=10**6).error_code == Code.NO_TARGET
    wrong = robot.ask("", object="mug", action="juggle")
    assert (wrong.error_code, wrong.chain.action) == (Code.INVALID_GOAL, "juggle") and "juggle" in wrong.error_msg


def test_the_objects_are_drawn(robot):
    robot.listen("segworld/objects", Image, LATCHED)
    seen = robot.ask_about(table(MUG)).context.objects_header
    drawn = robot.until(lambda: [image for image in robot.heard["segworld/objects"] if image.header == seen])[0]
    changed = (RawImage.of(drawn).rgb() != table(MUG)).any(axis=2)
    assert changed[MUG[1] + MUG[3] - 1, MUG[0] : MUG[0] + MUG[2]].all() and not changed[mask_of(OTHER_MUG)].any()


def test_an_id_alone_gets_the_part_that_was_last_found_on_that_object(robot, ids):
    robot.ask("", object_id=ids[0], part="rim", action="cut")
    robot.ask("", object_id=ids[1], part="base")
    again = robot.ask("", object_id=ids[0])
    assert (again.chain.part, again.chain.action, again.targets[0].object.id) == ("rim", "cut", ids[0])


def test_a_reply_on_the_intent_topic_follows_the_open_question(robot):
    robot.listen("segworld/result", GroundIntent.Result)
    publisher, results = robot.node.create_publisher(String, "segworld/intent", 10), robot.heard["segworld/result"]
    robot.until(publisher.get_subscription_count)
    robot.ask_until(lambda result: results)
    for words in ("the mug", "nice weather", "the right one"):
        publisher.publish(String(data=words))
        robot.until(lambda words=words: results[-1].intent == words)
    assert np.array_equal(mask_in(results[-1].mask), mask_of(OTHER_MUG))


def test_a_reply_resolves_the_question_that_it_follows(robot):
    asked = robot.ask("the mug")
    assert asked.ambiguous and asked.question == "The left one or the right one?"
    robot.ask("any mug")  # another client's
    reply = robot.ask("the right one", follows=asked.id)
    assert np.array_equal(mask_in(reply.mask), mask_of(OTHER_MUG)) and not reply.ambiguous

    for fields in ({"follows": 10**6}, {"follows": asked.id, "image": message(BOTH)}):
        assert robot.ask("the right one", **fields).error_code == Code.INVALID_GOAL
    photo = robot.ask("the mug", image=message(BOTH))
    assert len(robot.ask("the right one", follows=photo.id, image=message(BOTH)).targets) == 1


def test_ask_prints_the_question_and_the_alternatives(robot, ids):
    for words, line in (("the mug", "question: The left one or"), ("any mug", f"alternatives: mug #{ids[1]}\n")):
        assert robot.exit_status(robot.run(program("ask"), words, log=words)) == 0
        assert line in robot.log(words)


def test_the_model_gets_the_depth(robot):
    robot.show(BOTH, message(depth_of(OTHER_MUG), "16UC1"), calibration())
    result = robot.ask_until(lambda result: result.targets, "the nearest mug")
    assert np.array_equal(mask_in(result.mask), mask_of(OTHER_MUG))


def test_chatter_gets_no_second_look_and_clears_nothing(robot):
    robot.listen("segworld/mask", Image, QoSProfile(depth=10, durability=LATCHED.durability))
    shown, masks = robot.ask().mask, robot.heard["segworld/mask"]
    robot.until(lambda: shown in masks)
    masks.clear()
    robot.forget_events()
    assert robot.ask_about(table(MUG), "nice weather").error_code == Code.NOT_A_REQUEST
    assert robot.events() == ["encode", "ground"]
    last = robot.ask().mask
    assert robot.until(lambda: last in masks and masks) == [last]


def test_a_model_that_ignores_its_context_takes_no_second_look(robot):
    with robot.model_told("ignore_context"):
        assert robot.ask_about(table()).error_code == Code.NO_TARGET
    assert robot.events() == ["encode", "ground"]


def test_the_threshold_is_the_models_until_it_is_set(robot):
    assert robot.set(threshold=0.95) and robot.ask().error_code == Code.NO_TARGET
    assert robot.set(threshold=-1.0) and robot.ask().error_code == Code.NONE


@pytest.mark.parametrize(("up", "turns"), [("auto", None), ("top", 0), ("right", 1), ("bottom", 2), ("left", 3)])
def test_the_edge_that_is_up_reaches_the_model_even_on_a_still_scene(robot, up, turns):
    assert robot.set(up=up)
    assert robot.ask("which way is up").chain.affordance == f"turns {turns}"

"""A Sa2VA preset in the real node, on a small random checkpoint in the published layout."""

import tiny
from harness import MODEL_DEADLINE, Code, program
from scenes import mask_in


def test_a_sa2va_preset_answers_a_goal(own_robot, sa2va_bases):
    rgb = tiny.photo("cup", 0)[0]
    own_robot.start(
        program("segworld_node"), model="sa2va-7b", base_models=sa2va_bases, quantize="int8", frame_timeout=30.0
    )
    result = own_robot.ask_about(rgb, "I am thirsty", timeout=MODEL_DEADLINE)
    assert result.error_code == Code.NONE, result.error_msg
    mask = mask_in(result.mask)
    assert mask.shape == rgb.shape[:2] and mask.any() and result.targets
    assert result.chain.object and result.context.scene


def test_the_node_names_a_precision_that_it_does_not_know(own_robot):
    own_robot.start(program("segworld_node"), wait=False, quantize="int3")
    assert own_robot.exit_status(own_robot.process, MODEL_DEADLINE) == 1
    assert "unknown quantize 'int3'; use none, int8 or int4" in own_robot.log()

"""A Sa2VA preset in the real node, on a small random checkpoint in the published layout."""

import tiny
from harness import MODEL_DEADLINE, Code, program
from scenes import mask_in


def test_a_sa2va_preset_answers_a_goal(own_robot, sa2va_bases):
    rgb = tiny.photo("cup", 0)[0]
    own_robot.start(program("segworld_node"), model="sa2va-7b", base_models=sa2va_bases, frame_timeout=30.0)
    result = own_robot.ask_about(rgb, "I am thirsty", timeout=MODEL_DEADLINE)
    assert result.error_code == Code.NONE, result.error_msg
    mask = mask_in(result.mask)
    assert mask.shape == rgb.shape[:2] and mask.any() and result.targets
    assert result.chain.object and result.context.scene

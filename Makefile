IMAGE ?= test/data/coffee.jpg
INTENT ?= I want to drink water
export IMAGE INTENT DEPTH INTRINSICS TRACK TARGET_FRAME
# A sourced ROS 2 brings launch_testing, whose plugin crashes pytest 9.
export PYTEST_DISABLE_PLUGIN_AUTOLOAD = 1

.PHONY: demo test test-core test-model test-node test-ros lint setup

demo: setup
	scripts/env scripts/demo

# The node's tests mostly wait, so the others run beside them, and give way.
test: setup
	$(MAKE) --jobs 3 --output-sync --keep-going test-core test-model test-node

SHIPPED_MODEL_TESTS = test/designs/test_compact.py test/serving/test_precision.py

test-core:
	nice scripts/env python -m pytest test $(addprefix --ignore ,test/ros $(SHIPPED_MODEL_TESTS))

test-model:
	nice -n 5 scripts/env python -m pytest $(SHIPPED_MODEL_TESTS)

test-node:
	scripts/env python -m pytest test/ros --ignore test/ros/full_ros

# The real ros2 command and client libraries, which the wheels lack.
test-ros:
	@command -v ros2 >/dev/null || { echo "Source a full ROS 2 first: ros2 is not on PATH." >&2; exit 1; }
	scripts/setup
	scripts/env python -m pytest test/ros/full_ros

lint: setup
	scripts/env python -m ruff check .
	scripts/env python -m ruff format --check .
	scripts/env scripts/check-types

setup:
	scripts/setup

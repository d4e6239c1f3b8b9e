IMAGE ?= test/data/coffee.jpg
INTENT ?= I want to drink water
export IMAGE INTENT DEPTH INTRINSICS

.PHONY: demo test test-ros lint setup

demo: setup
	scripts/env scripts/demo

test: setup
	scripts/env pytest test --ignore test/ros/full_ros

# The real ros2 command and client libraries, which the wheels lack.
test-ros:
	@command -v ros2 >/dev/null || { echo "Source a full ROS 2 first: ros2 is not on PATH." >&2; exit 1; }
	scripts/setup
	scripts/env pytest test/ros/full_ros

lint: setup
	scripts/env ruff check .
	scripts/env ruff format --check .
	scripts/env mypy

setup:
	scripts/setup

"""For pip, with the metadata in pyproject.toml. colcon builds the ROS package from CMakeLists.txt."""

from setuptools import setup

setup()

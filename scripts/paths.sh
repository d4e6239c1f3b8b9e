# Sourced by setup and env: where the environment lives, and how to enter it.
# A sourced ROS 2 always comes first; without one, ROS comes from wheels (ROS_WHEELS=jazzy or kilted).

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
if [ -n "${ROS_DISTRO:-}" ]; then
  wheels=
  home=$root/build/ros-$ROS_DISTRO
else
  wheels=${ROS_WHEELS:-jazzy}
  home=$root/build/wheels-$wheels
fi
venv=$home/venv

enter_venv() {
  export VIRTUAL_ENV=$venv PATH=$venv/bin:$PATH
  if [ -n "$wheels" ]; then
    export AMENT_PREFIX_PATH=$venv CMAKE_PREFIX_PATH=$venv
  fi
}

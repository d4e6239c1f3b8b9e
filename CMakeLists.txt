cmake_minimum_required(VERSION 3.16)
project(segworld_ros)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(geometry_msgs REQUIRED)
find_package(sensor_msgs REQUIRED)
find_package(std_msgs REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  msg/Chain.msg
  msg/Grasp.msg
  msg/SceneContext.msg
  msg/SceneObject.msg
  msg/Target.msg
  srv/Forget.srv
  srv/Teach.srv
  action/GroundIntent.action
  action/TrackTarget.action
  DEPENDENCIES builtin_interfaces geometry_msgs sensor_msgs std_msgs)

# Some rosidl releases export NumPy's include folder, which CMake refuses when the virtual
# environment lies inside this repository.
set(bindings ${PROJECT_NAME}__rosidl_generator_py)
get_target_property(includes ${bindings} INTERFACE_INCLUDE_DIRECTORIES)
if(includes)
  set_target_properties(${bindings} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${includes}>")
endif()

# rosidl owns the Python package segworld_ros and its __init__.py; our modules join it there.
ament_get_python_install_dir(python_dir)
install(DIRECTORY segworld_core segworld_ros DESTINATION ${python_dir} PATTERN "*.pyc" EXCLUDE)
install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME})

# ~/result carries GroundIntent_Result, which `ros2 topic echo` can only load if the package exports it.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/exports/__init__.py "from ._ground_intent import *\nfrom ._track_target import *\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/exports/__init__.py DESTINATION ${python_dir}/${PROJECT_NAME}/action)

# The executables remember the virtual environment of the build, so that a launch from systemd or
# from a plain shell still finds torch.
if(DEFINED ENV{VIRTUAL_ENV})
  set(SEGWORLD_PYTHON "$ENV{VIRTUAL_ENV}/bin/python" CACHE STRING "Python that runs the nodes" FORCE)
else()
  set(SEGWORLD_PYTHON python3 CACHE STRING "Python that runs the nodes")
endif()
foreach(executable segworld_node ask camera microphone)
  configure_file(scripts/executable.in bin/${executable} @ONLY)
  install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/bin/${executable} DESTINATION lib/${PROJECT_NAME})
endforeach()

ament_export_dependencies(rosidl_default_runtime)
ament_package()

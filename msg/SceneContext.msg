# What the model saw in one frame, before any intent was given.

std_msgs/Header header  # of the frame that was described
string scene
string[] objects
string[] relations
string[] events

SceneObject[] scene_objects     # each thing in view, with its id and box
std_msgs/Header objects_header  # of the frame that they were found in, which may be newer than the described one

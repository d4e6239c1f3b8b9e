# What the model saw in one frame, before any intent was given.

std_msgs/Header header  # of the frame that was described
string scene
string[] objects
string[] relations
string[] events

# A parallel-jaw grasp. Open to `opening`, move along the pose's x to the pose, and close.

# REP 120: the origin is between the fingertips' pads, x points at the object, and y lies along the fingers' motion.
geometry_msgs/PoseStamped pose
float32 width    # metres: of the part, between the fingers
float32 opening  # metres: at which the fingers clear both the part and its neighbours
float32 quality  # 0 to 1; it ranks grasps, and is no probability

"""From a mask to the robot's motion."""

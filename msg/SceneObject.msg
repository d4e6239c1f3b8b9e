# A thing in view.

uint32 id    # from 1; it stays the same while the object stays in view and the node stays active
string name  # "mug"
sensor_msgs/RegionOfInterest box
float32 confidence  # 0 to 1, that the name is right

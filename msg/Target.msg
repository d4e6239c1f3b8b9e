# One separate part in the mask. Two mugs are two targets.

sensor_msgs/RegionOfInterest roi
sensor_msgs/Image mask     # mono8, 0 or 255, cropped to roi
geometry_msgs/Point pixel  # on the part, in the whole image: x is the column, y the row
float32 confidence         # 0 to 1
SceneObject object         # that the part is on; its id is 0 from a model with no detector
bool graspable             # whether a gripper may close on this mask: a blade or a button is false

# What follows is in metres, at the image's stamp, in target_frame or else in the camera's optical frame.
bool has_position
string no_position_reason            # empty when has_position is true
geometry_msgs/PointStamped position  # the surface seen at pixel
sensor_msgs/PointCloud2 points       # the part's visible surface: float32 x, y, z

Grasp[] grasps          # best first
string no_grasp_reason  # empty when there are grasps

bool has_pull_direction
geometry_msgs/Vector3Stamped pull_direction  # of a door's or drawer's handle: a unit vector, straight out
bool has_normal
geometry_msgs/Vector3Stamped normal          # of a button or a surface: a unit vector, out of it

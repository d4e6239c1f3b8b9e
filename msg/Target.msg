# One separate part in the mask. Two mugs are two targets.

sensor_msgs/RegionOfInterest roi
sensor_msgs/Image mask     # mono8, 0 or 255, cropped to roi
geometry_msgs/Point pixel  # on the part, in the whole image: x is the column, y the row
float32 confidence         # 0 to 1
SceneObject object         # that the part is on; its id is 0 from a model with no detector
bool graspable             # whether a gripper may close on this mask: a blade or a button is false

bool has_position
string no_position_reason            # empty when has_position is true
geometry_msgs/PointStamped position  # the surface seen at pixel: metres, camera's optical frame
sensor_msgs/PointCloud2 points       # the part's visible surface: float32 x, y, z

# Every parameter of the SegWorld node, at its default. Copy this file and pass it as params_file:=FILE.
/**/segworld:
  ros__parameters:
    autostart: true                    # false leaves configure and activate to a lifecycle manager

    # Read on configure.
    model: compact                     # a preset or a trained folder
    device: auto                       # auto, cpu, cuda or cuda:N
    base_models: ""                    # a folder that holds the base models; empty uses the hub's cache
    quantize: none                     # int8 or int4 saves memory, and needs the quantize extra
    compile: true                      # a later first start, and sooner answers
    lessons: ""                        # the folder of taught objects; empty uses ~/.local/share/segworld/lessons/NAMESPACE
    speech_model: openai/whisper-base  # a Whisper name or folder
    preload_speech: false              # false loads it at the first spoken goal

    # Background observation. Goals work whatever these say.
    paused: false
    observe_on_change: true
    refresh_period: 300.0              # seconds after which even a still scene is observed again
    max_duty_cycle: 0.5                # the share of time that it may take

    # A small patch has changed if its mean colour is off by this much, of 255. This also decides
    # whether a goal may reuse the kept observation, so a high value can miss an object that moved.
    change_threshold: 8.0

    # Goals.
    threshold: -1.0                    # answers of lower confidence are refused; below 0, the model's own
    up: auto                           # the image's edge that is up: top, right, bottom, left or tf; auto judges it
    max_queue: 8                       # goals that may wait behind the running one; more get BUSY
    max_frame_age: 2.0                 # seconds after its arrival that a frame is stale
    frame_timeout: 3.0                 # seconds that a goal waits for a usable frame

    # Positions.
    depth_tolerance: 0.03              # seconds by which the stamps of depth and colour may differ
    rectified: false                   # true for image_proc's image_rect: use camera_info's P, not K and D
    target_frame: ""                   # the tf frame of positions and grasps, such as base_link; empty keeps the camera's
    optical_frame: ""                  # the camera's optical frame, if the images' frame_id is not that
    transform_timeout: 0.5             # seconds after its arrival that a frame waits for tf

    # The parallel-jaw gripper, in metres.
    gripper_opening: 0.085             # between the open fingers
    gripper_finger_depth: 0.045        # from the fingertips to the palm
    gripper_finger_width: 0.02         # across a finger's pad
    gripper_finger_thickness: 0.01     # from a finger's pad to its back
    gripper_palm_width: 0.05           # across the palm, along a pad's width

    # Tracking.
    max_tracks: 4                      # targets at once; more get BUSY
    lost_timeout: 3.0                  # seconds out of sight after which tracking ends

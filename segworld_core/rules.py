"""The numbers that decide an answer. A model stores its own, so a changed default never alters a calibrated one."""

from pydantic import Field, PositiveInt

from .loading.files import Strict


class DecisionRules(Strict):
    # Locating
    max_candidates: PositiveInt = 8  # boxes that are considered for one name
    nms_iou: float = 0.6  # a box that overlaps a better one by more is dropped
    rival_penalty: float = 0.5  # how much it counts against a name that another name fits the same box better
    max_sightings: PositiveInt = 12
    sighting_logit: float = -2.5  # the detector's logit from which a name is a sighting

    # Selecting
    seg_weight: float = 0.6  # of the chain's log-odds for [SEG], beside the locator's for the object
    seg_limit: float = 4.0  # so that a sure but stale context cannot outvote the image
    runner_up_ratio: float = 0.3  # a further instance needs this share of the best one's probability

    # Outlining
    window_margin: float = 0.15  # detectors often leave a handle or a lid just outside their box
    min_window: float = Field(default=0.08, gt=0)  # of the frame's side
    silhouette_slack: float = 2.0  # logits by which an object's silhouette is widened
    min_share_to_confine: float = 0.5  # an outline with less of itself on the silhouette is not cut to it
    min_share_attached: float = 0.2  # and with less than this, it is detached from its object
    min_snap_iou: float = 0.45  # below this, SAM2 has found some other thing, and the outline is not snapped to it
    min_blob_share: float = 0.08  # a blob under this share of its window's largest is noise
    min_part_pixels: PositiveInt = 4
    max_blobs: PositiveInt = 16  # instances of a model that has no detector

    # Deciding
    detached_factor: float = 0.2  # multiplies the confidence of a detached outline
    min_quality: float = 0.05  # the predicted IoU that any outline needs
    known_part_cosine: float = 0.65  # for a part whose name is less like any that it trained on, the head guesses
    min_unknown_quality: float = 0.6  # so such an outline needs this predicted IoU

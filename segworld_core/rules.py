"""The numbers that decide an answer. A model stores its own, so a changed default never alters a calibrated one."""

import math
from collections.abc import Mapping

from pydantic import Field, PositiveInt

from .loading.files import Strict

# Confidence is a logistic model over these cues. `segworld calibrate` fits the weights; a cue that is absent counts 0.
CUE_WEIGHTS = {
    # An object that the namer has read
    "named": 3.6,  # always 1
    "detector": 0.3,  # the detector's logit for the name
    "name": 1.3,  # the log-probability of the name, among all in the catalogue
    "behind_best": -0.5,  # how far the detector's logit is below its best for this name in the frame
    "inside": -1.3,  # 1 if it lies within a small thing of another name
    # An object that the locator has found
    "located": 0.0,  # always 1
    "locator": 1.0,  # its logit
    "seg": 0.6,  # the chain's log-odds for [SEG]
    # An object that was taught. Each likeness is 0 at best, and -10 at worst
    "taught": 12.0,  # always 1
    "same_look": 2.0,
    "same_patches": 2.0,
    "same_colours": 4.0,
    # The paper's design, which has no detector
    "painted": 1.0,  # the log-odds of [SEG]'s probability times the outline's expected IoU
    # Any of them
    "reading": 0.5,  # the log-probability that the words were read right
    "look": 1.0,  # the log-probability of the colour or look that was asked for
    "quality": 0.5,  # the logarithm of a part's expected IoU
    "detached": -1.6,  # 1 if the part does not touch its object's silhouette
}


class DecisionRules(Strict):
    # Listing
    min_turn_margin: float = 6.0  # logits by which a turn must beat the frame as it is, or the stream's last turn
    max_regions: PositiveInt = 20  # boxes that are read in each frame
    min_region_logit: float = -4.0  # the detector's, for a box to be worth reading
    max_host_share: float = 0.2  # of the frame; within anything larger, things stand in their own right
    crop_margin: float = 0.1
    detector_share: float = 1.0  # the weight of the detector's logit beside the namer's, in choosing a name
    min_listed: float = 0.7  # the confidence from which an object is listed
    min_same_cosine: float = 0.85  # between the looks of one object in two frames
    max_sightings: PositiveInt = 12
    sighting_logit: float = -2.5  # without a namer: the detector's logit from which a name is a sighting

    # Locating
    max_candidates: PositiveInt = 8  # boxes that are outlined for one name
    max_extra_regions: int = 2  # boxes that are read only when a request makes them likely
    nms_iou: float = 0.6  # a box that overlaps a better one by more is dropped
    rival_penalty: float = 0.5  # how much it counts against a name that another name fits the same box better
    modifier_slack: float = 1.5  # logits by which "camping mug" may fit a mug worse than "mug" does
    seg_limit: float = 4.0  # so that a sure but stale context cannot outvote the image

    min_taught_cosine: float = 0.7  # between looks, for a region to be compared with a lesson at all
    min_agreement: float = 0.01  # the confidence that a further view needs of showing its lesson's object

    # Selecting
    min_rival: float = 0.3  # the confidence from which an object counts when "left" or "next to" is judged
    min_look: float = 0.5  # the probability from which an object has a colour or look
    look_margin: float = 1.5  # logits by which "striped mug" must fit better than "mug", or worse, to be judged
    place_tie: float = 0.02  # places that differ by less, as a share of the frame, are a tie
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
    max_blobs: PositiveInt = 16  # instances that one outline may be split into

    # Deciding
    min_quality: float = 0.05  # the predicted IoU that any outline needs
    min_grip_quality: float = 0.4  # under this, a grip that was only inferred gives way to the whole object
    known_part_cosine: float = 0.65  # for a part whose name is less like any that it trained on, the head guesses
    min_unknown_quality: float = 0.6  # so such an outline needs this predicted IoU
    cue_weights: dict[str, float] = CUE_WEIGHTS

    def confidence(self, cues: Mapping[str, float]) -> float:
        logit = sum(self.cue_weights.get(name, 0.0) * value for name, value in cues.items())
        return 0.0 if math.isnan(logit) else (1 + math.tanh(logit / 2)) / 2


def log(probability: float) -> float:
    """A probability as a cue, finite even at 0."""
    return math.log(max(probability, 1e-6))

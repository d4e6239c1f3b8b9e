"""The numbers that decide an answer. A model stores its own, so a changed default never alters a calibrated one."""

import math
from collections.abc import Mapping

from pydantic import Field, PositiveInt

from .loading.files import Strict

# Confidence is a logistic model over these cues. `segworld calibrate` fits the weights; a cue that is absent counts 0.
CUE_WEIGHTS = {
    # An object that the namer has read
    "named": 2.6,  # always 1
    "name": 0.9,  # the log-probability of the name, among all in the catalogue
    "behind_best": -0.5,  # how far the detector's logit for the name is below its best in the frame
    "reread": 0.9,  # 1 if it was read again, with its surroundings
    "surroundings": 0.35,  # the log-probability of the name in that wider crop
    # An object that the locator has found
    "located": 0.0,  # always 1
    "locator": 1.0,  # its logit
    "seg": 0.6,  # the chain's log-odds for [SEG]
    # An object that was taught. Each likeness is 0 at best, and -10 for none
    "taught": 8.6,  # always 1
    "same_patches": 2.1,
    "same_colours": 2.3,  # of the pixels' hues
    "same_colour_names": 0.6,  # as the namer judges them, which the light and a cup's inside sway less
    # The paper's design, which has no detector
    "painted": 1.0,  # the log-odds of [SEG]'s probability times the outline's expected IoU
    # Any of them
    "reading": 0.5,  # the log-probability that the words were read right
    "look": 1.0,  # the log-probability of the colour or look that was asked for
    "wish": 0.0,  # 1 if the words name no thing
    "serves": 0.0,  # for a wish, the log-probability that this kind of thing would do
    "part": 0.0,  # 1 if the mask is of a part
    "quality": 0.5,  # the logarithm of a part's expected IoU
}


class DecisionRules(Strict):
    # Listing
    min_turn_margin: float = 2.0  # logits by which a turn must beat the frame as it is, or the stream's last turn
    max_regions: PositiveInt = 20  # boxes that are read in each frame
    min_region_logit: float = -4.0  # the detector's, for a box to be worth reading
    max_host_share: float = 0.2  # of the frame; within anything larger, things stand in their own right
    crop_margin: float = 0.1
    detector_share: float = 1.0  # the weights of the detector's logit and of the namer's, in choosing a name
    namer_share: float = 0.7
    min_listed_share: float = 0.55  # of a box's names that one name or kind needs, for it to be listed
    max_listed_behind: float = 1.5  # logits by which the detector may prefer another box for that name
    vague: tuple[str, ...] = "food", "furniture", "appliance", "tool", "storage"  # too wide to be listed
    min_same_cosine: float = 0.85  # between the looks of one object in two frames
    max_sightings: PositiveInt = 12
    sighting_logit: float = -2.5  # without a namer: the detector's logit from which a name is a sighting

    # Locating
    max_candidates: PositiveInt = 8  # boxes that are outlined for one name
    max_extra_regions: int = 4  # boxes that are read only when a request makes them likely
    max_shortfall: float = 2.0  # a box that another name fits better by more logits is not read for a request
    min_name_share: float = 0.01  # of a box's names that must answer a request, for it to be a candidate
    min_reread: float = 0.35  # the confidence from which a candidate is read again, with its surroundings
    min_settled: float = 0.85  # no candidate is read again if exactly one thing has this confidence
    surroundings: float = 2.0  # the side of that square crop, in the object's longer sides
    nms_iou: float = 0.6  # a box that overlaps a better one by more is dropped
    rival_penalty: float = 0.5  # how much it counts against a name that another name fits the same box better
    modifier_slack: float = 1.5  # logits by which "camping mug" may fit a mug worse than "mug" does
    seg_limit: float = 4.0  # so that a sure but stale context cannot outvote the image

    min_taught_cosine: float = 0.65  # between looks, for a region to be compared with a lesson at all
    min_taught_listed: float = 0.6  # the confidence from which an object is listed under its taught name
    min_agreement: float = 0.01  # the confidence that a further view needs of showing its lesson's object

    # Food and drink. These hold at any threshold
    consumed: tuple[str, ...] = "food", "drink", "drinkware"  # names or kinds of the catalogue
    unfit: tuple[str, ...] = (
        *("cleaning product", "toiletry", "medicine", "condiment", "ingredient", "pet food"),
        *("spray can", "paint can", "glue bottle", "toilet"),
    )
    packaged: tuple[str, ...] = (  # what seems to lie within one of these is printed on it
        *("box", "carton", "can", "bottle", "snack", "cleaning product", "toiletry", "medicine", "ingredient"),
        *("pet food", "book", "magazine", "poster", "picture frame"),
    )
    max_unfit_share: float = 0.2  # of a box's names, for it to be offered as one of `consumed`
    min_consumed_share: float = 0.5  # of a box's names that must serve a wish for one of them

    # Selecting
    min_rival: float = 0.6  # the confidence from which an object counts when "left" or "next to" is judged
    min_look: float = 0.3  # the probability from which an object may have a colour or look
    max_lacked_look: float = 0.15  # and up to which it lacks one
    look_margin: float = 1.5  # logits by which "striped mug" must fit better than "mug", or worse, to be judged
    place_tie: float = 0.02  # places that differ by less, as a share of the frame, are a tie
    runner_up_ratio: float = 0.3  # a further instance needs this share of the best one's probability
    runner_up_name_ratio: float = 0.5  # and this share of the probability of its name

    # Outlining
    window_margin: float = 0.15  # detectors often leave a handle or a lid just outside their box
    min_window: float = Field(default=0.08, gt=0)  # of the frame's side
    max_tiny_side: float = 0.07  # of the frame; a smaller whole object is drawn on a close-up, as every part is
    silhouette_slack: float = 2.0  # logits by which an object's silhouette is widened
    min_snap_iou: float = 0.45  # below this, SAM2 has found some other thing, and the outline is not snapped to it
    min_blob_share: float = 0.08  # a blob under this share of its window's largest is noise
    min_part_pixels: PositiveInt = 4
    max_blobs: PositiveInt = 16  # instances that one outline may be split into

    # Deciding
    min_quality: float = 0.05  # the predicted IoU that any outline needs
    min_free_share: float = 0.1  # of a surface's box that must be free; what is less may be its legs
    min_grip_quality: float = 0.15  # under this, a grip that was only inferred gives way to the whole object
    known_part_cosine: float = 0.65  # for a part whose name is less like any that it trained on, the head guesses
    min_unknown_quality: float = 0.8  # such an outline needs this, as does a part that its object may not have
    cue_weights: dict[str, float] = CUE_WEIGHTS

    def confidence(self, cues: Mapping[str, float]) -> float:
        logit = sum(self.cue_weights.get(name, 0.0) * value for name, value in cues.items())
        return 0.0 if math.isnan(logit) else (1 + math.tanh(logit / 2)) / 2


def log(probability: float) -> float:
    """A probability as a cue, finite even at 0."""
    return math.log(max(probability, 1e-6))

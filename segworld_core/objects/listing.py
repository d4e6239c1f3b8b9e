"""A frame's list of objects, which is made when it is first needed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from .candidate import Candidate
from .identity import Identified, identify
from .survey import Region, Survey

Relabel = Callable[[tuple[Region, ...]], tuple[Region, ...]]


class Listing:
    def __init__(self, survey: Survey, relabel: Relabel | None, earlier: Identified | None) -> None:
        """`relabel` gives taught names, and `earlier` is the stream's last list, whose ids are kept."""
        self.survey, self._relabel, self._earlier = survey, relabel, earlier
        self.made: Identified | None = None

    def make(self, check_cancelled: Callable[[], None] = lambda: None) -> Identified:
        if self.made is None:
            regions = self.survey.listed(check_cancelled)
            regions = self._relabel(regions) if self._relabel else regions
            first = Identified(regions, next_id=len(regions) + 1)
            self.made = identify(regions, self._earlier, self.survey.rules) if self._earlier else first
        return self.made

    def as_listed(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Each with the id and name that the list gives its object. Those of a first frame need no list."""
        if not (candidates and (self._relabel or self._earlier)):
            return list(candidates)
        listed = {self.survey.regions([region.index])[0].object: region.object for region in self.make().regions}
        return [replace(c, object=c.object and listed.get(c.object, c.object)) for c in candidates]

"""A frame's list of objects, which is made when it is first needed."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from .candidate import Candidate
from .survey import Region, Survey

Relabel = Callable[[tuple[Region, ...]], tuple[Region, ...]]


class Listing:
    def __init__(self, survey: Survey, relabel: Relabel | None) -> None:
        """`relabel` gives taught names."""
        self.survey, self._relabel = survey, relabel
        self.made: tuple[Region, ...] | None = None

    def make(self, check_cancelled: Callable[[], None] = lambda: None) -> tuple[Region, ...]:
        if self.made is None:
            regions = self.survey.listed(check_cancelled)
            self.made = self._relabel(regions) if self._relabel else regions
        return self.made

    def as_listed(self, candidates: Sequence[Candidate]) -> list[Candidate]:
        """Each under the name that the list gives its object. Only a taught name needs the list."""
        listed = {region.object.id: region.object for region in self.make()} if candidates and self._relabel else {}
        return [replace(c, object=c.object and listed.get(c.object.id, c.object)) for c in candidates]

"""Navigation scores, as Habitat defines them."""

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict

from homebody.metrics.intervals import Estimate, mean
from homebody.metrics.success import weighted_by_path

RADIUS_M, TIGHT_RADIUS_M = 3.0, 1.0
"""R2R's, which is nearly free in a flat, and one that is not."""


class Walk(BaseModel):
    """How one episode went. Distances are over the floor, around what is in the way."""

    model_config = ConfigDict(frozen=True)

    episode: str
    route: str
    stopped: bool
    """Whether the agent chose to, before its steps ran out."""
    shortest_m: float
    path_m: float
    error_m: float
    steps: int
    invalid: int = 0

    def success(self, radius: float) -> float:
        return float(self.stopped and self.error_m < radius)

    def spl(self, radius: float) -> float:
        return weighted_by_path(bool(self.success(radius)), self.path_m, self.shortest_m)


class NavigationScores(BaseModel):
    model_config = ConfigDict(frozen=True)

    sr: Estimate
    spl: Estimate
    sr_1m: Estimate
    spl_1m: Estimate
    navigation_error: Estimate
    path_length: Estimate
    invalid: int


def navigation_scores(walks: Sequence[Walk]) -> NavigationScores:
    """Intervals resample whole routes, of which R2R describes each three times."""
    routes = [walk.route for walk in walks]
    return NavigationScores(
        sr=mean([walk.success(RADIUS_M) for walk in walks], goals=routes),
        spl=mean([walk.spl(RADIUS_M) for walk in walks], goals=routes),
        sr_1m=mean([walk.success(TIGHT_RADIUS_M) for walk in walks], goals=routes),
        spl_1m=mean([walk.spl(TIGHT_RADIUS_M) for walk in walks], goals=routes),
        navigation_error=mean([walk.error_m for walk in walks], "m", routes),
        path_length=mean([walk.path_m for walk in walks], "m", routes),
        invalid=sum(walk.invalid for walk in walks),
    )

"""Master's memory of matchups. They are its slowest work, so only so many are worked out in one turn."""

from collections.abc import Sequence
from itertools import permutations

from estoc.ai.roles import shoots
from estoc.ai.weights import WEIGHTS
from estoc.resolver.api.fighters import HEALTH
from estoc.world.views.matchups import Matchup
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.master


class Matchups:
    """Keeps each matchup until either unit's gear changes or one of its gauges runs out."""

    def __init__(self) -> None:
        self._known: dict[tuple[str, str], tuple[object, Matchup]] = {}
        self._turn, self._allowance = ("", 0), 0

    def among(self, view: View, me: UnitView, units: Sequence[UnitView]) -> dict[str, dict[str, Matchup]]:
        """By target and then attacker, the matchups between its side and all others. Its own are worked out first."""
        if self._turn != (view.active, view.round):
            self._turn, self._allowance = (view.active, view.round), _WEIGHTS.new_matchups
        conditions = {
            unit.name: (
                view.gear(unit.name),
                view.outlook(unit.name).lasting,
                [not left for left, _ in unit.gauges.values()],
            )
            for unit in units
        }
        pairs = [pair for pair in permutations(units, 2) if (pair[0].side == me.side) != (pair[1].side == me.side)]
        found: dict[str, dict[str, Matchup]] = {unit.name: {} for unit in units}
        for attacker, target in sorted(pairs, key=lambda pair: me.name not in (pair[0].name, pair[1].name)):
            names, now = (attacker.name, target.name), (conditions[attacker.name], conditions[target.name])
            then, matchup = self._known.get(names) or (None, _guess(attacker))
            if then != now and self._allowance:
                self._allowance -= 1
                matchup = view.matchup(*names)
                self._known[names] = now, matchup
            found[target.name][attacker.name] = matchup
        return found


def _guess(attacker: UnitView) -> Matchup:
    usual, furthest = {HEALTH: _WEIGHTS.usual_blow}, attacker.attack_range if shoots(attacker) else 0
    return Matchup(usual, usual, usual if furthest else {}, furthest, (1, 1), _WEIGHTS.usual_blow)

"""A battle as master weighs it: the units nearby, what each is worth, and what its attacks usually do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import NamedTuple

from estoc.ai.master.masks import Masks
from estoc.ai.master.matchups import Matchups
from estoc.ai.roles import allies_of, is_vital, shoots
from estoc.ai.tasks import wanted_foes
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import distance
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.options import Option
from estoc.world.views.matchups import Matchup
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.master
_DOWNING = 0.5
"""What `Option.worth` adds for taking a unit out."""


class AttackGains(NamedTuple):
    """What one unit gains by an attack on another: face to face, as a back-stab, and from afar."""

    near: float
    behind: float
    far: float

    @property
    def stab_adds(self) -> float:
        """What a back-stab gains over its other attacks."""
        return max(0.0, self.behind - max(self.near, self.far))


@dataclass(slots=True, eq=False)
class ModelUnit:
    """A unit, with what master makes of it."""

    unit: UnitView
    bit: int
    """The mask of its cell."""
    health: float = 1.0
    """The share left of the gauge that is nearest to taking it out."""
    priority: float = 1.0
    """What the worth of a blow on it is multiplied by."""
    range: int = 0
    extra_attacks: int = 0
    """Those that it gains by not moving."""
    blows: dict["ModelUnit", AttackGains] = field(default_factory=dict)
    """Against each of its foes."""


class BattleModel:
    """The units, in the order of their turns from the unit that is playing."""

    def __init__(self, view: View, me: UnitView, masks: Masks, matchups: Matchups) -> None:
        self.view, self.masks, self.close = view, masks, view.ruleset.board.back_stab_distance
        units = _nearest(view, me)
        self.by_name = {
            name: ModelUnit(units[name], masks.bits.bit(units[name].cell)) for name in view.order if name in units
        }
        self.pieces, self.me = list(self.by_name.values()), self.by_name[me.name]
        self.allies = [piece for piece in self.pieces if piece.unit.side == me.side and piece is not self.me]
        self.foes = [piece for piece in self.pieces if piece.unit.side != me.side]
        self.ally_cells, self.foe_cells = (sum(piece.bit for piece in side) for side in (self.allies, self.foes))
        known = matchups.among(view, me, list(units.values()))
        against = {
            target: {self.by_name[name]: each for name, each in known[target.unit.name].items()}
            for target in self.pieces
        }
        for side in ([self.me, *self.allies], self.foes):
            _weigh(side, against)
        wanted = wanted_foes(view)
        for target, attackers in against.items():
            self._arm(target, attackers, vital=target.unit.name in wanted or is_vital(view, target.unit))

    @property
    def outshot(self) -> float:
        """How much more the foes' shooters gain in a round than its side's, and so the price of waiting."""
        theirs, ours = (
            fsum(
                max(blows.far for blows in piece.blows.values()) for piece in side if piece.range and shoots(piece.unit)
            )
            for side in (self.foes, [self.me, *self.allies])
        )
        return max(0.0, theirs - ours)

    def _arm(self, target: ModelUnit, attackers: dict[ModelUnit, Matchup], *, vital: bool) -> None:
        """Set a unit's priority, and what each foe's blows on it gain."""
        unit = target.unit
        at_stake = {HEALTH}.union(*(each.near.keys() | each.far.keys() for each in attackers.values()))
        shares = {name: left / full for name, (left, full) in unit.gauges.items() if name in at_stake and left}
        target.health = min(shares.values(), default=1)
        gang = sum(
            distance(ally.unit.cell, unit.cell) <= ally.unit.attack_range for ally in self.allies if ally in attackers
        )
        target.priority *= 1 + _WEIGHTS.focus * (1 - target.health) + _WEIGHTS.gang * gang
        target.priority += _WEIGHTS.vital * vital
        # A blow on a fuller gauge brings its target that much less near to falling.
        scales = {name: target.priority * sqrt(target.health / share) for name, share in shares.items()}
        most = _WEIGHTS.heaviest_blow * (_DOWNING + target.health)
        for piece, matchup in attackers.items():
            piece.range, piece.extra_attacks = max(piece.range, matchup.range), matchup.actions[0] - matchup.actions[1]
            gains = (
                max((min(most, worth) * scales.get(name, 0) for name, worth in worths.items()), default=0)
                for worths in (matchup.near, matchup.behind, matchup.far)
            )
            piece.blows[target] = AttackGains(*gains)

    def priority_of(self, option: Option) -> float:
        """What an option's worth is multiplied by: its target's priority, if that is a foe."""
        target = self.by_name.get(option.unit)
        if target not in self.me.blows:
            return 1
        left, full = target.unit.gauges[option.gauge]
        return target.priority * sqrt(min(1, target.health * full / max(1, left)))

    def gain_of(self, option: Option, attacks: int) -> float:
        """What the playing unit gains by an action, and by those like it that would follow in the same turn."""
        target = self.by_name.get(option.unit)
        if target not in self.me.blows:
            return option.worth() * _WEIGHTS.support * (attacks if option.area else (1 + attacks) / 2)
        left, full = target.unit.gauges[option.gauge]
        repeats = max(self.view.attack_rate(option) * attacks, (1 + attacks) / 2)
        worth, most = option.worth(), _DOWNING + left / full
        return (worth * repeats if option.area else min(worth * repeats, max(worth, most))) * self.priority_of(option)


def _weigh(side: list[ModelUnit], against: dict[ModelUnit, dict[ModelUnit, Matchup]]) -> None:
    """A unit counts for more, beside the rest of its side, for the harm that it does and for how long it lasts."""

    def usual(matchup: Matchup) -> float:
        return max([_WEIGHTS.lightest_blow, *matchup.near.values(), *matchup.far.values()])

    values = []
    for piece in side:
        dealt = fsum(usual(against[foe][piece]) for foe in against[piece])
        value = sqrt(dealt * sqrt(dealt / fsum(map(usual, against[piece].values()))))
        values.append(value * _WEIGHTS.shooter if shoots(piece.unit) else value)
    mean = fsum(values) / len(values)
    for piece, value in zip(side, values, strict=True):
        piece.priority = value / mean


def _nearest(view: View, me: UnitView) -> dict[str, UnitView]:
    """The units nearest to it, with up to half of the places kept for foes."""

    def nearest(units: Sequence[UnitView], count: int) -> list[UnitView]:
        return sorted(units, key=lambda unit: distance(me.cell, unit.cell))[:count]

    most, friends = _WEIGHTS.units_weighed, [me, *allies_of(view, me)]
    foes = nearest(view.foes, max(most // 2, most - len(friends)))
    return {unit.name: unit for unit in (*nearest(friends, most - len(foes)), *foes)}

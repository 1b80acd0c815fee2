"""A battle as master weighs it: the units nearby, what each is worth, and what its attacks usually do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from typing import NamedTuple

from estoc.ai.master.masks import masks_of
from estoc.ai.master.matchups import Matchups
from estoc.ai.master.vitality import HIT, Vitality
from estoc.ai.roles import allies_of, is_vital, shoots
from estoc.ai.tasks import wanted_foes
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import distance
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.options import Option
from estoc.resolver.api.outlook import Outlook
from estoc.resolver.api.topics import TURN
from estoc.world.views.matchups import Matchup
from estoc.world.views.unit_view import UnitView
from estoc.world.views.view import View

_WEIGHTS = WEIGHTS.master


class Attack(NamedTuple):
    """An attack, as the number of hits that it is expected to land on a gauge."""

    gauge: str
    hits: float


class Attacks(NamedTuple):
    """One unit's attacks on another: face to face, as a back-stab, from afar, and for free."""

    near: Attack
    behind: Attack
    far: Attack
    free: Attack


@dataclass(slots=True, eq=False)
class ModelUnit:
    """A unit, with what master makes of it."""

    unit: UnitView
    bit: int
    """The mask of its cell."""
    outlook: Outlook
    untouchable: bool
    vital: bool
    """Whether its fall would decide the battle or do a task."""
    vitality: Vitality = field(init=False)
    range: int = 0
    splashes: bool = False
    """Whether its shots hit an area."""
    standing_attacks: int = 1
    """How many times it attacks in a turn in which it does not move."""
    attacks: dict["ModelUnit", Attacks] = field(default_factory=dict)
    """On each of its foes."""


class BattleModel:
    """The units, in the order of their turns from the unit that is playing."""

    def __init__(self, view: View, me: UnitView, matchups: Matchups) -> None:
        self.view, self.masks, self.close = view, masks_of(view.board), view.ruleset.board.back_stab_distance
        self._on_its_turn = bool(view.decision and view.decision.topic == TURN)
        units, wanted = _nearest(view, me), wanted_foes(view)
        self.by_name = {name: self._describe(units[name], name in wanted) for name in view.order if name in units}
        self.units, self.me = list(self.by_name.values()), self.by_name[me.name]
        self.allies = [each for each in self.units if each.unit.side == me.side and each is not self.me]
        self.foes = [each for each in self.units if each.unit.side != me.side]
        self.ally_cells, self.foe_cells = (sum(each.bit for each in side) for side in (self.allies, self.foes))
        known = matchups.among(view, me, list(units.values()))
        against = {
            target: {self.by_name[name]: each for name, each in known[target.unit.name].items()}
            for target in self.units
        }
        engaged = any(self.masks.disc(foe.unit.cell, self.close) & (self.ally_cells | self.me.bit) for foe in self.foes)
        shooter = _WEIGHTS.shooter if engaged else _WEIGHTS.shooter_before_melee
        for side in ([self.me, *self.allies], self.foes):
            for target, priority in zip(side, _priorities(side, against, shooter), strict=True):
                _arm(target, against[target], priority + _WEIGHTS.vital * target.vital)

    def _describe(self, unit: UnitView, wanted: bool) -> ModelUnit:
        view, bit = self.view, self.masks.bits.bit(unit.cell)
        vital = wanted or is_vital(view, unit)
        return ModelUnit(unit, bit, view.outlook(unit.name), view.is_untouchable(unit.name), vital)

    @property
    def odds(self) -> float:
        """What is left of its side, over what is left of the foes."""
        ours, theirs = (fsum(each.vitality.worth for each in side) for side in ([self.me, *self.allies], self.foes))
        return ours / theirs

    @property
    def charges(self) -> int:
        """The cells that the foes who fight hand to hand could strike next turn."""
        cells = 0
        for unit in (foe.unit for foe in self.foes if not shoots(foe.unit)):
            cells |= self.masks.threat(unit.cell, unit.pace, unit.reach or 1)
        return cells

    @property
    def outshot(self) -> float:
        """How much more the foes' shooters gain in a round than its side's, and so the price of waiting."""
        theirs, ours = (
            fsum(max(HIT * attacks.far.hits for attacks in each.attacks.values()) for each in side if shoots(each.unit))
            for side in (self.foes, [self.me, *self.allies])
        )
        return max(0.0, theirs - ours)

    def attacks_of(self, option: Option, repeats: int = 1) -> dict[ModelUnit, Attack]:
        """What an action does to each foe, with those like it that would follow in the same turn."""
        victims = [foe for foe in self.foes if foe.unit.name == option.unit or foe.unit.cell in option.area]
        if not victims or option.worth() <= 0 or self._is_gamble(option):
            return {}
        rate = self.view.attack_rate(option) if self._on_its_turn else 1
        worth = option.worth() * max(rate * repeats, (1 + repeats) / 2) / len(victims)
        return {foe: Attack(option.gauge, _hits(worth, foe.unit, option.gauge)) for foe in victims}

    def gain_of(self, option: Option, repeats: int = 1) -> float:
        """What the playing unit gains by an action, and by those like it that would follow in the same turn."""
        if attacks := self.attacks_of(option, repeats):
            return fsum(foe.vitality.loss_from(*attack) for foe, attack in attacks.items())
        return option.worth() * (_WEIGHTS.gamble if self._is_gamble(option) else _WEIGHTS.support * (1 + repeats) / 2)

    def _is_gamble(self, option: Option) -> bool:
        """Whether it is a contest that playouts know nothing of, such as a duel."""
        return bool(option.risk) and not self.me.outlook.contests


def _hits(worth: float, target: UnitView, gauge: str) -> float:
    """How many hits would be worth as much by the ruleset's measure, which adds a half for taking a unit out."""
    left, full = target.gauges[gauge]
    share = min(1, left / max(1, full))
    return min(_WEIGHTS.most_hits, worth / ((1 - share) * (share + 0.5) + share * share / 2))


def _arm(target: ModelUnit, attackers: Mapping[ModelUnit, Matchup], priority: float) -> None:
    """Set a unit's vitality, and each foe's attacks on it."""
    shares = {name: left / full for name, (left, full) in target.unit.gauges.items() if left}
    at_stake = {HEALTH}.union(*(each.near.keys() | each.far.keys() for each in attackers.values()))
    shares = {name: share for name, share in shares.items() if name in at_stake}
    shares[HEALTH] += target.outlook.reserve / target.unit.gauges[HEALTH].full
    vitality = target.vitality = Vitality(priority, shares)

    def best(worths: Mapping[str, float]) -> Attack:
        attacks = (Attack(gauge, min(_WEIGHTS.most_hits, worth / HIT)) for gauge, worth in worths.items())
        return max(attacks, key=lambda attack: vitality.loss_from(*attack), default=Attack(HEALTH, 0))

    for attacker, matchup in attackers.items():
        attacker.range, attacker.splashes = max(attacker.range, matchup.range), matchup.splashes
        attacker.standing_attacks = 1 + matchup.actions[0] - matchup.actions[1]
        attacker.attacks[target] = Attacks(
            *map(best, (matchup.near, matchup.behind, matchup.far, {HEALTH: matchup.free}))
        )


def _priorities(
    side: list[ModelUnit], against: dict[ModelUnit, dict[ModelUnit, Matchup]], shooter: float
) -> list[float]:
    """A unit counts for more, beside the rest of its side, for the harm that it does and for how long it lasts."""

    def usual(matchup: Matchup) -> float:
        return max([_WEIGHTS.lightest_blow, *matchup.near.values(), *matchup.far.values()])

    values = []
    for each in side:
        dealt = fsum(usual(against[foe][each]) for foe in against[each])
        value = sqrt(dealt / sqrt(fsum(map(usual, against[each].values()))))
        values.append(value * shooter if shoots(each.unit) else value)
    return [value * len(values) / fsum(values) for value in values]


def _nearest(view: View, me: UnitView) -> dict[str, UnitView]:
    """The units nearest to it, with up to half of the places kept for foes."""

    def nearest(units: Sequence[UnitView], count: int) -> list[UnitView]:
        return sorted(units, key=lambda unit: distance(me.cell, unit.cell))[:count]

    most, friends = _WEIGHTS.units_weighed, [me, *allies_of(view, me)]
    foes = nearest(view.foes, max(most // 2, most - len(friends)))
    return {unit.name: unit for unit in (*nearest(friends, most - len(foes)), *foes)}

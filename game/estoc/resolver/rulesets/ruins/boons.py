"""Drugs and potions for a half action; talents and utility spells for a full one."""

from collections.abc import Iterator
from functools import partial
from math import fsum
from typing import NamedTuple

from estoc.grid.cells import distance
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.options import Option
from estoc.resolver.common.healing import missing
from estoc.resolver.rulesets.ruins import ai_values, glaive, half_actions
from estoc.resolver.rulesets.ruins.data import DUELLING, GLAIVE, Boon, RuinsFighter
from estoc.resolver.rulesets.ruins.exchange import Combat
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.state import Uses
from estoc.resolver.rulesets.ruins.stats import points_left
from estoc.text import Text, phrase, say

_LINES = {
    Kind.DRUG: phrase("{unit} takes a dose: {title}"),
    Kind.TALENT: phrase("{unit} uses a talent: {title}"),
    Kind.UTILITY_SPELL: phrase("{unit} casts a spell: {title}"),
}


class _Use(NamedTuple):
    kind: Kind
    key: str
    boon: Boon
    price: int
    """In half actions."""


def uses_left(fighter: RuinsFighter, key: str, boon: Boon) -> int | None:
    """None if there is no limit."""
    return boon.uses - fighter.get(Uses).spent.get(key, 0) if boon.uses else None


class Boons:
    """What one fighter can do for its own side. `attacks` are its other options, which extra time would buy."""

    def __init__(self, combat: Combat, fighter: RuinsFighter, attacks: list[Option]) -> None:
        self.combat, self.field, self.fighter, self.attacks = combat, combat.field, fighter, attacks

    def options(self, halves_left: int) -> list[Option]:
        options = []
        for use in self._known():
            affordable = use.price <= halves_left and use.boon.glaive <= points_left(self.fighter, GLAIVE)
            if affordable and uses_left(self.fighter, use.key, use.boon) != 0:
                options += self._options(use)
        return options

    def _known(self) -> Iterator[_Use]:
        data, sheet = self.combat.stats.data, self.fighter.sheet
        for kind, table, keys, price in (
            (Kind.DRUG, data.drugs, self.combat.stats.gear.carried(self.fighter), 1),
            (Kind.TALENT, data.talents, dict.fromkeys(sheet.talents), data.numbers.full_action),
            (Kind.UTILITY_SPELL, data.utility_spells, dict.fromkeys(sheet.spells), data.numbers.full_action),
        ):
            yield from (_Use(kind, key, table[key], price) for key in keys if key in table)

    def _options(self, use: _Use) -> list[Option]:
        boon, near = use.boon, [self.fighter]
        if boon.range:
            allies = (ally for ally in self.field.allies(self.fighter) if DUELLING not in ally.statuses)
            near += [ally for ally in allies if self.field.board.in_range(self.fighter.cell, ally.cell, boon.range)]
        near = [each for each in near if self._would_change(boon, each)]
        if boon.range and not boon.everyone:
            return [self._option(use, [each], each.name) for each in near]
        return [self._option(use, near)] if near else []

    def _would_change(self, boon: Boon, target: RuinsFighter) -> bool:
        return bool(
            boon.halves
            or boon.grants
            or (boon.hides and not target.hidden)
            or any(condition in target.statuses for condition in boon.cures)
            or any(missing(target, gauge) for gauge in boon.restores)
        )

    def _option(self, use: _Use, targets: list[RuinsFighter], unit: str = "") -> Option:
        return Option(
            use.key,
            unit,
            act=partial(self._use, use, targets),
            weigh=partial(self._worth, use, targets),
            detail=partial(_price, use),
            cost=partial(self._cost, use),
            area=[each.cell for each in targets] if use.boon.everyone else (),
        )

    def _cost(self, use: _Use) -> Text | None:
        if use.kind == Kind.DRUG:
            return say("Doses left after this: {left}", left=self.fighter.inventory.count(use.key) - 1)
        if (uses := uses_left(self.fighter, use.key, use.boon)) is not None:
            return say("Uses left after this: {left}", left=uses - 1)
        return glaive.cost(self.fighter, use.boon.glaive)

    def _worth(self, use: _Use, targets: list[RuinsFighter]) -> float:
        """By the half action, so that it compares with an attack."""
        boon = use.boon
        worth = fsum(self._points(boon, each) / each.gauges[HEALTH].full for each in targets)
        worth -= ai_values.GLAIVE_IN_A_BOON * boon.glaive / self.fighter.gauges[HEALTH].full
        if boon.halves:
            worth += boon.halves * max((attack.worth() for attack in self.attacks), default=0)
        return worth / use.price

    def _points(self, boon: Boon, target: RuinsFighter) -> float:
        """Its worth in points of health. Healing a small wound counts for nothing, as does a status far from foes."""
        conditions = self.combat.stats.data.conditions
        gaps = [distance(target.cell, foe.cell) for foe in self.field.foes(self.fighter)]
        fighting = any(gap <= ai_values.FIGHTING_DISTANCE for gap in gaps)
        points = [dice.mean for gauge, dice in boon.restores.items() if missing(target, gauge) >= dice.mean]
        points += [conditions[key].worth for key in boon.cures if key in target.statuses]
        if boon.grants and fighting and boon.grants not in target.statuses:
            points.append(conditions[boon.grants].worth)
        if boon.hides and gaps and not fighting and not target.hidden:
            points.append(ai_values.HIDING)
        return fsum(points)

    def _use(self, use: _Use, targets: list[RuinsFighter]) -> None:
        field, fighter, boon = self.field, self.fighter, use.boon
        half_actions.spend(fighter, use.price)
        half_actions.grant(fighter, boon.halves)
        if use.kind == Kind.DRUG:
            fighter.inventory.add(use.key, -1)
        if boon.uses:
            spent = fighter.get(Uses).spent
            spent[use.key] = spent.get(use.key, 0) + 1
        text = say(_LINES[use.kind], title=say(boon.title))
        field.tell(use.kind, text, fighter, motion="spell" if use.kind == Kind.UTILITY_SPELL else "")
        glaive.pay(field, fighter, boon.glaive)
        for target in targets:
            self._apply(boon, target)

    def _apply(self, boon: Boon, target: RuinsFighter) -> None:
        field = self.field
        for gauge, dice in boon.restores.items():
            if missing(target, gauge):
                field.heal(target, field.dice.throw(dice, boon.title), gauge)
        for condition in boon.cures:
            field.set_status(target, condition, 0)
        if boon.grants:
            self.combat.stats.conditions.give(field, target, boon.grants)
        if boon.hides and not target.hidden:
            field.hide(target)


def _price(use: _Use) -> Text:
    time = say("½ action") if use.kind == Kind.DRUG else say("full action")
    if use.boon.glaive:
        time = say("{time} · {glaive} Glaive", time=time, glaive=use.boon.glaive)
    dice = ", ".join(map(str, use.boon.restores.values()))
    return say("{time} · {dice}", time=time, dice=dice) if dice else time

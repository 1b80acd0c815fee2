"""Riposte's answers to the hooks of `Ruleset`."""

from collections.abc import Mapping, Sequence
from typing import Any

from estoc.grid.cells import Cell
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Gear, Line, Look, Table, Term, Terms
from estoc.resolver.api.fighters import HEALTH, Kit
from estoc.resolver.api.options import Option
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import convert, look_up
from estoc.resolver.api.topics import FREE_ATTACK
from estoc.resolver.common.catalogue import Entry
from estoc.resolver.common.potions import ON_THE_GROUND, POTION, pocket
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.riposte import (
    actions,
    ai_values,
    exchange,
    fatigue,
    gear,
    odds_cases,
    rulebook,
    statuses,
    unit_card,
)
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.blow import RiposteBlow
from estoc.resolver.rulesets.riposte.data import (
    MISSILES,
    RiposteCase,
    RiposteData,
    RiposteField,
    RiposteFighter,
    RiposteSheet,
)
from estoc.resolver.rulesets.riposte.modifiers import Combat
from estoc.resolver.rulesets.riposte.names import BACK_STAB, DEFENCES, Kind, Question, Status
from estoc.resolver.rulesets.riposte.rolls import succeeds
from estoc.resolver.rulesets.riposte.state import Effort, RiposteTurn
from estoc.resolver.rulesets.riposte.stats import Stats, injuries, is_helpless
from estoc.text import phrase


class Riposte(Ruleset[RiposteSheet, RiposteData]):
    """The hooks are described on `Ruleset`."""

    sheet_type = RiposteSheet
    components = (Effort, RiposteTurn)
    mechanics = (
        *("strike", "shot", "hold", "flurry", "riposte", "riposte-back", "critical", "fumble"),
        *DEFENCES,
        *("spring", "mishap", "stray-shot", "disarmed", "bleed", "first-aid", "drink", "stand-up"),
    )
    event_kinds = (*mechanics, *Kind, BACK_STAB, FREE_ATTACK)
    question_topics = tuple(Question)

    def __init__(self, tables: Mapping[str, Any], board: BoardRules) -> None:
        self.stats = Stats(convert(tables, RiposteData), board)
        super().__init__(self.stats.data, board)

    def outfit(self, sheet: RiposteSheet) -> Kit:
        return gear.outfit(self.stats, sheet)

    def look(self, fighter: RiposteFighter) -> Look:
        return gear.look(self.stats, fighter)

    def card(self, fighter: RiposteFighter) -> Sequence[Line]:
        return unit_card.card(self.stats, fighter)

    def rulebook(self) -> Sequence[Table]:
        return rulebook.rulebook(self.data)

    def armoury(self) -> Mapping[str, Sequence[Gear]]:
        return rulebook.armoury(self.stats)

    def case_blow(
        self, case: Mapping[str, Any], attacker: RiposteFighter, defender: RiposteFighter
    ) -> tuple[RiposteBlow, str]:
        return odds_cases.case_blow(self.stats, convert(case, RiposteCase), (attacker, defender), self._ally)

    def _ally(self, entry: Entry) -> RiposteFighter:
        return self.stand_in(look_up(self.roster, entry) if isinstance(entry, str) else self.read_sheet(entry))

    def initiative(self, fighter: RiposteFighter) -> tuple[int, ...]:
        return (fighter.sheet.agility,)

    def begin_round(self, field: RiposteField) -> None:
        for fighter in field.fighters():
            effort = fighter.get(Effort)
            effort.stepped_in, effort.feints = False, 0

    def begin_turn(self, field: RiposteField, fighter: RiposteFighter) -> None:
        fatigue.begin_turn(fighter)
        statuses.begin_turn(field, fighter)

    def end_turn(self, field: RiposteField, fighter: RiposteFighter) -> None:
        fatigue.show_cost(field, fighter)
        statuses.end_turn(field, fighter)

    def pace(self, fighter: RiposteFighter) -> int:
        return self.stats.movement(fighter) + self.ride(fighter)

    def movement_left(self, fighter: RiposteFighter) -> int:
        return 0 if is_helpless(fighter) or fighter.get(RiposteTurn).stood_up else super().movement_left(fighter)

    def actions(self, field: RiposteField, fighter: RiposteFighter) -> list[Option]:
        return actions.options(Combat(self.stats, field), fighter)

    def may(self, fighter: RiposteFighter, manoeuvre: str) -> bool:
        if is_helpless(fighter) or (Status.WINDED in fighter.statuses and manoeuvre in ("shove", "detonate")):
            return False
        return super().may(fighter, manoeuvre)

    def reach(self, fighter: RiposteFighter) -> int:
        return 0 if is_helpless(fighter) else self.stats.melee_weapon(fighter).reach

    def attack_range(self, fighter: RiposteFighter) -> int:
        stats = self.stats
        return stats.held(fighter).range if stats.has_missile_ready(fighter) else stats.melee_weapon(fighter).reach

    def shoot_barrel(self, field: RiposteField, fighter: RiposteFighter, cell: Cell) -> None:
        field.set_gauge(fighter, MISSILES, fighter.gauges[MISSILES].left - 1)

    def alert(self, fighter: RiposteFighter) -> bool:
        return Status.STUNNED not in fighter.statuses

    def untouchable(self, fighter: RiposteFighter) -> bool:
        return Status.EVADING in fighter.statuses

    def free_attack(self, field: RiposteField, holder: RiposteFighter, mover: RiposteFighter) -> Option | None:
        if self.untouchable(mover):
            return None
        attack = Attack(FREE_ATTACK, holder, mover, self.stats.melee_weapon(holder))
        return exchange.option(Combat(self.stats, field), attack)

    def cone_ranks(self, fighter: RiposteFighter) -> int:
        numbers = self.data.numbers
        return max(1, numbers.cone + fighter.sheet.intuition // numbers.intuition_per_rank)

    def _manoeuvre(self, dice: Dice, difficulty: str, bonus: Terms) -> bool:
        return succeeds(dice, self.stats.manoeuvre(self.stats.marks[difficulty], bonus))

    def sneak(self, dice: Dice, fighter: RiposteFighter) -> int:
        bonus = [(phrase("agility"), fighter.sheet.agility), injuries(fighter)]
        return int(self._manoeuvre(dice, self.data.numbers.sneak, bonus))

    def spots(self, dice: Dice, watcher: RiposteFighter, sneak: int) -> bool:
        bonus = [(phrase("intuition"), watcher.sheet.intuition), injuries(watcher)]
        return self._manoeuvre(dice, self.data.numbers.spot, bonus)

    def notices(self, watcher: RiposteFighter, sneak: int) -> bool:
        return not sneak

    def shove(self, dice: Dice, shover: RiposteFighter, target: RiposteFighter) -> bool:
        return self._manoeuvre(dice, self.data.numbers.shove, self.stats.skill(shover, self.stats.held(shover)))

    def fall(self, field: RiposteField, fighter: RiposteFighter, storeys: int) -> None:
        field.hurt(fighter, field.dice.throw(self.data.numbers.fall.repeated(storeys), phrase("fall")))

    def fall_loss(self, fighter: RiposteFighter, storeys: int) -> float:
        left, full = fighter.gauges[HEALTH]
        return min(left, self.data.numbers.fall.repeated(storeys).mean) / full

    def explosion(self, field: RiposteField, fighter: RiposteFighter, damage: int) -> None:
        field.hurt(fighter, damage * self.data.numbers.explosion)

    def items(self) -> Sequence[str]:
        weapons = self.stats.weapons.listed
        return (POTION, *(key for key, weapon in weapons.items() if self.stats.family(weapon).kind != "martial"))

    def item(self, item: str) -> Term:
        if item == POTION:
            return ON_THE_GROUND
        weapon = self.stats.weapons[item]
        return Term(weapon.title, weapon.text, weapon.look or "sack")

    def item_worth(self, fighter: RiposteFighter, item: str) -> float | None:
        """A weapon needs an empty hand, or two; a missile weapon needs a quiver."""
        if item == POTION:
            return ai_values.POTION
        weapon = self.stats.weapons[item]
        unfit = (weapon.both_hands and fighter.shield) or (weapon.range and MISSILES not in fighter.gauges)
        return None if fighter.weapon or unfit else ai_values.WEAPON

    def take(self, field: RiposteField, fighter: RiposteFighter, item: str) -> None:
        if item == POTION:
            pocket(fighter)
        else:
            field.equip(fighter, weapon=item)

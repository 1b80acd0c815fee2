"""Riposte's answers to the hooks of `Ruleset`."""

from collections.abc import Mapping, Sequence
from typing import Any

from estoc.grid.cells import Cell
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Slot, Terms
from estoc.resolver.api.options import Option
from estoc.resolver.api.outlook import Outlook
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import convert
from estoc.resolver.api.topics import FREE_ATTACK
from estoc.resolver.common.conditions import LASTING_HARM
from estoc.resolver.common.falls import loss_from_fall, take_fall
from estoc.resolver.common.forwarding import with_stats
from estoc.resolver.common.percentile import note_sneak
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.riposte import (
    actions,
    ai_values,
    exchange,
    fatigue,
    gear,
    odds_cases,
    rulebook,
    slots,
    statuses,
    unit_card,
)
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.data import MISSILES, RiposteData, RiposteField, RiposteFighter, RiposteSheet
from estoc.resolver.rulesets.riposte.items import Items
from estoc.resolver.rulesets.riposte.modifiers import Combat
from estoc.resolver.rulesets.riposte.names import BACK_STAB, DEFENCES, Kind, Question, Status
from estoc.resolver.rulesets.riposte.rolls import succeeds
from estoc.resolver.rulesets.riposte.state import Effort, RiposteTurn
from estoc.resolver.rulesets.riposte.stats import Stats, injuries, is_helpless
from estoc.text import phrase


class Riposte(Items, Ruleset[RiposteSheet, RiposteData]):
    """The hooks are described on `Ruleset`."""

    sheet_type = RiposteSheet
    components = (Effort, RiposteTurn)
    mechanics = (
        *("strike", "shot", "hold", "flurry", "riposte", "riposte-back", "critical", "fumble"),
        *DEFENCES,
        *("spring", "mishap", "stray-shot", "disarmed", "bleed", "first-aid", "drink", "stand-up"),
    )
    event_kinds = (*mechanics, *Kind, BACK_STAB, FREE_ATTACK, LASTING_HARM)
    question_topics = tuple(Question)

    outfit, look = with_stats(gear.outfit), with_stats(gear.look)
    card, case_blow = with_stats(unit_card.card), with_stats(odds_cases.case_blow)
    start_with = with_stats(statuses.start_with)
    armoury, rulebook = with_stats(rulebook.armoury), with_stats(rulebook.rulebook)

    def __init__(self, tables: Mapping[str, Any], board: BoardRules) -> None:
        self.stats = Stats(convert(tables, RiposteData), board)
        super().__init__(self.stats.data, board)
        self.statuses |= self.data.conditions

    @property
    def cell_verbs(self) -> Sequence[str]:
        return ("spring",)

    def initiative(self, fighter: RiposteFighter) -> tuple[int, ...]:
        return (fighter.sheet.agility,)

    def begin_round(self, field: RiposteField) -> None:
        for fighter in field.fighters():
            effort = fighter.get(Effort)
            effort.stepped_in, effort.feints = False, 0

    def begin_turn(self, field: RiposteField, fighter: RiposteFighter) -> None:
        fatigue.begin_turn(fighter)
        statuses.begin_turn(self.stats, field, fighter)

    def end_turn(self, field: RiposteField, fighter: RiposteFighter) -> None:
        fatigue.show_cost(field, fighter)
        statuses.end_turn(self.stats, field, fighter)

    def pace(self, fighter: RiposteFighter) -> int:
        return self.stats.movement(fighter) + self.ride(fighter)

    def movement_left(self, fighter: RiposteFighter) -> int:
        return 0 if is_helpless(fighter) or fighter.get(RiposteTurn).stood_up else super().movement_left(fighter)

    def outlook(self, fighter: RiposteFighter) -> Outlook:
        if is_helpless(fighter) or Status.WINDED in fighter.statuses:
            return Outlook(readiness=0)
        return Outlook(readiness=max(0, 1 - fighter.statuses.get(Status.TIRED, 0) / ai_values.EXHAUSTED))

    def actions(self, field: RiposteField, fighter: RiposteFighter) -> list[Option]:
        return actions.options(Combat(self.stats, field), fighter)

    def attack_rate(self, fighter: RiposteFighter, verb: str) -> float:
        return actions.attack_rate(self.stats, fighter, verb)

    def action_slots(self, field: RiposteField, fighter: RiposteFighter) -> Sequence[Slot]:
        return slots.actions(Combat(self.stats, field), fighter)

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
        passed = self._manoeuvre(dice, self.data.numbers.sneak, bonus)
        note_sneak(dice, passed=passed)
        return int(passed)

    def spots(self, dice: Dice, watcher: RiposteFighter, sneak: int) -> bool:
        bonus = [(phrase("intuition"), watcher.sheet.intuition), injuries(watcher)]
        return self._manoeuvre(dice, self.data.numbers.spot, bonus)

    def notices(self, watcher: RiposteFighter, sneak: int) -> bool:
        return not sneak

    def shove(self, dice: Dice, shover: RiposteFighter, target: RiposteFighter) -> bool:
        return self._manoeuvre(dice, self.data.numbers.shove, self.stats.skill(shover, self.stats.held(shover)))

    def fall(self, field: RiposteField, fighter: RiposteFighter, storeys: int) -> None:
        take_fall(field, fighter, self.data.numbers.fall.repeated(storeys))

    def fall_loss(self, fighter: RiposteFighter, storeys: int) -> float:
        return loss_from_fall(fighter, self.data.numbers.fall.repeated(storeys))

    def explosion(self, field: RiposteField, fighter: RiposteFighter, damage: int) -> None:
        field.hurt(fighter, damage * self.data.numbers.explosion)

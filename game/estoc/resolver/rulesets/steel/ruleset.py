"""Steel as the board meets it."""

from collections.abc import Mapping, Sequence
from typing import Any

from estoc.grid.cells import Cell, distance
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Gear, Line, Look, Table, Term, total
from estoc.resolver.api.field import Field
from estoc.resolver.api.fighters import Kit
from estoc.resolver.api.options import Option
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import convert
from estoc.resolver.common.potions import ON_THE_GROUND, POTION, pocket
from estoc.resolver.common.state import TurnOrder
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.steel import cases, conditions, rulebook, sheets
from estoc.resolver.rulesets.steel.attacks import Attacks, can_shoot, loose, spells_left, use_spell
from estoc.resolver.rulesets.steel.blow import SteelBlow
from estoc.resolver.rulesets.steel.checking import checked
from estoc.resolver.rulesets.steel.data import Condition, SteelData, SteelFighter, SteelSheet
from estoc.resolver.rulesets.steel.degrees import outdoes, roll_degree
from estoc.resolver.rulesets.steel.exchange import Fight
from estoc.resolver.rulesets.steel.figures import Figures
from estoc.resolver.rulesets.steel.preparing import Preparations
from estoc.resolver.rulesets.steel.state import COMPONENTS, Aim, SteelTurn
from estoc.resolver.rulesets.steel.tending import Tending
from estoc.text import phrase, say

SteelField = Field[SteelSheet]
_WORTH_OF_A_POTION = 0.08


class Steel(Ruleset[SteelSheet, SteelData]):
    """The hooks are described on `Ruleset`."""

    sheet_type = SteelSheet
    components = COMPONENTS
    mechanics = (
        *("strike", "second-strike", "shot", "counter", "parry", "dodge", "soak", "spell", "healing-spell", "resist"),
        *("posture", "technique", "defensive-technique", "chain", "resisted", "bleed", "first-aid", "drink"),
        *("aim", "reload", "sprint", "stand-up"),
    )

    def __init__(self, tables: Mapping[str, Any], board: BoardRules) -> None:
        data = checked(convert(tables, SteelData), board)
        self.figures = Figures(data)
        super().__init__(data, board)
        for table in (data.techniques, data.spells):
            self.verbs |= {key: Term(each.title, each.text, each.icon) for key, each in table.items()}
        self.statuses |= {key: self.verbs[key] for key, each in data.techniques.items() if each.kind == "posture"}

    def _fight(self, field: SteelField) -> Fight:
        return Fight(self.figures, self.board, field)

    def outfit(self, sheet: SteelSheet) -> Kit:
        return sheets.outfit(self.figures, sheet)

    def look(self, fighter: SteelFighter) -> Look:
        return sheets.look(self.figures, fighter)

    def card(self, fighter: SteelFighter) -> Sequence[Line]:
        return sheets.card(self.figures, fighter)

    def rulebook(self) -> Sequence[Table]:
        return rulebook.rulebook(self.figures)

    def armoury(self) -> Mapping[str, Sequence[Gear]]:
        return rulebook.armoury(self.figures)

    def case_blow(
        self, case: Mapping[str, Any], attacker: SteelFighter, defender: SteelFighter
    ) -> tuple[SteelBlow, str]:
        return cases.case_blow(self.figures, self.board, case, attacker, defender)

    def enter(self, field: SteelField, fighter: SteelFighter) -> None:
        fighter.get(TurnOrder).roll = field.dice.roll(100, phrase("tie-break"))
        field.tell("order", say("{unit} rolls for turn order"), fighter)

    def initiative(self, fighter: SteelFighter) -> tuple[int, ...]:
        return total(self.figures.agility(fighter)), -fighter.get(TurnOrder).roll

    def begin_round(self, field: SteelField) -> None:
        conditions.begin_round(field)

    def begin_turn(self, field: SteelField, fighter: SteelFighter) -> None:
        conditions.begin_turn(self.figures, field, fighter)

    def end_turn(self, field: SteelField, fighter: SteelFighter) -> None:
        conditions.end_turn(field, fighter)

    def pace(self, fighter: SteelFighter) -> int:
        return 0 if Condition.PRONE in fighter.statuses else self.figures.movement(fighter) + self.ride(fighter)

    def movement_left(self, fighter: SteelFighter) -> int:
        turn = fighter.turn
        if fighter.get(SteelTurn).sprinting:
            return self.pace(fighter) * self.data.numbers.sprint - turn.walked
        return 0 if turn.actions or Condition.STUNNED in fighter.statuses else self.pace(fighter) - turn.walked

    def after_step(self, field: SteelField, fighter: SteelFighter) -> None:
        if fighter.get(Aim).aimed_at or conditions.AIMING in fighter.statuses:
            conditions.lose_aims_out_of_sight(field)

    def actions(self, field: SteelField, fighter: SteelFighter) -> list[Option]:
        if Condition.STUNNED in fighter.statuses or fighter.get(SteelTurn).sprinting:
            return []
        fight = self._fight(field)
        attacks = Attacks(fight, fighter)
        if fighter.turn.actions:
            return attacks.second()
        preparations = Preparations(fight, fighter).options(attacks, self.pace(fighter))
        return [*attacks.first(), *Tending(fight, fighter).options(), *preparations]

    def may(self, fighter: SteelFighter, manoeuvre: str) -> bool:
        return Condition.STUNNED not in fighter.statuses and super().may(fighter, manoeuvre)

    def reach(self, fighter: SteelFighter) -> int:
        statuses = fighter.statuses
        if statuses and (Condition.STUNNED in statuses or Condition.PRONE in statuses):
            return 0
        return self.figures.gear.weapon(fighter).entry.reach

    def attack_range(self, fighter: SteelFighter) -> int:
        return max(self.figures.gear.weapon(fighter).entry.reach, self.barrel_range(fighter))

    def barrel_range(self, fighter: SteelFighter) -> int:
        furthest = self._shooting_range(fighter)
        for _, spell in spells_left(fighter, self.data.spells):
            if spell.kind == "magical":
                furthest = max(furthest, spell.range)
        return furthest

    def _shooting_range(self, fighter: SteelFighter) -> int:
        return self.figures.gear.weapon(fighter).kind.range if can_shoot(fighter) else 0

    def shoot_barrel(self, field: SteelField, fighter: SteelFighter, cell: Cell) -> None:
        """A missile if one carries that far; else a spell, and one without a limit if it can be."""
        gap = distance(fighter.cell, cell)
        if gap <= self._shooting_range(fighter):
            loose(self.figures, field, fighter)
            return
        spells = spells_left(fighter, self.data.spells)
        limits = {key: spell.uses for key, spell in spells if spell.kind == "magical" and gap <= spell.range}
        if all(limits.values()):
            use_spell(fighter, next(iter(limits)))

    def alert(self, fighter: SteelFighter) -> bool:
        return Condition.STUNNED not in fighter.statuses

    def free_attack(self, field: SteelField, holder: SteelFighter, mover: SteelFighter) -> Option:
        fight = self._fight(field)
        return fight.option("free-attack", fight.plain("free-attack", holder, mover))

    def cone_ranks(self, fighter: SteelFighter) -> int:
        return fighter.sheet.perception // self.data.numbers.perception_per_rank

    def sneak(self, dice: Dice, fighter: SteelFighter) -> int:
        return roll_degree(dice, self.data.numbers, total(self.figures.stealth(fighter)), phrase("stealth"))

    def spots(self, dice: Dice, watcher: SteelFighter, sneak: int) -> bool:
        return outdoes(roll_degree(dice, self.data.numbers, watcher.sheet.perception, phrase("perception")), sneak)

    def notices(self, watcher: SteelFighter, sneak: int) -> bool:
        return sneak < 0

    def shove(self, dice: Dice, shover: SteelFighter, target: SteelFighter) -> bool:
        figures, numbers = self.figures, self.data.numbers
        push = roll_degree(dice, numbers, shover.sheet.strength + total(figures.hindrances(shover)), phrase("strength"))
        footing = total(figures.constitution(target) + figures.hindrances(target))
        return outdoes(push, roll_degree(dice, numbers, footing, phrase("constitution")))

    def fall(self, field: SteelField, fighter: SteelFighter, storeys: int) -> None:
        self._fight(field).endure(fighter, self.data.numbers.fall.repeated(storeys))

    def explosion(self, field: SteelField, fighter: SteelFighter, damage: int) -> None:
        self._fight(field).endure(fighter, Throw(bonus=damage))

    def items(self) -> Sequence[str]:
        return (POTION,)

    def item(self, item: str) -> Term:
        return ON_THE_GROUND

    def item_worth(self, fighter: SteelFighter, item: str) -> float:
        return _WORTH_OF_A_POTION

    def take(self, field: SteelField, fighter: SteelFighter, item: str) -> None:
        pocket(fighter)

"""Wits as the board meets it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Gear, Line, Look, Table, Term, total
from estoc.resolver.api.fighters import Kit
from estoc.resolver.api.odds import Stake, attack_loss
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import convert
from estoc.resolver.common.potions import ON_THE_GROUND, POTION, pocket
from estoc.resolver.common.state import TurnOrder
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.wits import cases, measuring, rulebook, sheets
from estoc.resolver.rulesets.wits.attacks import SECOND, TWIN, Attacks
from estoc.resolver.rulesets.wits.blow import WitsBlow
from estoc.resolver.rulesets.wits.data import PRONE, WORDS, WitsData, WitsField, WitsFighter, WitsSheet
from estoc.resolver.rulesets.wits.exchange import Fight
from estoc.resolver.rulesets.wits.figures import Figures
from estoc.resolver.rulesets.wits.healing import Healing
from estoc.resolver.rulesets.wits.measuring import Attack
from estoc.resolver.rulesets.wits.state import COMPONENTS
from estoc.text import phrase, say

_ORDER, _STAND_UP = "order", "stand-up"
# Getting up leaves the action, so it should come before any attack.
_WORTH_OF_STANDING = 2.0
_WORTH_OF_A_POTION = 0.06
_WORTH_OF_A_POINT_OF_DICE = 0.06


class Wits(Ruleset[WitsSheet, WitsData]):
    """The hooks are described on `Ruleset`."""

    sheet_type = WitsSheet
    components = COMPONENTS
    mechanics = (
        *("strike", "shot", "spell", TWIN, SECOND, "intimidate", "manipulate", "social", "break"),
        *("endure", "dodge", "no-defence", "counter", "armour-broken"),
        *("called-shot", "trip", "disarm", "injury", _STAND_UP, "healing", "drink"),
    )

    def __init__(self, tables: Mapping[str, Any], board: BoardRules) -> None:
        self.figures = Figures(convert(tables, WitsData))
        super().__init__(self.figures.data, board)

    def outfit(self, sheet: WitsSheet) -> Kit:
        return sheets.outfit(self.figures, sheet)

    def look(self, fighter: WitsFighter) -> Look:
        return sheets.look(self.figures, fighter)

    def card(self, fighter: WitsFighter) -> Sequence[Line]:
        return sheets.card(self.figures, fighter)

    def rulebook(self) -> Sequence[Table]:
        return rulebook.rulebook(self.figures)

    def armoury(self) -> Mapping[str, Sequence[Gear]]:
        return rulebook.armoury(self.figures)

    def case_blow(self, case: Mapping[str, Any], attacker: WitsFighter, defender: WitsFighter) -> tuple[WitsBlow, str]:
        return cases.case_blow(self.figures, self.board, case, attacker, defender)

    def enter(self, field: WitsField, fighter: WitsFighter) -> None:
        levels = fighter.get(TurnOrder).roll = self.figures.check(fighter, "agility").roll(field.dice).margin
        field.tell(_ORDER, say("{unit} rolls for turn order: level {levels}", levels=levels), fighter)

    def initiative(self, fighter: WitsFighter) -> tuple[int, ...]:
        return fighter.get(TurnOrder).roll, fighter.sheet.agility

    def pace(self, fighter: WitsFighter) -> int:
        return 0 if PRONE in fighter.statuses else self.figures.movement(fighter) + self.ride(fighter)

    def actions(self, field: WitsField, fighter: WitsFighter) -> list[Option]:
        attacks = Attacks(Fight(self.figures, self.board, field), fighter)
        if fighter.turn.actions:
            options = attacks.second()
        else:
            options = attacks.first(self.pace(fighter)) + Healing(self.figures, field, fighter).options()
        if PRONE in fighter.statuses and not fighter.turn.walked:
            options.append(Option(_STAND_UP, act=partial(self._stand_up, field, fighter), weigh=_WORTH_OF_STANDING))
        return options

    def _stand_up(self, field: WitsField, fighter: WitsFighter) -> None:
        field.tell(_STAND_UP, say("{unit} stands up"), fighter)
        field.set_status(fighter, PRONE, 0)
        self.walk(fighter, self.pace(fighter))

    def reach(self, fighter: WitsFighter) -> int:
        return 0 if PRONE in fighter.statuses else self.figures.gear.melee_weapon(fighter).reach

    def attack_range(self, fighter: WitsFighter) -> int:
        gear = self.figures.gear
        voice = self.data.numbers.voice if any(weapon.attack in WORDS for weapon in gear.held(fighter)) else 0
        return max(gear.melee_weapon(fighter).reach, self.barrel_range(fighter), voice)

    def barrel_range(self, fighter: WitsFighter) -> int:
        held = self.figures.gear.held(fighter)
        return max((weapon.range for weapon in held if weapon.attack in ("ranged", "spell")), default=0)

    def free_attack(self, field: WitsField, holder: WitsFighter, mover: WitsFighter) -> Option:
        attack = Attack("free-attack", holder, mover, "melee", self.figures.gear.melee_weapon(holder))
        return Fight(self.figures, self.board, field).option("free-attack", attack)

    def cone_ranks(self, fighter: WitsFighter) -> int:
        return max(0, total(self.figures.attribute(fighter, "perception")) // self.data.numbers.perception_per_rank)

    def sneak(self, dice: Dice, fighter: WitsFighter) -> int:
        return self.figures.check(fighter, "guile").roll(dice).margin

    def spots(self, dice: Dice, watcher: WitsFighter, sneak: int) -> bool:
        return self.figures.check(watcher, "perception").roll(dice).beats(sneak)

    def notices(self, watcher: WitsFighter, sneak: int) -> bool:
        return sneak < 0

    def shove(self, dice: Dice, shover: WitsFighter, target: WitsFighter) -> bool:
        push = self.figures.check(shover, "strength").roll(dice)
        return push.beats(self.figures.check(target, "constitution").roll(dice).margin)

    def fall(self, field: WitsField, fighter: WitsFighter, storeys: int) -> None:
        Fight(self.figures, self.board, field).fall(fighter, storeys)

    def fall_loss(self, fighter: WitsFighter, storeys: int) -> float:
        return attack_loss(measuring.fall(self.figures, fighter, storeys), Stake.of(fighter))

    def explosion(self, field: WitsField, fighter: WitsFighter, damage: int) -> Exchange[None]:
        return Fight(self.figures, self.board, field).explosion(fighter, damage)

    def items(self) -> Sequence[str]:
        return (POTION, *(key for key in self.data.weapons if key != self.data.unarmed))

    def item(self, item: str) -> Term:
        if item == POTION:
            return ON_THE_GROUND
        weapon = self.figures.gear.weapons[item]
        return Term(weapon.title or phrase("Weapon"), weapon.text, weapon.look or "sack")

    def item_worth(self, fighter: WitsFighter, item: str) -> float | None:
        if item == POTION:
            return _WORTH_OF_A_POTION
        weapon = self.figures.gear.weapons[item]
        if weapon.hands > self.figures.hands_free(fighter):
            return None
        skill = self.figures.check(fighter, self.data.attacks[weapon.attack].tests).target
        worth = _WORTH_OF_A_POINT_OF_DICE * weapon.damage.mean * skill / 50
        return worth / 4 if self.figures.gear.held(fighter) else worth

    def take(self, field: WitsField, fighter: WitsFighter, item: str) -> None:
        if item == POTION:
            pocket(fighter)
        else:
            field.equip(fighter, **{"off_hand" if fighter.weapon else "weapon": item})

"""A fighter's numbers after skills, armour and conditions. Each is a sum that can be shown."""

from functools import lru_cache

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Terms, term, total
from estoc.resolver.common.conditions import Conditions
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.steel.data import Condition, SteelData, SteelFighter, SteelSheet, Technique
from estoc.resolver.rulesets.steel.gear import Equipment, Weapon
from estoc.resolver.rulesets.steel.gear_data import DamageType
from estoc.resolver.rulesets.steel.state import Defences
from estoc.text import phrase


@lru_cache(maxsize=1024)
def raised(dice: Throw, bonus: int) -> Throw:
    """Dice with a further bonus. Cached, so that equal blows hold one object and compare quickly."""
    return dice.plus(bonus)


class Stats:
    """The rules data, and the sums that it gives for a fighter."""

    def __init__(self, data: SteelData, board: BoardRules) -> None:
        self.data, self.board, self.numbers, self.gear = data, board, data.numbers, Equipment(data)
        self.conditions = Conditions(data.conditions, {*board.statuses, *data.statuses, *data.techniques})
        self._movements: dict[tuple[int, int, str, str], int] = {}

    def raw_constitution(self, sheet: SteelSheet) -> Terms:
        """Its constitution with armour skill added, and without its equipment."""
        skill = sheet.armour_skill * self.numbers.constitution_per_armour_skill
        return [(phrase("constitution"), sheet.constitution), *term(phrase("armour skill"), skill)]

    def hit_points(self, sheet: SteelSheet) -> int:
        return max(1, total(self.raw_constitution(sheet)) // self.numbers.constitution_per_hit_point)

    def constitution(self, fighter: SteelFighter) -> Terms:
        armour = self.gear.armour(fighter)
        return self.raw_constitution(fighter.sheet) + term(phrase("armour"), armour.kind.constitution if armour else 0)

    def soak_die(self, constitution: int) -> Throw:
        for row in reversed(self.numbers.soak_dice):
            if row.constitution <= constitution:
                break
        return row.dice

    def _untrained(self, fighter: SteelFighter) -> Terms:
        armour = self.gear.armour(fighter)
        tiers = max(0, armour.kind.tier - fighter.sheet.armour_skill) if armour else 0
        return term(phrase("armour beyond skill"), tiers * self.numbers.untrained_armour)

    def agility(self, fighter: SteelFighter) -> Terms:
        armour = self.gear.armour(fighter)
        weight = term(phrase("armour"), armour.kind.agility if armour else 0)
        return [(phrase("agility"), fighter.sheet.agility), *weight, *self._untrained(fighter)]

    def stealth(self, fighter: SteelFighter) -> Terms:
        return [(phrase("stealth"), fighter.sheet.stealth), *self._untrained(fighter), *self.hindrances(fighter)]

    def hindrances(self, fighter: SteelFighter) -> Terms:
        """What comes off every physical test."""
        statuses = fighter.statuses
        if not statuses:
            return []
        grade = statuses.get(Condition.FRACTURE, 0)
        fracture = term(phrase("fracture"), self.numbers.injuries[grade - 1].fracture if grade else 0)
        return fracture + term(phrase("prone"), self.numbers.prone if Condition.PRONE in statuses else 0)

    def movement(self, fighter: SteelFighter) -> int:
        """Its cells a turn, on foot. Cached, since every step asks for it."""
        key = fighter.sheet.agility, fighter.sheet.armour_skill, fighter.armour, fighter.shield
        if not (cells := self._movements.get(key)):
            shield = self.gear.shield(fighter)
            cells = total(self.agility(fighter)) // self.numbers.agility_per_cell
            cells = self._movements[key] = max(1, cells + (shield.kind.movement if shield else 0))
        return max(0, cells + self.conditions.total(fighter, "movement")) if fighter.statuses else cells

    def either_hand(self, sheet: SteelSheet) -> tuple[str, int]:
        """The higher of strength and dexterity."""
        if sheet.strength > sheet.dexterity:
            return phrase("strength"), sheet.strength
        return phrase("dexterity"), sheet.dexterity

    def handling(self, fighter: SteelFighter, weapon: Weapon, *, missile: bool = False, parry: bool = False) -> Terms:
        """The target for attacking or parrying with a weapon."""
        sheet, kind = fighter.sheet, weapon.kind
        if missile:
            base = phrase("dexterity"), sheet.dexterity
        elif weapon.damage_type is DamageType.BLUNT and not (parry and kind.range):
            base = phrase("strength"), sheet.strength
        else:
            base = self.either_hand(sheet)
        spared = kind.huge == "spared" and self.data.ancestries[sheet.ancestry].huge
        return [base, *term(phrase("unwieldy"), 0 if spared else kind.handling), *self.hindrances(fighter)]

    def dodge(self, fighter: SteelFighter) -> Terms:
        armour, posture = self.gear.armour(fighter), self.posture(fighter)
        return [
            *self.agility(fighter),
            *term(phrase("dodging in armour"), armour.dodge if armour else 0),
            *term(phrase("dodges in a row"), fighter.get(Defences).dodges * self.numbers.dodge_in_a_row),
            *term(phrase("posture"), posture.dodge if posture else 0),
            *self.conditions.terms(fighter, "defence"),
            *self.hindrances(fighter),
        ]

    def with_level(self, dice: Throw, sheet: SteelSheet) -> Throw:
        """The attack or defence dice of a weapon or shield in this fighter's hands."""
        if self.data.options.level_bonus == "best":
            return raised(dice, max(0, sheet.level - dice.bonus))
        return raised(dice, sheet.level)

    def attack_dice(self, fighter: SteelFighter, weapon: Weapon, *, missile: bool = False) -> Throw:
        dice, booted = weapon.attack if missile else weapon.melee_attack, weapon.kind.booted_attack
        if booted and not weapon.entry.attack:
            armour = self.gear.armour(fighter)
            if fighter.sheet.boots or (armour and armour.kind.boots):
                dice = dice.plus(booted.bonus - weapon.kind.attack.bonus, sides=booted.sides - weapon.kind.attack.sides)
        return self.with_level(dice, fighter.sheet)

    def posture(self, fighter: SteelFighter) -> Technique | None:
        """The posture that it holds. A posture is a status under the technique's own key."""
        for key in fighter.statuses:
            if key in self.data.techniques:
                return self.data.techniques[key]
        return None

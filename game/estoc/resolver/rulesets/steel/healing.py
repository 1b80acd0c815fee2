"""Potions, first aid and healing spells."""

from functools import partial

from estoc.resolver.api.cards import Sum, Terms, term, total
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Option
from estoc.resolver.common.healing import missing, potion_options
from estoc.resolver.dice.distribution import chance_of, distribution_of
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.steel import ai_values
from estoc.resolver.rulesets.steel.attacks import spell_cost, spells_left, use_spell
from estoc.resolver.rulesets.steel.data import Condition, Numbers, Spell, SteelFighter
from estoc.resolver.rulesets.steel.exchange import Combat
from estoc.resolver.rulesets.steel.modifiers import least_degree
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.rolls import CRITICAL, passes, roll_degree
from estoc.text import phrase, say

_AID = {"first-aid": Condition.BLEEDING, "set-bone": Condition.FRACTURE}


def _healing(dice: Dice, numbers: Numbers, spell: Spell, mind: int, least: int) -> int:
    degree = roll_degree(dice, numbers, mind + spell.mind, phrase("mind"))
    if degree < least:
        return 0
    return (
        spell.dice.highest + numbers.critical_damage
        if degree == CRITICAL
        else dice.throw(spell.dice, phrase("healing"))
    )


class Healing:
    """One fighter's ways to heal itself or an ally."""

    def __init__(self, combat: Combat, fighter: SteelFighter) -> None:
        self.combat, self.field, self.fighter = combat, combat.field, fighter
        self.stats, self.numbers = combat.stats, combat.stats.numbers

    def options(self) -> list[Option]:
        fighter = self.fighter
        options = potion_options(self.field, fighter, self.numbers.potion, ai_values.healing)
        for patient in (fighter, *self.field.allies(fighter)):
            if patient.statuses and self.combat.in_reach(fighter, patient, 1):
                options += [self._aid_option(verb, patient) for verb in _AID if _AID[verb] in patient.statuses]
            if fighter.sheet.spells and missing(patient):
                options += self._spells_for(patient)
        return options

    def _aid_test(self, injury: Condition, patient: SteelFighter) -> Terms:
        grade = self.numbers.injuries[patient.statuses[injury] - 1]
        difficulty = term(phrase("the wound"), grade.staunch if injury is Condition.BLEEDING else grade.set_bone)
        return [
            (phrase("dexterity"), self.fighter.sheet.dexterity),
            *difficulty,
            *self.stats.hindrances(self.fighter),
        ]

    def _aid_option(self, verb: str, patient: SteelFighter) -> Option:
        terms = self._aid_test(_AID[verb], patient)
        test = (self.numbers, total(terms), phrase("first aid"))
        return Option(
            verb,
            patient.name,
            act=partial(self._aid, _AID[verb], patient),
            reckon=lambda: Odds(chance_of(passes, *test)),
            weigh=lambda: float(chance_of(passes, *test)) * ai_values.AID_PER_GRADE * patient.statuses[_AID[verb]],
            sums=lambda: [Sum(say("Test"), terms)],
        )

    def _aid(self, injury: Condition, patient: SteelFighter) -> None:
        field, fighter = self.field, self.fighter
        fighter.turn.actions += 1
        if passes(field.dice, self.numbers, total(self._aid_test(injury, patient)), phrase("first aid")):
            field.tell(Kind.FIRST_AID, say("{unit} gives first aid to {other}"), fighter, patient, motion="heal")
            field.set_status(patient, injury, 0)
        else:
            field.tell(Kind.FIRST_AID, say("{unit}'s first aid does {other} no good"), fighter, patient)

    def _spells_for(self, patient: SteelFighter) -> list[Option]:
        return [
            self._spell_option(key, spell, patient)
            for key, spell in spells_left(self.fighter, self.stats.data.spells)
            if spell.kind == "healing" and self.field.board.in_range(self.fighter.cell, patient.cell, spell.range)
        ]

    def _spell_option(self, key: str, spell: Spell, patient: SteelFighter) -> Option:
        casting = (self.numbers, spell, self.fighter.sheet.mind, least_degree(self.fighter))
        return Option(
            key,
            patient.name,
            act=partial(self._cast, key, spell, patient),
            reckon=lambda: Odds(distribution_of(_healing, *casting).mean(bool)),
            weigh=lambda: ai_values.healing(patient, float(distribution_of(_healing, *casting).mean(int))),
            detail=lambda: say("heals {dice}", dice=str(spell.dice)),
            cost=partial(spell_cost, self.fighter, key, spell),
        )

    def _cast(self, key: str, spell: Spell, patient: SteelFighter) -> None:
        field, fighter = self.field, self.fighter
        fighter.turn.actions += 1
        use_spell(fighter, key)
        points = _healing(field.dice, self.numbers, spell, fighter.sheet.mind, least_degree(fighter))
        template = phrase("{unit} casts {title} on {other}, for {points}")
        if not points:
            template = phrase("{unit} fails to cast {title}")
        field.tell(
            Kind.HEALING_SPELL, say(template, title=say(spell.title), points=points), fighter, patient, motion="spell"
        )
        if points:
            field.heal(patient, points)

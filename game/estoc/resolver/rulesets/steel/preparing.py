"""Actions that ready a fighter: aiming, reloading, postures, sprinting and standing up."""

from functools import partial

from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Option
from estoc.resolver.dice.distribution import chance_of
from estoc.resolver.rulesets.steel import conditions, techniques
from estoc.resolver.rulesets.steel.attacks import UNLOADED, Attacks
from estoc.resolver.rulesets.steel.data import Condition, SteelFighter, Technique
from estoc.resolver.rulesets.steel.degrees import passes
from estoc.resolver.rulesets.steel.exchange import Fight
from estoc.resolver.rulesets.steel.state import Aim, SteelTurn
from estoc.text import phrase, say

SPRINT = "sprint"
# Rough worths for the AI, where all of a foe's health is 1.
_WORTH_OF_STANDING = 0.4
_WORTH_OF_RELOADING = 0.25
_WORTH_OF_A_POSTURE = 0.06
_WORTH_OF_AIM_PER_POINT = 0.004


class Preparations:
    """One fighter's ways to spend its action on the turns to come."""

    def __init__(self, fight: Fight, fighter: SteelFighter) -> None:
        self.field, self.figures, self.fighter = fight.field, fight.figures, fighter

    def options(self, attacks: Attacks, pace: int) -> list[Option]:
        statuses = self.fighter.statuses
        options = [self._aim_at(foe) for foe in attacks.within_range() if foe.name != self.fighter.get(Aim).target]
        if UNLOADED in statuses:
            options.append(Option("reload", act=self._reload, weigh=_WORTH_OF_RELOADING))
        if Condition.PRONE in statuses:
            return [*options, Option("stand-up", act=self._stand, weigh=_WORTH_OF_STANDING)]
        worth = 0.0 if self.figures.posture(self.fighter) else _WORTH_OF_A_POSTURE
        for key, posture in techniques.ready(self.figures, self.fighter, "posture"):
            if key not in statuses:
                act = partial(self._take_posture, key, posture)
                options.append(Option(key, act=act, weigh=worth, detail=partial(say, phrase("posture"))))
        extra = pace * (self.figures.numbers.sprint - 1)
        detail = partial(say, phrase("{cells} more cells"), cells=extra)
        return [*options, Option(SPRINT, act=self._sprint, detail=detail, extra_movement=extra)]

    def _aim_bonus(self) -> int:
        numbers = self.figures.numbers
        return min(numbers.aim_most, numbers.aim_per_level * max(1, self.fighter.sheet.level))

    def _aim_at(self, foe: SteelFighter) -> Option:
        test = (self.figures.numbers, self.fighter.sheet.perception, phrase("perception"))
        return Option(
            "aim",
            foe.name,
            act=partial(self._aim, foe),
            reckon=lambda: Odds(chance_of(passes, *test)),
            weigh=0.0 if conditions.AIMING in self.fighter.statuses else self._aim_bonus() * _WORTH_OF_AIM_PER_POINT,
            detail=lambda: f"{self._aim_bonus():+}",
        )

    def _aim(self, foe: SteelFighter) -> None:
        field, fighter = self.field, self.fighter
        fighter.turn.actions += 1
        field.turn_to(fighter, foe.cell)
        conditions.drop_aim(field, fighter)
        if passes(field.dice, self.figures.numbers, fighter.sheet.perception, phrase("perception")):
            field.tell("aim", say("{unit} takes aim at {other}"), fighter, foe)
            fighter.get(Aim).target, fighter.get(Aim).bonus = foe.name, self._aim_bonus()
            foe.get(Aim).aimed_at = True
            field.set_status(fighter, conditions.AIMING)
        else:
            field.tell("aim", say("{unit} cannot get a steady aim at {other}"), fighter, foe)

    def _reload(self) -> None:
        self.fighter.turn.actions += 1
        self.field.tell("reload", say("{unit} reloads"), self.fighter)
        self.field.set_status(self.fighter, UNLOADED, self.fighter.statuses[UNLOADED] - 1)

    def _stand(self) -> None:
        self.fighter.turn.actions += 1
        self.field.tell("stand-up", say("{unit} stands up"), self.fighter)
        self.field.set_status(self.fighter, Condition.PRONE, 0)

    def _take_posture(self, key: str, posture: Technique) -> None:
        field, fighter = self.field, self.fighter
        fighter.turn.actions += not posture.instant
        techniques.use(fighter, key)
        field.tell("posture", say("{unit} takes a posture"), fighter)
        for held in [status for status in fighter.statuses if status in fighter.sheet.techniques]:
            field.set_status(fighter, held, 0)
        field.set_status(fighter, key)

    def _sprint(self) -> None:
        self.fighter.turn.actions += 1
        self.fighter.get(SteelTurn).sprinting = True
        self.field.tell(SPRINT, say("{unit} sprints"), self.fighter)

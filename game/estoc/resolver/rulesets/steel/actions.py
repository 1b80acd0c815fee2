"""Actions that ready a fighter: aiming, reloading, postures, sprinting and standing up."""

from functools import partial

from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Option
from estoc.resolver.common.statuses import STAND_UP, stand_up
from estoc.resolver.dice.distribution import chance_of
from estoc.resolver.rulesets.steel import ai_values, statuses, techniques
from estoc.resolver.rulesets.steel.attacks import Attacks
from estoc.resolver.rulesets.steel.data import UNLOADED, Condition, SteelFighter, Technique
from estoc.resolver.rulesets.steel.exchange import Combat
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.rolls import passes
from estoc.resolver.rulesets.steel.state import Aim, SteelTurn
from estoc.text import Text, phrase, plural, say


class Preparations:
    """One fighter's actions other than attacking and healing."""

    def __init__(self, combat: Combat, fighter: SteelFighter) -> None:
        self.field, self.stats, self.fighter = combat.field, combat.stats, fighter

    def options(self, attacks: Attacks, pace: int) -> list[Option]:
        statuses = self.fighter.statuses
        options = [self._aim_at(foe) for foe in attacks.within_range() if foe.name != self.fighter.get(Aim).target]
        if UNLOADED in statuses:
            options.append(Option("reload", act=self._reload, weigh=ai_values.RELOADING))
        if Condition.PRONE in statuses:
            return [*options, Option(STAND_UP, act=self._stand, weigh=ai_values.STANDING)]
        worth = 0.0 if self.stats.posture(self.fighter) else ai_values.POSTURE
        for key, posture in techniques.ready(self.stats, self.fighter, "posture"):
            if key not in statuses:
                act = partial(self._take_posture, key, posture)
                cost = partial(techniques.cost, self.stats)
                options.append(Option(key, act=act, weigh=worth, detail=partial(say, phrase("posture")), cost=cost))
        extra = pace * (self.stats.numbers.sprint - 1)
        detail = partial(_more_cells, extra)
        return [*options, Option("sprint", act=self._sprint, detail=detail, extra_movement=extra)]

    def _aim_bonus(self) -> int:
        numbers = self.stats.numbers
        return min(numbers.aim_most, numbers.aim_per_level * max(1, self.fighter.sheet.level))

    def _aim_at(self, foe: SteelFighter) -> Option:
        test = (self.stats.numbers, self.fighter.sheet.perception, phrase("perception"))
        return Option(
            "aim",
            foe.name,
            act=partial(self._aim, foe),
            reckon=lambda: Odds(chance_of(passes, *test)),
            weigh=0.0 if statuses.AIMING in self.fighter.statuses else self._aim_bonus() * ai_values.AIM_PER_POINT,
            detail=lambda: say("+{bonus} to hit next turn", bonus=self._aim_bonus()),
        )

    def _aim(self, foe: SteelFighter) -> None:
        field, fighter = self.field, self.fighter
        fighter.turn.actions += 1
        field.turn_to(fighter, foe.cell)
        statuses.drop_aim(field, fighter)
        if passes(field.dice, self.stats.numbers, fighter.sheet.perception, phrase("perception")):
            field.tell(
                Kind.AIM, say("{unit} takes aim at {other}: +{bonus} to hit", bonus=self._aim_bonus()), fighter, foe
            )
            fighter.get(Aim).target, fighter.get(Aim).bonus = foe.name, self._aim_bonus()
            foe.get(Aim).aimed_at = True
            field.set_status(fighter, statuses.AIMING)
        else:
            field.tell(Kind.AIM, say("{unit} cannot get a steady aim at {other}"), fighter, foe)

    def _reload(self) -> None:
        self.fighter.turn.actions += 1
        self.field.tell(Kind.RELOAD, say("{unit} reloads"), self.fighter)
        self.field.set_status(self.fighter, UNLOADED, self.fighter.statuses[UNLOADED] - 1)

    def _stand(self) -> None:
        self.fighter.turn.actions += 1
        stand_up(self.field, self.fighter)

    def _take_posture(self, key: str, posture: Technique) -> None:
        field, fighter = self.field, self.fighter
        fighter.turn.actions += not posture.instant
        techniques.use(fighter, key)
        field.tell(Kind.POSTURE, say("{unit} takes a posture: {title}", title=say(posture.title)), fighter)
        for held in [status for status in fighter.statuses if status in fighter.sheet.techniques]:
            field.set_status(fighter, held, 0)
        field.set_status(fighter, key, quietly=True)

    def _sprint(self) -> None:
        self.fighter.turn.actions += 1
        self.fighter.get(SteelTurn).sprinting = True
        self.field.tell(Kind.SPRINT, say("{unit} sprints"), self.fighter)


def _more_cells(count: int) -> Text:
    return plural("{count} more cell", "{count} more cells", count)

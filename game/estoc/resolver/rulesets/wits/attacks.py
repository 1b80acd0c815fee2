"""The attacks that a fighter may make on its turn: with one weapon, with two, or with words."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import distance
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.rulesets.wits.data import WORDS, Means, Weapon, WitsFighter
from estoc.resolver.rulesets.wits.exchange import Fight
from estoc.resolver.rulesets.wits.measuring import Attack
from estoc.resolver.rulesets.wits.state import WitsTurn

TWIN, SECOND = "twin-attack", "second-attack"
_VERBS_AND_KINDS: dict[Means, tuple[str, str]] = {
    "melee": ("strike", "strike"),
    "ranged": ("shoot", "shot"),
    "spell": ("spell", "spell"),
    "intimidate": ("intimidate", "intimidate"),
    "manipulate": ("manipulate", "manipulate"),
}


class Attacks:
    """One fighter's attacks on the foes that its side sees."""

    def __init__(self, fight: Fight, fighter: WitsFighter) -> None:
        self.fight, self.fighter = fight, fighter
        self.pair = fight.figures.gear.pair(fighter)

    def first(self, pace: int) -> list[Option]:
        """Those that take the turn's action, the main hand's first."""
        fighter, foes = self.fighter, self.fight.field.foes(self.fighter)
        options = [
            self._single(foe, means, weapon)
            for means, weapon in self.fight.arms(fighter).items()
            for foe in foes
            if self.fight.reaches(fighter, foe, means, weapon)
        ]
        if self.pair:
            options += [self._twin(foe) for foe in foes if self._carries(self.pair[0], foe)]
        if not fighter.turn.walked and all(option.verb in WORDS for option in options):
            for option in options:
                option.weigh = partial(self._worth_of_speaking_first, option.weigh, pace)
        return options

    def _worth_of_speaking_first(self, weigh: float | Callable[[], float], pace: int) -> float:
        """Words are worth nothing while they would use up the action that a walk and a better blow need."""
        worth = weigh() if callable(weigh) else weigh
        fighter, weapon = self.fighter, self.fight.figures.gear.melee_weapon(self.fighter)
        foe = min(self.fight.field.foes(fighter), key=lambda foe: distance(fighter.cell, foe.cell))
        if distance(fighter.cell, foe.cell) > pace + weapon.reach:
            return worth
        blow = self.fight.option("strike", Attack("strike", fighter, foe, "melee", weapon))
        return worth if worth >= blow.worth() else 0.0

    def second(self) -> list[Option]:
        """Those of the other hand, once the first of two has been made."""
        if not self.fighter.get(WitsTurn).second_attack or not self.pair:
            return []
        foes = [foe for foe in self.fight.field.foes(self.fighter) if self._carries(self.pair[1], foe)]
        return [self._option(SECOND, self._paired(SECOND, foe, self.pair[1])) for foe in foes]

    def _carries(self, weapon: Weapon, foe: WitsFighter) -> bool:
        return self.fight.reaches(self.fighter, foe, weapon.attack, weapon)

    def _is_back_stab(self, foe: WitsFighter, means: Means) -> bool:
        return means == "melee" and self.fight.field.is_back_stab(self.fighter, foe)

    def _single(self, foe: WitsFighter, means: Means, weapon: Weapon) -> Option:
        verb, kind = _VERBS_AND_KINDS[means]
        if back_stab := self._is_back_stab(foe, means):
            verb = kind = "back-stab"
        elif weapon.social:
            kind = "social"
        return self._option(verb, Attack(kind, self.fighter, foe, means, weapon, back_stab))

    def _paired(self, kind: str, foe: WitsFighter, weapon: Weapon) -> Attack:
        back_stab = self._is_back_stab(foe, weapon.attack)
        return Attack("back-stab" if back_stab else kind, self.fighter, foe, weapon.attack, weapon, back_stab, True)

    def _twin(self, foe: WitsFighter) -> Option:
        """Its odds are the first blow's; its worth counts the second too, made on the same foe."""
        first, other = self._paired(TWIN, foe, self.pair[0]), self.pair[1]
        option = self._option(TWIN, first)
        if self._carries(other, foe):
            second = first._replace(means=other.attack, weapon=other, back_stab=False)
            option.weigh = lambda: self.fight.option(TWIN, first).worth() + self.fight.option(SECOND, second).worth()
        return option

    def _option(self, verb: str, attack: Attack) -> Option:
        return self.fight.option(verb, attack, partial(self._make, verb, attack))

    def _make(self, verb: str, attack: Attack) -> Exchange[None]:
        aimed = yield from self.fight.call_spot(attack)
        self.fighter.turn.actions += 1
        self.fighter.get(WitsTurn).second_attack = verb == TWIN
        yield from self.fight.play(aimed)

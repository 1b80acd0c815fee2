"""The attacks that a fighter may make on its turn: with one weapon, with two, or with words."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import distance
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.rulesets.wits.data import WORDS, AttackType, Weapon, WitsFighter
from estoc.resolver.rulesets.wits.exchange import Combat
from estoc.resolver.rulesets.wits.modifiers import Attack
from estoc.resolver.rulesets.wits.names import Kind
from estoc.resolver.rulesets.wits.state import WitsTurn

_KINDS: dict[str, str] = {"melee": Kind.STRIKE, "ranged": Kind.SHOT}


class Attacks:
    """One fighter's attacks on the foes that its side sees."""

    def __init__(self, combat: Combat, fighter: WitsFighter) -> None:
        self.combat, self.fighter = combat, fighter
        self.pair = combat.stats.gear.pair(fighter)

    def first(self, pace: int) -> list[Option]:
        """Those that take the turn's action, the main hand's first."""
        fighter, foes = self.fighter, self.combat.field.foes(self.fighter)
        options = [
            self._single(foe, attack_type, weapon)
            for attack_type, weapon in self.combat.weapons_by_type(fighter).items()
            for foe in foes
            if self.combat.reaches(fighter, foe, attack_type, weapon)
        ]
        if self.pair:
            options += [self._twin(foe) for foe in foes if self._reaches(self.pair[0], foe)]
        if not fighter.turn.walked and all(option.verb in WORDS for option in options):
            for option in options:
                option.weigh = partial(self._worth_of_speaking_first, option.weigh, pace)
        return options

    def _worth_of_speaking_first(self, weigh: float | Callable[[], float], pace: int) -> float:
        """The worth of attacking with words, or 0 if it could walk up and strike a better blow instead."""
        worth = weigh() if callable(weigh) else weigh
        fighter, weapon = self.fighter, self.combat.stats.gear.melee_weapon(self.fighter)
        foe = min(self.combat.field.foes(fighter), key=lambda foe: distance(fighter.cell, foe.cell))
        if distance(fighter.cell, foe.cell) > pace + weapon.reach:
            return worth
        blow = self.combat.option("strike", Attack(Kind.STRIKE, fighter, foe, "melee", weapon))
        return worth if worth >= blow.worth() else 0.0

    def second(self) -> list[Option]:
        """Those of the other hand, once the first of two has been made."""
        if not self.fighter.get(WitsTurn).second_attack or not self.pair:
            return []
        foes = [foe for foe in self.combat.field.foes(self.fighter) if self._reaches(self.pair[1], foe)]
        return [self._option(Kind.SECOND_ATTACK, self._paired(Kind.SECOND_ATTACK, foe, self.pair[1])) for foe in foes]

    def _reaches(self, weapon: Weapon, foe: WitsFighter) -> bool:
        return self.combat.reaches(self.fighter, foe, weapon.attack, weapon)

    def _is_back_stab(self, foe: WitsFighter, attack_type: AttackType) -> bool:
        return attack_type == "melee" and self.combat.field.is_back_stab(self.fighter, foe)

    def _single(self, foe: WitsFighter, attack_type: AttackType, weapon: Weapon) -> Option:
        kind = _KINDS.get(attack_type, attack_type)
        verb = "shoot" if kind == Kind.SHOT else kind
        if back_stab := self._is_back_stab(foe, attack_type):
            verb = kind = Kind.BACK_STAB
        elif weapon.social:
            kind = Kind.SOCIAL
        return self._option(verb, Attack(kind, self.fighter, foe, attack_type, weapon, back_stab))

    def _paired(self, kind: str, foe: WitsFighter, weapon: Weapon) -> Attack:
        back_stab = self._is_back_stab(foe, weapon.attack)
        return Attack(Kind.BACK_STAB if back_stab else kind, self.fighter, foe, weapon.attack, weapon, back_stab, True)

    def _twin(self, foe: WitsFighter) -> Option:
        """Its odds are the first blow's; its worth counts the second too, made on the same foe."""
        first, other = self._paired(Kind.TWIN_ATTACK, foe, self.pair[0]), self.pair[1]
        option = self._option(Kind.TWIN_ATTACK, first)
        if self._reaches(other, foe):
            second = first._replace(attack_type=other.attack, weapon=other, back_stab=False)
            option.weigh = lambda: (
                self.combat.option(Kind.TWIN_ATTACK, first).worth()
                + self.combat.option(Kind.SECOND_ATTACK, second).worth()
            )
        return option

    def _option(self, verb: str, attack: Attack) -> Option:
        return self.combat.option(verb, attack, partial(self._make, verb, attack))

    def _make(self, verb: str, attack: Attack) -> Exchange[None]:
        aimed = yield from self.combat.call_spot(attack)
        self.fighter.turn.actions += 1
        self.fighter.get(WitsTurn).second_attack = verb == Kind.TWIN_ATTACK
        yield from self.combat.play(aimed)

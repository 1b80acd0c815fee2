"""What a finished battle came to: each unit's damage, and each side's luck."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from estoc.resolver.odds import Odds
from estoc.resolver.options import Option
from estoc.world.agenda import TURN, Decision
from estoc.world.battle import Battle
from estoc.world.events import Event


@dataclass
class Damage:
    """What one unit dealt to foes, and took from any cause."""

    dealt: int = 0
    taken: int = 0


def damage_by_unit(battle: Battle) -> dict[str, Damage]:
    """Every unit's damage, to whichever gauge."""
    sides = {unit.name: unit.side for unit in battle.units}
    damage = {name: Damage() for name in sides}
    for event in battle.events:
        if event.kind == "hurt" and event.unit in damage:
            damage[event.unit].taken += event.amount
            if event.other in damage and sides[event.other] != sides[event.unit]:
                damage[event.other].dealt += event.amount
    return damage


@dataclass
class Luck:
    """A team's attacks that had odds: what they promised, and what they did."""

    attacks: int = 0
    expected: float = 0
    dealt: int = 0
    variance: float = 0

    @property
    def deviations(self) -> float:
        """How far the dice strayed from their promise, in standard deviations."""
        return (self.dealt - self.expected) / math.sqrt(self.variance) if self.variance else 0


@dataclass
class _Attack:
    team: str
    attacker: str
    target: str
    odds: Odds
    gift: float = 0
    """What the defender gave away by not choosing the best defence, which is no luck of the attacker's."""
    dealt: int | None = None


class LuckReckoner:
    """Plays a battle again, and sets each attack's exact odds against the wound that followed."""

    def __init__(self, battle: Battle) -> None:
        self.luck = {team: Luck() for team in battle.teams}
        self._decisions = list(battle.decisions)
        self._again = Battle(battle.setup, battle.seed)
        self._open: list[_Attack] = []

    def steps(self) -> Iterator[None]:
        """Fill in `luck`, a decision at a time. Raises `IllegalOption` if this release plays the battle otherwise."""
        for notation in self._decisions:
            verb, _, team = notation.partition(" ")
            if verb == "concede":
                self._again.concede(team)
            elif decision := self._again.decision:
                self._play(decision, notation)
            yield
        self._settle()

    def _play(self, decision: Decision, notation: str) -> None:
        if decision.topic == TURN:
            self._settle()
        option = next((each for each in decision.options if each.reckon and str(each) == notation), None)
        if option and (odds := option.odds()) and odds.wounds:
            self._note(decision, option, odds)
        for event in self._again.play(notation):
            if event.kind == "hurt":
                self._credit(event)

    def _note(self, decision: Decision, option: Option, odds: Odds) -> None:
        last = self._open[-1] if self._open else None
        if last and last.dealt is None and decision.topic == "defence":
            best = max(decision.options, key=Option.worth).odds()
            last.gift += float(odds.mean - best.mean) if best and best.wounds and decision.unit == last.target else 0
        elif option.unit and self._again.unit(option.unit).side != self._again.unit(decision.unit).side:
            self._open.append(_Attack(decision.team, decision.unit, option.unit, odds))
        elif last and last.dealt is None and last.attacker == decision.unit and decision.topic != TURN:
            last.odds = odds  # A follow-up choice, such as a spot to aim at, has changed the blow.

    def _credit(self, hurt: Event) -> None:
        """Odds cover one blow, so only an attack's first wound counts."""
        for attack in reversed(self._open):
            if (attack.attacker, attack.target, attack.odds.stake.gauge) == (hurt.other, hurt.unit, hurt.gauge):
                attack.dealt = hurt.amount if attack.dealt is None else attack.dealt
                return

    def _settle(self) -> None:
        for attack in self._open:
            luck, mean = self.luck[attack.team], attack.odds.mean
            luck.attacks += 1
            luck.expected += float(mean) + attack.gift
            luck.dealt += attack.dealt or 0
            luck.variance += float(sum(chance * (damage - mean) ** 2 for damage, chance in attack.odds.damage.items()))
        self._open.clear()

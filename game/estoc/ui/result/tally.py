"""What a finished battle came to: each unit's damage, and each side's luck."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import PASS, Option
from estoc.resolver.api.topics import DEFENCE, TURN
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds
from estoc.world.events.event import Event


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
        if event.kind == kinds.HURT and event.unit in damage:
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
    chosen: float = 0
    """What later choices added to its average, such as a boost or a poor defence. That is no luck."""
    rolled: bool = False
    """An attack that was only offered, such as a refused duel, has odds but rolls nothing."""
    dealt: int | None = None

    def intervene(self, odds: Odds, protector: str) -> None:
        """A third unit has changed the odds. Those of a defence take for granted that the blow has hit."""
        if self.dealt is None and self.odds.chance:
            before = self.odds.mean if odds.answers else self.odds.mean / self.odds.chance
            self.chosen += float(odds.mean - before)
            self.target = protector or self.target


class LuckCounter:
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
        if exchange := _duel_exchange(decision, notation):
            self._note_exchange(decision, exchange)
        # A contest only wins the right to attack, and that attack is counted.
        if option and not option.risk and (odds := option.odds()) and odds.wounds:
            self._note(decision, option, odds)
        for event in self._again.play(notation):
            if event.rolls and self._open:
                self._open[-1].rolled = True
            if event.kind == kinds.HURT:
                self._credit(event)

    def _note_exchange(self, decision: Decision, exchange: Option) -> None:
        """Either duellist may be the one who wounds, so it is an attack by each."""
        rival = self._again.unit(exchange.unit)
        assert exchange.reckon
        assert exchange.risk
        self._open.append(_Attack(decision.team, decision.unit, rival.name, exchange.reckon(), rolled=True))
        self._open.append(_Attack(rival.team, rival.name, decision.unit, exchange.risk(), rolled=True))

    def _note(self, decision: Decision, option: Option, odds: Odds) -> None:
        last, unit = self._open[-1] if self._open else None, self._again.unit
        if decision.sort == "intervention":
            if last:
                last.intervene(odds, decision.unit if unit(option.unit).side == unit(decision.unit).side else "")
        elif option.unit and decision.topic != DEFENCE and unit(option.unit).side != unit(decision.unit).side:
            self._open.append(_Attack(decision.team, decision.unit, option.unit, odds))
        elif last and last.dealt is None and decision.unit in (last.attacker, last.target):
            assumed = _assumed(decision).odds()
            last.chosen += float(odds.mean - assumed.mean) if assumed and assumed.wounds else 0

    def _credit(self, hurt: Event) -> None:
        """Odds cover one blow, so only an attack's first wound counts."""
        for attack in reversed(self._open):
            if (attack.attacker, attack.target, attack.odds.stake.gauge) == (hurt.other, hurt.unit, hurt.gauge):
                attack.dealt = hurt.amount if attack.dealt is None else attack.dealt
                return

    def _settle(self) -> None:
        for attack in (each for each in self._open if each.rolled):
            luck, mean = self.luck[attack.team], attack.odds.mean
            luck.attacks += 1
            luck.expected += float(mean) + attack.chosen
            luck.dealt += attack.dealt or 0
            luck.variance += float(sum(chance * (damage - mean) ** 2 for damage, chance in attack.odds.damage.items()))
        self._open.clear()


def _duel_exchange(decision: Decision, notation: str) -> Option | None:
    """The exchange of a duel that this choice fights, as ending a duellist's turn also does."""
    exchange = next((each for each in decision.options if each.verb == "exchange" and each.risk), None)
    return exchange if notation in (str(exchange), "end") else None


def _assumed(decision: Decision) -> Option:
    """The answer that an attack's odds count on: nothing spent and, among defences or spots, the best."""
    passes = [option for option in decision.options if option == PASS and decision.topic != DEFENCE]
    return max(passes or decision.options, key=Option.worth)

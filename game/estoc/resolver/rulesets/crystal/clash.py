"""A clash: who is in it, who wins the right to strike, and the attacks that follow."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from estoc.resolver.api.cards import Sum, Terms, total
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import PASS, Ask, Exchange, Option, perform
from estoc.resolver.dice.distribution import distribution_of
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.crystal import ai_values, attacks, exchange, stances
from estoc.resolver.rulesets.crystal.data import CrystalFighter
from estoc.resolver.rulesets.crystal.modifiers import Attack, loss_of
from estoc.resolver.rulesets.crystal.names import Kind, Question, Status
from estoc.resolver.rulesets.crystal.rolls import average
from estoc.resolver.rulesets.crystal.state import Timing
from estoc.resolver.rulesets.crystal.stats import Combat, Stats
from estoc.text import Text, phrase, say

Side = list[CrystalFighter]


DIE = 100


def score(rolls: Mapping[str, int]) -> int:
    """A side's score, from the roll of each of its units."""
    return average(sum(rolls.values()), len(rolls))


class Verdict(NamedTuple):
    """The rolls of the lower side, which attacks, and of the higher."""

    attackers: Mapping[str, int]
    defenders: Mapping[str, int]

    @property
    def shielded(self) -> list[str]:
        """The defenders who rolled under the attackers' score, and cannot be attacked."""
        return [name for name, roll in self.defenders.items() if roll < score(self.attackers)]

    @property
    def coordinated(self) -> bool:
        """Whether two or more attackers all rolled under the defenders' score."""
        return len(self.attackers) > 1 and max(self.attackers.values()) < score(self.defenders)


def _total(dice: Dice, count: int) -> int:
    return dice.throw(Throw(count, DIE), "")


@lru_cache(maxsize=1024)
def _scores(count: int, roll_bonus: int) -> Counter[int]:
    ways = Counter[int]()
    for rolled, weight in distribution_of(_total, count).outcomes:
        ways[average(rolled - roll_bonus, count)] += weight
    return ways


@lru_cache(maxsize=4096)
def chance_to_win(ours: tuple[int, int], theirs: tuple[int, int]) -> Fraction:
    """Each side is its number of units and all that comes off their rolls. Ties roll again, so they do not count."""
    own, other = _scores(*ours), _scores(*theirs)
    wins = losses = below = 0
    everything = other.total()
    for each in sorted(own.keys() | other.keys()):
        losses += own[each] * below
        below += other[each]
        wins += own[each] * (everything - below)
    return Fraction(wins, wins + losses)


def has_clashed(fighter: CrystalFighter) -> bool:
    return Status.CLASHED in fighter.statuses


def roll_bonus(stats: Stats, fighter: CrystalFighter) -> Terms:
    """What is added to its clash roll. Low rolls win, so every term is negative."""
    rules = stats.data.clashes
    amounts = {Status.EAGER: rules.eagerness, Status.RALLIED: rules.rally}
    return [
        (stats.data.statuses[status].title, -amount * level)
        for status, amount in amounts.items()
        if (level := fighter.statuses.get(status))
    ]


class Clash:
    """The clash that one unit would start by engaging a foe."""

    def __init__(self, combat: Combat, engager: CrystalFighter, foe: CrystalFighter) -> None:
        self.combat, self.field, self.engager, self.foe = combat, combat.field, engager, foe

    def sides(self) -> tuple[Side, Side]:
        """The two sides: everyone linked to the pair by reach, unless hidden or already in a clash this round."""
        ours, theirs = [self.engager], [self.foe]
        others = (*self.field.allies(self.engager), *self.field.foes(self.engager))
        waiting = [
            each
            for each in others
            if each.side in (self.engager.side, self.foe.side)
            and each.name != self.foe.name
            and not (each.hidden or has_clashed(each))
        ]
        joined = [self.engager, self.foe]
        for member in joined:
            for each in [each for each in waiting if each.side != member.side and self.combat.linked(member, each)]:
                waiting.remove(each)
                joined.append(each)
                (ours if each.side == self.engager.side else theirs).append(each)
        return ours, theirs

    def option(self, attack: Attack) -> Option:
        """Engaging, in the hope of making this attack. Its chance is that of winning the clash."""
        return Option(
            attack.kind,
            attack.target.name,
            act=self._play,
            reckon=lambda: Odds(self._chance(*self.sides())),
            weigh=partial(self._worth, attack),
            title=say("Clash to shoot") if attack.kind == "shoot" else say("Clash"),
            detail=self._detail,
            sums=lambda: [Sum(say("Added to the clash roll"), roll_bonus(self.combat.stats, self.engager))],
        )

    def _chance(self, ours: Side, theirs: Side) -> Fraction:
        def strength(side: Side) -> tuple[int, int]:
            return len(side), -sum([total(roll_bonus(self.combat.stats, each)) for each in side])

        return chance_to_win(strength(ours), strength(theirs))

    def _worth(self, attack: Attack) -> float:
        ours, theirs = self.sides()
        hope = max(0.0, loss_of(self.combat, attack)) * (1 + ai_values.ALLY_IN_CLASH * (len(ours) - 1))
        return ai_values.ENGAGING + float(self._chance(ours, theirs)) * hope

    def _detail(self) -> Text:
        ours, theirs = self.sides()
        return say("{ours} against {theirs}", ours=len(ours), theirs=len(theirs))

    def _play(self) -> Exchange[None]:
        field, (ours, theirs) = self.field, self.sides()
        self.engager.turn.actions += 1
        field.attack(self.engager, self.foe, melee=False)
        field.reveal(self.engager)
        winners, losers, verdict = self._contest(ours, theirs)
        spent = [each.name for each in winners if has_clashed(each) or stances.gave_up_turn(self.combat, each)]
        for each in (*ours, *theirs):
            field.set_status(each, Status.RALLIED, 0)
            field.set_status(each, Status.CLASHED, quietly=True)
        self._announce(winners, losers, verdict, spent)
        attacked = []
        for each in winners:
            if (yield from self._attack(each, losers, verdict, on_a_banked_turn=each.name in spent)):
                attacked.append(each.name)
        for each in (*ours, *theirs):
            eagerness = 0 if each.name in attacked else each.statuses.get(Status.EAGER, 0) + 1
            field.set_status(each, Status.EAGER, eagerness, quietly=True)

    def _roll(self, fighter: CrystalFighter) -> int:
        less = -total(roll_bonus(self.combat.stats, fighter))
        roll = self.field.dice.throw(Throw(1, DIE, -less), phrase("clash"))
        text = say("{unit} scores {score}", score=roll)
        if less:
            text = say("{unit} scores {score} ({face} less {less})", score=roll, face=roll + less, less=less)
        self.field.tell(Kind.CLASH_ROLL, text, fighter, sort="contest-roll")
        return roll

    def _contest(self, ours: Side, theirs: Side) -> tuple[Side, Side, Verdict]:
        """Roll until one side is lower. Returns that side first."""
        while True:
            own, other = ({each.name: self._roll(each) for each in side} for side in (ours, theirs))
            if score(own) != score(other):
                break
            text = say("The clash is tied at {score}, and is rolled again", score=score(own))
            self.field.tell(Kind.CLASH, text, self.engager, self.foe, sort="contest")
        return (ours, theirs, Verdict(own, other)) if score(own) < score(other) else (theirs, ours, Verdict(other, own))

    def _announce(self, winners: Side, losers: Side, verdict: Verdict, spent: list[str]) -> None:
        field = self.field
        template = phrase("{unit} wins the clash: {low} is lower than {high}")
        if len(winners) > 1:
            template = phrase("{unit} and allies win the clash: {low} is lower than {high}")
        text = say(template, low=score(verdict.attackers), high=score(verdict.defenders))
        field.tell(Kind.CLASH, text, winners[0], losers[0], sort="contest")
        if verdict.coordinated:
            field.tell(Kind.COORDINATED, say("The attack is coordinated: only a good success defends"), winners[0])
        for each in losers:
            if each.name in verdict.shielded:
                field.tell(Kind.SHIELDED, say("{unit} rolled low enough to be safe from attack"), each)
        for each in winners:
            if each.name in spent and not stances.banked(each):
                text = say("{unit} has already clashed this round, and cannot strike")
                if stances.gave_up_turn(self.combat, each):
                    text = say("{unit} has given up this round's whole turn, and cannot strike")
                field.tell(Kind.SPARED, text, each)

    def _attack(
        self, fighter: CrystalFighter, losers: Side, verdict: Verdict, *, on_a_banked_turn: bool
    ) -> Exchange[bool]:
        """One winner's attack. Returns whether it had the chance of one."""
        combat = self.combat
        if not fighter.standing or (on_a_banked_turn and not stances.banked(fighter)):
            return False
        foes = [foe for foe in self.field.foes(fighter) if foe.name not in verdict.shielded]
        plain = [attack for foe in foes if (attack := attacks.plain_attack(combat, fighter, foe))]
        swept = [attack.target for attack in plain if attack.kind != "shoot" and len(verdict.attackers) == 1]
        order = {each.name: rank for rank, each in enumerate(losers)}
        options = [
            option
            for attack in sorted(plain, key=lambda attack: order.get(attack.target.name, len(order)))
            if attack.kind == "shoot" or attack.target.name in order
            for option in attacks.options(
                combat,
                attack._replace(coordinated=verdict.coordinated and attack.target.name in order),
                partial(self._strike, swept),
            )
        ]
        if not options:
            return False
        prompt = say("{unit} has won the right to attack. How?")
        if on_a_banked_turn:
            prompt = say("{unit} may spend a banked turn to attack. How?")
        chosen = yield Ask(fighter, Question.ATTACK, prompt, (*options, PASS))
        if on_a_banked_turn and chosen is not PASS:
            stances.spend_a_turn(combat, fighter)
        elif chosen is not PASS:
            fighter.get(Timing).struck_in = self.field.round
        yield from perform(chosen.act)
        return True

    def _strike(self, swept: Side, attack: Attack) -> Exchange[bool]:
        others = [foe for foe in swept if foe.name != attack.target.name and attack.kind == "strike"]
        return exchange.play(self.combat, attack, others)


def attack_options(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    """The attacks of its own turn. Back-stabs need no clash, nor do shots from out of every foe's reach."""
    foes, options = combat.field.foes(fighter), list[Option]()
    shoots = combat.stats.weapon(fighter).range and not fighter.hidden
    threats = [foe for foe in foes if combat.reaches(foe, fighter)] if shoots else []
    for foe in foes:
        if not (attack := attacks.plain_attack(combat, fighter, foe)):
            continue
        if attack.kind == "back-stab" or (attack.kind == "shoot" and not threats):
            options += attacks.options(combat, attack, partial(_act, combat))
        elif not has_clashed(fighter) and attacks.forms(combat, attack):
            engaged = foe if attack.kind == "strike" or foe in threats else threats[0]
            options.append(Clash(combat, fighter, engaged).option(attack))
    return options


def _act(combat: Combat, attack: Attack) -> Exchange[bool]:
    attack.attacker.turn.actions += 1
    return exchange.play(combat, attack)

"""Duels: two fighters make opposed rolls, and nobody else may touch them, until one is down."""

from collections.abc import Sequence
from fractions import Fraction

from estoc.grid.cells import distance
from estoc.resolver.api.cards import Sum, Terms, counted, total, working
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds, Stake, Wound, wounds_against
from estoc.resolver.api.options import Ask, Exchange, Option
from estoc.resolver.common.statuses import PRONE
from estoc.resolver.common.targeting import in_reach
from estoc.resolver.dice.distribution import Distribution, distribution_of
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins import actions, ai_values, half_actions
from estoc.resolver.rulesets.ruins.blow import NO_DEFENCE, RuinsBlow
from estoc.resolver.rulesets.ruins.data import (
    ADVANTAGE,
    ARMOUR,
    CONJURED,
    DUELLING,
    GLAIVE,
    DuelRow,
    RuinsField,
    RuinsFighter,
)
from estoc.resolver.rulesets.ruins.exchange import Combat
from estoc.resolver.rulesets.ruins.modifiers import sure_blow
from estoc.resolver.rulesets.ruins.names import DUEL, Kind
from estoc.resolver.rulesets.ruins.state import Duels, RuinsTurn
from estoc.resolver.rulesets.ruins.stats import points_left
from estoc.text import phrase, say


def rival_of(field: RuinsField, fighter: RuinsFighter) -> RuinsFighter | None:
    """Its opponent in a duel, while that one stands."""
    foes = (other for other in field.fighters() if other.side != fighter.side)
    return next((other for other in foes if other.name == fighter.get(Duels).rival), None)


def end_if_won(field: RuinsField, fighter: RuinsFighter) -> None:
    """Free a duellist whose rival no longer stands."""
    if not rival_of(field, fighter):
        fighter.get(Duels).rival = ""
        field.tell(Kind.DUEL_WON, say("{unit} wins the duel"), fighter)
        field.set_status(fighter, DUELLING, 0)
        field.set_status(fighter, ADVANTAGE, 0)


def challenges(combat: Combat, fighter: RuinsFighter, foes: list[RuinsFighter]) -> list[Option]:
    """One for each adjacent foe who has not refused it before."""
    return [
        Duel(combat, fighter, foe).challenge()
        for foe in in_reach(combat.field, fighter, foes)
        if foe.name not in fighter.get(Duels).refused_by
        and not any(status in each.statuses for each in (fighter, foe) for status in (PRONE, CONJURED))
    ]


def exchange_due(combat: Combat, fighter: RuinsFighter) -> "Duel | None":
    """The duel in which it has yet to fight this turn's exchange."""
    if DUELLING not in fighter.statuses or fighter.get(RuinsTurn).exchanged:
        return None
    rival = rival_of(combat.field, fighter)
    return Duel(combat, fighter, rival) if rival else None


def _opposed_roll(dice: Dice, mine: Throw, theirs: Throw) -> int:
    """1, 0 or −1, as the first wins, ties or loses."""
    lead = dice.throw(mine, phrase("attack")) - dice.throw(theirs, phrase("rival's attack"))
    return (lead > 0) - (lead < 0)


class Duel:
    """A duel, under way or proposed, as one of the two sees it."""

    def __init__(self, combat: Combat, fighter: RuinsFighter, rival: RuinsFighter) -> None:
        self.combat, self.stats, self.field = combat, combat.stats, combat.field
        self.fighter, self.rival = fighter, rival

    def challenge(self) -> Option:
        option = self._option("challenge", self.rival.name)
        option.act, option.weigh, option.detail = self._challenge, self._worth_of_challenging, actions.HALF
        return option

    def exchange(self) -> Option:
        """There is nothing else to do, so it is always worth doing."""
        option = self._option("exchange", self.rival.name)
        option.act, option.weigh = self.fight_exchange, 1.0
        option.detail = lambda: say("{dice} damage", dice=str(self._weapon_dice(self.fighter)))
        return option

    def _option(self, verb: str, unit: str = "") -> Option:
        """Its odds are those of one exchange."""
        return Option(
            verb, unit, reckon=self._odds, sums=self._sums, risk=Duel(self.combat, self.rival, self.fighter)._odds
        )

    def _challenge(self) -> Exchange[None]:
        field, fighter, rival = self.field, self.fighter, self.rival
        half_actions.spend(fighter)
        field.reveal(fighter)
        field.turn_to(fighter, rival.cell)
        field.tell(Kind.CHALLENGE, say("{unit} challenges {other} to a duel"), fighter, rival, motion="word")
        theirs = Duel(self.combat, rival, fighter)
        accept = theirs._option("accept")
        accept.weigh = lambda: theirs._advantage() + _keenness(rival)
        accept.cost = lambda: say("No moving, help or other action until one is down")
        prompt = say("{other} challenges {unit} to a duel, to the fall. Accept?")
        if (yield Ask(rival, DUEL, prompt, (accept, Option("refuse")), fighter)) is not accept:
            fighter.get(Duels).refused_by.append(rival.name)
            field.tell(Kind.DUEL_REFUSED, say("{unit} refuses to duel {other}"), rival, fighter, motion="word")
            return
        field.turn_to(rival, fighter.cell)
        field.tell(Kind.DUEL, say("{unit} accepts: nobody else may touch {unit} or {other}"), rival, fighter)
        for one, other in ((fighter, rival), (rival, fighter)):
            one.get(Duels).rival = other.name
            field.set_status(one, DUELLING, quietly=True)
        self._use_up_turn()

    def _use_up_turn(self) -> None:
        self.fighter.get(RuinsTurn).exchanged = True
        half_actions.spend(self.fighter, half_actions.left(self.stats, self.fighter))

    def fight_exchange(self) -> Exchange[None]:
        """Both roll until one is higher, and the winner rolls on the table."""
        field, fighter, rival = self.field, self.fighter, self.rival
        self._use_up_turn()
        field.attack(fighter, rival, melee=True)
        while not (lead := self._roll(fighter) - self._roll(rival)):
            text = say("{unit} and {other} lock blades, and roll again")
            field.tell(Kind.EXCHANGE_TIED, text, fighter, rival, motion="parry", sort="contest")
        text = say("{unit} wins the exchange with {other}") if lead > 0 else say("{unit} loses the exchange to {other}")
        field.tell(Kind.EXCHANGE, text, fighter, rival, sort="contest")
        for each in (fighter, rival):
            field.set_status(each, ADVANTAGE, 0)
        winner, loser = (fighter, rival) if lead > 0 else (rival, fighter)
        yield from self._roll_on_table(winner, loser)

    def _roll(self, fighter: RuinsFighter) -> int:
        """One side of `_opposed_roll`, told with its sum."""
        value = self._attack_value(fighter)
        rolled = self.field.dice.throw(self._throw(fighter), phrase("attack"))
        text = say("{unit} fences: {sum}", sum=working([(phrase("rolled"), rolled - total(value)), *value]))
        self.field.tell(Kind.EXCHANGE_ROLL, text, fighter, sort="contest-roll")
        return rolled

    def _roll_on_table(self, winner: RuinsFighter, loser: RuinsFighter) -> Exchange[None]:
        field, table = self.field, self.stats.data.duel_table
        row = table[field.dice.roll(len(table), phrase("duel table")) - 1]
        blow = self._blow(row, winner, loser)
        damage = blow.swing(field.dice).damage
        text = say("{unit} reaches {other} for {damage}: {row}", damage=damage, row=say(row.title))
        field.tell(Kind.THRUST, text, winner, loser, motion="blow", sort="hit", incoming=damage)
        yield from self.combat.land(blow, damage, loser, winner)
        field.set_status(winner, ADVANTAGE, row.advantage)
        if row.disarms:
            actions.drop_weapon(self.combat, loser, Kind.DISARM)

    def _weapon_dice(self, fighter: RuinsFighter) -> Throw:
        return self.stats.weapon_damage(fighter, self.stats.gear.held(fighter))

    def _blow(self, row: DuelRow, winner: RuinsFighter, loser: RuinsFighter) -> RuinsBlow:
        dice = self._weapon_dice(winner)
        if row.damage != "weapon":
            dice = Throw(bonus=row.damage if isinstance(row.damage, int) else dice.highest)
        return sure_blow(self.stats, loser, dice, past_armour=row.past_armour)

    def _attack_value(self, fighter: RuinsFighter) -> Terms:
        terms = self.stats.weapon_attack(fighter, self.stats.gear.held(fighter), adjacent=True)
        return terms + counted((phrase("advantage"), fighter.statuses.get(ADVANTAGE, 0)))

    def _throw(self, fighter: RuinsFighter) -> Throw:
        return Throw(1, self.stats.numbers.die, total(self._attack_value(fighter)))

    def _sums(self) -> list[Sum]:
        return [
            Sum(say("Attack"), self._attack_value(self.fighter)),
            Sum(say("Rival's attack"), self._attack_value(self.rival)),
        ]

    def _weights(self) -> tuple[int, int]:
        """The ways to win and to lose. A tie is rolled again, so it is neither."""
        ways = dict(distribution_of(_opposed_roll, self._throw(self.fighter), self._throw(self.rival)).outcomes)
        return ways.get(1, 0), ways.get(-1, 0)

    def _odds(self) -> Odds:
        wins, losses = self._weights()
        blows = (self._blow(row, self.fighter, self.rival) for row in self.stats.data.duel_table)
        won = Distribution.blend((wounds_against(blow, NO_DEFENCE), 1) for blow in blows)
        wounds = Distribution.blend(part for part in ((won, wins), (Distribution({Wound(): 1}), losses)) if part[1])
        return Odds(Fraction(wins, wins + losses), wounds, Stake.of(self.rival))

    def _advantage(self) -> float:
        """From −0.5 to 0.5, how much it is the stronger; and more for each foe that the duel would shut out."""
        fighter, rival = self.fighter, self.rival
        mine, theirs = map(self._strength, (fighter, rival), self._weights())
        outnumbered = _near(fighter, self.field.foes(fighter)) - 1 - _near(rival, self.field.allies(fighter))
        return mine / (mine + theirs) - 0.5 + ai_values.FOE_SHUT_OUT * outnumbered

    def _strength(self, fighter: RuinsFighter, wins: int) -> float:
        stamina = sum(points_left(fighter, gauge) for gauge in (HEALTH, ARMOUR, GLAIVE))
        return wins * stamina * max(1, self._weapon_dice(fighter).mean)

    def _worth_of_challenging(self) -> float:
        """Only a proud unit challenges, and it does so even if it expects a refusal."""
        return self._advantage() + ai_values.PRIDE if self.fighter.sheet.proud else 0.0


def _keenness(fighter: RuinsFighter) -> float:
    return ai_values.PRIDE if fighter.sheet.proud else ai_values.SELF_RESPECT


def _near(fighter: RuinsFighter, others: Sequence[RuinsFighter]) -> int:
    return sum(distance(fighter.cell, other.cell) <= ai_values.HELPING_DISTANCE for other in others)

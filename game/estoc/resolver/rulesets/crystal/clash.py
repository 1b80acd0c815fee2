"""A clash: who is in it, who wins the right to strike, and the attacks that follow."""

from fractions import Fraction
from functools import partial

from estoc.resolver.api.cards import Sum, total
from estoc.resolver.api.odds import Odds, Wound
from estoc.resolver.api.options import PASS, Ask, Exchange, Option, perform
from estoc.resolver.dice.distribution import Distribution
from estoc.resolver.rulesets.crystal import ai_values, attacks, exchange, slots, stances
from estoc.resolver.rulesets.crystal.clash_rolls import Side, Verdict, announce, chance_to_win, contest, roll_bonus
from estoc.resolver.rulesets.crystal.data import CrystalFighter
from estoc.resolver.rulesets.crystal.modifiers import Attack, loss_of, odds_of
from estoc.resolver.rulesets.crystal.names import Kind, Question, Status
from estoc.resolver.rulesets.crystal.state import Timing
from estoc.resolver.rulesets.crystal.stats import Combat, has_clashed
from estoc.resolver.rulesets.crystal.tips import tips
from estoc.text import Text, say

_NO_WOUND = Distribution({Wound(): 1})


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
        """Engaging, in the hope of making this attack. Its chance is that of winning, and its wounds count on that."""
        return Option(
            attack.kind,
            attack.target.name,
            act=self._play,
            reckon=partial(self._odds, attack),
            risk=self._risk,
            tips=lambda: tips(self.combat, self._best_form(attack), self._chance(*self.sides())),
            cost=lambda: say("this round's only clash"),
            weigh=partial(self._worth, attack),
            title=say("Clash to shoot") if attack.kind == "shoot" else say("Clash"),
            detail=self._detail,
            sums=lambda: [Sum(say("Added to the clash roll"), roll_bonus(self.combat.stats, self.engager))],
        )

    def _chance(self, ours: Side, theirs: Side) -> Fraction:
        def strength(side: Side) -> tuple[int, int]:
            return len(side), -sum([total(roll_bonus(self.combat.stats, each)) for each in side])

        return chance_to_win(strength(ours), strength(theirs))

    def _best_form(self, plain: Attack) -> Attack:
        return max(attacks.forms(self.combat, plain), key=partial(loss_of, self.combat), default=plain)

    def _odds(self, attack: Attack) -> Odds:
        """The chance to win, and the wounds of the best attack that could follow, with a lost clash as none."""
        chance, blow = self._chance(*self.sides()), odds_of(self.combat, self._best_form(attack))
        parts = (blow.wounds, chance.numerator), (_NO_WOUND, chance.denominator - chance.numerator)
        wounds = Distribution.blend((each, weight) for each, weight in parts if each and weight)
        return Odds(chance, wounds, blow.stake, estimate=blow.estimate)

    def _risk(self) -> Odds:
        """The worst single attack that a winning foe could make on the engager."""
        able = [foe for foe in self.sides()[1] if stances.banked(foe) or not self._is_spent(foe)]
        plain = [attack for foe in able if (attack := attacks.plain_attack(self.combat, foe, self.engager))]
        forms = [form for attack in plain for form in attacks.forms(self.combat, attack)]
        if not forms:
            return Odds(Fraction(), _NO_WOUND)
        return odds_of(self.combat, max(forms, key=partial(loss_of, self.combat)))

    def _worth(self, attack: Attack) -> float:
        ours, theirs = self.sides()
        hope = max(0.0, loss_of(self.combat, attack)) * (1 + ai_values.ALLY_IN_CLASH * (len(ours) - 1))
        return ai_values.ENGAGING + float(self._chance(ours, theirs)) * hope

    def _detail(self) -> Text:
        ours, theirs = self.sides()
        return say(
            "{ours} versus {theirs}. The lower roll attacks: {percent}% to win",
            ours=len(ours),
            theirs=len(theirs),
            percent=round(100 * self._chance(ours, theirs)),
        )

    def _play(self) -> Exchange[None]:
        field, (ours, theirs) = self.field, self.sides()
        self.engager.turn.actions += 1
        field.attack(self.engager, self.foe, melee=False)
        field.reveal(self.engager)
        winners, losers, verdict = contest(self.combat, ours, theirs)
        spent = [each.name for each in winners if self._is_spent(each)]
        for each in (*ours, *theirs):
            field.set_status(each, Status.RALLIED, 0)
            field.set_status(each, Status.CLASHED, quietly=True)
        announce(field, winners, losers, verdict)
        for each in winners:
            if each.name in spent and not stances.banked(each):
                self._tell_spared(each)
        attacked = []
        for each in winners:
            if (yield from self._attack(each, losers, verdict, on_a_banked_turn=each.name in spent)):
                attacked.append(each.name)
        for each in (*ours, *theirs):
            eagerness = 0 if each.name in attacked else each.statuses.get(Status.EAGER, 0) + 1
            field.set_status(each, Status.EAGER, eagerness, quietly=True)

    def _is_spent(self, fighter: CrystalFighter) -> bool:
        """Whether it could strike only on a banked turn."""
        return has_clashed(fighter) or stances.gave_up_turn(self.combat, fighter)

    def _tell_spared(self, fighter: CrystalFighter) -> None:
        text = say("{unit} has already clashed this round, and cannot strike")
        if stances.gave_up_turn(self.combat, fighter):
            text = say("{unit} has given up this round's whole turn, and cannot strike")
        self.field.tell(Kind.SPARED, text, fighter)

    def _attack(
        self, fighter: CrystalFighter, losers: Side, verdict: Verdict, *, on_a_banked_turn: bool
    ) -> Exchange[bool]:
        """One winner's attack. Returns whether it had the chance of one."""
        combat = self.combat
        if not fighter.standing or (on_a_banked_turn and not stances.banked(fighter)):
            return False
        options = self._attack_options(fighter, losers, verdict)
        if not options:
            return False
        prompt = say("{unit} has won the right to attack. How?")
        if on_a_banked_turn:
            prompt = say("{unit} may spend a banked turn to attack. How?")
            for option in options:
                option.cost = partial(stances.cost_of_a_turn, fighter)
        places = partial(slots.attacks_after_a_clash, combat, fighter)
        chosen = yield Ask(fighter, Question.ATTACK, prompt, (*options, PASS), slots=places)
        if on_a_banked_turn and chosen is not PASS:
            stances.spend_a_turn(combat, fighter)
        elif chosen is not PASS:
            fighter.get(Timing).struck_in = self.field.round
        yield from perform(chosen.act)
        return True

    def _attack_options(self, fighter: CrystalFighter, losers: Side, verdict: Verdict) -> list[Option]:
        """A winner may strike the losers that are not shielded, and may shoot any other foe as well."""
        combat = self.combat
        foes = [foe for foe in self.field.foes(fighter) if foe.name not in verdict.shielded]
        plain = [attack for foe in foes if (attack := attacks.plain_attack(combat, fighter, foe))]
        swept = [attack.target for attack in plain if attack.kind != "shoot" and len(verdict.attackers) == 1]
        order = {each.name: rank for rank, each in enumerate(losers)}
        return [
            option
            for attack in sorted(plain, key=lambda attack: order.get(attack.target.name, len(order)))
            if attack.kind == "shoot" or attack.target.name in order
            for option in attacks.options(
                combat,
                attack._replace(coordinated=verdict.coordinated and attack.target.name in order),
                partial(self._strike, swept),
            )
        ]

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

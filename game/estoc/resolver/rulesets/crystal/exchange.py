"""An attack played out on the field: the roll, the defender's choice, the wound, and what follows."""

from collections.abc import Callable, Sequence
from functools import partial

from estoc.resolver.api.cards import EventSort, Parts, Sum
from estoc.resolver.api.odds import Odds, Stake, defence_loss, defence_odds
from estoc.resolver.api.options import Ask, Exchange, Option, attack_option, choose, defence_options
from estoc.resolver.api.topics import DEFENCE
from estoc.resolver.common.messages import attack_highlight
from estoc.resolver.common.reactions import offer_counter
from estoc.resolver.rulesets.crystal import messages, ring, slots, stances, statuses, step_in
from estoc.resolver.rulesets.crystal.before_roll import PendingTest, prepare
from estoc.resolver.rulesets.crystal.blow import TAKE, CrystalBlow, CrystalWound, Strike
from estoc.resolver.rulesets.crystal.data import CrystalField, CrystalFighter, Defence, Stance
from estoc.resolver.rulesets.crystal.modifiers import (
    DEFENCES,
    Attack,
    blow_of,
    can_counter,
    is_possible,
    loss_of,
    odds_of,
    to_defend,
    to_hit,
)
from estoc.resolver.rulesets.crystal.names import Kind, Status
from estoc.resolver.rulesets.crystal.rolls import Grade
from estoc.resolver.rulesets.crystal.stats import Combat, stance_of
from estoc.resolver.rulesets.crystal.tips import tips
from estoc.text import say


class AttackDie:
    """An attack roll. A success stays covered until the first defender has chosen."""

    def __init__(self, field: CrystalField, strike: Strike) -> None:
        self._field, self._strike = field, strike
        self._roll()

    def _roll(self) -> None:
        self.grade = self._strike.roll(self._field.dice)
        self.covered = self._field.dice.cover() if self.grade.passed else []

    def uncover(self) -> None:
        """In a look-ahead the real die is a secret, so another success takes its place."""
        if self._field.imagined:
            self._roll()
            while not self.grade.passed:
                self._field.dice.cover()
                self._roll()
        self._field.dice.uncover(self.covered)
        self.covered = []


def option_for(combat: Combat, verb: str, attack: Attack, act: Callable[[], Exchange[object]] | None = None) -> Option:
    """An attack as an option. Unless another act is given, choosing it only plays the attack."""
    blow = partial(blow_of, combat, attack)
    option = attack_option(verb, attack.target, blow, act or partial(play, combat, attack))
    option.detail = partial(messages.attack_detail, combat.stats, attack)
    option.tips = partial(tips, combat, attack)
    option.sums = lambda: [Sum(say("To hit"), to_hit(combat.stats, attack))]
    return option


def play(combat: Combat, attack: Attack, swept: Sequence[CrystalFighter] = ()) -> Exchange[bool]:
    """Play an attack to its end. A good success also strikes the `swept`. Returns whether its target was hit."""
    field, attacker, target = combat.field, attack.attacker, attack.target
    field.attack(attacker, target, melee=attack.kind != "shoot")
    caught = [foe.name for foe in (target, *swept) if stance_of(foe) is Stance.DEFENSIVE]
    attack = yield from _prepare_attack(combat, attack)
    die = AttackDie(field, blow_of(combat, attack).strike)
    _tell_attack(combat, attack, die.grade)
    if die.grade is Grade.FUMBLE:
        field.set_status(attacker, Status.PRONE)
    met = [(yield from _meet(combat, attack, die))] if die.grade.passed else []
    struck = [target]
    for foe in swept if die.grade >= Grade.GOOD else ():
        if foe.standing and combat.reaches(attacker, foe):
            text = say("{unit} won the clash alone and rolled a good success, so the blow sweeps on to {other}")
            field.tell(Kind.SWEEP, text, attacker, foe, motion="blow", sort="hit")
            struck.append(foe)
            met.append((yield from _meet(combat, attack._replace(target=foe), die)))
    field.reveal(attacker)
    for foe in struck:
        if foe.standing and foe.name in caught:
            stances.force_to_attack(combat, foe)
    for each, defence, wound in met:
        yield from _follow_up(combat, each, defence, wound)
    return bool(met) and met[0][0].target.name == target.name


def _tell_attack(combat: Combat, attack: Attack, grade: Grade) -> None:
    """A success is still covered, so its mark does not show a critical."""
    kind, text, motion = messages.attack(combat.stats, attack, grade)
    covered = attack_highlight("", back_stab=attack.kind == "back-stab", counter=attack.kind == "counter")
    sort: EventSort = "hit" if grade.passed else "miss"
    mark = covered if grade.passed else grade.highlight
    combat.field.tell(kind, text, attack.attacker, attack.target, motion=motion, sort=sort, highlight=mark)


def _prepare_attack(combat: Combat, attack: Attack) -> Exchange[Attack]:
    """A good success counts if it may sweep, and a special attack has no critical to buy."""

    def changed(terms: Parts, boost: str) -> Attack:
        return attack._replace(attack_terms=(*attack.attack_terms, *terms), boost=boost)

    test = PendingTest(
        attack.attacker,
        say("To hit"),
        to_hit(combat.stats, attack),
        lambda *changes: odds_of(combat, changed(*changes)),
        lambda *changes: loss_of(combat, changed(*changes)),
        (False, attack.kind == "strike"),
        ("damage",) if attack.form == "special" else ("damage", "critical"),
    )
    return changed(*(yield from prepare(combat, test, combat.field.allies(attack.target))))


def _prepare_defence(combat: Combat, attack: Attack, known: Grade, defence: Defence) -> Exchange[Attack]:
    def facts(terms: Parts) -> tuple[CrystalBlow, Grade, str, Stake]:
        return blow_of(combat, attack._replace(defence_terms=terms)), known, defence, Stake.of(attack.target)

    test = PendingTest(
        attack.target,
        say("Test"),
        to_defend(combat.stats, attack, defence),
        lambda terms, _: defence_odds(*facts(terms)),
        lambda terms, _: -defence_loss(*facts(terms)),
        (attack.needs_good_defence,),
        sort="own-wound",
    )
    return attack._replace(defence_terms=(yield from prepare(combat, test, combat.field.allies(attack.attacker)))[0])


def _defences(combat: Combat, attack: Attack, known: Grade) -> list[Option]:
    blow = blow_of(combat, attack)
    options = defence_options(blow, known, Stake.of(attack.target))
    for option in options:
        option.detail = partial(messages.defence_detail, blow, option.verb)
        if option.verb != TAKE:
            option.sums = partial(_defence_sums, combat, attack, option.verb)
            option.outclassed = partial(blow.is_outclassed, option.verb)
    return options


def _defence_sums(combat: Combat, attack: Attack, verb: str) -> list[Sum]:
    return [Sum(say("Test"), to_defend(combat.stats, attack, DEFENCES[verb]))]


def _meet(combat: Combat, attack: Attack, die: AttackDie) -> Exchange[tuple[Attack, str, CrystalWound]]:
    """Choose and roll one target's defence. The attack die stays covered until the defence is settled."""
    field, known = combat.field, Grade.COVERED if die.covered else die.grade

    def best(defender: CrystalFighter) -> Option:
        return max(_defences(combat, attack._replace(target=defender), known), key=Option.worth)

    def appraise(protector: CrystalFighter) -> tuple[float, Callable[[], Odds] | None]:
        return best(protector).worth() - best(attack.target).worth(), best(protector).reckon

    attack = attack._replace(target=(yield from step_in.protect(combat, attack.target, appraise)))
    prompt = messages.defence_prompt(combat.stats, attack)
    places = partial(slots.defences, attack.target)
    ask = Ask(attack.target, DEFENCE, prompt, _defences(combat, attack, known), attack.attacker, slots=places)
    defence = (yield from choose(ask)).verb
    if defence != TAKE:
        attack = yield from _prepare_defence(combat, attack, known, DEFENCES[defence])
    if die.covered:
        die.uncover()
        text = messages.uncovered(die.grade)
        field.tell(Kind.ATTACK_ROLL, text, attack.attacker, attack.target, highlight=die.grade.highlight)
    wound = blow_of(combat, attack).meet(field.dice, die.grade, defence)
    _tell_defence(combat, attack, defence, wound)
    if not wound.averted:
        _land(combat, attack, die.grade, wound)
    return attack, defence, wound


def _tell_defence(combat: Combat, attack: Attack, defence: str, wound: CrystalWound) -> None:
    """Tell of the defence with its own die, then of the damage with its dice."""
    field, rolls, own = combat.field, combat.field.dice.cover(), int(defence != TAKE)
    text, motion = messages.defence(combat.stats, attack, defence, wound)
    field.dice.uncover(rolls[:own])
    field.tell(
        defence,
        text,
        attack.target,
        attack.attacker,
        motion=motion,
        sort="defended" if wound.averted else "defence-failed",
        highlight=wound.guard.highlight,
        incoming=wound.damage,
    )
    field.dice.uncover(rolls[own:])
    if not wound.averted and (added_up := messages.damage(combat.stats, attack, rolls[own:], wound)):
        field.tell(Kind.DAMAGE, added_up, attack.attacker, attack.target, incoming=wound.damage)


def _land(combat: Combat, attack: Attack, grade: Grade, wound: CrystalWound) -> None:
    field, attacker, target = combat.field, attack.attacker, attack.target
    effect, weapon = blow_of(combat, attack).strike.effect(wound.critical), combat.stats.weapon(attacker)
    field.hurt(target, wound.damage, attacker)
    statuses.inflict(combat, target, effect, attack.limb)
    for status in weapon.inflicts:
        statuses.give_status(combat, target, status)
    if wound.guard is Grade.FUMBLE:
        field.set_status(target, Status.PRONE)
    if effect.recharges and (grade is Grade.CRITICAL or not wound.critical):
        ring.recharge(combat, attacker)
    if attack.form == "special" and (power := weapon.power) and power.boon:
        statuses.give_status(combat, attacker, power.boon)


def _follow_up(combat: Combat, attack: Attack, defence: str, wound: CrystalWound) -> Exchange[None]:
    """What a critical defence, or a blow taken, earns the defender."""
    field, attacker, defender = combat.field, attack.attacker, attack.target
    if not (attacker.standing and defender.standing and (defence == TAKE or wound.guard is Grade.CRITICAL)):
        return
    if defence in (TAKE, "dodge"):
        counter = Attack("counter", defender, attacker)
        if can_counter(combat, attack) and field.knows(defender, attacker) and is_possible(combat.stats, counter):
            yield from offer_counter(defender, attacker, option_for(combat, "counter", counter))
    elif attack.kind != "shoot" and defence == "deflect":
        statuses.disarm(combat, attacker, say("The critical deflection disarms {unit}"))
    elif attack.kind != "shoot":
        field.tell(Kind.FLOOR, say("{unit}'s critical parry floors {other}"), defender, attacker, motion="blow")
        field.set_status(attacker, Status.PRONE, quietly=True)

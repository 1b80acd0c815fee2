"""An attack played out on the field: the roll, the defender's choice, the wound, and what follows."""

from collections.abc import Callable, Sequence
from functools import partial

from estoc.resolver.api.cards import Sum
from estoc.resolver.api.odds import Odds, Stake
from estoc.resolver.api.options import Ask, Exchange, Option, attack_option, choose, defence_options
from estoc.resolver.common.reactions import offer_counter
from estoc.resolver.dice.rolling import Roll
from estoc.resolver.rulesets.crystal import injuries, preparing, ring, stances, stepping, wording
from estoc.resolver.rulesets.crystal.blow import TAKE, CrystalWound
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Stance, Status
from estoc.resolver.rulesets.crystal.figures import Scene, stance_of
from estoc.resolver.rulesets.crystal.grades import Grade
from estoc.resolver.rulesets.crystal.measuring import (
    DEFENCES,
    Attack,
    blow_of,
    can_counter,
    damage_dice,
    is_possible,
    to_defend,
    to_hit,
)
from estoc.text import say


def option_for(scene: Scene, verb: str, attack: Attack, act: Callable[[], Exchange[object]] | None = None) -> Option:
    """An attack as an option. Unless another act is given, choosing it only plays the attack."""
    blow = partial(blow_of, scene, attack)
    option = attack_option(verb, attack.target, blow, act or partial(play, scene, attack))
    option.detail = lambda: say("{dice} damage", dice=" + ".join(map(str, damage_dice(scene.figures, attack))))
    option.sums = lambda: [Sum(say("To hit"), to_hit(scene.figures, attack))]
    return option


def play(scene: Scene, attack: Attack, swept: Sequence[CrystalFighter] = ()) -> Exchange[bool]:
    """Play an attack to its end. A good success also strikes the `swept`. Returns whether its target was hit."""
    field, attacker, target = scene.field, attack.attacker, attack.target
    field.attack(attacker, target, melee=attack.kind != "shoot")
    caught = [foe.name for foe in (target, *swept) if stance_of(foe) is Stance.DEFENSIVE]
    attack = yield from preparing.ready_attack(scene, attack)
    grade = blow_of(scene, attack).strike.roll(field.dice)
    covered = field.dice.cover() if grade.passed else []
    kind, text, motion = wording.attack(scene.figures, attack, grade)
    field.tell(kind, text, attacker, target, motion=motion)
    if grade is Grade.FUMBLE:
        field.set_status(attacker, Status.PRONE)
    met = [(yield from _meet(scene, attack, grade, covered))] if grade.passed else []
    struck = [target]
    for foe in swept if grade >= Grade.GOOD else ():
        if foe.standing and scene.reaches(attacker, foe):
            field.tell("sweep", say("{unit}'s blow sweeps on to {other}"), attacker, foe, motion="blow")
            struck.append(foe)
            met.append((yield from _meet(scene, attack._replace(target=foe), grade, [])))
    field.reveal(attacker)
    for foe in struck:
        if foe.standing and foe.name in caught:
            stances.force_to_attack(scene, foe)
    for each, defence, wound in met:
        yield from _answer(scene, each, defence, wound)
    return bool(met) and met[0][0].target.name == target.name


def _defences(scene: Scene, attack: Attack, known: Grade) -> list[Option]:
    blow = blow_of(scene, attack)
    options = defence_options(blow, known, Stake.of(attack.target))
    for option in options:
        option.detail = partial(wording.defence_detail, blow, option.verb)
        if option.verb != TAKE:
            option.sums = partial(_defence_sums, scene, attack, option.verb)
    return options


def _defence_sums(scene: Scene, attack: Attack, verb: str) -> list[Sum]:
    return [Sum(say("Test"), to_defend(scene.figures, attack, DEFENCES[verb]))]


def _meet(
    scene: Scene, attack: Attack, grade: Grade, covered: list[Roll]
) -> Exchange[tuple[Attack, str, CrystalWound]]:
    """One defender's part. The attack die stays covered until the defence is settled."""
    field, known = scene.field, Grade.COVERED if covered else grade

    def best(defender: CrystalFighter) -> Option:
        return max(_defences(scene, attack._replace(target=defender), known), key=Option.worth)

    def appraise(protector: CrystalFighter) -> tuple[float, Callable[[], Odds] | None]:
        return best(protector).worth() - best(attack.target).worth(), best(protector).reckon

    attack = attack._replace(target=(yield from stepping.protect(scene, attack.target, appraise)))
    prompt = wording.defence_prompt(scene.figures, attack)
    ask = Ask(attack.target, "defence", prompt, _defences(scene, attack, known), attack.attacker)
    defence = (yield from choose(ask)).verb
    if defence != TAKE:
        attack = yield from preparing.ready_defence(scene, attack, known, DEFENCES[defence])
    if covered:
        field.dice.uncover(covered)
        field.tell("attack-roll", wording.uncovered(grade), attack.attacker, attack.target)
    wound = blow_of(scene, attack).meet(field.dice, grade, defence)
    text, motion = wording.defence(defence, wound)
    field.tell(defence, text, attack.target, attack.attacker, motion=motion)
    if not wound.averted:
        _land(scene, attack, grade, wound)
    return attack, defence, wound


def _land(scene: Scene, attack: Attack, grade: Grade, wound: CrystalWound) -> None:
    field, attacker, target = scene.field, attack.attacker, attack.target
    effect, power = blow_of(scene, attack).strike.effect(wound.critical), scene.figures.weapon(attacker).power
    field.hurt(target, wound.damage, attacker)
    injuries.inflict(scene, target, effect, attack.limb)
    if wound.guard is Grade.FUMBLE:
        field.set_status(target, Status.PRONE)
    if effect.recharges and (grade is Grade.CRITICAL or not wound.critical):
        ring.recharge(scene, attacker)
    if attack.form == "special" and power and power.boon:
        injuries.bestow(scene, attacker, power.boon)


def _answer(scene: Scene, attack: Attack, defence: str, wound: CrystalWound) -> Exchange[None]:
    """What a critical defence, or a blow taken, earns the defender."""
    field, attacker, defender = scene.field, attack.attacker, attack.target
    if not (attacker.standing and defender.standing and (defence == TAKE or wound.guard is Grade.CRITICAL)):
        return
    if defence in (TAKE, "dodge"):
        counter = Attack("counter", defender, attacker)
        if can_counter(scene, attack) and field.knows(defender, attacker) and is_possible(scene.figures, counter):
            yield from offer_counter(defender, attacker, option_for(scene, "counter", counter))
    elif attack.kind != "shoot" and defence == "deflect":
        injuries.disarm(scene, attacker)
    elif attack.kind != "shoot":
        field.tell("floor", say("{unit} floors {other}"), defender, attacker, motion="blow")
        field.set_status(attacker, Status.PRONE, quietly=True)

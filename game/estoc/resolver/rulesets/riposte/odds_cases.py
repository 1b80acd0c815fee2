"""The blow that an odds case describes."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from estoc.resolver.api.fighters import StandIn
from estoc.resolver.api.schema import look_up, refuse, under
from estoc.resolver.api.topics import FREE_ATTACK
from estoc.resolver.common.catalogue import Entry
from estoc.resolver.rulesets.riposte import attacks as attacks
from estoc.resolver.rulesets.riposte import names
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.blow import RiposteBlow
from estoc.resolver.rulesets.riposte.data import RiposteCase, RiposteFighter, RiposteSheet
from estoc.resolver.rulesets.riposte.defences import allies_defences
from estoc.resolver.rulesets.riposte.modifiers import Situation, measure
from estoc.resolver.rulesets.riposte.names import Status
from estoc.resolver.rulesets.riposte.stats import Stats

_ATTACKS = {
    **{
        verb: verb
        for verb in (names.STRIKE, names.SHOOT, names.HOLD, names.BACK_STAB, FREE_ATTACK, names.RIPOSTE, names.FLURRY)
    },
    "shot": names.SHOOT,
}
_DEFENCES = {**{verb: verb for verb in (*names.DEFENCES, names.NONE)}, "soak": names.NONE}


def case_blow(
    stats: Stats,
    case: RiposteCase,
    fighters: tuple[RiposteFighter, RiposteFighter],
    recruit: Callable[[Entry], RiposteFighter],
) -> tuple[RiposteBlow, str]:
    """The blow and the defence that a case names. `recruit` makes the ally from its sheet or its name."""
    statuses = {str(Status.STUNNED): case.stunned, str(Status.PRONE): case.prone}
    defender = replace(cast("StandIn[RiposteSheet]", fighters[1]), statuses={k: 1 for k, on in statuses.items() if on})
    attack = _attack(stats, case, fighters[0], defender)
    defence = look_up(_DEFENCES, case.defence or names.NONE, "defence")
    if attack.missile and defence in (names.SHIELD, names.PARRY):
        defence = names.BLOCK
    helpers = {}
    if case.ally != "":
        with under("ally"):
            ally = recruit(case.ally)
        helpers = dict.fromkeys(allies_defences(stats, attack, ally, beside=True, aiming=True), ally)
    elif defence in (names.INTERPOSE, *names.ALLIES_SHOTS):
        raise refuse(f'{defence} is made by an ally. Add one, such as ally = "archer".', "defence")
    cover = stats.board.cover.d100 if case.cover and attack.missile else 0
    return measure(stats, attack._replace(mark=None), Situation(case.arc, cover, helpers=helpers)), defence


def _attack(stats: Stats, case: RiposteCase, attacker: RiposteFighter, defender: RiposteFighter) -> Attack:
    held, weapon = stats.held(attacker), stats.melee_weapon(attacker)
    verb = look_up(_ATTACKS, case.attack or (names.SHOOT if held.range else names.STRIKE), "attack")
    if verb == names.SHOOT and not held.range:
        raise refuse("the attacker has nothing to shoot with. Give it a weapon of the missile family.", "attack")
    if verb == names.HOLD and not stats.family(weapon).holds:
        raise refuse("a hold needs bare hands. Give the attacker a weapon of the martial family.", "attack")
    if verb == names.FLURRY:
        return attacks.flurry(stats, attacker, defender, held if held.repeating else weapon, case.extra)
    if verb != names.RIPOSTE:
        return Attack(
            verb, attacker, defender, held if verb == names.SHOOT else weapon, back_stab=verb == names.BACK_STAB
        )
    back = case.after == names.RIPOSTE
    answer = attacks.riposte(stats, attacker, defender, names.PARRY if back else case.after, int(back))
    assert answer, "an overlay can change a defence's riposte, but cannot remove it"
    return answer

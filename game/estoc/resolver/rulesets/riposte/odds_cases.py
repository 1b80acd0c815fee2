"""The blow that an odds case describes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, cast

from estoc.resolver.api.fighters import StandIn
from estoc.resolver.api.schema import convert, look_up, refuse, under
from estoc.resolver.api.topics import FREE_ATTACK
from estoc.resolver.common.catalogue import Entry
from estoc.resolver.rulesets.riposte import attacks, names
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.blow import RiposteBlow
from estoc.resolver.rulesets.riposte.data import RiposteCase, RiposteFighter, RiposteSheet
from estoc.resolver.rulesets.riposte.defences import allies_defences
from estoc.resolver.rulesets.riposte.gear import outfit
from estoc.resolver.rulesets.riposte.modifiers import Situation, measure
from estoc.resolver.rulesets.riposte.names import Status
from estoc.resolver.rulesets.riposte.stats import Stats

_VERBS = (names.STRIKE, names.SHOOT, names.HOLD, names.BACK_STAB, FREE_ATTACK, names.RIPOSTE, names.FLURRY)
_ATTACKS = {**{verb: verb for verb in _VERBS}, "shot": names.SHOOT}
_DEFENCES = {**{verb: verb for verb in (*names.DEFENCES, names.NONE)}, "soak": names.NONE}


def case_blow(
    stats: Stats, case: Mapping[str, Any], attacker: RiposteFighter, defender: RiposteFighter
) -> tuple[RiposteBlow, str]:
    """The blow and the defence that a case names."""
    given = convert(case, RiposteCase)
    statuses = {str(Status.STUNNED): given.stunned, str(Status.PRONE): given.prone}
    defender = replace(cast("StandIn[RiposteSheet]", defender), statuses={k: 1 for k, on in statuses.items() if on})
    attack = _attack(stats, given, attacker, defender)
    defence = look_up(_DEFENCES, given.defence or names.NONE, "defence")
    if attack.missile and defence in (names.SHIELD, names.PARRY):
        defence = names.BLOCK
    helpers = {}
    if given.ally != "":
        with under("ally"):
            ally = _ally(stats, given.ally)
        helpers = dict.fromkeys(allies_defences(stats, attack, ally, beside=True, aiming=True), ally)
    elif defence in (names.INTERPOSE, *names.ALLIES_SHOTS):
        raise refuse(f'{defence} is made by an ally. Add one, such as ally = "archer".', "defence")
    cover = stats.board.cover.d100 if given.cover and attack.missile else 0
    return measure(stats, attack._replace(mark=None), Situation(given.arc, cover, helpers=helpers)), defence


def _ally(stats: Stats, entry: Entry) -> RiposteFighter:
    sheet = convert(look_up(stats.data.units, entry) if isinstance(entry, str) else entry, RiposteSheet)
    kit = outfit(stats, sheet)
    return StandIn(sheet, kit.gauges, kit.weapon, "", kit.armour, kit.shield)


def _attack(stats: Stats, given: RiposteCase, attacker: RiposteFighter, defender: RiposteFighter) -> Attack:
    held, weapon = stats.held(attacker), stats.melee_weapon(attacker)
    verb = look_up(_ATTACKS, given.attack or (names.SHOOT if held.range else names.STRIKE), "attack")
    if verb == names.SHOOT and not held.range:
        raise refuse("the attacker has nothing to shoot with. Give it a weapon of the missile family.", "attack")
    if verb == names.HOLD and not stats.family(weapon).holds:
        raise refuse("a hold needs bare hands. Give the attacker a weapon of the martial family.", "attack")
    if verb == names.FLURRY:
        return attacks.flurry(stats, attacker, defender, held if held.repeating else weapon, given.extra)
    if verb != names.RIPOSTE:
        used = held if verb == names.SHOOT else weapon
        return Attack(verb, attacker, defender, used, back_stab=verb == names.BACK_STAB)
    back = given.after == names.RIPOSTE
    answer = attacks.riposte(stats, attacker, defender, names.PARRY if back else given.after, int(back))
    assert answer, "an overlay can change a defence's riposte, but cannot remove it"
    return answer

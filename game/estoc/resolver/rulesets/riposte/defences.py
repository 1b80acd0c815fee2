"""Which defences are open against an attack, and the numbers of each."""

from estoc.resolver.api.cards import Terms, total
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.rulesets.riposte import ai_values, fatigue, names
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.blow import Guard
from estoc.resolver.rulesets.riposte.data import RiposteFighter
from estoc.resolver.rulesets.riposte.names import Status
from estoc.resolver.rulesets.riposte.rolls import Trial
from estoc.resolver.rulesets.riposte.state import Effort
from estoc.resolver.rulesets.riposte.stats import Stats, injuries, is_helpless, terms
from estoc.text import phrase


def own_defences(stats: Stats, attack: Attack) -> list[str]:
    """Those that the target may make itself."""
    target = attack.target
    if attack.back_stab:
        return []
    armed = stats.can_parry(target)
    if attack.missile:
        handy = armed and stats.is_one_handed(stats.held(target))
        return [*[names.BLOCK] * bool(target.shield), *[names.CUT] * handy, names.CATCH]
    verbs = [*[names.PARRY] * armed, *[names.SHIELD] * bool(target.shield)]
    if Status.PRONE in target.statuses:
        return verbs
    may_feint = target.get(Effort).feints < stats.feints_allowed(target)
    return [*verbs, names.DODGE, *names.FEINTS * may_feint]


def allies_defences(stats: Stats, attack: Attack, ally: RiposteFighter, *, beside: bool, aiming: bool) -> list[str]:
    """Those open to an ally who stands beside the target, or could aim at it."""
    shoots = aiming and stats.has_missile_ready(ally)
    if attack.missile:
        return [names.SHOOT_DOWN] * shoots
    return [*[names.INTERPOSE] * beside, *[names.DEFLECT, names.SPOIL] * shoots]


def defence_terms(stats: Stats, attack: Attack, verb: str, maker: RiposteFighter) -> Terms:
    """The bonus of a defence's manoeuvre; or, for a parry or a block, the number to roll at or under."""
    return _own_terms(stats, attack, verb, maker) + stats.conditions.terms(maker, "defence")


def _own_terms(stats: Stats, attack: Attack, verb: str, maker: RiposteFighter) -> Terms:
    sheet = maker.sheet
    if verb in names.ROLLED_UNDER:
        return stats.parry(maker, against_riposte=bool(attack.chain))
    if verb in (names.CUT, names.DEFLECT, names.SPOIL):
        return stats.skill(maker, stats.held(maker))
    if verb == names.SHIELD:
        return terms((phrase("agility"), sheet.agility), (phrase("intuition"), sheet.intuition), injuries(maker))
    if verb == names.ACROBATIC_FEINT:
        bonus = phrase("acrobatics"), sheet.acrobatics
    elif verb == names.FEINT:
        bonus = phrase("agility"), sheet.agility
    elif verb == names.SHOOT_DOWN:
        skill = total(stats.skill(maker, stats.held(maker))) - injuries(maker)[1]
        bonus = phrase("average of skill and intuition"), (skill + sheet.intuition) // 2
    else:
        bonus = phrase("average of agility and intuition"), (sheet.agility + sheet.intuition) // 2
    return terms(bonus, injuries(maker))


def guard_of(stats: Stats, attack: Attack, verb: str, maker: RiposteFighter, *, in_reach: bool) -> Guard:
    """A defence as this fighter would make it. `in_reach` is whether the target could riposte."""
    defence, rule = stats.data.defences[verb], stats.data.open_roll
    number = total(defence_terms(stats, attack, verb, maker))
    fumble = stats.held(maker).fumble if defence.fumbles else 0
    mishap_from = defence.mishap_from if defence.mishaps else None
    if verb in names.ROLLED_UNDER:
        trials = [Trial(rule, number, True, fumble, mishap_from)]
    else:
        difficulties = defence.by_critical or (defence.difficulty,)
        trials = [Trial(rule, stats.marks[name] - number, False, fumble, mishap_from) for name in difficulties]
    reward = ai_values.RIPOSTE_AFTER.get(verb, 0) if in_reach and not is_helpless(maker) else 0
    return Guard(verb, defence, tuple(trials), _price(stats, attack, verb, maker), reward)


def _price(stats: Stats, attack: Attack, verb: str, maker: RiposteFighter) -> int:
    price = ai_values.MISSILE if verb in names.ALLIES_SHOTS else 0
    if verb == names.INTERPOSE:
        weaker = maker.gauges[HEALTH].left <= attack.target.gauges[HEALTH].left
        price = ai_values.STEPPING_IN_WHEN_WEAKER if weaker else ai_values.STEPPING_IN
    if Status.STUNNED in maker.statuses or maker.get(Effort).winded:
        return price
    spent = maker.get(Effort).tired // ai_values.OFFENCE_PER_HIT
    if fatigue.loses_attack(stats.data, verb):
        return max(0, ai_values.LOST_ATTACK - spent)
    return price + max(0, fatigue.points_lost(stats, maker, verb, works=False) // ai_values.OFFENCE_PER_HIT - spent)

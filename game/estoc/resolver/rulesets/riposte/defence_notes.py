"""What the odds of a defence do not show: what it gains, risks and costs."""

from estoc.resolver.rulesets.riposte import fatigue, messages, names
from estoc.resolver.rulesets.riposte.blow import Guard, Swing
from estoc.resolver.rulesets.riposte.data import NO_DICE, RiposteFighter
from estoc.resolver.rulesets.riposte.state import Effort
from estoc.resolver.rulesets.riposte.stats import Stats
from estoc.text import Text, say


def detail(stats: Stats, guard: Guard, swing: Swing) -> Text:
    """What the dice must show, what a success gains, and what a failure adds."""
    text = say("{needs} to {gain}", needs=messages.needs(guard.trial(swing)), gain=_gain(stats, guard, swing))
    if guard.defence.failure_adds != NO_DICE:
        return say("{detail}; a failure adds {dice} damage", detail=text, dice=str(guard.defence.failure_adds))
    if any(mishap.flies != NO_DICE for mishap in guard.defence.mishaps):
        return say("{detail}; a bad miss may cost the weapon", detail=text)
    return say("{detail}; a miss may hit someone else", detail=text) if guard.defence.mishaps else text


def _gain(stats: Stats, guard: Guard, swing: Swing) -> Text:
    if guard.verb == names.SHIELD and swing.shielded.hits:
        return say("leave only {harm}", harm=messages.harm(stats, swing.shielded))
    if guard.verb == names.SPOIL and swing.hit.severity:
        return say("cancel the critical")
    if guard.verb == names.INTERPOSE:
        return say("take the blow instead")
    if guard.verb == names.DODGE:
        return say("avoid every attack until the next turn")
    if guard.defence.riposte and guard.reward:
        return say("stop the blow and try a riposte at {modifier}", modifier=f"{guard.defence.riposte.attack:+}")
    return say("stop the blow")


def cost(stats: Stats, verb: str, maker: RiposteFighter) -> Text | None:
    """What it takes from later turns, beyond what the maker has already given up."""
    effort = maker.get(Effort)
    if verb in names.ALLIES_SHOTS:
        return say("a missile, and the ally's one help this round")
    if verb == names.INTERPOSE:
        return say("the ally's one help this round")
    if effort.winded:
        return None
    if fatigue.loses_attack(stats.data, verb):
        return say("next turn's attack")
    if (points := fatigue.points_lost(stats, maker, verb, works=True)) > effort.tired:
        return say("−{points} to attack rolls next turn", points=points)
    return None

"""The lines of the log, and the defender's prompt."""

from estoc.resolver.api.cards import Motion
from estoc.resolver.rulesets.crystal.blow import TAKE, CrystalBlow, CrystalWound
from estoc.resolver.rulesets.crystal.modifiers import Attack, damage_dice
from estoc.resolver.rulesets.crystal.rolls import Grade, faces_that_pass
from estoc.resolver.rulesets.crystal.stats import Stats
from estoc.text import Text, phrase, say

_KINDS = {
    "strike": phrase("strike"),
    "shoot": phrase("shot"),
    "back-stab": phrase("back-stab"),
    "free-attack": phrase("free attack"),
    "counter": phrase("counter"),
}
_UNCOVERED = {
    Grade.SUCCESS: phrase("{unit}'s die is uncovered: a success"),
    Grade.GOOD: phrase("{unit}'s die is uncovered: a good success"),
    Grade.CRITICAL: phrase("{unit}'s die is uncovered: a critical!"),
}
_DEFENCES = {
    "dodge": (phrase("{unit} dodges"), phrase("{unit} fails to dodge")),
    "deflect": (phrase("{unit} deflects the blow"), phrase("{unit} fails to deflect")),
    "parry": (phrase("{unit} parries"), phrase("{unit} fails to parry")),
}
_REWARDS = {
    "dodge": phrase("a critical counters"),
    "deflect": phrase("a critical disarms"),
    "parry": phrase("a critical floors"),
}


def _name(stats: Stats, attack: Attack) -> Text:
    if attack.spot:
        return say("precise attack: {spot}", spot=say(stats.data.spots[attack.spot].title))
    if attack.form == "special" and (power := stats.weapon(attack.attacker).power):
        return say(power.title)
    return say("power attack") if attack.form == "power" else say(_KINDS[attack.kind])


def attack(stats: Stats, attack: Attack, grade: Grade) -> tuple[str, Text, Motion]:
    """The event of an attack roll: its kind, words and motion."""
    plain = "shot" if attack.kind == "shoot" else attack.kind
    kind = attack.form if attack.form != "normal" and attack.kind != "back-stab" else plain
    if grade.passed and attack.kind == "back-stab":
        template = phrase("{unit} catches {other} from behind ({attack})")
    elif grade.passed:
        template = phrase("{unit} is on target against {other} ({attack})")
    elif grade is Grade.FUMBLE:
        template = phrase("{unit} fumbles against {other} ({attack})")
    else:
        template = phrase("{unit} misses {other} ({attack})")
    from_afar: Motion = "spell" if attack.form == "special" else "shot"
    return kind, say(template, attack=_name(stats, attack)), from_afar if attack.kind == "shoot" else "blow"


def uncovered(grade: Grade) -> Text:
    """The attack die, shown once the defence is settled."""
    return say(_UNCOVERED[grade])


def defence_prompt(stats: Stats, attack: Attack) -> Text:
    template = phrase("{other} is on target ({attack}, {dice}). How does {unit} meet it?")
    if attack.needs_good_defence:
        template = phrase("{other} is on target ({attack}, {dice}). Only a good success will save {unit}.")
    return say(template, attack=_name(stats, attack), dice=" + ".join(map(str, damage_dice(stats, attack))))


def defence_detail(blow: CrystalBlow, verb: str) -> Text:
    """A few words under a defence."""
    if verb == TAKE:
        return say("then strike back") if blow.counter else say("no roll")
    target = dict(blow.guards)[verb]
    needed = faces_that_pass(blow.strike.test, target, good=blow.needs_good_defence)
    if blow.counter if verb == "dodge" else blow.close:
        return say("{target} or under; {reward}", target=needed, reward=say(_REWARDS[verb]))
    return say("{target} or under", target=needed)


def defence(verb: str, wound: CrystalWound) -> tuple[Text, Motion]:
    if verb == TAKE:
        return say("{unit} takes the blow"), ""
    works, fails = _DEFENCES[verb]
    if wound.averted:
        return say(works), "dodge" if verb == "dodge" else "parry"
    if wound.guard is Grade.FUMBLE:
        return say("{unit} fumbles the defence"), ""
    return say("{unit} defends, but not well enough") if wound.guard.passed else say(fails), ""

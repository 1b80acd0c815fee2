"""The lines of the log, and the defender's prompt."""

from collections.abc import Sequence

from estoc.resolver.api.cards import Motion, Terms, total, working
from estoc.resolver.dice.rolling import Roll
from estoc.resolver.rulesets.crystal.blow import TAKE, CrystalBlow, CrystalWound
from estoc.resolver.rulesets.crystal.modifiers import DEFENCES, Attack, damage_dice, damage_sources, to_defend, to_hit
from estoc.resolver.rulesets.crystal.rolls import Grade, faces_that_pass
from estoc.resolver.rulesets.crystal.stats import Stats
from estoc.text import Text, phrase, say

_KINDS = {
    "strike": phrase("normal attack"),
    "shoot": phrase("shot"),
    "back-stab": phrase("back-stab"),
    "free-attack": phrase("free attack"),
    "counter": phrase("counter"),
}
_UNCOVERED = {
    Grade.SUCCESS: phrase("{unit}'s die is uncovered: a success"),
    Grade.GOOD: phrase("{unit}'s die is uncovered: a good success, at half the target or less"),
    Grade.CRITICAL: phrase("{unit}'s die is uncovered: a critical!"),
}
_DEFENCES = {
    "dodge": (phrase("{unit} dodges"), phrase("{unit} fails to dodge")),
    "deflect": (phrase("{unit} deflects the blow"), phrase("{unit} fails to deflect")),
    "parry": (phrase("{unit} parries"), phrase("{unit} fails to parry")),
}
_REWARDS = {
    "dodge": phrase("needs {target} or less; up to {critical} also earns a counter"),
    "deflect": phrase("needs {target} or less; up to {critical} also disarms the foe"),
    "parry": phrase("needs {target} or less; up to {critical} also floors the foe"),
}


def tested(outcome: Text, terms: Terms) -> Text:
    """A test's outcome, and the sum that gave its target."""
    return say("{outcome}. Target: {sum}", outcome=outcome, sum=working(terms))


def _name(stats: Stats, attack: Attack) -> Text:
    if attack.spot:
        return say("precise attack: {spot}", spot=say(stats.data.spots[attack.spot].title))
    if attack.form == "special" and (power := stats.weapon(attack.attacker).power):
        return say("special attack: {power}", power=say(power.title))
    return say("power attack") if attack.form == "power" else say(_KINDS[attack.kind])


def attack(stats: Stats, attack: Attack, grade: Grade) -> tuple[str, Text, Motion]:
    """The event of an attack roll: its kind, words and motion."""
    plain = "shot" if attack.kind == "shoot" else attack.kind
    kind = attack.form if attack.form != "normal" and attack.kind != "back-stab" else plain
    if grade.passed and attack.kind == "back-stab":
        template = phrase("{unit} catches {other} from behind ({attack}), with the die still covered")
    elif grade.passed:
        template = phrase("{unit} hits {other} ({attack}), with the die still covered")
    elif grade is Grade.FUMBLE:
        template = phrase("{unit} fumbles an attack on {other} ({attack}), and falls")
    else:
        template = phrase("{unit} misses {other} ({attack})")
    from_afar: Motion = "spell" if attack.form == "special" else "shot"
    text = tested(say(template, attack=_name(stats, attack)), to_hit(stats, attack))
    return kind, text, from_afar if attack.kind == "shoot" else "blow"


def uncovered(grade: Grade) -> Text:
    """The attack die, shown once the defence is settled."""
    return say(_UNCOVERED[grade])


def dice_of(stats: Stats, attack: Attack) -> str:
    """All its damage dice, as in "2d6+2 + d6"."""
    return " + ".join(map(str, damage_dice(stats, attack)))


def attack_detail(stats: Stats, attack: Attack) -> Text:
    """A few words under an attack: its damage, and what else a hit does."""
    damage = say("{dice} damage", dice=dice_of(stats, attack))
    power = stats.weapon(attack.attacker).power if attack.form == "special" else None
    if attack.spot:
        spot = stats.data.spots[attack.spot]
        return say("{damage}. {title}: {text}", damage=damage, title=say(spot.title), text=say(spot.text))
    if power and power.text:
        return say("{damage}. {title}: {text}", damage=damage, title=say(power.title), text=say(power.text))
    return damage


def defence_prompt(stats: Stats, attack: Attack) -> Text:
    template = phrase("{other} hits ({attack}, {dice} damage). How does {unit} defend?")
    if attack.needs_good_defence:
        template = phrase("{other} hits ({attack}, {dice} damage). {unit} needs a good success: half the usual target.")
    return say(template, attack=_name(stats, attack), dice=dice_of(stats, attack))


def defence_detail(blow: CrystalBlow, verb: str) -> Text:
    """A few words under a defence."""
    if verb == TAKE:
        return say("full damage, then a counter if still standing") if blow.counter else say("full damage")
    test = blow.strike.test
    needed = faces_that_pass(test, dict(blow.guards)[verb], good=blow.needs_good_defence)
    if blow.counter if verb == "dodge" else blow.close:
        return say(_REWARDS[verb], target=needed, critical=test.critical)
    return say("needs {number} or less", number=needed)


def defence(stats: Stats, attack: Attack, verb: str, wound: CrystalWound) -> tuple[Text, Motion]:
    """The event of a defence: its words and motion."""
    if verb == TAKE:
        return say("{unit} takes the blow without defending"), ""
    works, fails = _DEFENCES[verb]
    outcome = say(works if wound.averted else fails)
    if wound.guard is Grade.FUMBLE:
        outcome = say("{unit} fumbles the defence, and falls")
    text = tested(outcome, to_defend(stats, attack, DEFENCES[verb]))
    if attack.coordinated:
        text = say("{test}, halved by a coordinated attack", test=text)
    elif attack.needs_good_defence:
        text = say("{test}, halved by a back-stab", test=text)
    motion: Motion = "dodge" if verb == "dodge" else "parry"
    return text, motion if wound.averted else ""


def damage(stats: Stats, attack: Attack, rolls: Sequence[Roll], wound: CrystalWound) -> Text | None:
    """How the damage rolls add up to the wound. None if one roll says it all."""
    totals = (roll.total for roll in rolls)
    parts = [(name, next(totals, 0) if dice.count else dice.bonus) for name, dice in damage_sources(stats, attack)]
    if wound.damage > max(0, total(parts)):
        parts.append((phrase("for the critical"), wound.damage - total(parts)))
    return say("Damage: {sum}", sum=working(parts)) if len(parts) > 1 else None

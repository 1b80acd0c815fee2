"""The fixed places of a unit's actions and defences, why each may be empty, and what a defence costs later."""

from functools import partial

from estoc.resolver.api.cards import Slot
from estoc.resolver.common.slots import no_foe_within, slots_for, why_no_back_stab, why_no_potion, why_no_strike
from estoc.resolver.common.statuses import STAND_UP
from estoc.resolver.rulesets.steel import techniques
from estoc.resolver.rulesets.steel.blow import RESIST, SOAK, Guard, SteelBlow, Swing
from estoc.resolver.rulesets.steel.data import AMMUNITION, KICK, UNLOADED, Condition, SteelField, SteelFighter
from estoc.resolver.rulesets.steel.modifiers import DODGE, PARRY, WEAPON_PARRY, Attack, may_parry, parries_left
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.state import Casting, Defences
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.text import Text, phrase, plural, say

_WHY_NOT: dict[str, str] = {
    KICK: phrase("Needs empty hands and an adjacent foe"),
    "shield-strike": phrase("Needs a shield and an adjacent foe"),
    "reload": phrase("Already loaded"),
    "first-aid": phrase("Nobody in reach is bleeding"),
    "set-bone": phrase("Nobody in reach has a fracture"),
    "sprint": phrase("Must stand up first"),
    STAND_UP: phrase("Already standing"),
}


def action_slots(stats: Stats, field: SteelField, fighter: SteelFighter, at_start: SteelFighter) -> list[Slot]:
    """`at_start` is the same unit with the gear that it began with."""
    return slots_for(_verbs(stats, at_start), _verbs(stats, fighter), partial(_why_not, stats, field, fighter))


def _verbs(stats: Stats, fighter: SteelFighter) -> list[str]:
    gear, sheet, weapon = stats.gear, fighter.sheet, stats.gear.weapon(fighter)
    needs = {
        "shoot": weapon.kind.range,
        Kind.STRIKE: True,
        Kind.SECOND_STRIKE: gear.second_weapon(fighter),
        KICK: gear.kick(fighter),
        **{key: stats.data.techniques[key].kind != "defensive" for key in sheet.techniques},
        **dict.fromkeys(sheet.spells, True),
        "aim": weapon.kind.range,
        "reload": weapon.entry.reload or UNLOADED in fighter.statuses,
        Kind.BACK_STAB: True,
        "shield-strike": fighter.shield,
    }
    return [*(verb for verb, has in needs.items() if has), "sprint", "drink", "first-aid", "set-bone", STAND_UP]


def _why_not(stats: Stats, field: SteelField, fighter: SteelFighter, verb: str) -> Text:
    if Condition.STUNNED in fighter.statuses:
        return say("Stunned")
    if verb == Kind.SECOND_STRIKE and not stats.gear.second_weapon(fighter):
        return say("Needs a second hand with a weapon or a fist, and no shield")
    if verb == Kind.SECOND_STRIKE:
        return say("Follows a plain strike, on a foe in reach")
    if fighter.turn.actions:
        return say("No action left this turn")
    if verb in fighter.sheet.techniques:
        return _why_no_technique(stats, fighter, verb)
    if verb in fighter.sheet.spells:
        return _why_no_spell(stats, fighter, verb)
    if verb in ("shoot", "aim"):
        return _why_no_shot(stats, fighter)
    if verb == Kind.STRIKE:
        return why_no_strike(field, fighter, field.foes(fighter), stats.gear.weapon(fighter).entry.reach)
    if verb == Kind.BACK_STAB:
        return why_no_back_stab()
    return why_no_potion(fighter) if verb == "drink" else say(_WHY_NOT[verb])


def _why_no_technique(stats: Stats, fighter: SteelFighter, key: str) -> Text:
    technique = stats.data.techniques[key]
    if key in fighter.statuses:
        return say("Already in this posture")
    if turns := techniques.wait(stats, fighter, key):
        return plural("Ready in {count} turn", "Ready in {count} turns", turns)
    if technique.kind == "posture":
        return say("Must stand up first")
    using = technique.steps[techniques.chain_step(fighter, key)].using if technique.steps else technique.using
    if using == "shield":
        return say(_WHY_NOT["shield-strike"])
    return _why_no_shot(stats, fighter) if using == "missile" else say("No foe in reach")


def _why_no_spell(stats: Stats, fighter: SteelFighter, key: str) -> Text:
    spell = stats.data.spells[key]
    if spell.uses and fighter.get(Casting).casts.get(key, 0) >= spell.uses:
        return say("No uses left")
    if spell.kind == "healing":
        return plural("Nobody within {count} cell is hurt", "Nobody within {count} cells is hurt", spell.range)
    return no_foe_within(spell.range)


def _why_no_shot(stats: Stats, fighter: SteelFighter) -> Text:
    if not (cells := stats.gear.weapon(fighter).kind.range):
        return say("Needs a missile weapon")
    if not fighter.gauges[AMMUNITION].left:
        return say("No missiles left")
    if UNLOADED in fighter.statuses:
        return say("Reload first")
    return say("No new target in sight from 2 to {cells} cells away", cells=cells)


def defence_slots(stats: Stats, attack: Attack, swing: Swing) -> list[Slot]:
    """Parry, dodge and soak have the same places for every unit. Its own defences follow."""
    sheet, known = attack.target.sheet, stats.data.techniques
    own = [*([WEAPON_PARRY] if sheet.shield else []), *(k for k in sheet.techniques if known[k].kind == "defensive")]
    gained = [WEAPON_PARRY] if attack.target.shield else []
    return slots_for((PARRY, DODGE, SOAK, *own), gained, partial(why_no_defence, stats, attack, swing))


def why_no_defence(stats: Stats, attack: Attack, swing: Swing, verb: str) -> Text:
    """Why a parry, a dodge or a defensive technique is not open against this swing."""
    defender, statuses = attack.target, attack.target.statuses
    if attack.kind == Kind.COUNTER:
        return say("A counter can only be soaked")
    if Condition.STUNNED in statuses:
        return say("Stunned")
    if not swing.noticed:
        return say("The blow went unnoticed")
    if technique := stats.data.techniques.get(verb):
        if turns := techniques.wait(stats, defender, verb):
            return plural("Ready in {count} turn", "Ready in {count} turns", turns)
        verb = technique.defence
    if verb == DODGE:
        return say("Unbalanced") if Condition.UNBALANCED in statuses else say("A critical slash cannot be dodged")
    if Condition.GUARD_BROKEN in statuses:
        return say("Guard broken")
    if not may_parry(stats, defender, attack.attacker):
        return say("Every parry is spent on other attackers")
    if not stats.gear.weapon(defender).defence and (verb == WEAPON_PARRY or not defender.shield):
        return say("Nothing to parry with")
    return say("A critical blunt blow cannot be parried")


def why_only_soak(stats: Stats, attack: Attack, blow: SteelBlow, swing: Swing) -> list[Text]:
    """The reasons why the defender has no choice, if it has none."""
    if len(blow.defences(swing)) > 1 or RESIST in blow.defences(swing):
        return []
    parry, dodge = (why_no_defence(stats, attack, swing, verb) for verb in (PARRY, DODGE))
    return [parry] if parry == dodge else [parry, dodge]


def defence_cost(stats: Stats, attack: Attack, guard: Guard) -> Text | None:
    """What a parry or a dodge gives up for later."""
    defender, numbers = attack.target, stats.numbers
    cost: Text | None = None
    if not guard.dice and numbers.dodge_in_a_row:
        cost = say("The next dodge in a row is {points} harder", points=-numbers.dodge_in_a_row)
    elif guard.dice and attack.attacker.name not in defender.get(Defences).parried:
        cost = say("No parry against any other attacker until the next turn")
        if left := parries_left(stats, defender) - 1:
            cost = say("1 of the {count} parries left until the next turn", count=left + 1)
    if guard.verb not in defender.sheet.techniques:
        return cost
    waiting = techniques.cost(stats)
    return say("{first}. {second}", first=waiting, second=cost) if cost else waiting

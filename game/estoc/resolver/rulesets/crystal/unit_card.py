"""A unit's card: its weapon, tests and attributes."""

from estoc.resolver.api.cards import Line, Parts, summed_line, total
from estoc.resolver.common.potions import potions
from estoc.resolver.rulesets.crystal import statuses
from estoc.resolver.rulesets.crystal.clash_rolls import roll_bonus
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Test, Weapon
from estoc.resolver.rulesets.crystal.names import Status
from estoc.resolver.rulesets.crystal.stats import Stats
from estoc.text import Text, phrase, say

_TESTS: dict[Test, str] = {
    "normal": phrase("Normal attack"),
    "power": phrase("Power attack"),
    "precise": phrase("Precise attack"),
    "dodge": phrase("Dodge"),
    "deflect": phrase("Deflect"),
    "parry": phrase("Parry"),
}


def weapon_notes(stats: Stats, weapon: Weapon) -> list[Text]:
    notes = [say("Reach {cells}", cells=weapon.reach)] if weapon.reach > 1 else []
    if weapon.range:
        notes.append(say("Range {cells}", cells=weapon.range))
    if weapon.power:
        notes.append(say("{title}: {text}", title=say(weapon.power.title), text=say(weapon.power.text)))
    titles = {**stats.data.statuses, **stats.data.conditions}
    return notes + [say("Its wounds give: {condition}", condition=say(titles[key].title)) for key in weapon.inflicts]


def card(stats: Stats, fighter: CrystalFighter) -> list[Line]:
    """Its weapon, its tests as they stand, and its attributes."""
    sheet, weapon = fighter.sheet, stats.weapon(fighter)
    lines = [Line(say(weapon.title), str(stats.damage(fighter)), weapon_notes(stats, weapon), gear=True)]
    if power := weapon.power:
        terms = stats.terms(fighter, "special")
        lines.append(Line(say(power.title), str(total(terms)), [say(power.text)], terms, gear=True))
    lines.append(Line(say("Class"), say(stats.data.classes[sheet.fighter_class].title)))
    sums: dict[str, Parts] = {title: stats.terms(fighter, test) for test, title in _TESTS.items()}
    if terms := roll_bonus(stats, fighter):
        sums[phrase("Clash roll")] = terms
    lines += [summed_line(say(title), parts) for title, parts in sums.items()]
    plain = {
        phrase("Power attack damage"): f"+{stats.power_damage(sheet)}",
        phrase("Movement"): stats.pace(fighter),
        phrase("Strength"): sheet.strength,
        phrase("Dexterity"): sheet.dexterity,
        phrase("Wisdom"): sheet.wisdom,
        phrase("Receptivity"): sheet.receptivity,
        phrase("Sociability"): sheet.sociability,
    }
    if potions(fighter):
        plain[phrase("Potions")] = potions(fighter)
    if Status.BLEEDING in fighter.statuses:
        plain[phrase("Bleeding")] = statuses.bleeding(fighter)
    return lines + [Line(say(title), str(value)) for title, value in plain.items()]

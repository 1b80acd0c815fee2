"""A unit's card: its gear and its numbers."""

from estoc.resolver.api.cards import Line, summed_line
from estoc.resolver.common.potions import potions
from estoc.resolver.rulesets.riposte.data import RiposteFighter, Weapon
from estoc.resolver.rulesets.riposte.names import Status
from estoc.resolver.rulesets.riposte.stats import Stats, terms
from estoc.text import Text, phrase, say


def summary(stats: Stats, weapon: Weapon) -> Text:
    """A weapon in a few words."""
    family = say(stats.family(weapon).title)
    if weapon.fumble == 1:
        return say("{family}, fumbles on 1", family=family)
    return say("{family}, fumbles on 1–{fumble}", family=family, fumble=weapon.fumble) if weapon.fumble else family


def traits(stats: Stats, weapon: Weapon) -> list[Text]:
    """All else that sets a weapon apart."""
    each = (
        (True, say("Criticals: {table}", table=say(stats.data.criticals[weapon.criticals].title))),
        (weapon.offence, say("Offence {bonus}", bonus=f"{weapon.offence:+}")),
        (weapon.range, say("Range {cells}", cells=weapon.range)),
        (weapon.reach > 1, say("Reach {cells}", cells=weapon.reach)),
        (weapon.held_by_middle, say("Its flurries are a step easier")),
        (weapon.repeating, say("Repeats, and so can flurry")),
        (weapon.magical, say("Magical, and so harder to break")),
        *(
            (True, say("Its wounds give: {condition}", condition=say(stats.data.conditions[key].title)))
            for key in weapon.inflicts
        ),
        (weapon.text, say(weapon.text)),
    )
    return [text for applies, text in each if applies]


def card(stats: Stats, fighter: RiposteFighter) -> list[Line]:
    data, sheet, weapon = stats.data, fighter.sheet, stats.held(fighter)
    armour = data.armours[fighter.armour]
    lines = [
        Line(say(weapon.title), summary(stats, weapon), traits(stats, weapon), gear=True),
        Line(
            say(armour.title),
            say("armour"),
            [say("Heavier armour is hit more often, but suffers less damage and milder criticals")],
            gear=True,
        ),
    ]
    if fighter.shield:
        shield = data.shields[fighter.shield]
        lines.append(Line(say(shield.title), say("+{bonus} defence", bonus=shield.defence), gear=True))
    fatigue = phrase("fatigue"), -fighter.statuses.get(Status.TIRED, 0)
    summed = {
        phrase("Offence"): terms(*stats.offence(fighter, weapon), fatigue),
        phrase("Skill"): stats.skill(fighter, weapon),
        phrase("Defence"): stats.defence(fighter),
        **({phrase("Parry"): stats.parry(fighter)} if stats.can_parry(fighter) else {}),
    }
    plain = {
        phrase("Agility"): sheet.agility,
        phrase("Intuition"): sheet.intuition,
        phrase("Acrobatics"): sheet.acrobatics,
        phrase("Movement"): stats.movement(fighter),
        phrase("Feints a round"): stats.feints_allowed(fighter),
        **({phrase("Potions"): potions(fighter)} if potions(fighter) else {}),
    }
    lines += [summed_line(say(title), parts) for title, parts in summed.items()]
    return lines + [Line(say(title), str(value)) for title, value in plain.items()]

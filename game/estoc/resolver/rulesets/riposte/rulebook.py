"""Riposte's pages of the in-game rulebook, and its gear in the army builder."""

from estoc.resolver.api.cards import NO_GEAR, Gear, Table
from estoc.resolver.rulesets.riposte.data import SEVERITIES, Criticals, Defence, Family, RiposteData
from estoc.resolver.rulesets.riposte.stats import Stats
from estoc.resolver.rulesets.riposte.unit_card import summary
from estoc.text import Text, say

_NOTHING = "–"


def rulebook(stats: Stats) -> list[Table]:
    """The rules in brief, then every table."""
    data, attacking = stats.data, stats.data.attacking
    rolls = say(
        "An open roll is a d100 that adds another from {high} up, and subtracts another up to {low}. A manoeuvre adds "
        "an open roll, a plain d100 and a bonus, and must come to over its mark.",
        high=data.open_roll.high,
        low=data.open_roll.low,
    )
    attacks = say(
        "Add offence to an open roll and take off defence: +{flank} from the flank, +{rear} from the rear, {cap} at "
        "most. The weapon's table gives hits and a critical. The defender then picks one defence, before the critical "
        "is rolled.",
        flank=attacking.flank,
        rear=attacking.rear,
        cap=attacking.cap,
    )
    chains = say(
        "A parry, a dodge or a feint earns a riposte: a manoeuvre on skill, then an attack. A riposte can be parried "
        "and answered in its turn. After its own attack a unit may flurry. Each further riposte or flurry needs a "
        "harder manoeuvre, and a failure risks a fumble."
    )
    marks = [(say(each.title), str(each.mark)) for each in data.difficulties.values()]
    return [
        Table(say("Open rolls and manoeuvres"), rolls, (say("Difficulty"), say("Mark")), marks),
        Table(say("Attacks"), attacks),
        Table(
            say("Defences"),
            say("Most defences weaken the attacks of the unit's next turn. Only the worst cost counts."),
            (say("Defence"), say("Test"), say("Failure adds"), say("Riposte")),
            [_defence_row(data, verb, defence) for verb, defence in data.defences.items()],
        ),
        Table(say("Ripostes and flurries"), chains),
        *(_attack_table(data, family) for family in data.families.values()),
        *(_critical_table(data, table) for table in data.criticals.values()),
    ]


def _defence_row(data: RiposteData, verb: str, defence: Defence) -> tuple[Text | str, ...]:
    test = say("by the critical") if defence.by_critical else say("half offence")
    if defence.difficulty in data.difficulties and not defence.by_critical:
        test = say(data.difficulties[defence.difficulty].title)
    answer: Text | str = _NOTHING
    if earned := defence.riposte:
        difficulty = say(data.difficulties[earned.difficulty].title)
        answer = say("{difficulty}, at {modifier}", difficulty=difficulty, modifier=f"{earned.attack:+}")
    adds = str(defence.failure_adds) if defence.failure_adds.highest else _NOTHING
    return say(data.verbs[verb].title), test, adds, answer


def _attack_table(data: RiposteData, family: Family) -> Table:
    columns = (say("Armour"), say("From"), say("Top"), *map(say, SEVERITIES[1:]))
    rows: list[list[Text | str]] = [
        [say(data.armours[armour].title), *map(str, (column.least, column.top, *column.criticals))]
        for armour, column in family.table.items()
    ]
    return Table(say("Attack table: {family}", family=say(family.title)), None, columns, rows)


def _critical_table(data: RiposteData, table: Criticals) -> Table:
    modifiers = zip(SEVERITIES[1:], data.attacking.severities, strict=True)
    text = say("Roll d100: {modifiers}.", modifiers=", ".join(f"{letter} {value:+}" for letter, value in modifiers))
    columns = (say("Up to"), say("Hits"), say("Bleeding"), say("Stun"), say("Penalty"), say("And"))
    rows: list[list[Text | str]] = [
        [
            "…" if row is table.rows[-1] else str(row.up_to),
            *(str(value or _NOTHING) for value in (row.hits, row.bleeding, row.stunned, row.penalty)),
            say("down") if row.out else say("prone") if row.prone else _NOTHING,
        ]
        for row in table.rows
    ]
    return Table(say("Criticals: {table}", table=say(table.title)), text, columns, rows)


def armoury(stats: Stats) -> dict[str, list[Gear]]:
    """What may go under each key of a sheet."""
    data, weapons = stats.data, stats.weapons.listed
    shields = [
        Gear(key, say(each.title), say("+{bonus} defence", bonus=each.defence), each.cost)
        for key, each in data.shields.items()
    ]
    return {
        "weapon": [Gear(key, say(each.title), summary(stats, each), each.cost) for key, each in weapons.items()],
        "shield": [NO_GEAR, *shields],
        "armour": [
            Gear(key, say(each.title), say("move {cells}", cells=each.movement) if each.movement else "", each.cost)
            for key, each in data.armours.items()
        ],
    }

"""A full ring emptied at once, for a roll on the table of wild effects."""

from fractions import Fraction
from functools import partial
from math import fsum

from estoc.grid.cells import distance
from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.odds import Odds
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.rulesets.crystal import ai_values, ring, statuses
from estoc.resolver.rulesets.crystal.data import NO_DICE, CrystalFighter, Surge
from estoc.resolver.rulesets.crystal.names import Kind
from estoc.resolver.rulesets.crystal.stats import Combat, charges
from estoc.text import phrase, say


def faces(table: dict[str, Surge]) -> list[Surge]:
    """The row for each face of the die."""
    return [surge for surge in table.values() for _ in range(surge.faces)]


def options(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    """The discharge, if its ring is full. Its chance is that of a helpful row."""
    if charges(fighter) < combat.stats.data.ring.charges:
        return []
    table = combat.stats.data.discharge
    option = Option(
        "discharge",
        act=partial(_discharge, combat, fighter),
        reckon=lambda: Odds(Fraction(sum(surge.helpful for surge in faces(table)), len(faces(table)))),
        weigh=partial(_worth, combat, fighter),
        detail=lambda: say("a wild effect, which may harm allies"),
        cost=lambda: ring.cost(charges(fighter)),
        area=combat.field.board.burst(fighter.cell, max(surge.radius for surge in table.values())),
    )
    return [option]


def _catches(combat: Combat, surge: Surge, knight: CrystalFighter, other: CrystalFighter) -> bool:
    itself, friend = other.name == knight.name, other.side == knight.side
    meant = {"self": itself, "allies": friend, "foes": not friend, "others": not itself, "all": True}[surge.reaches]
    return meant and combat.field.board.in_range(knight.cell, other.cell, surge.radius)


def _loss(surge: Surge, fighter: CrystalFighter) -> float:
    left, full = fighter.gauges[HEALTH]
    if surge.effect.fatal or surge.damage.mean >= left:
        return left / full + ai_values.DOWNING
    return (surge.damage.mean + surge.effect.burden - min(surge.healing.mean, full - left)) / full


def _worth(combat: Combat, knight: CrystalFighter) -> float:
    field, table = combat.field, combat.stats.data.discharge
    furthest = max(surge.radius for surge in table.values())
    foes = [foe for foe in field.foes(knight) if distance(knight.cell, foe.cell) <= furthest]
    price = ring.price(combat, knight, charges(knight))
    if not foes:
        return -price
    near = [knight, *foes, *(ally for ally in field.allies(knight) if distance(knight.cell, ally.cell) <= furthest)]
    gains = (
        surge.faces * _loss(surge, each) * (-1 if each.side == knight.side else 1)
        for surge in table.values()
        for each in near
        if _catches(combat, surge, knight, each)
    )
    return fsum(gains) / len(faces(table)) - price


def _discharge(combat: Combat, knight: CrystalFighter) -> Exchange[None]:
    field, rows = combat.field, faces(combat.stats.data.discharge)
    knight.turn.actions += 1
    ring.spend(combat, knight, charges(knight))
    field.attack(knight, knight.cell, melee=False)
    surge = rows[field.dice.roll(len(rows), phrase("discharge")) - 1]
    text = say("{unit} empties the ring: {title}. {text}", title=say(surge.title), text=say(surge.text))
    area = field.board.burst(knight.cell, surge.radius)
    field.tell(Kind.DISCHARGE, text, knight, motion="blast", cells=area)
    for each in [each for each in field.fighters() if _catches(combat, surge, knight, each)]:
        if each.standing and surge.damage != NO_DICE:
            field.hurt(each, field.dice.throw(surge.damage, phrase("damage")), knight)
        if each.standing and surge.healing != NO_DICE:
            field.heal(each, field.dice.throw(surge.healing, phrase("healing")))
        statuses.inflict(combat, each, surge.effect)
        if each.standing and surge.push and each.name != knight.name:
            yield from field.push(each, knight.cell)
    if surge.damage != NO_DICE and surge.reaches in ("others", "all"):
        yield from field.blast(area)

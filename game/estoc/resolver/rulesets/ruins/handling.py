"""Getting ready to fight: standing up, reloading, and drawing, sheathing or dropping a weapon."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import distance
from estoc.resolver.api.cards import total
from estoc.resolver.api.options import Option
from estoc.resolver.rulesets.ruins import figures, halves
from estoc.resolver.rulesets.ruins.data import PRONE, UNLOADED, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.fight import Fight
from estoc.resolver.rulesets.ruins.lore import Lore, Weapon
from estoc.text import phrase, say

HALF = partial(say, phrase("½ action"))
# Advice for the AI, where all of a foe's health is 1.
_WORTH_OF_STANDING = 0.3
_WORTH_OF_RELOADING = 0.1
_WORTH_OF_A_POINT_AN_ATTACK = 0.4
_EVEN_CHANCE = 0.45


def handling_options(fight: Fight, fighter: RuinsFighter, foes: list[RuinsFighter]) -> list[Option]:
    """Those that take a half action."""
    lore, field, options = fight.lore, fight.field, []
    engaged = any(distance(fighter.cell, foe.cell) <= 1 for foe in foes)
    if PRONE in fighter.statuses:
        options.append(_half("stand-up", partial(_stand_up, field, fighter), _WORTH_OF_STANDING))
    if UNLOADED in fighter.statuses and lore.held(fighter).reload:
        options.append(_half("reload", partial(_reload, field, fighter), _WORTH_OF_RELOADING))
    sheathed = (key for key in lore.carried(fighter) if key not in lore.data.drugs)
    for word, key in {key if key in lore.weapons.listed else "weapon": key for key in sheathed}.items():
        weapon = lore.weapons[key]
        option = _half("draw", partial(_draw, fight, fighter, key), partial(gain, lore, fighter, weapon, engaged))
        option.word, option.title = word, say("Draw: {weapon}", weapon=say(weapon.title))
        options.append(option)
    if fighter.weapon:
        options.append(_half("sheathe", partial(_sheathe, field, fighter), -_WORTH_OF_STANDING))
    return options


def drop_option(fight: Fight, fighter: RuinsFighter) -> Option:
    """Letting go of a weapon takes no time."""
    act = partial(let_fall, fight, fighter, "drop")
    return Option("drop", act=act, weigh=-_WORTH_OF_STANDING, detail=partial(say, phrase("free")))


def gain(lore: Lore, fighter: RuinsFighter, weapon: Weapon, engaged: bool) -> float:
    """Roughly what it would gain by holding this weapon instead."""

    def damage_an_attack(each: Weapon) -> float:
        value = total(figures.weapon_attack(lore, fighter, each, adjacent=engaged))
        return figures.weapon_damage(lore, fighter, each).mean * (_EVEN_CHANCE + value / lore.numbers.die)

    return (damage_an_attack(weapon) - damage_an_attack(lore.held(fighter))) * _WORTH_OF_A_POINT_AN_ATTACK


def let_fall(fight: Fight, fighter: RuinsFighter, kind: str) -> None:
    """Its weapon, if it holds one, lands on its cell."""
    if key := fighter.weapon:
        field, title = fight.field, say(fight.lore.weapons[key].title)
        field.tell(kind, say("{unit}'s weapon falls to the ground: {weapon}", weapon=title), fighter)
        field.equip(fighter, weapon="")
        field.drop(key, fighter.cell)


def _half(verb: str, act: Callable[[], None], weigh: float | Callable[[], float]) -> Option:
    return Option(verb, act=act, weigh=weigh, detail=HALF)


def _stand_up(field: RuinsField, fighter: RuinsFighter) -> None:
    halves.spend(fighter)
    field.tell("stand-up", say("{unit} gets back up"), fighter)
    field.set_status(fighter, PRONE, 0)


def _reload(field: RuinsField, fighter: RuinsFighter) -> None:
    halves.spend(fighter)
    field.tell("reload", say("{unit} reloads"), fighter)
    field.set_status(fighter, UNLOADED, 0)


def _draw(fight: Fight, fighter: RuinsFighter, key: str) -> None:
    halves.spend(fighter)
    let_fall(fight, fighter, "drop")
    fighter.inventory.add(key, -1)
    fight.field.tell("draw", say("{unit} draws: {weapon}", weapon=say(fight.lore.weapons[key].title)), fighter)
    fight.field.equip(fighter, weapon=key)


def _sheathe(field: RuinsField, fighter: RuinsFighter) -> None:
    halves.spend(fighter)
    fighter.inventory.add(fighter.weapon)
    field.tell("sheathe", say("{unit} puts a weapon away"), fighter)
    field.equip(fighter, weapon="")

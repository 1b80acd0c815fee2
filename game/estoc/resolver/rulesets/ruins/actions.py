"""Getting ready to fight: standing up, reloading, and drawing, sheathing or dropping a weapon."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import distance
from estoc.resolver.api.options import Option
from estoc.resolver.common.items import drop_held
from estoc.resolver.common.statuses import PRONE
from estoc.resolver.rulesets.ruins import ai_values, half_actions
from estoc.resolver.rulesets.ruins.data import UNLOADED, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.exchange import Combat
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.text import phrase, say

HALF = partial(say, phrase("½ action"))


def options(combat: Combat, fighter: RuinsFighter, foes: list[RuinsFighter]) -> list[Option]:
    """Those that take a half action."""
    stats, field, options = combat.stats, combat.field, []
    engaged = any(distance(fighter.cell, foe.cell) <= 1 for foe in foes)
    if PRONE in fighter.statuses:
        options.append(_half("stand-up", partial(_stand_up, field, fighter), ai_values.STANDING))
    if UNLOADED in fighter.statuses and stats.gear.held(fighter).reload:
        options.append(_half("reload", partial(_reload, field, fighter), ai_values.RELOADING))
    sheathed = (key for key in stats.gear.carried(fighter) if key not in stats.data.drugs)
    for word, key in {key if key in stats.gear.weapons.listed else "weapon": key for key in sheathed}.items():
        weapon = stats.gear.weapons[key]
        option = _half(
            "draw",
            partial(_draw, combat, fighter, key),
            partial(ai_values.weapon_gain, stats, fighter, weapon, engaged),
        )
        option.word, option.title = word, say("Draw: {weapon}", weapon=say(weapon.title))
        options.append(option)
    if fighter.weapon:
        options.append(_half("sheathe", partial(_sheathe, field, fighter), -ai_values.STANDING))
    return options


def drop_option(combat: Combat, fighter: RuinsFighter) -> Option:
    """Letting go of a weapon takes no time."""
    act = partial(drop_weapon, combat, fighter, Kind.DROP)
    return Option("drop", act=act, weigh=-ai_values.STANDING, detail=partial(say, phrase("free")))


def drop_weapon(combat: Combat, fighter: RuinsFighter, kind: str) -> None:
    """Its weapon, if it holds one, lands on its cell."""
    if key := fighter.weapon:
        field, title = combat.field, say(combat.stats.gear.weapons[key].title)
        field.tell(kind, say("{unit}'s weapon falls to the ground: {weapon}", weapon=title), fighter)
        drop_held(field, fighter)


def _half(verb: str, act: Callable[[], None], weigh: float | Callable[[], float]) -> Option:
    return Option(verb, act=act, weigh=weigh, detail=HALF)


def _stand_up(field: RuinsField, fighter: RuinsFighter) -> None:
    half_actions.spend(fighter)
    field.tell(Kind.STAND_UP, say("{unit} gets back up"), fighter)
    field.set_status(fighter, PRONE, 0)


def _reload(field: RuinsField, fighter: RuinsFighter) -> None:
    half_actions.spend(fighter)
    field.tell(Kind.RELOAD, say("{unit} reloads"), fighter)
    field.set_status(fighter, UNLOADED, 0)


def _draw(combat: Combat, fighter: RuinsFighter, key: str) -> None:
    half_actions.spend(fighter)
    drop_weapon(combat, fighter, Kind.DROP)
    fighter.inventory.add(key, -1)
    combat.field.tell(
        Kind.DRAW, say("{unit} draws: {weapon}", weapon=say(combat.stats.gear.weapons[key].title)), fighter
    )
    combat.field.equip(fighter, weapon=key)


def _sheathe(field: RuinsField, fighter: RuinsFighter) -> None:
    half_actions.spend(fighter)
    fighter.inventory.add(fighter.weapon)
    field.tell(Kind.SHEATHE, say("{unit} puts a weapon away"), fighter)
    field.equip(fighter, weapon="")

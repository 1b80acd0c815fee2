"""Getting ready to fight: standing up, reloading, and drawing, sheathing or dropping a weapon."""

from collections.abc import Callable
from functools import partial

from estoc.grid.cells import distance
from estoc.resolver.api.options import Option
from estoc.resolver.common.statuses import PRONE, stand_up
from estoc.resolver.rulesets.ruins import ai_values, half_actions, items
from estoc.resolver.rulesets.ruins.data import UNLOADED, RuinsField, RuinsFighter
from estoc.resolver.rulesets.ruins.exchange import Combat
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats
from estoc.text import phrase, say

HALF = partial(say, phrase("½ action"))


def options(combat: Combat, fighter: RuinsFighter, foes: list[RuinsFighter]) -> list[Option]:
    """Those that take a half action."""
    stats, field, options = combat.stats, combat.field, []
    engaged = any(distance(fighter.cell, foe.cell) <= 1 for foe in foes)
    if PRONE in fighter.statuses:
        options.append(_half("stand-up", partial(_stand_up, field, fighter), ai_values.STANDING))
    if stats.gear.unloaded(fighter):
        options.append(_half("reload", partial(_reload, field, fighter), ai_values.RELOADING))
    for word, item in _drawable(stats, fighter).items():
        weapon = stats.gear.weapon_of(item)
        option = _half(
            "draw",
            partial(_draw, combat, fighter, item),
            partial(ai_values.weapon_gain, stats, fighter, weapon, engaged),
        )
        option.word, option.title = word, say("Draw: {weapon}", weapon=say(weapon.title))
        options.append(option)
    if fighter.weapon:
        options.append(_half("sheathe", partial(_sheathe, combat, fighter), -ai_values.STANDING))
    return options


def _drawable(stats: Stats, fighter: RuinsFighter) -> dict[str, str]:
    """Its sheathed weapons, by the word that draws each. Of two alike, a loaded one comes out first."""
    drawable: dict[str, str] = {}
    for item in sorted(stats.gear.sheathed(fighter), key=lambda item: stats.gear.pieces.read(item).unloaded):
        key = stats.gear.pieces.read(item).key
        drawable.setdefault(key if key in stats.gear.weapons.listed else "weapon", item)
    return drawable


def drop_option(combat: Combat, fighter: RuinsFighter) -> Option:
    """Letting go of a weapon takes no time."""
    act = partial(drop_weapon, combat, fighter, Kind.DROP)
    return Option("drop", act=act, weigh=-ai_values.STANDING, detail=partial(say, phrase("free")))


def drop_weapon(combat: Combat, fighter: RuinsFighter, kind: str) -> None:
    """Its weapon, if it holds one, lands on its cell."""
    if key := fighter.weapon:
        field, title = combat.field, say(combat.stats.gear.weapons[key].title)
        field.tell(kind, say("{unit}'s weapon falls to the ground: {weapon}", weapon=title), fighter)
        field.drop(items.let_go(combat.stats, field, fighter), fighter.cell)


def _half(verb: str, act: Callable[[], None], weigh: float | Callable[[], float]) -> Option:
    return Option(verb, act=act, weigh=weigh, detail=HALF)


def _stand_up(field: RuinsField, fighter: RuinsFighter) -> None:
    half_actions.spend(fighter)
    stand_up(field, fighter)


def _reload(field: RuinsField, fighter: RuinsFighter) -> None:
    half_actions.spend(fighter)
    field.tell(Kind.RELOAD, say("{unit} reloads"), fighter)
    field.set_status(fighter, UNLOADED, 0)


def _draw(combat: Combat, fighter: RuinsFighter, item: str) -> None:
    half_actions.spend(fighter)
    drop_weapon(combat, fighter, Kind.DROP)
    fighter.inventory.add(item, -1)
    title = say(combat.stats.gear.weapon_of(item).title)
    combat.field.tell(Kind.DRAW, say("{unit} draws: {weapon}", weapon=title), fighter)
    items.hold(combat.stats, combat.field, fighter, item)


def _sheathe(combat: Combat, fighter: RuinsFighter) -> None:
    half_actions.spend(fighter)
    combat.field.tell(Kind.SHEATHE, say("{unit} puts a weapon away"), fighter)
    fighter.inventory.add(items.let_go(combat.stats, combat.field, fighter))

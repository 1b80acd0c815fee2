"""The rulebook's pages on the board, which hold under every ruleset. Their figures come from the rules data."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from estoc.grid.terrain import Terrain
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Table
from estoc.text import Text, say
from estoc.ui.menus import diagrams
from estoc.ui.menus.diagrams import Diagram


class Section(NamedTuple):
    """A table of the rulebook, with the diagrams that go under it."""

    table: Table
    diagrams: Sequence[Diagram] = ()


def _section(title: Text, text: Text, pictures: Sequence[Diagram] = ()) -> Section:
    return Section(Table(title, text), pictures)


def moving(board: BoardRules) -> list[Section]:
    """Turns, facing, zones and back-stabs."""
    turn = say(
        "Units play one at a time. A unit steps in any of eight directions, through allies but never through foes, "
        "and may spend its movement in several moves. A move halts when the mover is struck, is spotted or sees a "
        "new foe."
    )
    facing = say("A step or an attack turns a unit that way, and it ends its turn facing wherever you like.")
    zones = say(
        "A unit threatens the cells in its front and flanks that its weapon reaches. The second step of a turn that "
        "starts or ends in a foe's zone offers that foe a free attack: stepping in is safe, stepping straight out is "
        "safe, and running past is not. A polearm may also strike a foe who only steps in, on a d100 under {chance}.",
        chance=board.polearm_strikes_under,
    )
    back = say(
        "A unit that begins its turn behind a foe, hidden or within {near} cells, makes its first melee attack on "
        "that foe as a back-stab. Walking round is not enough: a foe turns to follow whoever circles it within "
        "{turning} cells, which may open its back to somebody else.",
        near=board.back_stab_distance,
        turning=board.turning_distance,
    )
    return [
        _section(say("A turn"), turn),
        _section(say("Facing"), facing, diagrams.arcs()),
        _section(say("Zones and free attacks"), zones, diagrams.zones()),
        _section(say("Back-stabs"), back, diagrams.back_stab()),
    ]


def seeing(board: BoardRules) -> list[Section]:
    """Cones, hiding, fog and cover."""
    cones = say(
        "A hidden unit inside a foe's cone is spotted at once. On the cone's edge, the watcher has one roll a turn "
        "to spot it. Within {near} cells, a foe may notice it whichever way that foe faces.",
        near=board.notice_distance,
    )
    hiding = say(
        "A unit may spend its action to hide where no foe is looking. It cannot be targeted and triggers no zone, "
        "until it is spotted or attacks."
    )
    fog = say(
        "On a map with fog, a team sees only the foes next to its units, or in sight in their front and flanks. "
        "A mark stays where a foe was last seen."
    )
    cover = say(
        "A missile's target has cover behind a low wall, in a thicket, or when another unit is in the way. Cover "
        "counts {d100} on a d100 attack and {d20} on a d20.",
        d100=str(board.cover.d100).replace("-", "−"),
        d20=str(board.cover.d20).replace("-", "−"),
    )
    return [
        _section(say("Vision cones"), cones, diagrams.cones()),
        _section(say("Hiding"), hiding),
        _section(say("Fog"), fog),
        _section(say("Cover"), cover),
    ]


def ground(board: BoardRules, terrain: Mapping[str, Terrain]) -> list[Section]:
    """Terrain, height and the things on a map."""
    kinds: list[list[Text | str]] = [
        [say(each.title or name), str(each.cost) if each.passable else "—", say(each.text)]
        for name, each in terrain.items()
    ]
    height = say(
        "Stairs are the only way up a storey. A unit that jumps or is shoved down takes a fall, and melee blows "
        "cross storeys only on stairs."
    )
    things = say(
        "A shut door is a wall. A horse adds {horse} cells to its rider's move. Unless the map says otherwise, a "
        "struck barrel bursts for {damage} damage within {radius} cells.",
        horse=board.horse_movement,
        damage=board.barrel.damage,
        radius=board.barrel.radius,
    )
    return [
        Section(Table(say("Terrain"), None, [say("Ground"), say("Movement"), say("Effect")], kinds)),
        _section(say("Height"), height),
        _section(say("Doors, horses and barrels"), things),
    ]


def winning(board: BoardRules) -> list[Section]:
    """The objectives and the round limit."""
    text = say(
        "Leaving no foe standing always wins, and a map may give a team another way. When the rounds run out, after "
        "{limit} on most maps, the map's tie-break decides, as its briefing says. Without one it is a draw.",
        limit=board.round_limit,
    )
    ways = [
        [say("Hold the zone"), say("Be alone in the zone at the end of several rounds running.")],
        [say("Escape"), say("Bring enough units into the zone.")],
        [say("Assassinate"), say("Bring down the enemy leader.")],
    ]
    return [Section(Table(say("Winning"), text, [say("Objective"), say("How it is won")], ways))]

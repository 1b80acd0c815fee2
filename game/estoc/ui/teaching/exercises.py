"""The tutorial's exercises. Each is a small battle in the duelling hall, with one thing to do."""

from collections.abc import Callable
from dataclasses import dataclass

from estoc.content.maps.scenario import Placement
from estoc.grid.cells import Cell, Direction, towards
from estoc.text import Text, say
from estoc.world.battle import Battle

HALL = "duel"
PUPIL, TRAINER = "blue", "orange"
_HERO, _ROGUE, _FOE = "Maud", "Renard", "Barin"


def _pupil(name: str, kind: str, cell: Cell, facing: Direction = Direction.E, *, hidden: bool = False) -> Placement:
    return Placement(name, PUPIL, kind, cell, facing, hidden)


def _trainer(kind: str, cell: Cell, facing: Direction = Direction.W) -> Placement:
    return Placement(_FOE, TRAINER, kind, cell, facing)


def _played(*verbs: str) -> Callable[[Battle], bool]:
    return lambda battle: any(notation.split()[0] in verbs for notation in battle.decisions)


def _ended_facing_the_foe(battle: Battle) -> bool:
    hero, foe = battle.unit(_HERO), battle.unit(_FOE)
    return battle.round > 1 and hero.direction == towards(hero.cell, foe.cell)


def _never(battle: Battle) -> bool:
    return False


@dataclass(frozen=True)
class Exercise:
    """It is passed on reaching the `flag`, or once `passed` holds. A task may name the keys `{end}` and `{zones}`."""

    title: Text
    task: Text
    takeaway: Text
    units: tuple[Placement, ...]
    flag: Cell | None = None
    passed: Callable[[Battle], bool] = _never
    failed: Callable[[Battle], bool] = _never
    mistake: Text = say("That did not work out.")
    on_guard: bool = False
    """Whether the trainer attacks, and the pupil only waits, until the exercise is passed."""


EXERCISES = (
    Exercise(
        say("Moving"),
        say(
            "The pale cells are those that Maud can reach this turn. Click the flag to walk there, "
            "or steer with the arrow keys and confirm."
        ),
        say("Movement can be spent in several moves, and a move that rolled no die can be undone."),
        (_pupil(_HERO, "swordsman", (3, 5)), _trainer("swordsman", (11, 5))),
        flag=(6, 7),
    ),
    Exercise(
        say("Facing"),
        say(
            "Maud is looking away from Barin, as the ring at her feet shows. "
            "Press “Face and end turn” ({end}), and pick the arrow that points at Barin."
        ),
        say("A unit guards its front and its flanks, never its back. Mind your facing as each turn ends."),
        (_pupil(_HERO, "swordsman", (6, 5), Direction.W), _trainer("swordsman", (10, 5))),
        passed=_ended_facing_the_foe,
    ),
    Exercise(
        say("Zones"),
        say(
            "The hatched cells are Barin's zone. One step a turn in it is safe, but a second offers a free attack. "
            "Point at the flag to see the warning. Then get there safely: step, end the turn, and step again."
        ),
        say("Step in, or step out, but do not run past. Hold {zones} at any time to see every zone."),
        (_pupil(_HERO, "knight", (6, 5)), _trainer("swordsman", (7, 5))),
        flag=(8, 4),
        failed=_played("free-attack"),
        mistake=say("That was a second step in the zone. Take one step toward the flag, and end the turn there."),
    ),
    Exercise(
        say("Attacking"),
        say("Point at Barin: the panel on the right gives the exact odds. Then click to walk up and strike."),
        say("The log shows every die. Point at a number in the odds or on a sheet to see how it adds up."),
        (_pupil(_HERO, "swordsman", (4, 5)), _trainer("brute", (8, 5))),
        passed=_played("strike", "back-stab"),
    ),
    Exercise(
        say("Defences"),
        say("Now Barin attacks. When a blow hits, the defender sees the damage and chooses how to meet it. Pick one."),
        say("No defence is best against every blow. A standing order can choose for you."),
        (_pupil(_HERO, "knight", (8, 5)), _trainer("swordsman", (9, 5))),
        passed=_played("parry", "dodge", "soak"),
        on_guard=True,
    ),
    Exercise(
        say("Back-stabs"),
        say(
            "A foe turns to follow whoever circles it, so a back is open only to a unit that begins its turn there. "
            "Renard does, as the dagger shows. Attack Barin."
        ),
        say("Draw a foe round with one unit, and its back opens to another."),
        (_pupil(_ROGUE, "rogue", (9, 5), Direction.W), _pupil(_HERO, "knight", (6, 5)), _trainer("brute", (7, 5))),
        passed=_played("back-stab"),
    ),
    Exercise(
        say("Cones"),
        say(
            "Renard is hidden. Inside the gold cone Barin spots anyone at once, and on the rings at its edge "
            "gets a roll. Go round behind Barin to the flag. Shift-click sets a waypoint."
        ),
        say("That is all you need. Every action explains itself when you point at it, and the rulebook has the rest."),
        (_pupil(_ROGUE, "rogue", (2, 7), hidden=True), _trainer("brute", (7, 4), Direction.S)),
        flag=(11, 7),
        failed=lambda battle: not battle.unit(_ROGUE).hidden,
        mistake=say("Renard was seen. Keep out of the cone and off its edge, and do not pass too close."),
    ),
)

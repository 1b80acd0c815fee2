"""Picking a stance and changing it, and the turns that a defensive unit banks."""

from functools import partial

from estoc.grid.cells import Arc, Cell, arc, distance
from estoc.resolver.api.options import PASS, Ask, Exchange, Option
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Stance, Status
from estoc.resolver.rulesets.crystal.figures import Scene, stance_of
from estoc.resolver.rulesets.crystal.state import CrystalTurn, Timing
from estoc.text import Text, say

BANKED_TURN = "banked-turn"
_WORTH_OF_ITS_OWN_STANCE, _WORTH_OF_BANKING, _WORTH_OF_A_TURN = 0.02, 0.2, 0.11


def heeds(scene: Scene, fighter: CrystalFighter, foe: CrystalFighter) -> bool:
    """Attack stance ignores foes to the rear: as its turn began or, out of its turn, as it faces now."""
    if stance_of(fighter) is not Stance.ATTACK:
        return True
    start = fighter.get(CrystalTurn).start if scene.is_active(fighter) else None
    cell, facing = start or (fighter.cell, fighter.facing)
    return arc(cell, facing, foe.cell) is not Arc.REAR


def _title(scene: Scene, stance: Stance) -> Text:
    return say(scene.figures.data.statuses[stance.status].title)


def _option(scene: Scene, stance: Stance, worth: float, detail: Text) -> Option:
    return Option("stance", word=stance.value, title=_title(scene, stance), weigh=worth, detail=lambda: detail)


def pick(scene: Scene, fighter: CrystalFighter) -> Exchange[None]:
    """The choice before the battle. The sheet's own stance is the passive answer."""
    own = fighter.sheet.stance
    details = {
        Stance.ATTACK: say("plays first, ignores its rear"),
        Stance.NEUTRAL: say("changes stance for free"),
        Stance.DEFENSIVE: say("plays last, may step in"),
    }
    options = [
        _option(scene, stance, _WORTH_OF_ITS_OWN_STANCE * (stance is own), details[stance])
        for stance in sorted(Stance, key=lambda stance: stance is own)
    ]
    chosen = yield Ask(fighter, "stance", say("Which stance does {unit} take?"), options)
    scene.field.set_status(fighter, Stance(chosen.word).status)


def _adopt(scene: Scene, fighter: CrystalFighter, stance: Stance) -> None:
    field = scene.field
    field.set_status(fighter, stance_of(fighter).status, 0)
    field.set_status(fighter, stance.status, quietly=True)
    field.set_status(fighter, Status.BANKED, 0)
    fighter.get(Timing).changed_stance_in = field.round


def _change(scene: Scene, fighter: CrystalFighter, stance: Stance, whole_turn: bool = False) -> None:
    field = scene.field
    field.tell("stance", say("{unit} changes stance: {stance}", stance=_title(scene, stance)), fighter)
    if whole_turn:
        field.set_status(fighter, Status.EXPOSED, int(stance_of(fighter) is Stance.ATTACK))
        fighter.turn.actions += 1
        field.end_turn()
    _adopt(scene, fighter, stance)


def _may_change(scene: Scene, fighter: CrystalFighter) -> bool:
    return fighter.get(Timing).changed_stance_in != scene.field.round


def _is_unused(fighter: CrystalFighter) -> bool:
    return not fighter.turn.actions and not fighter.turn.walked


def changes(scene: Scene, fighter: CrystalFighter) -> list[Option]:
    """The changes open to it on its turn."""
    if not _may_change(scene, fighter):
        return []
    held, options = stance_of(fighter), []
    pinned = held is Stance.ATTACK and scene.engaged(fighter)
    for stance in Stance:
        slow = pinned or (held is Stance.DEFENSIVE and stance is Stance.ATTACK)
        if stance is not held and (not slow or _is_unused(fighter)):
            worth = -_WORTH_OF_A_TURN if slow else _WORTH_OF_ITS_OWN_STANCE * (stance is fighter.sheet.stance)
            options.append(_option(scene, stance, worth, say("takes the whole turn") if slow else say("free")))
            options[-1].act = partial(_change, scene, fighter, stance, slow)
    return options


def offer_shift(scene: Scene, fighter: CrystalFighter, target: int) -> Exchange[bool]:
    """Let a neutral unit change stance during a test out of its turn. In its turn it can do so beforehand."""
    penalty = scene.figures.data.stances.shifting
    if stance_of(fighter) is not Stance.NEUTRAL or scene.is_active(fighter):
        return False
    if not _may_change(scene, fighter) or target + penalty < 1:
        return False
    detail = say("{penalty} to this test", penalty=penalty)
    options = [_option(scene, stance, -_WORTH_OF_A_TURN, detail) for stance in (Stance.ATTACK, Stance.DEFENSIVE)]
    chosen = yield Ask(fighter, "shift", say("Does {unit} change stance in the thick of it?"), (*options, PASS))
    if chosen is not PASS:
        _change(scene, fighter, Stance(chosen.word))
    return chosen is not PASS


def force_to_attack(scene: Scene, fighter: CrystalFighter) -> None:
    """A defensive unit that has been attacked is forced into attack stance."""
    scene.field.tell("forced-stance", say("{unit} is forced into attack stance"), fighter)
    _adopt(scene, fighter, Stance.ATTACK)


def cell_beside(scene: Scene, fighter: CrystalFighter, other: CrystalFighter) -> Cell | None:
    """The nearest cell next to the other that lies within its movement."""
    pace, board = scene.figures.pace(fighter), scene.field.board
    if max(abs(fighter.cell[0] - other.cell[0]), abs(fighter.cell[1] - other.cell[1])) > pace + 1:
        return None
    if board.reaches(fighter.cell, other.cell, 1):
        return fighter.cell
    costs = scene.field.free_cells(fighter, pace)
    beside = [(cost, cell) for cell, cost in costs.items() if board.reaches(cell, other.cell, 1)]
    return min(beside)[1] if beside else None


def banked(fighter: CrystalFighter) -> int:
    """The turns that it has put by."""
    return fighter.statuses.get(Status.BANKED, 0)


def has_a_turn(scene: Scene, fighter: CrystalFighter) -> bool:
    """Whether it has a turn to spend: a banked one, or this round's."""
    return bool(banked(fighter)) or fighter.get(Timing).played_in != scene.field.round


def spend_a_turn(scene: Scene, fighter: CrystalFighter) -> None:
    """Banked turns go first."""
    if banked(fighter):
        scene.field.set_status(fighter, Status.BANKED, banked(fighter) - 1)
    else:
        timing = fighter.get(Timing)
        timing.played_in = timing.stepped_in = scene.field.round


def begin_turn(scene: Scene, fighter: CrystalFighter) -> None:
    """Note how it stands, and skip a turn that it has already spent."""
    field, turn, timing = scene.field, fighter.get(CrystalTurn), fighter.get(Timing)
    turn.start, turn.banked = (fighter.cell, fighter.facing), timing.next_turn_is_banked
    timing.played_in, timing.next_turn_is_banked = field.round, False
    field.set_status(fighter, Status.EXPOSED, 0)
    if timing.stepped_in == field.round:
        timing.stepped_in = 0
        field.tell("turn-spent", say("{unit} has spent this turn stepping in"), fighter)
        fighter.turn.actions += 1
        field.end_turn()


def _would_bank(scene: Scene, fighter: CrystalFighter) -> bool:
    if stance_of(fighter) is not Stance.DEFENSIVE or not _is_unused(fighter) or fighter.get(CrystalTurn).banked:
        return False
    room = banked(fighter) < scene.figures.data.stances.most_banked
    return room and any(cell_beside(scene, fighter, foe) for foe in scene.field.foes(fighter))


def end_turn(scene: Scene, fighter: CrystalFighter) -> None:
    """A defensive unit banks a turn left unused with a foe within its movement."""
    if _would_bank(scene, fighter):
        scene.field.tell("bank", say("{unit} banks a turn"), fighter)
        scene.field.set_status(fighter, Status.BANKED, banked(fighter) + 1, quietly=True)


def banking(scene: Scene, fighter: CrystalFighter) -> list[Option]:
    """Putting this turn by, or following it with a banked one."""
    options = []
    if _would_bank(scene, fighter):
        options.append(Option("bank", act=scene.field.end_turn, weigh=_WORTH_OF_BANKING / (1 + banked(fighter))))
    if banked(fighter) and (not _is_unused(fighter) or Status.CLASHED in fighter.statuses):
        act, worth = partial(_play_banked, scene, fighter), partial(_worth_of_playing_on, scene, fighter)
        options.append(
            Option(BANKED_TURN, act=act, weigh=worth, detail=lambda: say("{count} left", count=banked(fighter)))
        )
    return options


def _worth_of_playing_on(scene: Scene, fighter: CrystalFighter) -> float:
    weapon = scene.figures.weapon(fighter)
    near = (distance(fighter.cell, foe.cell) <= max(weapon.reach, weapon.range) for foe in scene.field.foes(fighter))
    return _WORTH_OF_A_TURN * any(near) if fighter.turn.actions or Status.CLASHED in fighter.statuses else 0.0


def _play_banked(scene: Scene, fighter: CrystalFighter) -> None:
    field = scene.field
    field.tell(BANKED_TURN, say("{unit} plays a banked turn"), fighter)
    spend_a_turn(scene, fighter)
    field.set_status(fighter, Status.CLASHED, 0)
    fighter.get(Timing).next_turn_is_banked = True
    fighter.turn.actions += 1
    field.grant_turn(fighter)
    field.end_turn()

"""Picking a stance and changing it, and the turns that a defensive unit banks."""

from functools import partial

from estoc.grid.cells import Cell, distance, is_behind
from estoc.resolver.api.options import PASS, Ask, Exchange, Option
from estoc.resolver.rulesets.crystal import ai_values
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Stance
from estoc.resolver.rulesets.crystal.names import Kind, Question, Status
from estoc.resolver.rulesets.crystal.state import CrystalTurn, Timing
from estoc.resolver.rulesets.crystal.stats import Combat, has_clashed, stance_of
from estoc.text import Text, phrase, say

_DETAILS = {
    Stance.ATTACK: phrase("plays first, but cannot strike to the rear"),
    Stance.NEUTRAL: phrase("plays second, and changes stance for free"),
    Stance.DEFENSIVE: phrase("plays last and is easier to hit, but may step in for allies"),
}


def may_target(combat: Combat, fighter: CrystalFighter, foe: CrystalFighter) -> bool:
    """Attack stance ignores foes to the rear: as its turn began or, out of its turn, as it faces now."""
    if stance_of(fighter) is not Stance.ATTACK:
        return True
    start = fighter.get(CrystalTurn).start if combat.is_active(fighter) else None
    cell, facing = start or (fighter.cell, fighter.facing)
    return not is_behind(cell, facing, foe.cell)


def _title(combat: Combat, stance: Stance) -> Text:
    return say(combat.stats.data.statuses[stance.status].title)


def _option(combat: Combat, stance: Stance, worth: float, detail: Text) -> Option:
    return Option("stance", word=stance.value, title=_title(combat, stance), weigh=worth, detail=lambda: detail)


def pick(combat: Combat, fighter: CrystalFighter) -> Exchange[None]:
    """The choice before the battle. The sheet's own stance is the passive answer."""
    own = fighter.sheet.stance
    options = [
        _option(combat, stance, ai_values.OWN_STANCE * (stance is own), say(_DETAILS[stance]))
        for stance in sorted(Stance, key=lambda stance: stance is own)
    ]
    chosen = yield Ask(fighter, Question.STANCE, say("Which stance does {unit} take?"), options)
    combat.field.set_status(fighter, Stance(chosen.word).status)


def _adopt(combat: Combat, fighter: CrystalFighter, stance: Stance) -> None:
    field = combat.field
    field.set_status(fighter, stance_of(fighter).status, 0)
    field.set_status(fighter, stance.status, quietly=True)
    field.set_status(fighter, Status.BANKED, 0)
    fighter.get(Timing).changed_stance_in = field.round


def _change(combat: Combat, fighter: CrystalFighter, stance: Stance, whole_turn: bool = False) -> None:
    field = combat.field
    field.tell(Kind.STANCE, say("{unit} changes stance: {stance}", stance=_title(combat, stance)), fighter)
    if whole_turn:
        field.set_status(fighter, Status.EXPOSED, int(stance_of(fighter) is Stance.ATTACK))
        fighter.get(Timing).gave_up_turn_in = field.round
        fighter.turn.actions += 1
        field.end_turn()
    _adopt(combat, fighter, stance)


def may_change(combat: Combat, fighter: CrystalFighter) -> bool:
    return fighter.get(Timing).changed_stance_in != combat.field.round


def _is_unused(fighter: CrystalFighter) -> bool:
    return not fighter.turn.actions and not fighter.turn.walked


def changes(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    """The changes open to it on its turn."""
    if not may_change(combat, fighter):
        return []
    held, options = stance_of(fighter), []
    pinned = held is Stance.ATTACK and combat.engaged(fighter)
    for stance in Stance:
        slow = pinned or (held is Stance.DEFENSIVE and stance is Stance.ATTACK)
        if stance is not held and (not slow or (_is_unused(fighter) and not has_struck(combat, fighter))):
            worth = -ai_values.TURN if slow else ai_values.OWN_STANCE * (stance is fighter.sheet.stance)
            options.append(_option(combat, stance, worth, say(_DETAILS[stance])))
            options[-1].cost = partial(say, phrase("this whole turn, with the round's attack")) if slow else None
            options[-1].act = partial(_change, combat, fighter, stance, slow)
    return options


def offer_shift(combat: Combat, fighter: CrystalFighter, target: int) -> Exchange[bool]:
    """Let a neutral unit change stance during a test out of its turn. In its turn it can do so beforehand."""
    penalty = combat.stats.data.stances.shifting
    if stance_of(fighter) is not Stance.NEUTRAL or combat.is_active(fighter):
        return False
    if not may_change(combat, fighter) or target + penalty < 1:
        return False
    options = [
        _option(combat, each, -ai_values.TURN, say(_DETAILS[each])) for each in (Stance.ATTACK, Stance.DEFENSIVE)
    ]
    for option in options:
        option.cost = partial(say, phrase("{penalty} to this test"), penalty=penalty)
    chosen = yield Ask(fighter, Question.SHIFT, say("Does {unit} change stance in the thick of it?"), (*options, PASS))
    if chosen is not PASS:
        _change(combat, fighter, Stance(chosen.word))
    return chosen is not PASS


def force_to_attack(combat: Combat, fighter: CrystalFighter) -> None:
    """A defensive unit that has been attacked is forced into attack stance."""
    combat.field.tell(
        Kind.FORCED_STANCE, say("{unit} was attacked in defensive stance, and is forced into attack stance"), fighter
    )
    _adopt(combat, fighter, Stance.ATTACK)


def cell_beside(combat: Combat, fighter: CrystalFighter, other: CrystalFighter) -> Cell | None:
    """The nearest cell next to the other that lies within its movement."""
    pace, board = combat.stats.pace(fighter), combat.field.board
    if max(abs(fighter.cell[0] - other.cell[0]), abs(fighter.cell[1] - other.cell[1])) > pace + 1:
        return None
    if board.reaches(fighter.cell, other.cell, 1):
        return fighter.cell
    costs = combat.field.free_cells(fighter, pace)
    beside = [(cost, cell) for cell, cost in costs.items() if board.reaches(cell, other.cell, 1)]
    return min(beside)[1] if beside else None


def banked(fighter: CrystalFighter) -> int:
    return fighter.statuses.get(Status.BANKED, 0)


def has_struck(combat: Combat, fighter: CrystalFighter) -> bool:
    return fighter.get(Timing).struck_in == combat.field.round


def gave_up_turn(combat: Combat, fighter: CrystalFighter) -> bool:
    return fighter.get(Timing).gave_up_turn_in == combat.field.round


def has_a_turn(combat: Combat, fighter: CrystalFighter) -> bool:
    """Whether it has a whole turn to spend: a banked one, or this round's with its attack."""
    return bool(banked(fighter)) or not (
        fighter.get(Timing).played_in == combat.field.round or has_struck(combat, fighter)
    )


def cost_of_a_turn(fighter: CrystalFighter) -> Text:
    """What `spend_a_turn` would take, in words."""
    return say("a banked turn") if banked(fighter) else say("this round's whole turn, with its attack")


def spend_a_turn(combat: Combat, fighter: CrystalFighter) -> None:
    """Spend a banked turn if it has one, else this round's."""
    if banked(fighter):
        combat.field.set_status(fighter, Status.BANKED, banked(fighter) - 1)
    else:
        timing = fighter.get(Timing)
        timing.played_in = timing.gave_up_turn_in = combat.field.round


def begin_turn(combat: Combat, fighter: CrystalFighter) -> None:
    """Record where it stands and faces, and skip a turn that it has already spent."""
    field, turn, timing = combat.field, fighter.get(CrystalTurn), fighter.get(Timing)
    turn.start, turn.banked = (fighter.cell, fighter.facing), timing.next_turn_is_banked
    timing.played_in, timing.next_turn_is_banked = field.round, False
    field.set_status(fighter, Status.EXPOSED, 0)
    if gave_up_turn(combat, fighter):
        field.tell(Kind.TURN_SPENT, say("{unit} has spent this turn stepping in"), fighter)
        fighter.turn.actions += 1
        field.end_turn()


def _would_bank(combat: Combat, fighter: CrystalFighter) -> bool:
    if stance_of(fighter) is not Stance.DEFENSIVE or not _is_unused(fighter) or fighter.get(CrystalTurn).banked:
        return False
    room = banked(fighter) < combat.stats.data.stances.most_banked
    return room and any(cell_beside(combat, fighter, foe) for foe in combat.field.foes(fighter))


def end_turn(combat: Combat, fighter: CrystalFighter) -> None:
    """A defensive unit banks a turn left unused with a foe within its movement."""
    if _would_bank(combat, fighter):
        combat.field.tell(Kind.BANK, say("{unit} banks the unused turn, to step in or to play later"), fighter)
        combat.field.set_status(fighter, Status.BANKED, banked(fighter) + 1, quietly=True)


def banking(combat: Combat, fighter: CrystalFighter) -> list[Option]:
    """The options to bank this turn, and to follow it with a banked one."""
    options = []
    if _would_bank(combat, fighter):
        options.append(Option("bank", act=combat.field.end_turn, weigh=ai_values.BANKING / (1 + banked(fighter))))
    if banked(fighter) and (not _is_unused(fighter) or has_clashed(fighter)):
        act, worth = partial(_play_banked, combat, fighter), partial(_worth_of_playing_on, combat, fighter)
        options.append(
            Option("banked-turn", act=act, weigh=worth, detail=lambda: say("{count} left", count=banked(fighter)))
        )
    return options


def _worth_of_playing_on(combat: Combat, fighter: CrystalFighter) -> float:
    weapon = combat.stats.weapon(fighter)
    near = (distance(fighter.cell, foe.cell) <= max(weapon.reach, weapon.range) for foe in combat.field.foes(fighter))
    return ai_values.TURN * any(near) if fighter.turn.actions or has_clashed(fighter) else 0.0


def _play_banked(combat: Combat, fighter: CrystalFighter) -> None:
    field = combat.field
    field.tell(Kind.BANKED_TURN, say("{unit} plays a banked turn"), fighter)
    spend_a_turn(combat, fighter)
    field.set_status(fighter, Status.CLASHED, 0)
    fighter.get(Timing).next_turn_is_banked = True
    fighter.turn.actions += 1
    field.grant_turn(fighter)
    field.end_turn()

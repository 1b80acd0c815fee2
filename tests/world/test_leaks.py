"""Nothing that a team may do or count tells it of a foe that it does not see."""

from estoc.content.maps.scenario import Zone
from tests.support.staging import staged, unit


def test_a_move_can_be_undone_though_a_hidden_foe_let_it_pass():
    battle = staged("A . . . .\n. . B . .", A=unit(perception=1), B=unit(hidden=True, stealth=99, facing="N"), seed=2)
    battle.act("move 3,0 via 1,0 2,0")
    assert (battle.decision.unit, battle.decision.topic) == ("B", "free-attack")
    battle.act("pass")
    assert battle.can_undo
    battle.undo()
    assert (battle.unit("A").cell, list(battle.decisions)) == ((0, 0), [])


def test_a_move_cannot_be_undone_once_a_foe_in_sight_has_let_it_pass():
    battle = staged("A . . . .\n. . B . .", A=unit(), B=unit(facing="N"))
    battle.act("move 3,0 via 1,0 2,0", "pass")
    assert not battle.can_undo


def test_deploying_onto_a_hidden_foe_shows_that_foe():
    zones = (Zone("Camp", "deploy", ((0, 0), (3, 0), (4, 0)), "blue"),)
    battle = staged("A . . . B", A=unit(), B=unit(hidden=True), zones=zones)
    battle.act("deploy 4,0")
    assert (battle.unit("A").x, [foe.name for foe in battle.view("blue").foes]) == (3, ["B"])


def test_events_are_counted_as_witnessed():
    battle = staged("A # . . B", A=unit(), B=unit(), fog=True)
    seen = len(battle.view("blue").events())
    battle.act("end", "move 3,0", "move 2,0", "end")
    assert [event.kind for event in battle.view("blue").events(seen)] == ["round", "turn"]
    assert [event.kind for event in battle.view("blue").events(seen + 1)] == ["turn"]


def test_a_sneak_is_not_noticed_through_a_wall_or_a_shut_door():
    for barrier in "#+":
        battle = staged(f"A . {barrier} B", A=unit(hidden=True, stealth=1), B=unit(facing="E", perception=99))
        battle.act("move 1,0", rolls=[])
        assert battle.unit("A").hidden

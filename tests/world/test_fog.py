import pytest

from tests.support.staging import kinds, options, staged, unit


def seen_by(battle, team):
    return {each.name for each in battle.view(team).units}


@pytest.mark.parametrize(
    ("picture", "facing", "seen"),
    [
        ("A . . B", "E", True),
        ("A . . B", "N", True),
        ("A . . B", "W", False),
        ("A B", "W", True),
        ("A . # B", "E", False),
    ],
)
def test_a_team_sees_foes_adjacent_or_in_sight_in_front_or_flank(picture, facing, seen):
    assert ("B" in seen_by(staged(picture, A=unit(facing=facing), B=unit(), fog=True), "blue")) is seen


def test_seeing_a_new_foe_halts_a_move():
    battle = staged("A x . y\n# . # #\n# . # #\n# B # #", A=unit(facing="E"), B=unit(facing="S"), fog=True)
    battle.act(battle.move_to("y"))
    assert battle.unit("A").cell == battle.at["x"]


def test_where_a_foe_was_last_seen_stays_marked_and_its_further_steps_are_unheard():
    battle = staged("B . . x\n. # # #\n. # # #\nA # # #", B=unit(), A=unit(facing="N"), fog=True)
    mark = len(battle.events)
    battle.act(battle.move_to("x"), "face S")
    view = battle.view("blue")
    assert (view.last_seen, kinds(battle.witnessed("blue", mark)), view.active, view.decision) == (
        {"B": (0, 0)},
        ["lost"],
        "",
        None,
    )


def test_an_unseen_foe_changes_neither_options_nor_paths_nor_odds():
    battle = staged("A . . . D . B", A=unit("archer", facing="W", perception=0), B=unit(), D=unit(hidden=True))
    alone = staged("A . . . . . B", A=unit("archer", facing="W", perception=0), B=unit())
    assert options(battle) == options(alone)
    assert battle.view("blue").routes() == alone.view("blue").routes()
    assert battle.option("shoot B").odds().damage == alone.option("shoot B").odds().damage


def test_allies_share_their_sight():
    battle = staged(
        "A . . B . . C",
        A=unit(facing="W"),
        B=unit(),
        C=unit(team="green", facing="W"),
        fog=True,
        allies={"green": "blue"},
    )
    assert seen_by(battle, "blue") == {"A", "B", "C"}


def test_a_witnessed_event_does_not_tell_who_else_saw_it():
    battle = staged("A . . B", A=unit(facing="W"), B=unit(facing="W"), fog=True)
    battle.act("face NW")
    assert battle.events[-1].witnesses == ("blue", "orange")
    assert battle.view("blue").events()[-1].witnesses == ("blue",)


def test_an_imagined_battle_holds_only_what_the_team_knows_and_its_own_dice():
    battle = staged("A B . . . . . . . D", A=unit(), B=unit(facing="W"), D=unit(hidden=True))
    before = list(battle.events)
    logs = set()
    for seed in range(8):
        dream = battle.view("blue").imagine(seed)
        assert {each.name for each in dream.view("orange").units} == {"A", "B"}
        dream.play("strike B")
        logs.add(tuple(map(str, dream.view("blue").events())))
    assert len(logs) > 4
    assert list(battle.events) == before

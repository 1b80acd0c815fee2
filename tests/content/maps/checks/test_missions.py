import pytest

from estoc.errors import did_you_mean, near_miss
from tests.support.tiled import (
    OPEN,
    assert_says,
    layer,
    messages,
    placed,
    trigger,
    unit,
    write_files,
    write_map,
    write_pack,
)

KEYED = placed("Door", (4, 1), key="Iron key")
CLOSET = ["...###", ".....#", "...###", "......"]
ESCAPE = {"blue.objective": "escape"}


@pytest.mark.parametrize(
    ("objects", "values", "words"),
    [
        ([trigger("use", "set alarm", if_="alram")], {}, 'never set. Did you mean "alarm"?'),
        ([trigger("flag", "clear bell", what="bell")], {}, '"bell" is read here, and never set'),
        ([KEYED], {}, 'nobody can get "Iron key"'),
        ([trigger("use", "win blue", if_="has Seal")], {}, 'nobody can get "Seal"'),
        (
            [placed("Door", (3, 1), key="Iron key"), placed("Item", (4, 1), item="Iron key", quest=True)],
            {"rows": CLOSET},
            "where no unit can go",
        ),
        ([unit((1, 1), name="Help", reserve=True)], {}, '"arrive Help"'),
        ([], {"layers": layer(OPEN) + layer(OPEN, reserve=True)}, "never shown"),
        ([trigger("flag", "add n", name="Echo", repeat=True)], {}, 'loop of "Echo"'),
        (
            [trigger("flag", "add b", what="a", repeat=True), trigger("flag", "add a", what="b", repeat=True)],
            {},
            'loop of "Trigger", "Trigger 2"',
        ),
        ([trigger("hurt", "hurt it: 1", repeat=True)], {}, "loop"),
        ([trigger("start", "win blue", round=2)], {}, "never fires"),
        ([trigger("use", "arrive Barin")], {}, "line 1: it names no unit that is waiting"),
        ([trigger("use", "give it: potoin")], {}, 'quest item. Did you mean "potion"?'),
        ([unit((1, 1), carries="potions")], {}, 'quest item. Did you mean "potion"?'),
        ([unit((1, 1), health=3)], {}, 'Did you mean "health_left"?'),
        ([trigger("round", "hurt it: 1")], {}, '"it"'),
        ([trigger("enter", "win blue", what="Gate")], {}, '"what" does nothing'),
        ([trigger("use", "goal blue: escape")], {}, "no zone"),
        ([unit((1, 1), "bleu")], {}, 'Did you mean "blue"?'),
        ([unit((1, 1), health_left=900)], {}, "above its full health"),
        ([], {"layers": layer(OPEN, terrain="rough")}, '"terrain" does nothing'),
        ([placed("Zone", (3, 3)), unit((1, 1))], ESCAPE | {"blue.objective_count": 2}, "room for 1"),
        ([placed("Zone", (0, 0))], ESCAPE, "wins at once"),
        ([placed("Zone", (3, 3)), placed("Zone", (3, 3), purpose="deploy")], ESCAPE, "wins at once"),
        ([placed("Zone", (4, 1)), placed("Door", (3, 1), locked=True)], ESCAPE | {"rows": CLOSET}, "cannot reach"),
        (
            [placed("Zone", (3, 3)), unit((1, 1), "orange", "Tom", captive=True)],
            ESCAPE | {"blue.objective_units": "Tom"},
            '"Tom" must escape',
        ),
        ([placed("Zone", (3, 3))], {"blue.objective": "hold", "round_limit": 2}, "hold for 3 rounds"),
    ],
)
def test_a_part_that_cannot_work_gets_one_warning(tmp_path, objects, values, words):
    path = write_map(tmp_path, *objects, **values)
    assert messages(path) == []
    assert_says(messages(path, "warning"), words)


@pytest.mark.parametrize(
    "objects",
    [
        [KEYED, unit((1, 1), "orange", carries="IRON key")],
        [KEYED, trigger("use", "give it: Iron key")],
        [trigger("use", "ask it: Well? | Yes = spared"), trigger("flag", "win blue", what="spared")],
        [trigger("use", "set rung"), trigger("flag", "clear rung", what="rung", if_="rung", repeat=True)],
        [trigger("flag", "add n")],
        [unit((0, 0), reserve=True), trigger("round", "arrive blue")],
        [unit((1, 1), "guards 1"), unit((2, 1), "guards 2")],
    ],
)
def test_a_sound_mission_gets_none(tmp_path, objects):
    assert messages(write_map(tmp_path, *objects), "warning") == []


def test_a_flag_may_come_from_another_chapter(tmp_path):
    write_pack(tmp_path, trigger("use", "set spared")).rename(tmp_path / "maps" / "gaol.tmx")
    path = write_pack(tmp_path, trigger("use", "win blue", if_="spared"))
    assert_says(messages(path, "warning"), "never set")
    chapters = '[chapters.a]\nmap = "../maps/gaol.tmx"\n[chapters.b]\nmap = "../maps/map.tmx"'
    write_files(tmp_path, {"campaigns/road.toml": chapters})
    assert messages(path, "warning") == []


def test_only_what_is_near_is_suggested():
    assert (near_miss("carries", ("arrives",)), near_miss("init", ("unit",))) == (None, None)
    assert did_you_mean("veteran", ["jester", "knight"]) == "Choose from: jester, knight."
    assert (near_miss("facng", ("facing",)), near_miss("uint", ("unit",))) == ("facing", "unit")


def test_a_slip_in_the_trigger_that_opens_the_way_raises_no_other_alarm(tmp_path):
    shut_in = (unit((4, 1), "orange"), placed("Door", (3, 1), "Gate", locked=True))
    assert messages(write_pack(tmp_path, *shut_in, trigger("use", "opne Gate"), rows=CLOSET), "warning") == []

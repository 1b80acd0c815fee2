import pytest

from estoc import Battle
from estoc.content.maps.loading import inspect_map
from estoc.content.rules.checking import check_rules
from estoc.content.rules.finding import rules_for_map
from estoc.content.rules.loading import load_rules
from estoc.errors import FileError
from tests.support.tiled import assert_says, png, status, unit, write_files, write_map

SWORDSMAN = "steel/units/swordsman.toml"
OGRE = "rules/steel/units/ogre.toml"


def checked(path):
    return [problem.message for problem in inspect_map(path, rules_for_map(path)).problems]


def roster(folder, files):
    return load_rules(write_files(folder, files) / "rules").ruleset("steel").roster


@pytest.mark.parametrize("name", ["rules", "Rules"])
def test_a_chapter_has_its_project_s_rules_under_its_own(tmp_path, name):
    files = {"a.tiled-project": "{}", f"{name}/{SWORDSMAN}": "strength = 7\nagility = 8"}
    write_files(tmp_path, files | {f"one/rules/{SWORDSMAN}": "agility = 9"})
    sheet = rules_for_map(write_map(tmp_path / "one")).ruleset("steel").roster["swordsman"]
    assert (sheet.strength, sheet.agility) == (7, 9)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({f"rule/{SWORDSMAN}": ""}, "rule: it is not read"),
        ({SWORDSMAN: ""}, "steel: it is not read"),
        ({"terrain.toml": ""}, "terrain.toml: it is not read"),
        ({f"rules/{SWORDSMAN}.txt": ""}, 'must end in ".toml"'),
        ({"rules/terrain.tml": ""}, 'must end in ".toml"'),
        ({"Rules/loot.toml": ""}, "is not read until"),
        (
            {"rules/steel/a.toml": "numbers.sprint = 3", "rules/steel/b.toml": "numbers.sprint = 4"},
            "a.toml sets it too",
        ),
        ({f"rules/{SWORDSMAN}": 'look.body = "plaet"'}, 'Did you mean "plate"?'),
        ({"rules/steel/a.toml": 'techniques.cleave.icon = "nope"'}, 'no picture "nope"'),
    ],
)
def test_rules_that_do_nothing_get_a_warning(tmp_path, files, words):
    path = write_map(write_files(tmp_path, files))
    assert_says(checked(path), words)
    assert Battle.load(path).decision


def test_the_user_s_file_that_broke_a_shipped_unit_is_named(tmp_path):
    files = {f"rules/{SWORDSMAN}": "level = 1", "rules/steel/units/zealot.toml": 'like = "knight"'}
    (problem,) = check_rules(write_files(tmp_path, files) / "rules")
    assert problem.message.startswith(str(tmp_path / "rules" / SWORDSMAN))


def test_a_terrain_is_called_by_its_name_and_its_damage_must_be_dice(tmp_path):
    assert load_rules(write_files(tmp_path, {"terrain.toml": "lava.cost = 3"})).terrain["lava"].title == "lava"
    with pytest.raises(FileError, match=r"terrain\.toml: lava\.damage"):
        load_rules(write_files(tmp_path, {"terrain.toml": 'lava.damage = "lots"'}))


def test_check_takes_a_rules_file_or_folder(tmp_path, capsys):
    write_files(tmp_path, {f"rules/{SWORDSMAN}": "strength = 7"})
    assert status("check", tmp_path / "rules", tmp_path / "rules" / SWORDSMAN) == 0
    write_files(tmp_path, {f"rules/{SWORDSMAN}": "strenght = 7"})
    assert status("check", tmp_path / "rules" / SWORDSMAN) == 1
    assert 'Did you mean "strength"?' in capsys.readouterr().err


def test_a_unit_starts_from_the_one_that_it_is_like(tmp_path):
    files = {OGRE: 'like = "Brute"\nstrength = 99', "rules/steel/units/knight.toml": 'like = "ogre"\nagility = 11'}
    units = roster(tmp_path, files)
    ogre, knight = units["ogre"], units["knight"]
    assert (ogre.title, ogre.stands_in, ogre.strength, ogre.weapon) == ("Ogre", "brute", 99, units["brute"].weapon)
    assert (knight.strength, knight.agility, knight.armour) == (99, 11, units["brute"].armour)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({OGRE: 'like = "burte"'}, 'Did you mean "brute"'),
        ({OGRE: 'like = "troll"', "rules/steel/units/troll.toml": 'like = "ogre"'}, "circle"),
        ({OGRE: 'like = "brute"\nlook.image = "ogre.png"'}, 'no file "ogre.png"'),
        ({OGRE: 'like = "brute"\nlook.image = "ogre.png"', "ogre.png": "text"}, "not a PNG"),
    ],
)
def test_a_bad_like_or_picture_is_refused(tmp_path, files, words):
    with pytest.raises(FileError, match=words):
        roster(tmp_path, files)


@pytest.mark.parametrize("ruleset", load_rules().rulesets)
def test_a_unit_keeps_its_own_picture_under_any_ruleset_and_in_a_save(tmp_path, ruleset):
    files = {OGRE: 'like = "brute"\nlook.image = "art/ogre.png"', "art/ogre.png": png((4, 4), [(9, 9, 9)])}
    path = write_map(write_files(tmp_path, files), unit((1, 1), unit="ogre"))
    Battle.load(path, ruleset, seed=1).save(tmp_path / "a.estoc")
    (tmp_path / "art" / "ogre.png").unlink()
    assert (
        Battle.restore(tmp_path / "a.estoc")
        .setup.recruits["Ogre"]
        .sheet.look.image.startswith("data:image/png;base64,iVBOR")
    )


def test_a_save_does_not_repeat_a_picture_for_each_unit_that_has_it(tmp_path):
    files = {OGRE: 'like = "brute"\nlook.image = "art/ogre.png"', "art/ogre.png": png((4, 4), [(9, 9, 9)])}
    path = write_map(write_files(tmp_path, files), *(unit((x, 1), unit="ogre") for x in range(5)))
    battle = Battle.load(path, seed=1)
    battle.save(tmp_path / "a.estoc")
    image = battle.setup.recruits["Ogre 2"].sheet.look.image
    assert (tmp_path / "a.estoc").read_text("utf-8").count(image) == 2, "once in the rules, and once in the log"
    assert Battle.restore(tmp_path / "a.estoc").events == battle.events

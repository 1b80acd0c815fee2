"""Triggers, campaigns and packs changed at random. Each loads and plays, or gets a message that names the place."""

import os
import re
import shutil
from random import Random

import pytest
import tomli_w

from estoc import Battle, Campaign, FileError, player
from estoc.content.campaigns.checking import check_campaign
from estoc.content.packs.finding import Pack, list_packs
from estoc.content.sharing.checking import check_pack
from estoc.content.sharing.installing import install_pack
from estoc.content.sharing.packing import write_pack as zip_pack
from tests.support import small_pack
from tests.support.campaigns import RULESETS, chapter_map, played
from tests.support.mutation import with_odd_bytes, with_odd_word, with_slips
from tests.support.tiled import OPEN, inspected, layer, placed, unit, write_files, write_pack

SEEDS = range(int(os.environ.get("ESTOC_TEST_SEEDS", "2")))
"""Each test makes many changes from each seed. For a longer search, set that variable."""

THINGS = (
    unit((5, 0), "orange", "Watch", reserve="true"),
    unit((1, 0), "orange", "Tom", captive="true"),
    placed("Door", (3, 3), "Gate", key="Iron key"),
    placed("Zone", (0, 3), "Exit", purpose="escape"),
)
TRIGGERS = (
    {"when": "start", "do": "say Maud: Go.\nask Maud: Well? | Spare = spared | Strike\ngive Maud: Iron key\nadd n: 2"},
    {"when": "round", "round": "1", "if": "not spared, n >= 0", "do": "hurt Barin: 2d6\nheal blue: 5\nset alarm: 3"},
    {"when": "flag", "what": "alarm", "repeat": "true", "do": "arrive Watch\nalert orange\nshow Flood\nopen Gate"},
    {"when": "use", "who": "blue", "label": "Pull", "task": "Free Tom", "do": "join Tom: blue\ngoal blue: escape"},
    {"when": "hurt", "who": "Barin", "if": "standing blue, not has Iron key", "do": "lock Gate\nleave it\nwin blue"},
)
WORDS = sorted({word for each in TRIGGERS for text in each.values() for word in re.findall(r"\w+", text)})

CAMPAIGN = {
    "format": 1,
    "title": "Test",
    "team": "blue",
    "first": "one",
    "ruleset": "steel",
    "points": 5,
    "hire": ["archer"],
    "most_fighters": 4,
    "company": {
        "Maud": {"unit": "swordsman", "hero": True, "sheets": {"steel": {"weapon": "mace", "potions": 1}}},
        "Odo": {"unit": "rogue"},
    },
    "chapters": {
        "one": {
            "map": "../one.tmx",
            "title": "One",
            "before": "Dawn.",
            "reward": 30,
            "hours": 12,
            "lost": "two",
            "next": [{"if": "spared, standing Maud", "chapter": "two", "label": "East"}, {"chapter": "two"}],
        },
        "two": {"map": "../one.tmx", "fighters": ["Maud"], "guests": ["Barin"], "hire": []},
    },
}
MANIFEST = {"format": 1, "title": "The Gaol", "name": "gaol", "text": "Dark.", "author": "Zoé", "version": 2}
OGRE = 'like = "brute"\ntitle = "Ogre"\nagility = 30\nlook.image = "sheet.png"\n'
PLACE = r'(.*: .|"\w+" is missing)'


def assert_both_happened(outcomes):
    assert set(outcomes) == {"loaded", "refused"}, "the changes are too mild, or too harsh, to show anything"


def assert_each_starts_with(problems, start):
    for problem in problems:
        assert re.match(start, problem.message, re.DOTALL), problem.message


def play_a_little(battle):
    players = {team: player("random", seed=1) for team in battle.teams}
    while battle.decision and len(battle.decisions) < 12:
        decision = battle.decision
        for event in battle.play(players[decision.team].choose(battle.view(decision.team), decision)):
            assert isinstance(str(event), str)


def changed_mission(folder, chance):
    triggers = [dict(each) for each in TRIGGERS]
    victim = chance.choice(triggers)
    key = chance.choice([*victim, "do", "do", "do", "who", "what", "task_for"])
    victim[key] = with_odd_word(victim.get(key, ""), chance, WORDS)
    layers = layer(OPEN) + layer(["  ~   "] * 4, 'visible="0"').replace("Ground", "Flood")
    objects = (placed("Trigger", (1, 1), f"Trigger {number}", **each) for number, each in enumerate(triggers))
    return write_pack(folder, *THINGS, *objects, layers=layers)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_changed_trigger_plays_or_its_object_is_named(tmp_path, seed):
    chance, outcomes = Random(seed), []
    for _ in range(25):
        path = changed_mission(tmp_path, chance)
        inspection = inspected(path)
        assert_each_starts_with(inspection.problems, rf'{re.escape(str(path))}: layer "\w+"')
        assert all("object" in each.message for each in inspection.problems if each.severity == "error")
        outcomes.append("loaded" if inspection.scenario else "refused")
        if inspection.scenario:
            play_a_little(Battle.load(path, chance.choice(RULESETS), seed=1))
    assert_both_happened(outcomes)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_changed_campaign_plays_or_its_key_is_named(tmp_path, seed):
    chance, outcomes, path = Random(seed), [], tmp_path / "campaigns" / "test.toml"
    chapter_map(tmp_path, "one", "set spared")
    for _ in range(30):
        write_files(path.parent, {path.name: tomli_w.dumps(with_slips(CAMPAIGN, chance))})
        problems = check_campaign(path)
        assert_each_starts_with(problems, rf"{re.escape(str(path))}: {PLACE}")
        refused = any(problem.severity == "error" for problem in problems)
        outcomes.append("refused" if refused else "loaded")
        if not refused:
            campaign = Campaign.load(path, seed=1)
            for _ in range(2):
                if battle := campaign.battle():
                    campaign.finish(played(battle))
    assert_both_happened(outcomes)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_changed_manifest_or_translation_packs_and_installs_or_its_place_is_named(tmp_path, seed):
    chance, outcomes, folder = Random(seed), [], tmp_path / "work"
    write_pack(folder)
    for _ in range(20):
        manifest, french = MANIFEST, small_pack.FRENCH
        if chance.random() < 0.5:
            manifest = with_slips(manifest, chance)
        else:
            french = with_odd_word(french, chance, ["msgid", "msgstr", "msgctxt", "msgid_plural", "msgstr[0]", "#~"])
        write_files(folder, {"pack.toml": tomli_w.dumps(manifest), "translations/fr.po": french})
        try:
            report = check_pack(Pack(folder), "steel")
            if report.failed:
                raise FileError(*report.problems)
        except FileError as error:
            assert_each_starts_with(error.problems, rf"{re.escape(str(folder))}.*(pack\.toml|fr\.po): {PLACE}")
            outcomes.append("refused")
        else:
            zip_pack(report, tmp_path / "work.zip")
            assert install_pack(tmp_path / "work.zip", older=True).title == manifest["title"]
            outcomes.append("loaded")
    assert_both_happened(outcomes)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_zip_installs_or_is_named_and_leaves_the_installed_pack_whole(tmp_path, seed):
    chance, outcomes, path = Random(seed), [], small_pack.gaol(tmp_path)
    sound = path.read_bytes()
    install_pack(path)
    for _ in range(40):
        # Most of a zip's structure is in its last bytes.
        start = chance.choice([0, len(sound) - 200])
        path.write_bytes(sound[:start] + with_odd_bytes(sound[start:], chance))
        try:
            install_pack(path)
            outcomes.append("loaded")
        except FileError as error:
            assert_each_starts_with(error.problems, re.escape(str(path)))
            outcomes.append("refused")
        assert [list(pack.maps) for pack in list_packs() if not pack.shipped] == [["cells"]]
    assert_both_happened(outcomes)


def spoil_a_file(folder, chance):
    """Remove, move, copy, cut short or overwrite one file of a pack, or change a word of it."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    path, other = chance.choice(files), chance.choice(files)
    content = path.read_bytes()
    match chance.choice(["removed", "moved", "renamed", "copied", "cut", "overwritten", "reworded", "reworded"]):
        case "removed":
            path.unlink()
        case "moved":
            path.replace(other.with_name(path.name))
        case "renamed":
            path.replace(path.with_name(chance.choice([path.name.upper(), f"{path.name}.txt", f"é {path.name}"])))
        case "copied":
            path.with_stem(f"{path.stem} (copy)").write_bytes(content)
        case "cut":
            path.write_bytes(content[: chance.randrange(len(content) + 1)])
        case "overwritten":
            path.write_bytes(other.read_bytes())
        case "reworded":
            path.write_bytes(with_odd_word(content.decode(errors="replace"), chance).encode())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_pack_with_a_spoilt_file_installs_and_plays_or_a_file_is_named(tmp_path, seed):
    chance, outcomes, sound = Random(seed), [], tmp_path / "sound"
    chapter_map(sound, "one", "set spared", things=[unit((1, 1), "orange", unit="ogre")])
    files = {"pack.toml": tomli_w.dumps(MANIFEST), "campaigns/test.toml": tomli_w.dumps(CAMPAIGN)}
    write_files(sound, files | {"rules/steel/units/ogre.toml": OGRE, "translations/fr.po": small_pack.FRENCH})
    for number in range(12):
        folder = shutil.copytree(sound, tmp_path / str(number))
        spoil_a_file(folder, chance)
        try:
            pack = install_pack(folder, older=True)
        except FileError as error:
            assert_each_starts_with(error.problems, rf"{re.escape(str(folder))}[^:]*: .")
            outcomes.append("refused")
        else:
            for stem in pack.maps:
                play_a_little(Battle.load(f"{pack.name}/{stem}", seed=1))
            for stem in pack.campaigns:
                play_a_little(Campaign.load(f"{pack.name}/{stem}", seed=1).battle())
            outcomes.append("loaded")
    assert_both_happened(outcomes)

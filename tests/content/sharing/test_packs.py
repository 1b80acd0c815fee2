import shutil
import zipfile
from pathlib import Path

import pytest

from estoc import Battle
from estoc.content.maps.loading import find_map
from estoc.content.packs.finding import Pack, find_pack, installed_folder
from estoc.content.sharing import archive
from estoc.content.sharing.checking import check_pack
from estoc.content.sharing.installing import install_pack
from estoc.errors import FileError
from tests.support.tiled import assert_says, status, tileset, trigger, write_files, write_pack

SPEECH = trigger("start", "say: 50% of {them} sleep.")
PO = 'msgid ""\nmsgstr "Language: fr\\n"\n\nmsgid "Prison"\nmsgstr "La geôle"\n'


@pytest.fixture(autouse=True)
def _home(tmp_path, monkeypatch):
    monkeypatch.setenv("ESTOC_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)


def zip_of(folder, name="prison.zip", top="", extra=()):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as file:
        for path in Path(folder).rglob("*"):
            file.write(path, top + path.relative_to(folder).as_posix())
        for entry, content in extra:
            file.writestr(entry, content)
    return Path(name)


def test_the_stored_manifest_opens():
    pack = Pack(Path(__file__).parents[2] / "cases" / "packs" / "first")
    assert (pack.name, pack.title, pack.text, pack.author, pack.version) == (
        "prison",
        "Prison",
        "One small room.",
        "Estoc",
        2,
    )


def test_a_pack_is_played_by_name_with_its_own_rules_and_words_and_its_save_outlives_it(tmp_path):
    write_pack(tmp_path / "work", SPEECH)
    write_files(tmp_path / "work", {"rules/steel/units/swordsman.toml": "strength = 7", "translations/fr.po": PO})
    assert (status("pack", "work", "-o", "Prison.zip"), status("install", "Prison.zip")) == (0, 0)
    Battle.load("prison/MAP", seed=1).save("a.estoc")
    shutil.rmtree(tmp_path / "home")
    setup = Battle.restore("a.estoc").setup
    assert (setup.scenario.pack, setup.scenario.translations) == ("Prison", {"fr": {"Prison": "La geôle"}})
    assert setup.ruleset.roster["swordsman"].strength == 7
    assert Battle.load("duel").setup.ruleset.roster["swordsman"].strength != 7


def test_a_file_at_that_path_wins(tmp_path):
    write_pack(tmp_path / "work")
    install_pack(zip_of("work"))
    write_files(tmp_path, {"prison/map.tmx": ""})
    assert find_map("prison/map") == Path("prison/map.tmx")


def test_packing_adds_new_words_and_keeps_translations(tmp_path):
    write_pack(write_files(tmp_path / "work", {"translations/fr.po": PO.encode("cp1252")}), SPEECH)
    assert status("pack", "work") == 0
    text = zipfile.ZipFile("work.zip").read("translations/fr.po").decode()
    assert ('msgid "50% of {them} sleep."' in text, "La geôle" in text, "-format" in text) == (True, True, False)


def test_a_zipped_folder_installs_under_its_own_name(tmp_path):
    write_pack(tmp_path / "work", manifest='name = "gaol"')
    pack = install_pack(zip_of("work", top="My pack/", extra=[("__MACOSX/._pack.toml", "")]))
    assert (pack.root, list(pack.maps)) == (installed_folder() / "gaol", ["map"])


def link():
    entry = zipfile.ZipInfo("art.png")
    entry.external_attr = 0o120777 << 16
    return entry


@pytest.mark.parametrize(
    ("extra", "words"),
    [
        ([("../out.txt", "")], "outside the pack"),
        ([("..\\out.txt", "")], "outside the pack"),
        ([("C:/out.txt", "")], "outside the pack"),
        ([(link(), "../../art.png")], "link"),
        ([("MAPS/map.tmx", "")], "twice"),
        ([("maps", "a file")], "cannot be unpacked"),
        ([("other/map.tmj", "{}")], "same name"),
        ([("big.bin", bytes(200_000))], "limit"),
        ([(f"{number}.txt", "") for number in range(60)], "limit"),
        ([("rules/wits/a.toml", "nonsense = 1")], "nonsense"),
        ([("translations/fr.po", "nonsense")], "line 1"),
        ([("campaigns/a.toml", "format = 1")], "a.toml"),
        ([("rules/steel/units/a.toml", 'like = "brute"\nlook.image = "../../../../a.png"')], "outside the pack"),
    ],
)
def test_a_bad_zip_is_refused_and_leaves_nothing(tmp_path, monkeypatch, extra, words):
    monkeypatch.setattr(archive, "MOST_BYTES", 100_000)
    monkeypatch.setattr(archive, "MOST_FILES", 50)
    write_pack(tmp_path / "work")
    with pytest.raises(FileError, match=words) as refusal:
        install_pack(zip_of("work", extra=extra))
    assert str(refusal.value).startswith("prison.zip")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["prison.zip", "work"]


@pytest.mark.parametrize("damage", [lambda b: b"", lambda b: b[: len(b) // 2], lambda b: b[:45] + bytes(9) + b[54:]])
def test_a_damaged_zip_is_refused(tmp_path, damage):
    write_pack(tmp_path / "work")
    path = Path("prison.zip")
    path.write_bytes(damage(archive.zipped(tmp_path / "work", Pack(tmp_path / "work").files)))
    with pytest.raises(FileError, match="damaged"):
        install_pack(path)


def test_a_map_may_not_reach_out_of_its_pack(tmp_path):
    write_pack(tmp_path / "work", tilesets=tileset().replace("sheet.png", "../../work/maps/sheet.png"))
    assert_says([each.message for each in check_pack(Pack(tmp_path / "work")).problems], "outside the pack")
    assert (status("pack", "work"), Path("work.zip").exists()) == (1, False)


def test_only_a_sound_and_no_older_version_replaces_a_pack(tmp_path):
    def install(version, *objects, **options):
        write_pack(tmp_path / "work", *objects, manifest=f"version = {version}")
        return install_pack(zip_of("work"), **options)

    write_files(install(2).root, {"stale.txt": ""})
    with pytest.raises(FileError, match="no command"):
        install(3, trigger("start", "dance"))
    with pytest.raises(FileError, match="version 1"):
        install(1)
    assert find_pack("prison").version == 2
    assert not (install(3).root / "stale.txt").exists()
    assert install(1, older=True).version == 1
    assert [path.name for path in installed_folder().iterdir()] == ["prison"]


@pytest.mark.parametrize(
    ("manifest", "words"),
    [('name = "../up"', "name"), ("titel = 1", 'Did you mean "title"'), ('version = "new"', "whole number")],
)
def test_a_bad_manifest_is_refused(tmp_path, manifest, words):
    write_pack(tmp_path / "work", manifest=manifest)
    with pytest.raises(FileError, match=words):
        install_pack(tmp_path / "work")


@pytest.mark.parametrize("line", ['msgstr "La geôle', 'msgstr La geôle"', "msgstr La geôle"])
def test_a_translation_that_lacks_a_quote_is_refused_and_not_cut_short(tmp_path, line):
    write_pack(tmp_path)
    write_files(tmp_path, {"translations/fr.po": PO.replace('msgstr "La geôle"', line)})
    assert_says([problem.message for problem in check_pack(Pack(tmp_path)).problems], "fr.po: line 5")


@pytest.mark.parametrize(("line", "advised"), [("text = “Dark.”", True), ('text = "L’aube"\nversion 2', False)])
def test_straight_quotes_are_advised_only_where_a_curly_one_opens_or_closes_a_text(tmp_path, line, advised):
    write_pack(tmp_path, manifest=line)
    with pytest.raises(FileError, match="not valid TOML") as refusal:
        Pack(tmp_path)
    assert ("straight quotes" in str(refusal.value)) == advised

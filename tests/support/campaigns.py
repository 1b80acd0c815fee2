"""Small campaigns, written for a test. A chapter is won, or lost, by a trigger at its start."""

import tomli_w

import estoc
from estoc.campaign.feud import Feud
from tests.support.tiled import BLUE, ORANGE, placed, write_map

RULESETS = ["steel", "wits", "ruins", "crystal", "riposte"]
MAUD = {"Maud": {"unit": "swordsman", "hero": True}}


def trigger(*commands, when="start", **values):
    return placed("Trigger", (0, 0), "", when=when, do="\n".join(commands), **values)


def chapter_map(folder, name, *commands, units=(BLUE, ORANGE), things=(), ending="win blue", **values):
    """Writes NAME.tmx, whose first trigger runs the commands and then the ending."""
    folder.mkdir(exist_ok=True)
    lines = [*commands, *filter(None, [ending])]
    objects = [*([trigger(*lines)] if lines else []), *things]
    write_map(folder, *objects, units=units, **values).replace(folder / f"{name}.tmx")


def write_campaign(folder, chapters, company=MAUD, **values):
    """Each chapter is played on the map of its name, which is a plain win unless it has been written."""
    for name in chapters:
        if not (folder / f"{name}.tmx").exists():
            chapter_map(folder, name)
    listed = {name: {"map": f"../{name}.tmx", **keys} for name, keys in chapters.items()}
    table = {"format": 1, "title": "Test", "team": "blue", "first": next(iter(chapters)), **values}
    (folder / "campaigns").mkdir(exist_ok=True)
    path = folder / "campaigns" / "test.toml"
    path.write_text(tomli_w.dumps({**table, "company": company, "chapters": listed}), "utf-8")
    return path


def two_chapters(folder, *commands, ruleset="steel", company=MAUD, first=None, load=None, **of_map):
    """A campaign whose first chapter, with these commands, has been finished. The second has no trigger."""
    chapter_map(folder, "one", *commands, **of_map)
    chapter_map(folder, "two", ending="")
    path = write_campaign(folder, {"one": {"next": "two", **(first or {})}, "two": {}}, company)
    campaign = estoc.Campaign.load(path, ruleset, seed=1, **(load or {}))
    campaign.finish(played(campaign.battle()))
    return campaign


def played(battle):
    """The battle, once everyone has passed until its end."""
    while decision := battle.decision:
        battle.play("end" if decision.topic == "turn" else decision.options[-1])
    return battle


def names(members):
    return [member.name for member in members]


def drafted(*players, **terms):
    """A feud in which each took the first unit on offer, and the order of their picks."""
    feud, order = Feud.begin(players, seed=1, **terms), []
    while (player := feud.drafter) is not None:
        order.append(player)
        feud.pick(next(offer for offer in feud.picks(player) if not feud.camp(player).refusal(offer)))
    return feud, order


def lose(feud, player):
    feud.pick_field("ford")
    battle = feud.battle()
    battle.concede(battle.teams[player])
    feud.finish(battle)
    feud.autosave()

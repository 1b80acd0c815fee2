"""A feud's draft, camps, help for the loser and score."""

import pytest

from estoc.campaign.opening import resume_series
from estoc.campaign.scores import rivalry
from tests.support.campaigns import chapter_map, drafted, lose, names, played
from tests.support.tiled import ORANGE, unit


def feud_rules(folder, text):
    (folder / "campaign.toml").write_text(f"[feud]\n{text}\n", "utf-8")
    return [folder]


def test_a_feud_is_drafted_in_turn_helps_the_loser_and_keeps_its_score():
    feud, order = drafted("Anna", "Ben")
    kinds = [member.unit for company in feud.state.companies for member in company.members]
    assert order[0] != order[1] == order[2] != order[3] and len(set(kinds)) == len(kinds)
    lose(feud, 1)
    assert (feud.state.picker, feud.state.reports[0].points) == (1, (8, 8 + 23))
    feud = resume_series(feud.autosave())
    lose(feud, 1)
    lose(drafted("ben", "ANNA")[0], 1)
    assert (feud.winner, feud.battle()) == (0, None)
    assert rivalry(("Anna", "Ben"))[1:] == ((1, 0), (2, 1))


@pytest.mark.parametrize(
    ("catch_up", "points"), [("5", 5), ("{ steel = 7, wits = 1 }", 7), ("{ steel = 0, default = 9 }", 0)]
)
def test_the_loser_gets_the_rulesets_help_for_each_battle_behind(tmp_path, catch_up, points):
    feud, _ = drafted("Anna", "Ben", best_of=5, rules=feud_rules(tmp_path, f"catch_up = {catch_up}"))
    for loser in (1, 1, 0):
        lose(feud, loser)
    assert [each.points for each in feud.state.reports] == [(8, 8 + points), (8, 8 + 2 * points), (8 + points, 8)]


def test_a_drafted_unit_cannot_be_hired_in_camp():
    feud, _ = drafted("Anna", "Ben")
    faults = {offer.key: str(offer.fault) for offer in feud.camp(0).recruits()}
    assert faults[feud.state.companies[1].members[0].unit] == "Drafted by Ben."


def test_a_camp_with_nothing_on_offer_is_passed_over():
    feud, _ = drafted("Anna", "Ben")
    feud.state.companies[0].points, feud.state.companies[1].points = 0, 20
    assert feud.camp_due() == 1


def test_paces_and_devices_hold_for_the_next_battle():
    feud, _ = drafted("Anna", "Ben")
    feud.pick_field("ford")
    feud.battle().extra.update(chosen := {"pace.blue": "never", "device.orange": "pad 1"})
    lose(feud, 0)
    feud.pick_field("ford")
    assert feud.battle().extra.items() >= chosen.items()
    assert feud.battle().setup.scenario.briefing == "Battle 2 of the feud: Anna 0–1 Ben."


def test_the_briefing_names_leaders_who_must_be_downed():
    feud, _ = drafted("Anna", "Ben")
    feud.pick_field("gatehouse")
    one, two = (company.members[0].name for company in feud.state.companies)
    assert feud.battle().setup.scenario.briefing.endswith(f"Leaders: {one}, {two}.")


def test_in_a_deadly_feud_the_fallen_are_buried_and_their_price_comes_back(tmp_path):
    feud, _ = drafted("Anna", "Ben", deadly=True)
    warband, prices = feud.state.companies[0], {offer.key: offer.cost for offer in feud.picks(0)}
    first, *rest = warband.members
    chapter_map(tmp_path, "pit", "hurt Post: 99", units=(unit((0, 0), name="Post"), ORANGE))
    feud.pick_field(str(tmp_path / "pit.tmx"))
    feud.finish(played(feud.battle()))
    assert (names(warband.dead), names(warband.members)) == ([first.name], names(rest))
    assert feud.state.reports[0].points[0] == 8 + prices[first.unit]
    assert not next(offer for offer in feud.camp(0).recruits() if offer.key == first.unit).fault


def test_a_feud_offers_a_new_field_for_each_battle_and_its_save_keeps_the_pick():
    feud, _ = drafted("Anna", "Ben")
    first = feud.fields[-1]
    lose(feud, 1)
    assert feud.fields[-1] != first
    feud.pick_field(feud.fields[-1])
    assert resume_series(feud.autosave()).battle().setup.scenario.terrain == feud.field(feud.fields[-1]).terrain

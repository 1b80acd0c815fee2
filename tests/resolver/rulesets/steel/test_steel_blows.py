import pytest

from estoc.ai.players import make_player, play_out
from estoc.world.battle import Battle
from tests.resolver.rulesets.steel.sparring import (
    APART,
    BOW,
    CRITICAL,
    FAIL,
    FUMBLE,
    PASS,
    SWORD,
    bout,
    give,
    lost,
    next_round,
    plain,
    target_of,
    weapon,
    wearing,
)
from tests.support.staging import kinds, options

SHIELD = {"shield": {"class": "small"}}
TURNED = {"facing": "E"}


def damage(defence, rolls, a=None, b=None):
    battle = bout(a, b)
    battle.act("strike B", defence, rolls=rolls)
    return lost(battle)


@pytest.mark.parametrize(
    ("handling", "face", "hits"), [(50, 50, True), (50, 51, False), (0, 5, True), (0, 6, False), (100, 96, False)]
)
def test_a_test_passes_at_or_under_its_target_but_the_ends_of_the_die_always_decide(handling, face, hits):
    battle = bout({"strength": handling, "dexterity": handling})
    battle.act("strike B", rolls=[face, 1] if hits and face > 5 else [face])
    assert (battle.decision.topic == "defence") == hits


def test_damage_is_the_die_its_bonus_and_the_level():
    assert damage("soak", [PASS, 3, FAIL], {"level": 2} | weapon(attack="d6+1")) == 6


def test_a_critical_d8_deals_ten():
    assert damage("soak", [CRITICAL, FAIL], weapon(kind="two-handed")) == 10


def test_a_slash_adds_one_only_against_the_unarmoured():
    assert damage("soak", [PASS, 3, FAIL], weapon("slashing")) == 4
    assert damage("soak", [PASS, 3, FAIL], weapon("slashing", pierce=1), wearing("light", 0)) == 3


@pytest.mark.parametrize(("kind", "soaked", "bonus"), [("light", 1, 1), ("medium", 2, 1), ("heavy", 2, 2)])
def test_a_blunt_blow_adds_against_armour(kind, soaked, bonus):
    assert damage("soak", [PASS, 4, 1], weapon("blunt"), wearing(kind)) == 4 + bonus - soaked


def test_a_blunt_blow_adds_nothing_to_a_parry_or_against_bare_skin():
    assert damage("parry", [PASS, 4, PASS, 4], weapon("blunt"), wearing("heavy")) == 0
    assert damage("soak", [PASS, 4, FAIL], weapon("blunt")) == 4


def test_a_point_adds_one_only_when_damage_gets_through_armour():
    point = weapon("piercing")
    assert damage("soak", [PASS, 4, 3], point, wearing("light")) == 2
    assert damage("soak", [PASS, 4, 4], point, wearing("light")) == 0
    assert damage("soak", [PASS, 4, FAIL], point) == 4


@pytest.mark.parametrize(
    ("damage_type", "defences"),
    [("slashing", ["parry", "soak"]), ("blunt", ["dodge", "soak"]), ("piercing", ["parry", "dodge", "soak"])],
)
def test_a_critical_may_rule_out_a_defence(damage_type, defences):
    battle = bout(weapon(damage_type))
    battle.act("strike B", rolls=[CRITICAL])
    assert options(battle) == defences


@pytest.mark.parametrize(
    ("pierce", "kind", "passes"), [(0, "medium", 1), (0, "heavy", 0), (1, "heavy", 1), (2, "reinforced", 0)]
)
def test_a_critical_point_gains_pierce_up_to_two(pierce, kind, passes):
    battle = bout(weapon("piercing", pierce=pierce), wearing(kind))
    battle.act("strike B", rolls=[CRITICAL])
    assert str(battle.option("soak").detail()).startswith("constitution" if passes else "armour")


@pytest.mark.parametrize(
    ("defence", "rolls", "expected"),
    [
        ("parry", [PASS, 2, FAIL], 3),
        ("parry", [PASS, 2, PASS, 1], 2),
        ("parry", [FAIL, FAIL], 5),
        ("parry", [FUMBLE, FAIL], 7),
        ("parry", [CRITICAL], 0),
        ("dodge", [PASS], 0),
        ("dodge", [FAIL, PASS, 1], 4),
        ("dodge", [FUMBLE, FUMBLE], 9),
        ("soak", [PASS, 2], 3),
        ("soak", [FAIL], 5),
        ("soak", [CRITICAL], 0),
        ("soak", [FUMBLE], 7),
    ],
)
def test_what_each_defence_leaves_of_five_damage(defence, rolls, expected):
    assert damage(defence, [PASS, 5, *rolls]) == expected


@pytest.mark.parametrize(("constitution", "die"), [(49, "d4"), (50, "d5"), (59, "d5"), (60, "d6"), (100, "d6")])
def test_the_bare_soak_die_grows_with_constitution(constitution, die):
    battle = bout(b={"constitution": constitution})
    battle.act("strike B", rolls=[PASS, 1])
    assert str(battle.option("soak").detail()) == f"constitution may take off {die}"


def test_damage_is_never_negative():
    assert damage("soak", [PASS, 1, 6], b=wearing("light")) == 0


@pytest.mark.parametrize(
    ("a", "b", "rolls", "expected"),
    [
        (weapon(kind="medium-ranged"), SHIELD, [PASS], 0),
        (weapon(kind="heavy-thrown"), SHIELD, [PASS], 0),
        (weapon(kind="medium-ranged", pierce=1), SHIELD, [PASS, 1, FAIL], 3),
        (weapon(kind="medium-ranged"), {}, [35, 1, FAIL], 3),
        (weapon(kind="thrown"), {}, [36, FAIL], 4),
        (weapon(kind="small-thrown", pierce=1), {}, [35], 0),
    ],
)
def test_what_a_parry_leaves_of_a_missile_of_four_damage(a, b, rolls, expected):
    battle = bout(a, b, APART)
    battle.act("shoot B", "parry", rolls=[PASS, 4, *rolls])
    assert lost(battle) == expected


def test_a_critical_arrow_is_not_stopped_outright_by_a_shield():
    battle = bout(weapon("piercing", "small-ranged"), SHIELD, APART)
    battle.act("shoot B", "parry", rolls=[CRITICAL, PASS, 3, FAIL])
    assert lost(battle) == 6 + 2 - 3


def test_cover_takes_twenty_off_a_shot():
    assert target_of(bout({"weapon": BOW}, picture="A . = B"), "shoot B") == 30


@pytest.mark.parametrize(("skills", "may"), [({}, False), ({"vigilance": 1}, True), ({"combat_art": 1}, True)])
def test_parrying_a_second_attacker_takes_vigilance_or_combat_art(skills, may):
    battle = bout(None, skills, "A B\n. C", C=plain("N"))
    order = ["end", "end", "strike B", "parry", "end"]
    battle.act(*order, rolls=[PASS, 1, PASS, 4])
    battle.act("strike B", rolls=[PASS, 1])
    assert ("parry" in options(battle)) == may


def test_one_attacker_may_be_parried_again_and_the_count_starts_afresh_each_turn():
    battle = bout({"off_hand": SWORD}, None, "A B\n. C", C=plain("N"))
    battle.act("strike B", "parry", "second-strike B", "parry", rolls=[PASS, 1, PASS, 4, 30, 1, PASS, 4])
    battle.act("end", "end", "strike B", rolls=[PASS, 1])
    assert "parry" in options(battle)


def dodge_targets(*plan):
    """B's dodge against a blow each round, which it meets as planned. None is a round without a blow."""
    battle, targets = bout(), []
    for defence in plan:
        if defence:
            battle.act("strike B", rolls=[PASS, 1])
            targets.append(target_of(battle, "dodge"))
            battle.act(defence, rolls=[6] if defence == "dodge" else [6, 4])
        next_round(battle)
    return targets


def test_each_dodge_in_a_row_is_ten_harder():
    assert dodge_targets("dodge", "dodge", "dodge") == [50, 40, 30]


@pytest.mark.parametrize("pause", ["parry", "soak", None])
def test_another_defence_or_a_round_of_rest_ends_a_row_of_dodges(pause):
    assert dodge_targets("dodge", pause, "dodge")[-1] == 50


@pytest.mark.parametrize(
    ("moves", "rolls"), [((), [FUMBLE]), (("parry",), [PASS, 3, CRITICAL]), (("dodge",), [PASS, 3, CRITICAL])]
)
def test_a_fumble_or_a_critical_defence_offers_a_counter_that_can_only_be_soaked(moves, rolls):
    battle = bout()
    battle.act("strike B", *moves, rolls=rolls)
    assert options(battle) == ["counter A", "pass"]
    battle.act("counter A", rolls=[PASS, 4, FAIL])
    assert (lost(battle, "A"), lost(battle, "B")) == (4, 0)


def test_a_fumbled_counter_grants_no_other():
    battle = bout()
    battle.act("strike B", "counter A", rolls=[FUMBLE, FUMBLE])
    assert (battle.decision.unit, battle.decision.topic) == ("A", "turn")


def test_a_counter_needs_reach():
    battle = bout(weapon(reach=2), picture="A . B")
    battle.act("strike B", rolls=[FUMBLE])
    assert battle.decision.topic == "turn"


def test_a_floored_unit_counters_at_its_penalty_and_a_stunned_one_not_at_all():
    floored, stunned = bout(), bout()
    for battle, status in ((floored, "prone"), (stunned, "stunned")):
        give(battle, "B", status)
        battle.act("strike B", rolls=[FUMBLE])
    assert target_of(floored, "counter A") == 35
    assert stunned.decision.topic == "turn"


def test_a_unit_pushed_out_of_reach_loses_its_counter():
    ram = {"techniques": {"ram": {"kind": "offensive", "level": 0, "push": True}}}
    battle = bout({"techniques": ["ram"]}, {"level": 2, "techniques": ["bind"]}, "A B .", overlay=ram)
    battle.act("ram B", "bind", rolls=[PASS, 6, 40, 1, FAIL])
    assert (lost(battle), battle.unit("B").x, battle.decision.topic) == (6 - 3, 2, "turn")


def test_a_back_stab_hits_for_two_more_and_an_unwary_victim_only_soaks():
    battle = bout(b=TURNED)
    events = battle.act("back-stab B", rolls=[3, FAIL, FAIL])
    assert lost(battle) == 5
    assert "back-stab" in kinds(events)


def test_a_victim_who_notices_a_back_stab_defends_as_usual():
    battle = bout(b=TURNED)
    battle.act("back-stab B", rolls=[3, PASS])
    assert options(battle) == ["parry", "dodge", "soak"]


@pytest.mark.parametrize(
    ("stealth", "perception", "noticed"),
    [(60, 41, False), (60, 40, True), (61, 50, True), (6, CRITICAL, True), (CRITICAL, CRITICAL, False)],
)
def test_noticing_an_assassin_takes_a_better_degree_than_its_stealth(stealth, perception, noticed):
    battle = bout({"assassination": 2}, TURNED)
    battle.act("back-stab B", rolls=[3, stealth, perception] + ([] if noticed else [FAIL]))
    assert (battle.decision.topic == "defence") == noticed


def test_a_battle_saved_between_a_defence_and_its_counter_goes_on_the_same(tmp_path):
    def drawn_out(seed):
        battle = Battle.load("duel", seed=seed)
        while (decision := battle.decision) and decision.topic != "counter":
            battle.play(player.choose(battle.view(decision.team), decision))
        return battle

    player = make_player("greedy")
    first = next(battle for battle in map(drawn_out, range(20)) if battle.decision)
    first.save(tmp_path / "duel.json")
    second = Battle.restore(tmp_path / "duel.json")
    for battle in (first, second):
        play_out(battle, dict.fromkeys(battle.teams, make_player("greedy")))
    assert list(map(str, first.events)) == list(map(str, second.events))

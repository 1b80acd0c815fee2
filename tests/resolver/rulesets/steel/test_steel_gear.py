import pytest

from estoc.resolver.api.schema import RuleError
from tests.resolver.rulesets.steel.sparring import (
    APART,
    BOW,
    CRITICAL,
    FAIL,
    PASS,
    SWORD,
    bout,
    card,
    lost,
    next_round,
    plain,
    rules,
    target_of,
    weapon,
    wearing,
)
from tests.support.staging import options, staged, unit

STEEL = rules().ruleset("steel")
GIANT = {"ancestry": "akaan", "strength": 70}


def dice(battle, notation):
    return str(battle.option(notation).detail()).removesuffix(" damage")


def struck(b, a=None, **rest):
    """B is choosing how to meet 3 damage."""
    battle = bout(a, b, **rest)
    battle.act("strike B", rolls=[6, 3])
    return battle


@pytest.mark.parametrize(
    ("sheet", "points"),
    [
        ({"constitution": 55}, 11),
        ({"constitution": 55, "armour_skill": 4}, 15),
        ({"constitution": 59}, 11),
        ({"constitution": 55, **wearing("doltores", 0)}, 11),
    ],
)
def test_hit_points_are_a_fifth_of_raw_constitution(sheet, points):
    assert bout(sheet).unit("A").health == points


@pytest.mark.parametrize(
    ("kind", "attack", "defence"),
    [
        ("one-handed", "d6", "d4"),
        ("two-handed", "d8", "d5"),
        ("giant", "d8+1", "d5+1"),
        ("colossal", "d10+1", "d6+1"),
        ("fists", "d4", "d2"),
        ("gauntlets", "d6", "d4"),
        ("small-ranged", "d6", "d4"),
        ("medium-ranged", "d8", "d5"),
        ("heavy-ranged", "d8", "d5"),
        ("small-thrown", "d4", "d2"),
        ("thrown", "d6", "d4"),
        ("heavy-thrown", "d8", "d5"),
    ],
)
def test_each_class_has_its_dice_in_melee(kind, attack, defence):
    sheet = GIANT | weapon(kind=kind)
    assert dice(bout(sheet), "strike B") == attack
    assert dice(struck(sheet), "parry") == f"takes off {defence}"


@pytest.mark.parametrize(
    ("kind", "attack", "shots"),
    [
        ("small-ranged", "d6", 2),
        ("medium-ranged", "d8", 1),
        ("heavy-ranged", "d10", 1),
        ("small-thrown", "d4", 2),
        ("thrown", "d6", 1),
        ("heavy-thrown", "d8", 1),
    ],
)
def test_each_missile_class_has_its_die_and_its_shots_a_turn(kind, attack, shots):
    battle = bout(weapon(kind=kind), picture=APART)
    for _ in range(shots):
        assert (dice(battle, "shoot B"), target_of(battle, "shoot B")) == (attack, 50)
        battle.act("shoot B", rolls=[FAIL])
    assert options(battle, "shoot") == []


@pytest.mark.parametrize(
    ("sheet", "die"), [({}, "d6"), ({"boots": True}, "d8"), (wearing("heavy"), "d8"), (wearing("medium"), "d6")]
)
def test_a_kick_is_heavier_in_boots_and_comes_only_once(sheet, die):
    battle = bout(sheet | weapon(kind="kick"))
    assert dice(battle, "strike B") == die
    battle.act("strike B", rolls=[FAIL])
    assert options(battle, "second-strike") == []


def test_a_kicker_has_nothing_to_parry_with():
    assert options(struck(weapon(kind="kick"))) == ["dodge", "soak"]


@pytest.mark.parametrize(
    ("sheet", "target"),
    [
        ({"off_hand": SWORD}, 35),
        ({"off_hand": SWORD, "ambidextrous": True}, 50),
        (weapon(kind="fists"), 35),
        (weapon(kind="gauntlets"), 35),
    ],
)
def test_two_weapons_or_two_fists_give_one_second_strike(sheet, target):
    battle = bout(sheet)
    battle.act("strike B", rolls=[FAIL])
    assert target_of(battle, "second-strike B") == target
    battle.act("second-strike B", rolls=[FAIL])
    assert options(battle, "strike", "second-strike") == []


@pytest.mark.parametrize(
    ("sheet", "target"),
    [
        (weapon("slashing"), 80),
        (weapon("piercing"), 80),
        (weapon("plain"), 80),
        (weapon("blunt"), 70),
        (weapon(kind="giant"), 60),
        (weapon(kind="giant") | {"ancestry": "draconis", "strength": 30}, 80),
        (weapon(kind="colossal") | {"ancestry": "akaan"}, 60),
    ],
)
def test_handling_depends_on_the_damage_type_and_the_class(sheet, target):
    assert target_of(bout({"strength": 70, "dexterity": 80} | sheet), "strike B") == target


def test_shooting_takes_dexterity_but_a_missile_weapon_parries_with_the_better_hand():
    assert target_of(bout({"strength": 90, "weapon": BOW}, picture=APART), "shoot B") == 50
    assert target_of(struck({"dexterity": 70} | weapon("blunt", "small-ranged")), "parry") == 70


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        (weapon(kind="giant") | {"strength": 69}, "needs strength 70"),
        (weapon(kind="colossal") | {"strength": 90}, "akaan, draconis"),
        (weapon(kind="colossal") | {"ancestry": "akaan", "strength": 69}, "needs strength 70"),
        ({"off_hand": "greatsword"}, "cannot be held in the off hand"),
        ({"armour": {"class": "heavy", "layers": ["iron", "linen"]}}, "room for 1"),
        ({"armour": {"class": "medium", "layers": ["mail", "mail"]}}, "second layer"),
        ({"armour": {"class": "reinforced", "layers": ["iron", "wood"]}}, "second layer"),
        ({"level": 1, "techniques": ["cleave"]}, "needs level 2"),
        ({"spells": ["mend", "mend"]}, "twice"),
        ({"weapon": {"pierce": 1}}, "like ="),
        ({"weapon": {"like": "greatswrd"}}, 'Did you mean "greatsword"'),
    ],
)
def test_a_loadout_that_breaks_a_rule_is_refused_with_the_reason(sheet, reason):
    with pytest.raises(RuleError, match=reason):
        STEEL.read_sheet(sheet)


@pytest.mark.parametrize(("bonus", "expected"), [("add", "d9+5"), ("best", "d9+3")])
def test_a_steel_two_hander_by_a_fourth_level_smith_in_third_level_hands(bonus, expected):
    sheet = {"level": 3} | weapon(kind="two-handed", material="steel", smith=4)
    assert dice(bout(sheet, overlay={"options": {"level_bonus": bonus}}), "strike B") == expected


def test_an_item_may_start_from_a_listed_one():
    assert dice(bout({"weapon": {"like": "greatsword", "smith": 0}}), "strike B").startswith("d9 ")


def test_an_items_card_gives_its_name_quality_class_dice_type_and_text():
    item = weapon("slashing", "two-handed", material="steel", smith=4, title="Joy", text="Old.")
    line = card(bout(item))["Joy"]
    assert str(line.value) == "d9+2 slashing"
    assert list(map(str, line.notes)) == [
        "Quality: fine",
        "Two-handed: attack d9+2, defence d6+2",
        "Slashing: harder on the unarmoured, and a critical cannot be dodged",
        "Old.",
    ]


@pytest.mark.parametrize(
    ("kind", "die", "front"), [("small", "d6+2", 50), ("medium", "d5+3", 50), ("large", "d7+3", 60)]
)
def test_a_shield_parries_with_its_own_die_and_the_level(kind, die, front):
    sheet = {"level": 2, "shield": {"class": kind}}
    battle = struck(sheet)
    assert (dice(battle, "parry"), target_of(battle, "parry")) == (f"takes off {die}", front)
    assert dice(battle, "weapon-parry") == "takes off d4+2"
    assert target_of(struck(sheet | {"facing": "N"}), "parry") == 50


def test_any_shield_strikes_for_a_blunt_d4():
    battle = bout({"shield": "buckler", "level": 1, "strength": 40}, wearing("light"))
    assert target_of(battle, "shield-strike B") == 40
    battle.act("shield-strike B", "soak", rolls=[40, 4, 2])
    assert lost(battle) == 4 + 1 + 1 - 2


@pytest.mark.parametrize(
    ("kind", "soak", "pierce", "dodge", "agility"),
    [
        ("light", "d6", 1, 50, 50),
        ("medium", "d6+1", 1, 45, 50),
        ("heavy", "d7+1", 2, 40, 50),
        ("reinforced", "d7+1", 3, 30, 40),
        ("plated", "d7+2", 4, 20, 30),
        ("doltores", "d7+3", 5, 10, 20),
    ],
)
def test_each_tier_of_armour_has_its_figures(kind, soak, pierce, dodge, agility):
    battle = struck(wearing(kind) | {"level": 3}, weapon(pierce=pierce - 1))
    assert (dice(battle, "soak"), target_of(battle, "dodge")) == (f"armour takes off {soak}", dodge)
    assert card(battle, "B")["Agility"].value == str(agility)
    assert dice(struck(wearing(kind), weapon(pierce=pierce)), "soak") == "constitution may take off d6"


def test_heavy_armour_with_a_skill_of_two_costs_ten_agility_and_stealth():
    lines = card(bout(wearing("heavy", 2)))
    assert (lines["Agility"].value, lines["Stealth"].value) == ("40", "40")


def test_doltores_armour_adds_to_the_constitution_test_and_its_die():
    battle = struck(wearing("doltores", 0), weapon(pierce=5))
    battle.act("soak", rolls=[60, 6])
    assert lost(battle) == 0


def test_layers_add_their_bonuses_and_silk_waives_the_dodge_penalty():
    plated = {"armour": {"class": "plated", "layers": ["star-iron", "star-iron"]}}
    assert dice(struck(plated), "soak") == "armour takes off d7+4"
    assert target_of(struck({"armour": "silk-mail", "armour_skill": 2}), "dodge") == 50


def test_medium_armour_may_be_lined_with_wood():
    assert dice(struck({"armour": {"class": "medium", "layers": ["mail", "wood"]}}), "soak") == "armour takes off d6+1"


def test_a_polearm_strikes_two_cells_away():
    assert options(bout(weapon(reach=2), picture="A . B"), "strike") == ["strike B"]
    assert options(bout(picture="A . B"), "strike") == []


@pytest.mark.parametrize(("name", "turns"), [("crossbow", 1), ("arbalest", 2)])
def test_a_crossbow_takes_whole_turns_to_reload(name, turns):
    battle = bout({"weapon": name}, picture=APART)
    battle.act("shoot B", rolls=[FAIL])
    for _ in range(turns):
        next_round(battle)
        assert options(battle, "shoot", "reload") == ["reload"]
        battle.act("reload")
    next_round(battle)
    assert options(battle, "shoot", "reload") == ["shoot B"]


def test_a_crossbow_swung_as_a_club_has_no_pierce():
    battle = bout({"weapon": "arbalest"}, wearing("light"))
    battle.act("strike B", rolls=[PASS, 3])
    assert dice(battle, "soak") == "armour takes off d6"


def test_missiles_run_out():
    battle = bout(weapon(kind="heavy-thrown"), picture=APART)
    for _ in range(4):
        battle.act("shoot B", rolls=[FAIL])
        next_round(battle)
    assert options(battle, "shoot") == []


@pytest.mark.parametrize("picture", ["A B", "A . # B", "A . . . . . B"])
def test_a_throw_needs_room_sight_and_range(picture):
    assert options(bout(weapon(kind="thrown"), picture=picture), "shoot") == []


@pytest.mark.parametrize("bare", ["", "fists"])
@pytest.mark.parametrize(("armour", "attack", "defence"), [("medium", "d4", "d2"), ("heavy", "d6", "d4")])
def test_the_gloves_of_heavy_armour_are_gauntlets(bare, armour, attack, defence):
    sheet = {"weapon": bare} | wearing(armour)
    assert (dice(bout(sheet), "strike B"), dice(struck(sheet), "parry")) == (attack, f"takes off {defence}")


def test_a_smith_adds_to_the_soak_of_armour():
    sheet = {"armour": {"class": "light", "smith": 4}}
    assert dice(struck(sheet), "soak") == "armour takes off d6+2"
    assert str(card(bout(sheet))["Light armour"].notes[0]) == "Quality: fine"


@pytest.mark.parametrize(("second", "rolls", "damage"), [("D", [3, FAIL, FAIL], 3 + 2), ("B", [FAIL], 0)])
def test_a_second_strike_is_a_back_stab_if_it_is_the_first_attack_on_that_foe(second, rolls, damage):
    battle = bout({"off_hand": SWORD}, {"facing": "E"}, "D A B", D=plain("W"))
    battle.act("back-stab B", rolls=[1, FAIL, CRITICAL])
    battle.act(f"second-strike {second}", rolls=rolls)
    assert lost(battle, second) == damage


@pytest.mark.parametrize("hands", [{"off_hand": "dagger"}, {"weapon": "fists"}])
def test_a_hand_that_holds_a_shield_makes_no_second_strike(hands):
    battle = bout({**hands, "shield": "buckler"})
    battle.act("strike B", rolls=[FAIL])
    assert options(battle, "second-strike") == []


def test_the_monk_punches_twice_or_kicks_once_and_parries():
    def monk_and_foe():
        return staged("A B", A=unit("monk", facing="E"), B=unit(facing="W"))

    battle = monk_and_foe()
    assert (dice(battle, "strike B"), dice(battle, "kick B")) == ("d4+3", "d8+3")
    battle.act("kick B", rolls=[90])
    assert options(battle, "second-strike") == []
    battle = monk_and_foe()
    battle.act("strike B", "second-strike B", "end", rolls=[90, 90])
    battle.act("strike A", rolls=[30, 1])
    assert options(battle, "parry") == ["parry"]


def test_a_designers_technique_may_be_called_kick():
    overlay = {"techniques": {"kick": {"kind": "offensive", "level": 0, "damage": 5}}}
    battle = bout({"weapon": "", "techniques": ["kick"]}, overlay=overlay)
    assert (options(battle, "kick"), dice(battle, "kick B")) == (["kick B"], "d4+5")

from estoc.ui.result.moments import deciding_moments, moment_words
from estoc.world.events import kinds
from tests.support.staging import staged, unit


def wound(battle, name, by, amount):
    with battle.rigging() as field:
        field.hurt(battle.fighter(name), amount, battle.fighter(by))


def test_the_falls_that_broke_an_even_fight_outweigh_scratches_and_the_losers_blows():
    battle = staged("A C . B D", A=unit(), B=unit(), C=unit(), D=unit())
    for name, by, amount in [
        ("B", "A", 1),
        ("A", "B", 5),
        ("B", "C", 99),
        ("D", "A", 5),
        ("D", "C", 1),
        ("D", "A", 99),
    ]:
        battle.play("end")
        wound(battle, name, by, amount)
    moments = deciding_moments(battle)
    assert [moment_words(moment) for moment in moments] == ["C downs B", "A wounds D for 5", "A downs D"]
    assert all(battle.events[moment.at - 1].kind == kinds.TURN for moment in moments)


def test_a_battle_without_a_wound_has_no_moment():
    battle = staged("A . B", A=unit(), B=unit())
    battle.concede("blue")
    assert deciding_moments(battle) == []


def test_a_blow_by_the_loser_did_not_decide_the_battle():
    battle = staged("A . B", A=unit(), B=unit())
    for name, by, amount in [("B", "A", 3), ("A", "B", 2)]:
        battle.play("end")
        wound(battle, name, by, amount)
    battle.concede("blue")
    assert [moment_words(moment) for moment in deciding_moments(battle)] == ["B wounds A for 2"]

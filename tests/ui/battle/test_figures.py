from fractions import Fraction

from pygame import Rect

from estoc.text import percent
from estoc.ui.battle.board.camera import Camera
from estoc.ui.battle.panels.damage_chart import bars


def test_a_chance_never_rounds_to_certainty_or_to_nothing():
    chances = [0, Fraction(1, 1000), Fraction(1, 2), Fraction(999, 1000), 1]
    assert [percent(chance) for chance in chances] == ["0%", "<1%", "50%", ">99%", "100%"]


def test_a_wide_spread_of_damage_fits_the_histogram_with_nothing_lost_and_the_fatal_blows_apart():
    shown = bars({amount: Fraction(1, 40) for amount in range(40)}, fatal=25)
    assert len(shown) <= 11
    assert sum(bar.chance for bar in shown) == 1
    assert shown[-1] == (25, 39, Fraction(15, 40))


def test_zooming_keeps_the_same_cell_under_the_pointer():
    camera = Camera(128, 128)
    camera.frame(Rect(10, 10, 900, 600))
    cell, size = camera.cell_at((300, 200)), camera.cell
    camera.zoom(3, (300, 200))
    assert camera.cell > size
    assert camera.cell_at((300, 200)) == cell

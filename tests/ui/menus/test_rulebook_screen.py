import pytest

from estoc.content.rules.loading import load_rules
from estoc.ui.menus.rulebook import RulebookScene

RULES = load_rules()


@pytest.mark.parametrize("name", RULES.rulesets)
def test_the_rulebook_holds_all_that_a_ruleset_describes_and_cuts_nothing_short(window, name):
    ruleset = RULES.ruleset(name)
    window.show(RulebookScene(window.app, RULES, name))
    chapters = [widget.key for widget in window.scene.controls.widgets if widget.key.startswith("chapter")]
    book = ""
    for label in [*chapters, *(sheet.title for sheet in ruleset.roster.values())]:
        window.click(label)
        book += window.text
        assert window.app.ui.cut_short == []
    terms = [*ruleset.verbs.values(), *ruleset.statuses.values(), *ruleset.roster.values(), *RULES.terrain.values()]
    cells = [str(cell) for table in ruleset.rulebook() for row in table.rows for cell in row]
    assert [text for text in [*(term.text for term in terms), *cells] if text not in book] == []


def test_a_designers_figure_shows_in_the_rulebook(window):
    window.show(RulebookScene(window.app, RULES.with_value(("board", "polearm_strikes_under"), 37), "steel"))
    assert "on a d100 under 37" in window.text


def test_a_long_page_is_read_by_keyboard_alone(title):
    title.press("rulebook", "right", *["down"] * 3)
    assert max(scroll.offset for scroll in title.scene.controls.scrolls.values()) > 100

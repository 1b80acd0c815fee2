"""What each button of the action bar says."""

from estoc.text import tr
from estoc.ui.battle.input.click_map import ClickMap
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels.action_bar import VerbButton
from estoc.ui.battle.panels.appraisal import Appraiser, outlook
from estoc.ui.battle.panels.odds_panel import cost_words
from estoc.ui.toolkit.controls import Act


def verb_button(verb: str, click_map: ClickMap, legend: Legend, appraise: Appraiser, act: Act) -> VerbButton:
    """A verb with its dice or odds. One that the unit cannot use this turn is greyed, with the reason."""
    term, actions = legend.verb(verb), click_map.verbs.get(verb)
    title, cost = tr(term.title), ""
    if actions is None:
        detail = str(click_map.slots[verb])
    elif not actions:
        detail = tr("after a move")
    elif len({(str(action.title), action.word) for action in actions}) > 1:
        detail = tr("{count} choices", count=len(actions))
    else:
        first = appraise(actions[0])
        title, cost = str(first.option.title or title), cost_words(first)
        detail = first.detail or (outlook(first) if len(actions) == 1 else "")
    said = tr("Not now: {reason}", reason=detail) if actions is None else detail
    tip = "\n".join(filter(None, (title, said, cost, tr(term.text))))
    return VerbButton(verb, title, detail, term.icon, tip, None if actions is None else act)

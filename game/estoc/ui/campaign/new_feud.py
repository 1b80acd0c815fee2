"""Beginning a feud, or going on with one."""

from functools import partial

from estoc.campaign.feud import Feud
from estoc.campaign.messages import running_score
from estoc.campaign.scores import Rivalry, rivalries
from estoc.content.rules.loading import Rules
from estoc.errors import FileError
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.campaign.saving import go_on
from estoc.ui.campaign.starting import CHOICE, StartScene
from estoc.ui.dialog import showing_errors
from estoc.ui.menus.page import footer, heading, page, prose
from estoc.ui.menus.rows import draw_entry
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import Column, columns
from estoc.ui.toolkit.widgets import Ui


class NewFeudScene(StartScene):
    """Saves and running scores on the left, and a new feud's terms on the right."""

    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app, Feud.kind)
        self._rules, self.ruleset, self._best_of = rules, rules.rulesets[0], 3
        self._rivalries, self._fault = list[Rivalry](), ""
        try:
            self._rivalries = rivalries()
        except FileError as error:
            self._fault = str(error)
        if self._rivalries:
            self._choose(self._rivalries[0])
        self.controls.focus = tr("Begin the draft") if self._rivalries else "name 1"

    def draw(self, ui: Ui) -> None:
        body, foot = page(ui, tr("Feud"), tr("Two friends, two warbands, one score"))
        shelf, terms = columns(body, body.width * 2 // 5, 0, gap=4)
        with ui.scrolling("feuds", shelf, gap=6) as column:
            self.draw_saves(ui, column)
            self._draw_scores(ui, column)
        with ui.scrolling("terms", ui.panel(terms), gap=8) as column:
            heading(ui, column, tr("A new feud"))
            prose(ui, column, tr("You draft warbands in turn, and fight until one of you has won most of the battles."))
            prose(ui, column, tr("Survivors improve. The loser picks the next field, and gets points to catch up."))
            column.skip(6)
            self.draw_names(ui, column.take(CHOICE + 4))
            lengths = {count: tr("Best of {count}", count=count) for count in (3, 5)}
            ui.chooser(column.take(CHOICE), tr("Length"), lengths, self._best_of, partial(setattr, self, "_best_of"))
            self.draw_ruleset(ui, column, self._rules)
            self.draw_death(ui, column)
        footer(ui, foot, self, tr("Begin the draft"), self._begin)

    def _draw_scores(self, ui: Ui, column: Column) -> None:
        heading(ui, column, tr("Running scores"))
        for each in self._rivalries:
            title, chosen = " – ".join(each.names), each.names == self.players
            draw_entry(
                ui, column.take(56), "duel", title, running_score(each), partial(self._choose, each), selected=chosen
            )
        if not self._rivalries:
            empty = tr("The score between two names is kept here, from one evening to the next.")
            prose(ui, column, self._fault or empty, theme.RED if self._fault else theme.MUTED)

    def _choose(self, rivalry: Rivalry) -> None:
        self.names[:] = rivalry.names

    def _begin(self) -> None:
        with showing_errors(self.app, tr("This feud cannot begin")):
            folders = self.app.rules_folders
            feud = Feud.begin(self.players, self.ruleset, best_of=self._best_of, deadly=self.deadly, rules=folders)
            go_on(self.app, feud)

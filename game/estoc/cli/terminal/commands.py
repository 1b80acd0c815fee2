"""What a player can type that is not an option of the decision."""

from collections.abc import Callable, Iterable, Iterator

from estoc.ai.seats import PACES, Seats
from estoc.cli.terminal import describe, goal_text, odds_text
from estoc.cli.terminal.board_text import draw_board
from estoc.cli.terminal.menu import Menu
from estoc.errors import IllegalOption
from estoc.text import phrase, tr
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.events import kinds

Command = Callable[[str], Iterable[str]]
HELP = (
    phrase("Type an option's number or its words. On your turn, also: move X,Y [via X,Y], face NE, end."),
    phrase("map [X,Y]: draw the board. units: list everyone in sight. sheet NAME: one unit in full."),
    phrase("options: list them again. odds OPTION: explain one, or show what a move provokes."),
    phrase("look X,Y: describe a cell. goal: the objective and your tasks. rules: the rules in brief."),
    phrase("log: all that you saw. story: all that was said."),
    phrase("orders: list standing orders. order TOPIC ORDER: give one."),
    phrase("pace always, pace matters or pace never: how often to be asked in a fight. A star marks the best odds."),
    phrase("undo: take back a move. save [FILE]: save the battle. concede: give up. quit: save and leave."),
)


class Commands:
    """The commands of the team whose decision it is. Each returns the lines to print.

    On a `shared_screen`, those that would show the team's own view are refused.
    """

    def __init__(self, battle: Battle, seats: Seats, decision: Decision, *, shared_screen: bool = False) -> None:
        self._battle, self._seats, self._decision = battle, seats, decision
        self._view = battle.view(decision.team)
        self.menu = Menu(self._view, decision)
        private: dict[str, Command] = {
            "map": self._map,
            "units": lambda _: describe.units_in_sight(self._view),
            "sheet": self._sheet,
            "look": self._look,
            "goal": lambda _: goal_text.goal_lines(self._view),
            "story": self._story,
            "log": lambda _: (str(event) for event in self._view.events() if not event.minor),
        }
        self.by_name: dict[str, Command] = {
            "help": lambda _: map(tr, HELP),
            "options": lambda _: self.menu.lines(in_full=True),
            "odds": self._odds,
            "rules": lambda _: describe.rulebook_lines(self._view),
            "orders": self._orders,
            "order": self._order,
            "pace": self._pace,
            **(dict.fromkeys(private, _not_now) if shared_screen else private),
        }

    def _cell(self, typed: str) -> tuple[int, int]:
        x, _, y = (part.strip() for part in typed.partition(","))
        if not (x.isdecimal() and y.isdecimal() and len(typed) < 12 and (int(x), int(y)) in self._view.board):
            raise IllegalOption(tr("Name a cell of the board, such as 4,7."))
        return int(x), int(y)

    def _map(self, typed: str) -> Iterable[str]:
        return draw_board(self._view, self._cell(typed) if typed else self._view.unit(self._decision.unit).cell)

    def _look(self, typed: str) -> Iterator[str]:
        view, cell = self._view, self._cell(typed)
        terrain = view.bare_board.terrain(cell)
        ground = tr("{terrain}, storey {storey}.", terrain=tr(terrain.title), storey=view.board.storey(cell))
        yield f"{ground} {tr(terrain.text)}"
        if cell in view.harmful_cells:
            yield tr("Stepping here does harm.")
        yield from (str(task.text) for task in (*view.tasks, *view.usable) if cell in goal_text.task_cells(view, task))
        yield from (str(prop.title) for prop in view.props if prop.cell == cell)
        yield from (describe.unit_line(view, unit) for unit in view.units if unit.cell == cell)

    def _story(self, _: str) -> Iterable[str]:
        said = [str(event) for event in self._view.events() if event.kind in (kinds.SAY, kinds.ANSWER)]
        return said or [tr("Nothing has been said yet.")]

    def _sheet(self, typed: str) -> Iterable[str]:
        names = {unit.name.casefold(): unit.name for unit in self._view.units}
        if typed and typed.casefold() not in names:
            raise IllegalOption(tr("No unit of that name is in sight."))
        return describe.sheet(self._view, names[typed.casefold()] if typed else self._decision.unit)

    def _odds(self, typed: str) -> Iterable[str]:
        option = self._battle.option(self.menu.option(typed))
        if option.verb == "move" and option.cell and (route := self._view.route(option.cell, option.via)):
            return odds_text.route_lines(self._view, route)
        return odds_text.explanation(self._view, option, defending=self._decision.defending)

    def _orders(self, _: str) -> Iterator[str]:
        for topic, term in self._view.ruleset.topics.items():
            choices = ", ".join(self._seats.orders_for(topic))
            yield f"{topic}: {self._seats.order(self._decision.team, topic)} ({choices}). {tr(term.text)}"

    def _order(self, typed: str) -> Iterable[str]:
        topic, _, order = typed.casefold().partition(" ")
        if topic not in self._view.ruleset.topics or order not in self._seats.orders_for(topic):
            return [tr("Give a topic and one of its orders, as in: order defence ask"), *self._orders("")]
        self._seats.set_order(self._decision.team, topic, order)
        return self._orders("")

    def _pace(self, typed: str) -> Iterator[str]:
        if typed.casefold() in PACES:
            self._seats.set_pace(self._decision.team, typed.casefold())
        for pace, title in PACES.items():
            yield f"{' *' if pace == self._seats.pace(self._decision.team) else '  '}pace {pace}  ({title})"


def _not_now(_: str) -> list[str]:
    return [tr("That would show your secrets to the other side. Ask in your own turn.")]

"""What a player can type that is not an option of the decision."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from estoc.ai.seats import Seats
from estoc.cli.terminal import describe
from estoc.cli.terminal.board_text import draw_board
from estoc.content.home import place_for
from estoc.errors import IllegalOption
from estoc.resolver.api.options import Option
from estoc.resolver.api.topics import TURN
from estoc.text import phrase, tr
from estoc.world.battle import Battle
from estoc.world.ecs.agenda import Decision
from estoc.world.saves.save_file import is_save

HELP = (
    phrase("Type an option's number or its words. On your turn, also: move X,Y [via X,Y], face NE, end."),
    phrase("map [X,Y]: draw the board. units: list everyone in sight. sheet NAME: one unit in full."),
    phrase("options: list them again. odds OPTION: explain one, or show what a move provokes."),
    phrase("look X,Y: describe a cell. goal: the objective. rules: the rules in brief. log: all that you saw."),
    phrase("orders: list standing orders. order TOPIC ORDER: give one."),
    phrase("undo: take back a move. save [FILE]: save the battle. concede: give up. quit: save and leave."),
)


class Commands:
    """The commands of the team whose decision it is. Each returns the lines to print."""

    def __init__(self, battle: Battle, seats: Seats, decision: Decision) -> None:
        self._battle, self._seats, self._decision = battle, seats, decision
        self._view = battle.view(decision.team)
        listed = [option for option in decision.options if option.verb not in ("move", "face")]
        self._listed = listed if decision.topic == TURN else sorted(listed, key=Option.worth, reverse=True)
        self.by_name: dict[str, Callable[[str], Iterable[str]]] = {
            "help": lambda _: map(tr, HELP),
            "options": lambda _: self.options(),
            "map": self._map,
            "units": lambda _: describe.units_in_sight(self._view),
            "sheet": self._sheet,
            "odds": self._odds,
            "look": self._look,
            "goal": lambda _: describe.objective_lines(self._view),
            "rules": lambda _: describe.rulebook_lines(self._view),
            "log": lambda _: (str(event) for event in self._view.events() if not event.minor),
            "orders": self._orders,
            "order": self._order,
            "save": self._save,
        }

    def option(self, typed: str) -> Option:
        """The option that a number or some notation means."""
        if typed.isdecimal() and len(typed) < 6 and 1 <= int(typed) <= len(self._listed):
            return self._listed[int(typed) - 1]
        return self._battle.option(typed)

    def options(self) -> Iterator[str]:
        """The question, and its numbered options."""
        view, decision = self._view, self._decision
        yield f"{decision.prompt} [{describe.unit_line(view, view.unit(decision.unit))}]"
        for number, option in enumerate(self._listed, 1):
            yield f"  {number}. {describe.option_line(view, option)}"
        if decision.topic == TURN:
            yield tr("  Or move X,Y (movement left: {left}), face NE, map, units, help.", left=view.movement_left)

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
        yield from (str(prop.title) for prop in view.props if prop.cell == cell)
        yield from (describe.unit_line(view, unit) for unit in view.units if unit.cell == cell)

    def _sheet(self, typed: str) -> Iterable[str]:
        names = {unit.name.casefold(): unit.name for unit in self._view.units}
        if typed and typed.casefold() not in names:
            raise IllegalOption(tr("No unit of that name is in sight."))
        return describe.sheet(self._view, names[typed.casefold()] if typed else self._decision.unit)

    def _odds(self, typed: str) -> Iterable[str]:
        option = self.option(typed)
        if option.verb == "move" and option.cell and (route := self._view.route(option.cell, option.via)):
            return describe.route_lines(self._view, route)
        return describe.explanation(self._view, option)

    def _orders(self, _: str) -> Iterator[str]:
        for topic, term in self._view.ruleset.topics.items():
            choices = ", ".join(self._seats.orders_for(topic))
            yield f"{topic}: {self._seats.order(self._decision.team, topic)} ({choices}). {tr(term.text)}"

    def _order(self, typed: str) -> Iterable[str]:
        topic, _, order = typed.casefold().partition(" ")
        if topic in self._view.ruleset.topics and order in self._seats.orders_for(topic):
            self._seats.set_order(self._decision.team, topic, order)
        return self._orders("")

    def _save(self, typed: str) -> Iterable[str]:
        return [save(self._battle, Path(typed).expanduser() if typed else None)]


def save(battle: Battle, path: Path | None = None) -> str:
    """Save where the player says, or else among the window's saves, and say how to go on."""
    if path and path.exists() and not is_save(path):
        raise IllegalOption(tr("{path} is not a save, and has been left alone. Choose another name.", path=str(path)))
    path = path or place_for("saves", f"{battle.setup.scenario.title or 'battle'} {battle.seed}")
    battle.save(path)
    return tr('Saved. To go on: estoc play --text "{path}"', path=str(path))

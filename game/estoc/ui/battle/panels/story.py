"""A mission on screen: a line of dialogue, the list of tasks, and both to be read again."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from estoc.resolver.api.cards import Look
from estoc.text import tr, unit_name
from estoc.ui.app import App, Scene
from estoc.ui.art.portraits import portrait
from estoc.ui.battle.legend import Legend
from estoc.ui.menus.rows import draw_bullet
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, centred, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.battle import Battle
from estoc.world.events import kinds
from estoc.world.events.event import Event
from estoc.world.views.mission import Task

_FACE, _WORDS, _BUTTON = 104, 17, 150
_MOST_TASKS_LISTED = 4


class Speakers:
    """Draws whoever speaks, even one who has since left the board."""

    def __init__(self, legend: Legend, battle: Battle) -> None:
        self._legend, self._battle = legend, battle
        self._looks: dict[str, Look | None] = {"": None}

    def _look(self, unit: str) -> Look | None:
        if unit not in self._looks:
            changes = (event.change for event in self._battle.events if event.unit == unit)
            self._looks[unit] = next((change.look for change in changes if change and change.look), None)
        return self._looks[unit]

    def draw_face(self, ui: Ui, rect: Rect, line: Event) -> None:
        if look := self._look(line.unit):
            ui.picture(portrait(look, self._legend.livery(line.team), ui.px(rect.width)), rect.center)
        else:
            ui.icon("book", rect.center, rect.width // 2, theme.GOLD)

    def draw_name(self, ui: Ui, rect: Rect, line: Event, size: int) -> None:
        colour = self._legend.colour(line.team) if line.unit else theme.GOLD
        ui.text(unit_name(line.unit) or tr("Narrator"), rect, size, colour, bold=True)


def draw_speech(ui: Ui, room: Rect, speakers: Speakers, line: Event, go_on: Act, skip: Act, key: str) -> None:
    """A line of dialogue at the foot of the room. `key` is that of the button that goes on."""
    width = room.width - _FACE - _BUTTON - 78
    height = min(room.height, 58 + max(_FACE - 28, ui.paragraph_height(line.words, width, _WORDS)))
    inner = ui.panel(room.move_to(h=height, bottom=room.bottom), border=theme.GOLD)
    face, words, buttons = columns(inner, _FACE, 0, _BUTTON, gap=16)
    speakers.draw_face(ui, face.move_to(h=_FACE), line)
    name, words = rows(words, 26, 0, gap=2)
    speakers.draw_name(ui, name, line, theme.HEADING)
    _, onward, past = rows(buttons, 0, 46, 34, gap=6)
    ui.button(onward, tr("Next"), go_on, primary=True, size=17, key=key)
    ui.button(past, tr("Skip"), skip, size=theme.SMALL, tip=tr("The speech button lets you read it all again."))
    with ui.scrolling(f"line {line.words}", words) as column:
        column.skip(ui.paragraph(line.words, column.rest(), _WORDS))


def draw_tasks(ui: Ui, room: Rect, tasks: Sequence[Task], show: Callable[[Task], object]) -> int:
    """Draw the first few at the top of the room, and return their height."""
    listed, width = tasks[:_MOST_TASKS_LISTED], room.width - 52
    heights = [min(2, len(ui.lines(task.text, width, theme.SMALL))) * 18 + 4 for task in listed]
    height = 12 + sum(heights) + (18 if tasks != listed else 0)
    if not tasks or height > room.height:
        return 0
    ui.panel(room.move_to(h=height), border=theme.GOLD)
    column = Column(inset(room, 14, 8))
    for task, row in zip(listed, map(column.take, heights), strict=True):
        lit = ui.hotspot(row, task.text, partial(show, task), key=f"task {task.name}").hovered
        ui.icon("flag", (row.x + 8, row.y + 9), 15, theme.GOLD)
        colour = theme.GOLD if lit else theme.TEXT
        ui.paragraph(task.text, Rect(row.x + 24, row.y, width, 0), theme.SMALL, colour, most_lines=2)
    if more := len(tasks) - len(listed):
        ui.text(tr("More under the speech button: {count}", count=more), column.take(18), 12, theme.MUTED)
    return height


class JournalScene(Scene):
    """A team's tasks, and all that it has heard."""

    overlay = True

    def __init__(self, app: App, speakers: Speakers, tasks: Sequence[Task], log: Sequence[Event]) -> None:
        super().__init__(app)
        self._speakers, self._tasks = speakers, tasks
        self._closed = [event for event in log if event.kind == kinds.TASK_DONE]
        self._lines = [event for event in log if event.kind in (kinds.SAY, kinds.ANSWER)]
        self.controls.focus = "scroll story"

    def draw(self, ui: Ui) -> None:
        head, body = rows(ui.panel(centred(ui.area, 980, ui.area.height - 80)), 38, 0)
        tasks, lines = columns(body, 300, 0)
        ui.text(tr("Tasks"), head, theme.HEADING, theme.GOLD, bold=True)
        ui.text(tr("What was said"), head.move(lines.x - head.x, 0), theme.HEADING, theme.GOLD, bold=True)
        ui.button(columns(head, 0, 120)[1], tr("Close"), self.app.pop)
        with ui.scrolling("tasks", tasks, gap=8) as column:
            for task in self._tasks:
                draw_bullet(ui, column, "flag", task.text)
            for event in self._closed:
                draw_bullet(ui, column, "check", event.headline, theme.MUTED)
        with ui.scrolling("story", lines, gap=12, follow=True) as column:
            for line in self._lines:
                self._line(ui, column, line)
            if not self._lines:
                ui.paragraph(tr("Nothing has been said yet."), column.rest(), colour=theme.MUTED)

    def _line(self, ui: Ui, column: Column, line: Event) -> None:
        face, words = columns(column.rest(), 48, 0)
        self._speakers.draw_face(ui, face.move_to(h=48), line)
        self._speakers.draw_name(ui, words.move_to(h=22), line, theme.BODY)
        colour = theme.SKY if line.kind == kinds.ANSWER else theme.TEXT
        column.take(max(48, 24 + ui.paragraph(line.words, words.move(0, 24), colour=colour)))

    def on_action(self, action: str) -> None:
        if action in ("back", "story"):
            self.app.pop()

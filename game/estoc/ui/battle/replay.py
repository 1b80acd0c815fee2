"""Watching a recorded battle. It plays the record's events, so it outlives a change of rules."""

from bisect import bisect_left, bisect_right
from functools import partial

from pygame import Rect

from estoc.ai.seats import HUMAN
from estoc.content.rules.loading import Rules
from estoc.errors import EstocError
from estoc.text import tr
from estoc.ui.app import App
from estoc.ui.battle.animation.timeline import Timeline
from estoc.ui.battle.board.marks import Marks
from estoc.ui.battle.board_scene import BoardScene
from estoc.ui.battle.legend import Legend
from estoc.ui.battle.panels.cards import draw_contest
from estoc.ui.battle.panels.header import Plate
from estoc.ui.messages import team_title
from estoc.ui.players import players_of
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.layout import columns, inset, rows
from estoc.ui.toolkit.widgets import Ui
from estoc.world.events import kinds
from estoc.world.events.event import Event
from estoc.world.saves.save_file import Record

_PLAY = "play"


def legend_of(record: Record) -> Legend:
    """With as much of the record's rules as this release can read."""
    rules = ruleset = None
    try:
        rules = Rules.from_data(record.setup.rules, "replay")
        ruleset = rules.ruleset(record.setup.ruleset)
    except EstocError:
        pass
    return Legend(record.setup.scenario, rules, ruleset, record.extra)


class ReplayScene(BoardScene):
    """`eyes` is the side whose share of the events is shown, or "" for all. It plays the turn at the event `at`."""

    def __init__(self, app: App, record: Record, at: int | None = None) -> None:
        super().__init__(app, legend_of(record))
        self.set_context(record.setup.context)
        self._record, self.playing = record, at is not None
        # An unfinished battle may yet be resumed, so it opens on one side's share rather than on every secret.
        finished = bool(record.events) and record.events[-1].kind == kinds.RESULT
        players = players_of(record.extra, tuple(self.board_view.legend.sides))
        humans = (side for team, side in self.board_view.legend.sides.items() if players[team] == HUMAN)
        self._look_through("" if finished else next(humans, ""), at or 0)
        self._one_turn = self.playing
        self.controls.focus = _PLAY

    @property
    def timeline(self) -> Timeline:
        return self._timeline

    @property
    def animating(self) -> bool:
        return self.playing or super().animating

    def update(self, dt: float) -> None:
        if self.playing and not self._timeline.busy:
            self._step()
            if self._one_turn and self._turn_is_over():
                self.playing = self._one_turn = False
        self.board_view.advance(dt, self._timeline)
        self.track_pointer()
        self.marks = Marks(cursor=self.board_view.cursor)

    def on_action(self, action: str) -> None:
        if action == "back":
            self.app.pop()
        elif action == "confirm":
            self._toggle()
        else:
            super().on_action(action)

    def draw(self, ui: Ui) -> None:
        layout, playback = self.layout(ui.area), self._timeline.playback
        self.board_view.draw(ui, layout.board, self._timeline, self.eyes, self.marks)
        if contest := self._timeline.contest:
            draw_contest(ui, layout.bar.move_to(bottom=layout.board.bottom), self.board_view.legend, contest)
        self._draw_controls(ui, layout.bar)
        sides = {side: team_title(side) for side in self.board_view.legend.sides.values()}
        ui.chooser(layout.finish, tr("Seen by"), {"": tr("Everyone"), **sides}, self.eyes, self._change_eyes)
        ui.button(layout.tools, tr("Leave the replay"), self.app.pop, size=theme.SMALL)
        standing = [name for name, figure in playback.figures.items() if figure.state == "standing"]
        self.draw_header(
            ui, layout, Plate(tr("Replay")), "", sorted(standing, key=lambda name: name != playback.active)
        )
        self.draw_cards(ui, layout.cards)
        self.draw_hint(ui, layout.hint, tr("Drag the bar to seek · Drag the map to pan · Wheel: zoom"))

    def _draw_controls(self, ui: Ui, rect: Rect) -> None:
        back, play, on, track = columns(rect, rect.height, rect.height + 20, rect.height, 0, gap=6)
        button = partial(ui.button, icon_only=True, size=20)
        button(back, tr("Step back"), partial(self._nudge, -1), icon="previous")
        label, icon = (tr("Pause"), "pause") if self.playing else (tr("Play"), "play")
        button(play, label, self._toggle, icon=icon, primary=True, key=_PLAY)
        button(on, tr("Step on"), self._step_and_wait, icon="next")
        seeker = ui.card(track, tr("Seek"), lambda: None)
        rail, labels = rows(inset(track, 20, 12), 16, 0, gap=4)
        seeker.drag = lambda point: self._seek_share((point[0] - rail.x) / rail.width)
        seeker.steer = lambda east, _south: bool(east) and self._nudge(east)
        self._draw_rail(ui, rail, labels)

    def _draw_rail(self, ui: Ui, rail: Rect, labels: Rect) -> None:
        def x_of(position: int) -> int:
            return rail.x + rail.width * bisect_left(self._stops, position) // max(1, len(self._stops) - 1)

        here, clear_from = x_of(self._fed), 0
        ui.box(inset(rail, 0, 5), theme.BACKGROUND, radius=3)
        ui.box(inset(rail, 0, 5).move_to(w=here - rail.x), theme.GOLD, radius=3)
        for position, number in self._rounds:
            if (x := x_of(position)) >= clear_from:
                ui.box(Rect(x, rail.y, 1, rail.height), theme.MUTED, radius=0)
                ui.text(str(number), labels.move_to(x=x - 14, w=29), 11, theme.MUTED, align="centre")
                clear_from = x + 22
        ui.box(Rect(here - 8, rail.y, 16, 16), theme.TEXT, radius=8)

    def _look_through(self, side: str, at: int) -> None:
        """`at` counts the whole log's events, so that the moment stays the same through any eyes."""
        every = enumerate(self._record.events)
        seen = [(index, each) for index, event in every if (each := event.as_seen_by(side) if side else event)]
        self.eyes, self._indices = side, [index for index, _ in seen]
        self._events: list[Event] = [event for _, event in seen]
        self._rounds = [
            (place + 1, event.amount) for place, event in enumerate(self._events) if event.kind == kinds.ROUND
        ]
        opening = self._rounds[0][0] if self._rounds else len(seen)
        told = (place + 1 for place, event in enumerate(self._events) if not event.minor or event.kind == kinds.TURN)
        self._stops = sorted({opening, *(place for place in told if place > opening), len(seen)})
        self._seek(max(opening, bisect_left(self._indices, at)))

    def _change_eyes(self, side: str) -> None:
        self._look_through(side, self._indices[self._fed - 1] + 1 if self._fed else 0)

    def _seek(self, position: int) -> None:
        self._timeline, self._fed = Timeline(all_seeing=not self.eyes), position
        self._timeline.feed(self._events[:position])
        self._timeline.skip()
        if figure := self._timeline.playback.figures.get(self._timeline.playback.active):
            self.board_view.camera.follow(figure.cell)

    def _seek_share(self, share: float) -> None:
        self._seek(self._stops[round(min(1, max(0, share)) * (len(self._stops) - 1))])

    def _nudge(self, by: int) -> bool:
        index = bisect_left(self._stops, self._fed) - 1 if by < 0 else bisect_right(self._stops, self._fed)
        self.playing = False
        self._seek(self._stops[min(max(0, index), len(self._stops) - 1)])
        return True

    def _step(self) -> None:
        if self._fed == len(self._events):
            self.playing = False
            return
        start, self._fed = self._fed, self._stops[bisect_right(self._stops, self._fed)]
        self._timeline.feed(self._events[start : self._fed])

    def _turn_is_over(self) -> bool:
        coming = (event for event in self._events[self._fed :] if not event.minor or event.kind == kinds.TURN)
        return next((event.kind in (kinds.TURN, kinds.ROUND) for event in coming), True)

    def _step_and_wait(self) -> None:
        self.playing = False
        self._timeline.skip()
        self._step()

    def _toggle(self) -> None:
        if self._fed == len(self._events) and not self.playing:
            self._seek(self._stops[0])
        self.playing = not self.playing

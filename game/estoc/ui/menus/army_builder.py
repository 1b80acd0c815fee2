"""Hiring and arming a team's units within a budget."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import Rect

from estoc.content.home import name_of, place_for, shelved
from estoc.content.user import armies, army_files, posts
from estoc.content.user.armies import MOST_SOLDIERS, Army, Soldier
from estoc.errors import FileError
from estoc.text import plural, tr
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import liveries
from estoc.ui.dialog import Dialog
from estoc.ui.menus.battle_choices import BattleChoices
from estoc.ui.menus.page import ROW, footer, heading, page, prose
from estoc.ui.menus.prompts import Entry, NamePrompt, PickPrompt, ask_to_delete
from estoc.ui.menus.rows import draw_gear_slot
from estoc.ui.menus.unit_card import draw_figure, draw_numbers, draw_portrait
from estoc.ui.messages import key_title
from estoc.ui.players import player_name
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import Column, columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

_BUDGET_QUARTERS = (2, 3, 4, 5, 6, 8, 12, 16)


class ArmyScene(Scene):
    """The roster, the army, and the gear of one of its units."""

    def __init__(self, app: App, choices: BattleChoices, team: str) -> None:
        super().__init__(app)
        self._choices, self._team, self._ruleset = choices, team, choices.ruleset
        self._livery = liveries(choices.scenario)[team]
        own = posts.army_on_map(choices.scenario, choices.rules, choices.ruleset_name, team)
        self._army = self._as_found = choices.armies.get(team, own)
        self._leaders = sum(unit.leader for unit in choices.scenario.units if unit.team == team)
        self._chosen = 0
        self._viewed = ""
        """The kind for hire whose sheet is on show, in place of the chosen soldier's."""
        self._name = ""

    def on_action(self, action: str) -> None:
        if action == "back" and self._army != self._as_found:
            answers = [(tr("Keep building"), None), (tr("Discard"), self.app.pop)]
            self.app.push(Dialog(self.app, tr("Discard the changes?"), tr("This army has not been fielded."), answers))
        else:
            super().on_action(action)

    def draw(self, ui: Ui) -> None:
        choices = self._choices
        body, foot = page(
            ui, tr("Army of {team}", team=player_name(choices.extra, self._team)), tr(self._ruleset.data.title)
        )
        roster, army, soldier = columns(body, body.width * 7 // 25, body.width * 3 // 10, 0, gap=8)
        self._roster(ui, roster)
        self._ranks(ui, army)
        with ui.scrolling("soldier", ui.panel(soldier), gap=6) as column:
            if self._viewed:
                self._candidate(ui, column, self._viewed)
            elif self._army:
                self._soldier(ui, column, self._army[self._chosen])
        fault = posts.army_fault(self._ruleset, self._army, choices.budget, choices.scenario, self._team)
        between = footer(ui, foot, self, tr("Field this army"), None if fault else self._field, fault or "")
        save, load, reset = columns(between, 0, 0, 0)
        ui.button(save, tr("Save army"), self._ask_name if self._army else None, icon="save")
        ui.button(load, tr("Saved armies"), self._offer_saved, icon="book")
        ui.button(reset, tr("Use the map's units"), self._use_map, icon="undo")

    def _roster(self, ui: Ui, rect: Rect) -> None:
        ruleset = self._ruleset
        head, rest = rows(rect, 28, 0, gap=8)
        heading(ui, Column(head), tr("For hire"))
        with ui.scrolling("roster", rest, gap=6) as column:
            for kind in sorted(armies.for_hire(ruleset), key=self._title):
                row, hire = columns(column.take(48), 0, 40, gap=6)
                view = partial(setattr, self, "_viewed", kind)
                ui.card(row, self._title(kind), view, selected=kind == self._viewed, key=f"view {kind}")
                self._row(ui, row, Soldier(kind))
                ui.button(hire, "+", self._hiring(kind), size=22, tip=tr("Hire"), key=f"hire {kind}")

    def _hiring(self, kind: str) -> Act | None:
        return partial(self._hire, kind) if len(self._army) < MOST_SOLDIERS else None

    def _candidate(self, ui: Ui, column: Column, kind: str) -> None:
        ruleset = self._ruleset
        draw_portrait(ui, column, ruleset, ruleset.roster[kind], self._title(kind), self._livery)
        label = plural("Hire for {count} point", "Hire for {count} points", armies.price(ruleset, Soldier(kind)))
        ui.button(column.take(38), label, self._hiring(kind), primary=True, key="hire")
        draw_numbers(ui, column, ruleset, ruleset.roster[kind])

    def _ranks(self, ui: Ui, rect: Rect) -> None:
        choices, spent = self._choices, armies.price(self._ruleset, *self._army)
        head, ranks, meter, budget = rows(rect, 28, 0, 8, ROW, gap=8)
        head.width = meter.width = budget.width = rect.width - 14
        heading(ui, Column(head), tr("In the army"))
        colour = theme.RED if spent > choices.budget else theme.GREEN
        points = tr("{spent} of {budget} points", spent=spent, budget=choices.budget)
        ui.text(points, head, colour=colour, bold=True, align="right")
        with ui.scrolling("army", ranks, gap=6) as column:
            for index, soldier in enumerate(self._army):
                row, dismiss = columns(column.take(48), 0, 40, gap=6)
                choose, chosen = partial(self._change, self._army, index), index == self._chosen and not self._viewed
                ui.card(row, self._title(soldier.unit), choose, selected=chosen, key=f"soldier {index}")
                self._row(ui, row, soldier, leader=index < self._leaders)
                act = partial(self._dismiss, index)
                ui.button(dismiss, tr("Dismiss"), act, icon="cross", icon_only=True, key=f"dismiss {index}")
            if not self._army:
                prose(ui, column, tr("Hire at least one unit."), theme.MUTED)
        ui.meter(meter, spent, choices.budget, colour, theme.RAISED)
        usual = choices.usual_budget
        budgets = {usual * quarters // 4: str(usual * quarters // 4) for quarters in _BUDGET_QUARTERS}
        tip = tr("The same for every army in this battle.")
        ui.chooser(budget, tr("Budget"), budgets, choices.budget, choices.choose_budget, tip=tip)

    def _row(self, ui: Ui, rect: Rect, soldier: Soldier, *, leader: bool = False) -> None:
        if not rect.colliderect(ui.clip):
            return
        figure, title, cost = columns(inset(rect, 8, 3), 42, 0, 32, gap=6)
        if armies.loadout_fault(self._ruleset, soldier):
            ui.icon("warning", figure.center, 26, theme.RED)
        else:
            draw_figure(ui, figure, self._ruleset, armies.sheet_of(self._ruleset, soldier), self._livery)
        used = ui.text(soldier.name or self._title(soldier.unit), title, bold=True)
        if leader:
            ui.icon("crown", (title.x + used + 16, title.centery), 18, theme.GOLD)
        ui.text(str(armies.price(self._ruleset, soldier)), cost, colour=theme.GOLD, bold=True, align="right")

    def _soldier(self, ui: Ui, column: Column, soldier: Soldier) -> None:
        ruleset = self._ruleset
        fault = armies.loadout_fault(ruleset, soldier)
        sheet = ruleset.roster[soldier.unit] if fault else armies.sheet_of(ruleset, soldier)
        draw_portrait(ui, column, ruleset, sheet, self._title(soldier.unit), self._livery)
        onward = partial(self.controls.navigate, "next-focus")
        ui.text_field(
            column.take(38), tr("Name this unit"), soldier.name, self._rename, onward, longest=armies.LONGEST_NAME
        )
        if self._chosen < self._leaders:
            prose(ui, column, tr("This unit leads the army, and must not fall."), theme.GOLD, 14)
        for key in armies.armoury(ruleset):
            gear, change = armies.carried(ruleset, soldier, key), partial(self._offer_gear, key)
            title = gear.title if gear else tr("As issued")
            draw_gear_slot(ui, column.take(38), key_title(key), title, change, key=f"gear {key}")
        if fault:
            prose(ui, column, fault, theme.RED)
        else:
            draw_numbers(ui, column, ruleset, sheet)

    def _title(self, kind: str) -> str:
        return tr(self._ruleset.roster[kind].title or kind)

    def _change(self, army: Army, chosen: int) -> None:
        self._army, self._chosen = army, max(0, min(chosen, len(army) - 1))
        self._viewed = ""

    def _rename(self, name: str) -> None:
        index = self._chosen
        self._army = (*self._army[:index], replace(self._army[index], name=name), *self._army[index + 1 :])

    def _hire(self, kind: str) -> None:
        self._change((*self._army, Soldier(kind)), len(self._army))

    def _dismiss(self, index: int) -> None:
        self._change(self._army[:index] + self._army[index + 1 :], self._chosen - (index < self._chosen))

    def _offer_gear(self, key: str) -> None:
        ruleset, index = self._ruleset, self._chosen
        soldier, entries = self._army[index], []

        def offer(title: str, detail: str, armed: Soldier) -> None:
            fault, army = armies.loadout_fault(ruleset, armed), (*self._army[:index], armed, *self._army[index + 1 :])
            chosen = armies.carried(ruleset, armed, key) == armies.carried(ruleset, soldier, key)
            act, change = (
                partial(self._change, army, index),
                armies.price(ruleset, armed) - armies.price(ruleset, soldier),
            )
            points = "" if chosen else f"{change:+}".replace("-", "−") if change else "0"
            entries.append(Entry(title, fault or detail, act, points, faulty=bool(fault), chosen=chosen))

        issued = replace(soldier, gear={slot: value for slot, value in soldier.gear.items() if slot != key})
        if not armies.carried(ruleset, issued, key):
            offer(tr("As issued"), "", issued)
        for gear in armies.armoury(ruleset)[key]:
            offer(str(gear.title), str(gear.detail), replace(soldier, gear={**issued.gear, key: gear.value}))
        self.app.push(PickPrompt(self.app, key_title(key), entries))

    def _ask_name(self) -> None:
        self.app.push(NamePrompt(self.app, tr("Save army"), "armies", self._name, self._save))

    def _save(self, name: str) -> None:
        try:
            army_files.write_army(place_for("armies", name), self._choices.ruleset_name, self._army)
        except FileError as error:
            self.app.notify(tr("The army was not saved. {cause}", cause=str(error)))
        else:
            self._name = name
            self.app.notify(tr("Saved as “{name}”.", name=name))

    def _offer_saved(self) -> None:
        entries = sorted(map(self._saved, shelved("armies")), key=lambda entry: entry.faulty)
        self.app.push(PickPrompt(self.app, tr("Saved armies"), entries, tr("No army has been saved yet.")))

    def _saved(self, path: Path) -> Entry:
        name = name_of(path)
        delete = partial(ask_to_delete, self.app, path, name, self.app.pop)
        try:
            army = army_files.read_army(path, self._choices.rules, self._choices.ruleset_name)
        except FileError as error:
            explain = partial(self.app.push, Dialog(self.app, tr("This army cannot be used"), str(error)))
            return Entry(name, str(error).removeprefix(f"{path}: "), explain, faulty=True, delete=delete)

        def take() -> None:
            self._name = name
            self._change(army, 0)

        units = ", ".join(soldier.name or self._title(soldier.unit) for soldier in army)
        return Entry(name, units, take, str(armies.price(self._ruleset, *army)), delete=delete)

    def _field(self) -> None:
        self._choices.armies[self._team] = self._army
        self.app.pop()

    def _use_map(self) -> None:
        self._choices.armies.pop(self._team, None)
        self.app.pop()

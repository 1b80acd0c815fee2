"""A page of a campaign's story over a picture of its map, with the company beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect, Surface

from estoc.campaign.company import Fate
from estoc.text import Context
from estoc.ui.app import App, Scene
from estoc.ui.art.liveries import LIVERIES, Livery
from estoc.ui.campaign.members import ROW_HEIGHT, MemberInfo, draw_fates
from estoc.ui.maps.preview import Preview
from estoc.ui.menus.backdrop import backdrop
from estoc.ui.menus.page import page_area, prose
from estoc.ui.menus.rows import draw_bullet
from estoc.ui.toolkit import theme
from estoc.ui.toolkit.controls import Act
from estoc.ui.toolkit.layout import columns, inset, rows
from estoc.ui.toolkit.widgets import Ui

_FADE = ((0.0, 255), (0.42, 240), (0.62, 90), (1.0, 40))
_ONWARD = "onward"


class Story(NamedTuple):
    """What a page says. `facts` follow the text, each after an icon."""

    heading: str
    title: str
    text: str
    facts: Sequence[tuple[str, str]] = ()
    members: Sequence[MemberInfo] = ()
    fates: dict[str, Fate] = {}
    preview: Preview | None = None
    livery: Livery = LIVERIES[0]


class StoryScene(Scene):
    """The last of the `buttons` is the main one, and going back uses the first."""

    def __init__(self, app: App, context: Context, story: Story, buttons: Sequence[tuple[str, Act]]) -> None:
        super().__init__(app)
        self.set_context(context)
        self._story, self._buttons = story, buttons
        self._backdrop: Surface | None = None
        self.controls.focus = _ONWARD

    def on_action(self, action: str) -> None:
        if action == "back":
            self._buttons[0][1]()

    def draw(self, ui: Ui) -> None:
        if not self._backdrop or self._backdrop.size != ui.surface.size:
            self._backdrop = backdrop(self._story.preview, ui.surface.size, _FADE)
        ui.surface.blit(self._backdrop)
        body, foot = rows(page_area(ui), 0, 48, gap=14)
        words, _, company = columns(body, 620, 0, 400)
        self._draw_words(ui, inset(words, 16, 0))
        self._draw_company(ui, company)
        *others, (label, act) = self._buttons
        *places, _, onward = columns(foot, *[170] * len(others), 0, 280)
        ui.button(onward, label, act, primary=True, size=17, key=_ONWARD)
        for rect, button in zip(places, others, strict=True):
            ui.button(rect, *button)

    def _draw_words(self, ui: Ui, rect: Rect) -> None:
        story, width = self._story, rect.width - 14
        paragraphs = [" ".join(each.split()) for each in story.text.split("\n\n") if each.strip()]
        height = 110 + sum(12 + ui.paragraph_height(each, width, 18) for each in paragraphs) + 36 * len(story.facts)
        top = max(10, (rect.height - height) * 2 // 5)
        heading, title, text = rows(Rect(rect.x, rect.y + top, rect.width, rect.height - top), 24, 58, 0, gap=4)
        ui.text(story.heading, heading, 16, theme.MUTED)
        size = 40 if ui.text_width(story.title, 43, bold=True) <= title.width else theme.TITLE
        ui.text(story.title, title, size, theme.GOLD, serif=True)
        with ui.scrolling("story", text, gap=12) as column:
            for paragraph in paragraphs:
                prose(ui, column, paragraph, size=18)
            for icon, fact in story.facts:
                draw_bullet(ui, column, icon, fact, size=16)
                column.skip(-6)

    def _draw_company(self, ui: Ui, rect: Rect) -> None:
        story = self._story
        if story.members:
            height = min(rect.height, len(story.members) * (ROW_HEIGHT + 6) + 18)
            plate = rect.move_to(height=height).move_to(bottom=rect.bottom)
            ui.box(plate, (*theme.PANEL, 235), theme.BORDER)
            with ui.scrolling("company", inset(plate, 12).move_to(width=plate.width - 12), gap=6) as column:
                draw_fates(ui, column, story.members, story.fates, story.livery)

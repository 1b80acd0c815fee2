"""What a scene is, and the stack of them."""

from collections.abc import Iterator
from typing import Generic, TypeVar

from pygame import Event

from estoc.text import Context, use_context
from estoc.ui.toolkit.controls import Controls
from estoc.ui.toolkit.widgets import Ui


class BaseScene:
    """The top scene gets the input and the time."""

    overlay = False
    """Whether the scene below shows through, dimmed."""
    paints_background = False
    """Whether it covers the whole window itself, which spares a large screen from being filled twice."""
    always_focused = True
    """If not, the arrows and `confirm` are the scene's until Tab enters the widgets, and again once `back` leaves."""

    def __init__(self) -> None:
        self.controls = Controls()
        self.context: Context | None = None

    def set_context(self, context: Context) -> None:
        """Word this scene, and those above it that set none, for a ruleset and a pack."""
        self.context = context
        use_context(context)

    @property
    def animating(self) -> bool:
        """Whether frames are wanted though nothing is touched."""
        return False

    @property
    def idle_seconds(self) -> float | None:
        """The time until the next frame of an idle motion, such as breathing. None if it has none."""
        return None

    def draw(self, ui: Ui) -> None:
        """Draw everything, and change nothing."""
        raise NotImplementedError

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""

    def ignores(self, pad: int) -> bool:
        """Whether a gamepad belongs to a player who has nothing to do now."""
        return False

    def handle(self, event: Event) -> bool:
        """Take an event that no widget took; its `pos` is in pixels. True keeps a key from becoming an action."""
        return False

    def on_action(self, action: str) -> None:
        """Do what a key stands for."""

    def close(self) -> None:
        """Called when the scene leaves the stack, and when the window closes."""


AnyScene = TypeVar("AnyScene", bound=BaseScene)


class SceneStack(Generic[AnyScene]):
    """`stale` is whether something has changed since the scenes were last drawn."""

    def __init__(self) -> None:
        self.scenes: list[AnyScene] = []
        self.last_scenes: list[AnyScene] = []
        self.stale = True

    @property
    def scene(self) -> AnyScene:
        """The scene on top."""
        return self.scenes[-1]

    def push(self, scene: AnyScene) -> None:
        """Put a scene on top."""
        self.scenes.append(scene)
        self.stale = True

    def pop(self) -> None:
        """Remove the top scene. The game ends with the last."""
        self.scenes.pop().close()
        self.stale = True

    def replace(self, scene: AnyScene) -> None:
        """Put a scene in place of the top one."""
        self.pop()
        self.push(scene)

    def unwind(self, keep: int = 1) -> None:
        """Remove all but the lowest scenes: by default, go back to the title."""
        while len(self.scenes) > keep:
            self.pop()

    def quit(self) -> None:
        """End the loop, and remember in `last_scenes` what was open."""
        self.last_scenes = list(self.scenes)
        self.unwind(keep=0)

    def visible(self) -> Iterator[tuple[AnyScene, Context]]:
        """The scenes that can be seen, from the lowest up, each with the context to word it in."""
        lowest = max((index for index, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        context = Context()
        for depth, scene in enumerate(self.scenes):
            if depth >= lowest:
                yield scene, scene.context or context
            context = scene.context or context

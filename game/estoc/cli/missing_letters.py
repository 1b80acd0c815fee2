"""A warning for a map whose words the window could not draw on this machine."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from estoc.content.maps.scenario import Scenario
from estoc.errors import Problem
from estoc.text import tr

_LAST_LATIN = "\u024f"
_MOST_SHOWN = 12


def font_warnings(scenario: Scenario, path: Path) -> list[Problem]:
    """One warning if some letter of the map's names or texts is in no font."""
    words = msgspec.json.encode(replace(scenario, scenery=None)).decode()
    if max(words) <= _LAST_LATIN:
        return []
    from estoc.ui.toolkit.fonts import missing_letters  # It imports pygame, which most checks do without.

    letters = missing_letters(words)[:_MOST_SHOWN]
    advice = tr(
        "no font on this machine has the letters {letters}, so the window shows them as boxes. Install one that does.",
        letters=" ".join(f"{letter} (U+{ord(letter):04X})" for letter in letters),
    )
    return [Problem(f"{path}: {advice}", "warning")] if letters else []

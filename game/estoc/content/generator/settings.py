"""The generator's data, as `assets/fields` holds it."""

from functools import cache
from typing import Literal

from msgspec import Struct, convert

from estoc.content.formats.toml_files import read_toml
from estoc.content.maps.objectives import ObjectiveKind
from estoc.files import entries, shipped


class _Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table in which a misspelt key is an error."""


class Extent(_Table, frozen=True):
    """A field's cells, and how far from its middle a team starts; each across and down."""

    cells: tuple[int, int]
    start: tuple[int, int]


class Size(_Table, frozen=True):
    """What `--size` chooses."""

    units: int
    two_teams: Extent
    more_teams: Extent


class Goal(_Table, frozen=True):
    """An objective's words, its `objective_count`, and how far its zone reaches from the very middle."""

    briefing: str
    count: int = 0
    zone: int = 0


class QuickBattle(_Table, frozen=True):
    """What the title screen's button sets up."""

    size: str
    objectives: tuple[ObjectiveKind, ...]
    opponent: str


class Post(_Table, frozen=True):
    """A place in a band, from its leader's, and the units that may fill it."""

    ahead: int
    right: int
    units: tuple[str, ...]


class Mark(_Table, frozen=True):
    """What a character of a drawing puts in its cell: a brush, one of some stamps, a thing, or nothing."""

    layer: str = ""
    brush: str = ""
    stamps: tuple[str, ...] = ()
    thing: str = ""
    on: str = ""
    """A mark that goes beneath it."""
    glows: bool = False


class Barrier(_Table, frozen=True):
    """What parts the teams: a line through the middle, one before each team, or a ring round the middle."""

    shape: Literal["across", "twin", "ring"]
    mark: str
    width: int = 1
    bends: bool = False
    gaps: float = 0
    debris: str = "."
    """What lies in a gap."""
    bridge: str = ""
    """What carries the road over it; without one, the road cuts through."""
    ford: str = ""
    """The same for a lane."""


class Features(_Table, frozen=True):
    """Drawings to place, so many for each 200 cells of the field."""

    where: Literal["anywhere", "middle", "edge", "square"]
    count: float
    drawings: tuple[tuple[str, ...], ...]


class Fringe(_Table, frozen=True):
    """What grows along the field's edges, and how thickly."""

    marks: str = "."
    share: float = 0


class Detail(_Table, frozen=True):
    """A picture that changes no terrain, strewn on a share of the cells with some mark, or of the bare ones."""

    stamp: str
    share: float
    on: str = "."


class Look(_Table, frozen=True):
    """What `--look` chooses."""

    tileset: str
    titles: tuple[str, ...]
    squares: tuple[str, ...]
    """The marks that may pave the middle."""
    barriers: tuple[Barrier, ...]
    features: tuple[Features, ...]
    details: tuple[Detail, ...]
    marks: dict[str, Mark]
    ground: str = "ground"
    lanes: str = "="
    centrepiece: str = "."
    border: str = ""
    fringe: Fringe = Fringe()
    shade: float = 0.42
    sunlight: float = 0.35


class Stamps(_Table, frozen=True):
    """Each tileset's pictures, by name, as the first tile of each variant."""

    sizes: dict[str, tuple[int, int]]
    tiles: dict[str, dict[str, tuple[int, ...]]]


class Settings(_Table, frozen=True):
    """All of the data."""

    teams: tuple[str, ...]
    tints: dict[str, str]
    names: tuple[str, ...]
    tie_break: str
    least_cover: int
    quick_battle: QuickBattle
    sizes: dict[str, Size]
    objectives: dict[ObjectiveKind, Goal]
    posts: tuple[Post, ...]
    looks: dict[str, Look]
    stamps: Stamps


@cache
def settings() -> Settings:
    """The shipped data, with the shared marks given to each look."""
    folder = shipped("assets") / "fields"
    table = read_toml(folder / "fields.toml")
    marks = table.pop("marks")
    looks = {path.stem: read_toml(path) for path in entries(folder / "looks")}
    looks = {name: look | {"marks": marks | look.get("marks", {})} for name, look in sorted(looks.items())}
    return convert(table | {"looks": looks, "stamps": read_toml(folder / "stamps.toml")}, Settings)


def size_of(mark: Mark) -> tuple[int, int]:
    """The columns and rows that one picture of a mark covers."""
    return settings().stamps.sizes.get(mark.stamps[0], (1, 1)) if mark.stamps else (1, 1)

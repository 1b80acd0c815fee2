"""Units as painted miniatures seen from above."""

from functools import lru_cache

import pygame
from pygame import Surface

from estoc.resolver.api.cards import Look
from estoc.ui.art.layers import drawn, layer, moved, nearest, shadowed

# Each team's colour, light and dark. The files are painted in the first team's, which the others replace.
_LIVERIES = (
    ("#4a90e8", "#9cc8fa", "#24488a"),
    ("#f28a30", "#ffc684", "#9a4514"),
    ("#45c07a", "#a8f0bc", "#1c6a46"),
    ("#b070e6", "#e0bcfa", "#5f3396"),
)
_RIMS = ("plain", "dashed", "dotted", "toothed")
# Gear that hides the hand that holds it.
_HANDLESS = ("gauntlet", "book", "lute", "small-shield", "medium-shield", "large-shield")
_AIMED = ("bow", "crossbow")
_MIRROR = "scale(-1 1)"

TEAM_COLOURS: tuple[tuple[int, int, int], ...] = tuple(
    (colour.r, colour.g, colour.b) for colour in (pygame.Color(livery[0]) for livery in _LIVERIES)
)


@lru_cache(maxsize=512)
def miniature(look: Look, team: int, facing: int, size: int, *, mounted: bool = False, fallen: bool = False) -> Surface:
    """A square picture of a unit; `facing` counts eighths of a turn clockwise from north."""
    team %= len(_LIVERIES)

    def painted(shapes: str) -> Surface:
        return drawn(moved(in_livery(shapes, team), f"rotate({facing * 45})"), size, size)

    base = layer(f"bases/{_RIMS[team]}")
    if fallen:
        picture = painted(f'<g opacity="0.4">{base}</g>')
        picture.blit(_faded(shadowed(painted(_lying(look)), 0.02)))
        return picture
    figure = _standing(look)
    if mounted:
        figure = moved(layer("parts/mount"), "translate(0 4) scale(0.93)") + moved(figure, "translate(0 8) scale(0.78)")
    picture = shadowed(painted(base + layer("parts/wedge")), 0.04)
    standing = painted(figure)
    if look.body == "spirit":
        standing.fill((20, 60, 90), special_flags=pygame.BLEND_RGB_ADD)
    picture.blit(shadowed(standing, 0.03))
    return picture


def in_livery(shapes: str, team: int) -> str:
    for painted, wanted in zip(_LIVERIES[0], _LIVERIES[team], strict=True):
        shapes = shapes.replace(painted, wanted)
    return shapes


def _parts(look: Look) -> tuple[str, str, str, str]:
    """The look in names that have a picture."""
    return (
        nearest("bodies", look.body, "cloth"),
        nearest("heads", look.head, "bare"),
        look.weapon and nearest("weapons", look.weapon, "sword"),
        look.off_hand and nearest("weapons", look.off_hand, "small-shield"),
    )


def _standing(look: Look) -> str:
    body, head, weapon, off_hand = _parts(look)
    if body == "blade":
        return layer("bodies/blade")
    if weapon in _AIMED:
        arms, gear = layer("parts/aiming-arms"), moved(_gear(off_hand), _MIRROR) + _gear(weapon)
    else:
        arms = layer("parts/arm") + moved(layer("parts/arm"), _MIRROR)
        gear = _in_hand(weapon) + moved(_in_hand(off_hand), _MIRROR)
    return arms + layer(f"bodies/{body}") + gear + layer(f"heads/{head}")


def _lying(look: Look) -> str:
    body, head, weapon, off_hand = _parts(look)
    if body == "blade":
        return moved(layer("bodies/blade"), "rotate(60) scale(0.9)")
    dropped = moved(_gear(weapon), "rotate(35)") + moved(_gear(off_hand), f"{_MIRROR} rotate(50)")
    trunk = moved(layer(f"bodies/{body}"), "translate(0 -16) scale(0.85)")
    skull = moved(layer(f"heads/{head}"), "translate(2 -29) rotate(40) scale(0.85)")
    return moved(dropped + layer("parts/legs") + trunk + skull, "rotate(-20) scale(0.9)")


def _gear(name: str) -> str:
    return layer(f"weapons/{name}") if name else ""


def _in_hand(name: str) -> str:
    """Gear is drawn for the right hand, and mirrored for the left."""
    return _gear(name) + ("" if name in _HANDLESS else layer("parts/hand"))


def _faded(picture: Surface) -> Surface:
    grey = pygame.transform.grayscale(picture)
    grey.set_alpha(150)
    picture.blit(grey)
    picture.fill((200, 200, 200), special_flags=pygame.BLEND_RGB_MULT)
    return picture

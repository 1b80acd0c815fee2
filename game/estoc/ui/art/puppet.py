"""Stacking the layers of a look into one posed figure, as SVG shapes.

The feet are at the origin and a cell is 100 wide. A figure that faces west is one that faces east, mirrored.
"""

from msgspec.structs import replace

from estoc.grid.cells import Direction
from estoc.resolver.api.cards import Look
from estoc.ui.art.layers import Drawing, drawing, moved, nearest
from estoc.ui.art.poses import Hand, Limbs, PoseBlend, build, limbs

_SKIN = "#f0bf96"
"""The skin in the SVG files, which that of the head replaces."""
_HIPS, _SHOULDERS, _NECK = 19, 43, 48
_CHIN = 19
"""How far below the middle of the head it is."""
_NOTHING = Drawing({}, {"grip": "fist"})
_SIDEWAYS = {Direction.N: 0, Direction.S: 0, Direction.E: 1, Direction.W: 1}
"""How far the face is turned from the viewer, or towards it; on a diagonal, by `_HALF_TURNED`."""
_HALF_TURNED = 0.55
_FACE_SHIFT, _CHEST_SHIFT = 6.5, 4


class Puppet:
    """One look in one frame."""

    def __init__(self, look: Look, facing: Direction, frame: PoseBlend) -> None:
        self._body = drawing(f"bodies/{nearest('bodies', look.body, 'cloth')}")
        self._head = drawing(f"heads/{nearest('heads', look.head, 'bare')}")
        self._back = _optional("backs", look.back, "")
        self._weapon = _optional("weapons", look.weapon, "sword")
        self._off_hand = _optional("weapons", look.off_hand, "small-shield")
        self._build = build(look.build)
        self._limbs = limbs(frame, self._weapon.data["grip"], shield=self._off_hand.data["grip"] == "shield")
        self._limbs = _aimed(self._limbs, facing)
        self._mirrored = facing.vector[0] < 0
        self._from_behind = facing.vector[1] < 0
        self._turn = _SIDEWAYS.get(facing, _HALF_TURNED)

    @property
    def head_height(self) -> float:
        """How far the middle of the head is above the feet, when it stands."""
        return _NECK * self._build.height + _CHIN * self._build.head

    def on_foot(self) -> str:
        """The whole figure."""
        limbs = self._limbs
        shapes = self._leg(1) + self._leg(-1)
        lying = min(1, abs(limbs.tilt) / 88)
        shapes = self._upper_body(shapes)
        return self._finished(moved(shapes, f"translate({42 * lying} {-10 * lying}) rotate({limbs.tilt})"))

    def mounted(self) -> str:
        """The figure astride a horse, which steps as the figure would."""
        steed = horse("cloth", self._limbs.stride if abs(self._limbs.lean) < 10 else 0)
        rider = moved(self._upper_body(self._leg(-1, seated=True)), "translate(-9 -28) scale(0.84)")
        return self._finished(moved(steed, "scale(0.98 0.94)") + rider)

    def _finished(self, shapes: str) -> str:
        shapes = shapes.replace(_SKIN, self._body.data.get("skin", self._head.data["skin"]))
        return moved(shapes, "scale(-1 1)") if self._mirrored else shapes

    def _upper_body(self, legs: str) -> str:
        """All that leans and crouches, with the legs stacked in among it."""
        limbs, body = self._limbs, self._body
        bend = f"translate(0 {limbs.crouch}) rotate({limbs.lean} 0 {-_HIPS * self._build.height})"
        if whole := body.part("whole"):
            return moved(whole, f"translate(0 {limbs.crouch}) rotate({-4 * limbs.lean} 0 -70)")
        back, hair = self._sized(self._back.part("back")), self._on_neck(self._head.part("under"))
        chest = moved(body.part("chest"), f"translate({self._turn * _CHEST_SHIFT * (-1 if self._from_behind else 1)})")
        trunk = self._sized(body.part("trunk") + chest + ("" if limbs.armed else drawing("parts/rope").part("rope")))
        (arm, weapon), (off_arm, off_hand) = self._arm(1, limbs.hand), self._arm(-1, limbs.off_hand)
        head = self._on_neck(self._head_shapes())
        if self._from_behind:
            far, near = weapon + off_hand, trunk + arm + off_arm + back + hair + head
        elif limbs.hand[1] < -60:
            far, near = back + hair, trunk + arm + weapon + off_arm + head + off_hand
        else:
            far, near = back + hair, trunk + arm + off_arm + head + weapon + off_hand
        return moved(far, bend) + legs + moved(near, bend)

    def _sized(self, shapes: str) -> str:
        return moved(shapes, f"scale({self._build.width} {self._build.height})")

    def _on_neck(self, shapes: str) -> str:
        # The head sinks a little further than the body, which makes breathing easy to see.
        height = self.head_height - min(self._limbs.crouch, 3) / 2
        return moved(
            shapes, f"translate({self._turn} {-height}) rotate({self._limbs.nod} 0 16) scale({self._build.head})"
        )

    def _head_shapes(self) -> str:
        head, common = self._head, drawing("parts/head")
        skull = head.part("skull") or common.part("skull")
        if self._from_behind:
            return skull + moved(head.part("nape"), f"translate({-2 * self._turn})") + head.part("hat")
        shift = f"translate({self._turn * _FACE_SHIFT})"
        face = moved(head.part("face") + common.part(self._limbs.face), shift)
        return skull + face + head.part("hat") + moved(head.part("visor"), shift)

    def _arm(self, side: int, hand: Hand) -> tuple[str, str]:
        """The sleeve, and then the hand with what it holds. `side` is 1 for the weapon's arm, and -1 for the other."""
        data, width, height = self._body.data, self._build.width, self._build.height
        gear = (self._weapon if side > 0 else self._off_hand) if self._limbs.armed else _NOTHING
        shoulder_x, shoulder_y = side * 15 * width, -_SHOULDERS * height
        x, y, angle = hand[0] + side * 15 * (width - 1), hand[1] + _SHOULDERS + shoulder_y, hand[2]
        elbow = f"{(shoulder_x + x) / 2 + side} {(shoulder_y + y) / 2 + 2}"
        sleeve = _limb(f"M{shoulder_x} {shoulder_y}L{elbow}L{x} {y}", data["sleeve"], 7 * width)
        sleeve += moved(self._body.part("shoulder"), f"translate({shoulder_x} {shoulder_y}) scale({side} 1)")
        held = (self._limbs.drawn and gear.part("drawn")) or gear.part("gear")
        if side < 0 and gear.data["grip"] not in ("shield", "held"):
            held = moved(held, "rotate(-35) scale(-1 1)")
        if "covers" not in gear.data:
            held += f'<circle r="{3 + 2.6 * width}" fill="{data["hands"]}" stroke-width="2.3"/>'
        return sleeve, moved(held, f"translate({x} {y}) rotate({angle})")

    def _leg(self, side: int, *, seated: bool = False) -> str:
        data, limbs, width = self._body.data, self._limbs, self._build.width
        if "legs" not in data:
            return ""
        hip_x, hip_y = side * 7 * width, limbs.crouch - _HIPS * self._build.height
        x, y = (6, 2) if seated else (hip_x + side + side * limbs.stride * 0.3, min(0, side * limbs.stride) * 0.08)
        toe = side if not self._turn else 1
        boot = f'<path d="M-5.5 -8h10q6 3 6 8h-16z" fill="{data["boots"]}" stroke-width="2.5"/>'
        leg = _limb(f"M{hip_x} {hip_y}L{x} {y - 6}", data["legs"], 7.5 * width)
        return leg + moved(boot, f"translate({x} {y}) scale({toe * (0.5 + width / 2)} 1)")


def horse(harness: str, stride: float = 0) -> str:
    """A horse that faces right, under its `saddle` or a team's `cloth`."""
    parts = drawing("parts/horse")
    legs = (("far-leg", -18, 1), ("far-leg", 26, -1), ("near-leg", -27, -1), ("near-leg", 17, 1))
    shapes = "".join(moved(parts.part(leg), f"translate({x} -25) rotate({way * stride * 0.7})") for leg, x, way in legs)
    return shapes + parts.part("body") + parts.part(harness)


def _aimed(limbs: Limbs, facing: Direction) -> Limbs:
    """The pose with its weapon turned up or down the screen, as far as the figure faces that way."""
    down = limbs.aim * facing.vector[1] * (0.5 if facing.vector[0] else 1)
    x, y, angle = limbs.hand
    hand = x * (1 - 0.45 * abs(down)), y + (9 if down > 0 else 22) * down, angle + 70 * down
    return replace(limbs, hand=hand, lean=limbs.lean * (1 - 0.7 * abs(down)))


def _optional(folder: str, name: str, fallback: str) -> Drawing:
    known = name and nearest(folder, name, fallback)
    return drawing(f"{folder}/{known}") if known else _NOTHING


def _limb(path: str, colour: str, thickness: float) -> str:
    outline = f'<path d="{path}" fill="none" stroke-width="{thickness + 5}"/>'
    return f'{outline}<path d="{path}" fill="none" stroke="{colour}" stroke-width="{thickness}"/>'

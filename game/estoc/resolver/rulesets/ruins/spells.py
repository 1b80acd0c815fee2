"""Offensive magic, for a half action and some Glaive."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import fsum

from estoc.grid.cells import DIRECTIONS, Cell, step
from estoc.resolver.api.odds import Stake, attack_loss
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.targeting import in_range
from estoc.resolver.rulesets.ruins import ai_values, glaive, half_actions, summons
from estoc.resolver.rulesets.ruins.data import DUELLING, GLAIVE, RuinsFighter, Spell
from estoc.resolver.rulesets.ruins.exchange import Combat
from estoc.resolver.rulesets.ruins.modifiers import Attack, measure
from estoc.resolver.rulesets.ruins.names import Kind
from estoc.resolver.rulesets.ruins.stats import Stats, points_left
from estoc.text import phrase, say

_PRICE = phrase("½ action · {glaive} Glaive · {dice}")
_KINDS = {
    "mental": Kind.MENTAL_SPELL,
    "physical": Kind.PHYSICAL_SPELL,
    "illusion": Kind.ILLUSION_SPELL,
    "area": Kind.AREA_SPELL,
    "creation": Kind.CREATION_SPELL,
}


def castable(stats: Stats, caster: RuinsFighter) -> dict[str, Spell]:
    """The offensive spells that it has the Glaive for, by verb."""
    if not (caster.sheet.spell or caster.sheet.spells):
        return {}
    known = stats.offensive_spells(caster.sheet)
    return {verb: spell for verb, spell in known.items() if spell.glaive <= points_left(caster, GLAIVE)}


def spell_options(combat: Combat, caster: RuinsFighter, foes: list[RuinsFighter]) -> list[Option]:
    """Each spell that it can pay for, on each foe or cell where it would catch one."""
    options = []
    for verb, spell in castable(combat.stats, caster).items():
        casting = _Casting(combat, caster, verb, spell)
        options += casting.on_cells(foes) if spell.kind == "area" else casting.on_foes(foes)
    return options


class _Casting:
    """One spell in one caster's hands."""

    def __init__(self, combat: Combat, caster: RuinsFighter, verb: str, spell: Spell) -> None:
        self.combat, self.field, self.caster, self.verb, self.spell = combat, combat.field, caster, verb, spell
        self._losses: dict[str, float] = {}

    def on_foes(self, foes: list[RuinsFighter]) -> list[Option]:
        spell, options = self.spell, []
        for foe in in_range(self.field, self.caster, foes, spell.range):
            if not spell.conjures:
                options.append(self._option([foe], partial(self._cast_at, foe)))
            elif room := summons.room_beside(self.field, self.caster, foe):
                options.append(self._option([foe], partial(self._cast_at, foe), area=room[:1]))
        return options

    def on_cells(self, foes: list[RuinsFighter]) -> list[Option]:
        friends = [each for each in (self.caster, *self.field.allies(self.caster)) if DUELLING not in each.statuses]
        options = []
        for cell, area in self._templates(foes):
            at_centre = [foe for foe in foes if foe.cell == cell and cell in area]
            if caught := at_centre + [foe for foe in foes if foe.cell in area and foe.cell != cell]:
                caught += [friend for friend in friends if friend.cell in area]
                option = self._option(caught, partial(self._cast_over, cell, area), area)
                option.unit, option.cell = "", cell
                options.append(option)
        return options

    def _templates(self, foes: list[RuinsFighter]) -> Iterator[tuple[Cell, Sequence[Cell]]]:
        """The cells that it may be aimed at, each with what it would cover."""
        board, spell, here = self.field.board, self.spell, self.caster.cell
        if spell.shape == "cone":
            for direction in DIRECTIONS:
                if step(here, direction) in board:
                    yield step(here, direction), sorted(board.vision_cone(here, direction, spell.range).inside)
            return
        for cell in dict.fromkeys(cell for foe in foes for cell in board.burst(foe.cell, spell.radius)):
            if board.in_range(here, cell, spell.range) and board.terrain(cell).passable:
                yield cell, board.burst(cell, spell.radius)

    def _attack(self, target: RuinsFighter) -> Attack:
        return Attack(_KINDS[self.spell.kind], self.caster, target, spell=self.spell)

    def _option(self, caught: list[RuinsFighter], act: partial[Exchange[None]], area: Sequence[Cell] = ()) -> Option:
        """Its odds are those against the first one caught."""
        option = self.combat.option(self.verb, self._attack(caught[0]), act, _PRICE)
        option.weigh, option.area = partial(self._worth, caught), area
        option.cost = partial(glaive.cost, self.caster, self.spell.glaive)
        return option

    def _worth(self, caught: list[RuinsFighter]) -> float:
        spell = self.spell
        servant = ai_values.SUMMONED_TURN * spell.turns if spell.conjures else 0
        return fsum(map(self._loss, caught)) + servant - ai_values.POINT_OF_GLAIVE * spell.glaive

    def _loss(self, target: RuinsFighter) -> float:
        if target.name not in self._losses:
            expected_loss = attack_loss(measure(self.combat.stats, self._attack(target)), Stake.of(target))
            self._losses[target.name] = (
                -ai_values.FRIENDLY_FIRE_FACTOR * expected_loss if target.side == self.caster.side else expected_loss
            )
        return self._losses[target.name]

    def _begin(self, at: Cell) -> None:
        half_actions.spend(self.caster)
        self.field.attack(self.caster, at, melee=False)
        title = self.spell.title or self.combat.stats.data.resistances[self.spell.kind].title
        line = say("{unit} casts a spell for {points} Glaive: {title}", title=say(title), points=self.spell.glaive)
        self.field.tell(Kind.CAST, line, self.caster)
        glaive.pay(self.field, self.caster, self.spell.glaive)

    def _cast_at(self, foe: RuinsFighter) -> Exchange[None]:
        self._begin(foe.cell)
        if not self.spell.conjures or (yield from summons.conjure(self.field, self.caster, self.spell, foe)):
            yield from self.combat.resolve(self._attack(foe))

    def _cast_over(self, cell: Cell, area: Sequence[Cell]) -> Exchange[None]:
        """It is rolled against everyone there, friends and the hidden too, and sets off barrels."""
        field = self.field
        self._begin(cell)
        field.tell(Kind.TEMPLATE, say("{unit}'s spell sweeps the ground"), self.caster, motion="blast", cells=area)
        for each in list(field.fighters()):
            if each.cell in area and DUELLING not in each.statuses:
                yield from self.combat.resolve(self._attack(each))
        yield from field.blast(area)

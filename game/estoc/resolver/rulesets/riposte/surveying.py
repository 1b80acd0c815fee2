"""What the board makes of an attack: arcs, cover, and the allies who could step in."""

from estoc.grid.cells import Arc, arc
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import total
from estoc.resolver.api.field import Field
from estoc.resolver.rulesets.riposte.attacks import STRAY_SHOT, Attack
from estoc.resolver.rulesets.riposte.blow import RiposteBlow
from estoc.resolver.rulesets.riposte.data import RiposteFighter, RiposteSheet
from estoc.resolver.rulesets.riposte.defences import allies_defences, working
from estoc.resolver.rulesets.riposte.modifiers import Situation, measure
from estoc.resolver.rulesets.riposte.state import Effort
from estoc.resolver.rulesets.riposte.stats import Stats, is_helpless

Helpers = dict[str, list[RiposteFighter]]


class Combat:
    """The rules' view of one field."""

    def __init__(self, stats: Stats, board: BoardRules, field: Field[RiposteSheet]) -> None:
        self.stats, self.board, self.field = stats, board, field

    def in_reach(self, fighter: RiposteFighter, other: RiposteFighter) -> bool:
        return self.field.board.reaches(fighter.cell, other.cell, self.stats.melee_weapon(fighter).reach)

    def beside(self, fighter: RiposteFighter, other: RiposteFighter) -> bool:
        return self.field.board.reaches(fighter.cell, other.cell, 1)

    def in_range(self, shooter: RiposteFighter, other: RiposteFighter) -> bool:
        return self.field.board.in_range(shooter.cell, other.cell, self.stats.held(shooter).range)

    def helpers(self, attack: Attack, *, foreseen: bool) -> Helpers:
        """Who could make each of the allies' defences, ablest first. The attacker foresees only those that it sees."""
        field, stats, target, helpers = self.field, self.stats, attack.target, Helpers()
        for ally in field.allies(target) if attack.verb != STRAY_SHOT else ():
            if (
                ally.get(Effort).stepped_in
                or is_helpless(ally)
                or (foreseen and not field.knows(attack.attacker, ally))
            ):
                continue
            aiming = self.in_range(ally, target) and arc(ally.cell, ally.facing, target.cell) is not Arc.REAR
            for verb in allies_defences(stats, attack, ally, beside=self.beside(ally, target), aiming=aiming):
                helpers.setdefault(verb, []).append(ally)
        return {verb: self._ablest_first(attack, verb, allies) for verb, allies in helpers.items()}

    def _ablest_first(self, attack: Attack, verb: str, allies: list[RiposteFighter]) -> list[RiposteFighter]:
        if len(allies) == 1:
            return allies
        return sorted(allies, key=lambda ally: -total(working(self.stats, attack, verb, ally)))

    def situation(self, attack: Attack, helpers: Helpers) -> Situation:
        attacker, target = attack.attacker, attack.target
        covered = attack.missile and self.field.has_cover(attacker, target)
        return Situation(
            arc(target.cell, target.facing, attacker.cell),
            self.board.cover.d100 if covered else 0,
            not attack.missile and self.in_reach(target, attacker),
            {verb: allies[0] for verb, allies in helpers.items()},
        )

    def blow(self, attack: Attack, helpers: Helpers) -> RiposteBlow:
        return measure(self.stats, attack, self.situation(attack, helpers))

    def foreseen(self, attack: Attack) -> RiposteBlow:
        """The blow as far as the attacker's side can tell."""
        return self.blow(attack, self.helpers(attack, foreseen=True))

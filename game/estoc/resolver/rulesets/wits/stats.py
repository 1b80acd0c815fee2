"""A fighter's numbers as they stand, after injuries and falls."""

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Terms, total
from estoc.resolver.common.conditions import Conditions
from estoc.resolver.common.statuses import PRONE
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.wits.data import Attribute, Injury, WitsData, WitsFighter
from estoc.resolver.rulesets.wits.gear import HANDS, Equipment
from estoc.resolver.rulesets.wits.rolls import ATTRIBUTES, Check
from estoc.resolver.rulesets.wits.state import Wounds
from estoc.text import phrase

BODY = "body"
"""The spot of an attack that is not a called shot."""


class Stats:
    """The rules data, and the sums that it makes for a fighter."""

    def __init__(self, data: WitsData, board: BoardRules) -> None:
        self.data, self.board, self.numbers, self.gear = data, board, data.numbers, Equipment(data)
        self.conditions = Conditions(data.conditions, {*board.statuses, *data.statuses})
        self.levels = Throw(1, max(1, 100 // data.numbers.level))
        self._injuries = [spot.injury for spot in data.spots.values() if spot.injury]

    def _suffered(self, fighter: WitsFighter, lowers: str) -> list[Injury]:
        statuses = fighter.statuses
        return [each for each in self._injuries if each.status in statuses and each.lowers == lowers]

    def _lowered(self, fighter: WitsFighter, lowers: str, terms: Terms) -> Terms:
        for injury in self._suffered(fighter, lowers) if fighter.statuses else ():
            whole = total(terms)
            terms.append((self.data.statuses[injury.status].title, whole // injury.divisor + injury.modifier - whole))
        return terms

    def attribute(self, fighter: WitsFighter, attribute: Attribute) -> Terms:
        """An attribute, less its injuries."""
        return self._lowered(fighter, attribute, [(ATTRIBUTES[attribute], getattr(fighter.sheet, attribute))])

    def target(self, fighter: WitsFighter, attribute: Attribute) -> Terms:
        """What a test of an attribute is rolled against."""
        terms = self.attribute(fighter, attribute)
        if PRONE in fighter.statuses:
            terms.append((phrase("prone"), self.numbers.prone))
        return terms

    def check(self, fighter: WitsFighter, attribute: Attribute) -> Check:
        """A plain test of an attribute."""
        return Check(self.numbers, attribute, total(self.target(fighter, attribute)))

    def defence(self, fighter: WitsFighter, attribute: Attribute) -> Terms:
        """What it endures or dodges against."""
        return self.target(fighter, attribute) + self.conditions.terms(fighter, "defence")

    def defence_check(self, fighter: WitsFighter, attribute: Attribute) -> Check:
        return Check(self.numbers, attribute, total(self.defence(fighter, attribute)))

    def grip(self, fighter: WitsFighter) -> Check:
        """The test to keep hold of a weapon: the better of agility and constitution."""
        return max(self.check(fighter, "agility"), self.check(fighter, "constitution"), key=lambda check: check.target)

    def movement(self, fighter: WitsFighter) -> int:
        agility = total(self._lowered(fighter, "movement", self.attribute(fighter, "agility")))
        return max(0, max(1, agility // self.numbers.agility_per_cell) + self.conditions.total(fighter, "movement"))

    def hands_free(self, fighter: WitsFighter) -> int:
        """Its good hands that hold nothing."""
        return HANDS - len(self._suffered(fighter, "hands")) - self.gear.hands_used(fighter)

    def disabling_damage(self, fighter: WitsFighter) -> int:
        """The damage that disables one of its parts: a share of full health, rounded up."""
        return -(-fighter.sheet.health // self.numbers.disabling_share)

    def damage_to_disable(self, fighter: WitsFighter, spot: str) -> int:
        """What one part can still take."""
        return self.disabling_damage(fighter) - fighter.get(Wounds).damage.get(spot, 0)

"""What a blow leaves behind besides damage: broken armour, a called shot's impact, disabled parts."""

from estoc.resolver.common.items import drop_held
from estoc.resolver.common.statuses import PRONE
from estoc.resolver.rulesets.wits.data import ArmourKind, WitsField, WitsFighter
from estoc.resolver.rulesets.wits.gear import WORN, WORN_SHIELD
from estoc.resolver.rulesets.wits.modifiers import Attack, injury_at_stake
from estoc.resolver.rulesets.wits.names import Kind
from estoc.resolver.rulesets.wits.state import Wounds
from estoc.resolver.rulesets.wits.stats import Stats
from estoc.text import say


class Injuries:
    """Applies a blow's lasting effects to a victim who is still standing."""

    def __init__(self, stats: Stats, field: WitsField, victim: WitsFighter) -> None:
        self.stats, self.field, self.victim = stats, field, victim

    def break_armour(self, points: int, armour_kind: ArmourKind, shields_used: int) -> None:
        """Destroy points of the shields that were used, and then of armour."""
        from_shield = min(points, shields_used)
        from_armour = min(points - from_shield, self.stats.gear.armour_points(self.victim, armour_kind))
        for status, lost, text in (
            (WORN_SHIELD, from_shield, say("{unit}'s shield splits, and loses {points}", points=from_shield)),
            (WORN[armour_kind], from_armour, say("{unit}'s armour gives way, and loses {points}", points=from_armour)),
        ):
            if lost:
                self.field.tell(Kind.ARMOUR_BROKEN, text, self.victim)
                self.field.set_status(self.victim, status, self.victim.statuses.get(status, 0) + lost)

    def impact(self, spot: str) -> None:
        """What follows a called shot that was not dodged."""
        match self.stats.data.spots[spot].impact:
            case "disarm" if self.stats.gear.held(self.victim):
                self._test_grip()
            case "trip" if PRONE not in self.victim.statuses:
                self._test_footing()
            case "lament":
                self.field.tell(Kind.LAMENT, say('{unit} cries: "I have no knees left!"'), self.victim, motion="word")

    def _test_grip(self) -> None:
        if self.stats.grip(self.victim).roll(self.field.dice).outcome.passed:
            self.field.tell(Kind.GRIP, say("{unit} keeps hold of the weapon"), self.victim)
        else:
            self._drop_weapon()

    def _drop_weapon(self) -> None:
        self.field.tell(Kind.DISARM, say("{unit}'s weapon clatters to the ground"), self.victim)
        drop_held(self.field, self.victim, "weapon" if self.victim.weapon else "off_hand")

    def _test_footing(self) -> None:
        if self.stats.check(self.victim, "agility").roll(self.field.dice).outcome.passed:
            self.field.tell(Kind.FOOTING, say("{unit} stays upright"), self.victim)
        else:
            self.field.tell(Kind.TRIP, say("{unit} is knocked to the ground"), self.victim, motion="fall")
            self.field.set_status(self.victim, PRONE)

    def injure(self, attack: Attack, damage: int) -> None:
        """Add damage of the right type to the part that was hit, which may disable it."""
        victim, injury = self.victim, injury_at_stake(self.stats, attack)
        if not injury or not damage:
            return
        wounds = victim.get(Wounds).damage
        wounds[attack.spot] = wounds.get(attack.spot, 0) + damage
        if self.stats.damage_to_disable(victim, attack.spot) <= 0:
            part = say(self.stats.data.spots[attack.spot].title)
            self.field.tell(
                Kind.INJURY,
                say(
                    "{unit} is injured for good: {part}, {damage} damage in all", part=part, damage=wounds[attack.spot]
                ),
                victim,
                attack.attacker,
            )
            self.field.set_status(victim, injury.status)
            if injury.lowers == "hands":
                self._empty_main_hand()

    def start_with(self, status: str, level: int) -> None:
        """Give a status that a map starts a unit with. One that takes a hand makes it drop what it cannot hold."""
        self.field.set_status(self.victim, status, level or self.stats.conditions.usual_level(status), quietly=True)
        if self.stats.hands_free(self.victim) < 0:
            self._empty_main_hand()

    def _empty_main_hand(self) -> None:
        overloaded = self.stats.hands_free(self.victim) < 0
        if self.victim.weapon or (overloaded and self.victim.off_hand):
            self._drop_weapon()
        elif overloaded:
            self.victim.get(Wounds).second_shield_lost = True
            self.field.tell(Kind.DISARM, say("{unit} can no longer hold up a second shield"), self.victim)
            self.field.equip(self.victim)

"""What a blow leaves behind besides damage: broken armour, a called shot's impact, disabled parts."""

from estoc.resolver.rulesets.wits.data import PRONE, Layer, WitsField, WitsFighter
from estoc.resolver.rulesets.wits.figures import Figures
from estoc.resolver.rulesets.wits.gear import WORN, WORN_SHIELD
from estoc.resolver.rulesets.wits.measuring import Attack, injury_at_stake
from estoc.resolver.rulesets.wits.state import Wounds
from estoc.text import say


class Aftermath:
    """The marks left on a fighter who still stands."""

    def __init__(self, figures: Figures, field: WitsField, victim: WitsFighter) -> None:
        self.figures, self.field, self.victim = figures, field, victim

    def break_armour(self, points: int, layer: Layer, shields_used: int) -> None:
        """Destroy points of the shields that were used, and then of armour."""
        from_shield = min(points, shields_used)
        from_armour = min(points - from_shield, self.figures.gear.armour_points(self.victim, layer))
        for status, lost, text in (
            (WORN_SHIELD, from_shield, say("{unit}'s shield splits, and loses {points}", points=from_shield)),
            (WORN[layer], from_armour, say("{unit}'s armour gives way, and loses {points}", points=from_armour)),
        ):
            if lost:
                self.field.tell("armour-broken", text, self.victim)
                self.field.set_status(self.victim, status, self.victim.statuses.get(status, 0) + lost)

    def impact(self, spot: str) -> None:
        """What follows a called shot that was not dodged."""
        match self.figures.data.spots[spot].impact:
            case "disarm" if self.figures.gear.held(self.victim):
                self._test_grip()
            case "trip" if PRONE not in self.victim.statuses:
                self._test_footing()
            case "lament":
                self.field.tell("lament", say('{unit} cries: "I have no knees left!"'), self.victim, motion="word")

    def _test_grip(self) -> None:
        if self.figures.grip(self.victim).roll(self.field.dice).outcome.passed:
            self.field.tell("grip", say("{unit} keeps hold of the weapon"), self.victim)
        else:
            self._drop_weapon()

    def _drop_weapon(self) -> None:
        slot = "weapon" if self.victim.weapon else "off_hand"
        key: str = getattr(self.victim, slot)
        self.field.tell("disarm", say("{unit}'s weapon clatters to the ground"), self.victim)
        self.field.equip(self.victim, **{slot: ""})
        self.field.drop(key, self.victim.cell)

    def _test_footing(self) -> None:
        if self.figures.check(self.victim, "agility").roll(self.field.dice).outcome.passed:
            self.field.tell("footing", say("{unit} stays upright"), self.victim)
        else:
            self.field.tell("trip", say("{unit} is knocked to the ground"), self.victim, motion="fall")
            self.field.set_status(self.victim, PRONE)

    def injure(self, attack: Attack, damage: int) -> None:
        """Add damage of the right type to the part that was hit, which may disable it."""
        victim, injury = self.victim, injury_at_stake(self.figures, attack)
        if not injury or not damage:
            return
        wounds = victim.get(Wounds).damage
        wounds[attack.spot] = wounds.get(attack.spot, 0) + damage
        if self.figures.damage_to_disable(victim, attack.spot) <= 0:
            part = say(self.figures.data.spots[attack.spot].title)
            self.field.tell("injury", say("{unit} is injured for good: {part}", part=part), victim, attack.attacker)
            self.field.set_status(victim, injury.status)
            if injury.lowers == "hands":
                self._empty_main_hand()

    def _empty_main_hand(self) -> None:
        overloaded = self.figures.hands_free(self.victim) < 0
        if self.victim.weapon or (overloaded and self.victim.off_hand):
            self._drop_weapon()
        elif overloaded:
            self.victim.get(Wounds).second_shield_lost = True
            self.field.tell("disarm", say("{unit} can no longer hold up a second shield"), self.victim)
            self.field.equip(self.victim)

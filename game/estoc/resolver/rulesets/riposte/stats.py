"""A fighter's gear and numbers as they stand, each with its working."""

from typing import Any

from msgspec.structs import replace

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Terms, counted, total
from estoc.resolver.api.schema import check_names, convert, look_up, refuse
from estoc.resolver.common.catalogue import Catalogue
from estoc.resolver.common.conditions import Conditions
from estoc.resolver.rulesets.riposte.blow import Wounding
from estoc.resolver.rulesets.riposte.data import MISSILES, Family, RiposteData, RiposteFighter, Weapon
from estoc.resolver.rulesets.riposte.names import Status
from estoc.resolver.rulesets.riposte.rolls import Trial
from estoc.resolver.rulesets.riposte.validation import check
from estoc.text import phrase, tr


def terms(*parts: tuple[str, int]) -> Terms:
    """The first term of a sum, and those of the others that count."""
    return [parts[0], *counted(*parts[1:])]


def injuries(fighter: RiposteFighter) -> tuple[str, int]:
    return phrase("injuries"), -fighter.statuses.get(Status.INJURED, 0)


def is_helpless(fighter: RiposteFighter) -> bool:
    """Stunned or prone: easier to hit, and unable to attack or to help."""
    statuses = fighter.statuses
    return bool(statuses) and (Status.STUNNED in statuses or Status.PRONE in statuses)


class Stats:
    """The checked rules data, and what it makes of a fighter."""

    def __init__(self, data: RiposteData, board: BoardRules) -> None:
        check(data)
        self.conditions = Conditions(data.conditions, data.statuses)
        self.data, self.board, self.numbers = data, board, data.numbers
        self.marks = {key: difficulty.mark for key, difficulty in data.difficulties.items()}
        self.woundings = {key: Wounding(table, data.attacking.severities) for key, table in data.criticals.items()}
        self.weapons = Catalogue("weapons", data.weapons, self._read_weapon)
        self.unarmed = look_up(self.weapons.listed, data.unarmed, "unarmed")
        if self.family(self.unarmed).kind != "martial":
            raise refuse(tr("must be a weapon of a martial family."), "unarmed")

    def _read_weapon(self, table: Any) -> Weapon:
        """A weapon takes from its family whatever it leaves out."""
        weapon = convert(table, Weapon)
        family = look_up(self.data.families, weapon.family, "family")
        criticals = weapon.criticals or family.criticals
        look_up(self.data.criticals, criticals, "criticals")
        check_names(self.data.conditions, weapon.inflicts, "inflicts")
        missile = family.kind == "missile"
        return replace(
            weapon,
            title=weapon.title or family.title,
            look=weapon.look or family.look,
            criticals=criticals,
            fumble=0 if family.kind == "martial" else weapon.fumble,
            range=(weapon.range or family.range or 1) if missile else 0,
            missiles=(weapon.missiles or family.missiles) if missile else 0,
        )

    def family(self, weapon: Weapon) -> Family:
        return self.data.families[weapon.family]

    def held(self, fighter: RiposteFighter) -> Weapon:
        return self.weapons[fighter.weapon] if fighter.weapon else self.unarmed

    def melee_weapon(self, fighter: RiposteFighter) -> Weapon:
        """One who holds a missile weapon strikes with its fists."""
        weapon = self.held(fighter)
        return self.unarmed if weapon.range else weapon

    def can_parry(self, fighter: RiposteFighter) -> bool:
        return self.family(self.held(fighter)).kind == "melee"

    def is_one_handed(self, weapon: Weapon) -> bool:
        """Whether it is handy enough to cut a missile down."""
        return weapon.reach == 1 and not (weapon.both_hands or weapon.held_by_middle or self.family(weapon).both_hands)

    def has_missile_ready(self, fighter: RiposteFighter) -> bool:
        missiles = fighter.gauges.get(MISSILES)
        return bool(missiles and missiles.left and self.held(fighter).range)

    def offence(self, fighter: RiposteFighter, weapon: Weapon) -> Terms:
        own = (phrase("offence"), fighter.sheet.offence), (phrase("weapon"), weapon.offence), injuries(fighter)
        return terms(*own, *self.conditions.terms(fighter, "attack"))

    def armed_offence(self, fighter: RiposteFighter) -> int:
        """What parries and fatigue take half of: the offence with the weapon in hand, before any injury."""
        return fighter.sheet.offence + self.held(fighter).offence

    def skill(self, fighter: RiposteFighter, weapon: Weapon) -> Terms:
        sheet = fighter.sheet
        skill = sheet.offence // 2 if sheet.skill is None else sheet.skill
        return terms((phrase("skill"), skill), (phrase("weapon"), weapon.offence // 2), injuries(fighter))

    def defence(self, fighter: RiposteFighter) -> Terms:
        shield = self.data.shields[fighter.shield].defence if fighter.shield else 0
        return terms((phrase("defence"), fighter.sheet.defence), (phrase("shield"), shield))

    def parry(self, fighter: RiposteFighter, *, against_riposte: bool = False) -> Terms:
        """The number to roll at or under."""
        offence = self.armed_offence(fighter)
        flurry = phrase("flurry"), -fighter.statuses.get(Status.OVERREACHED, 0) * self.data.flurries.parry
        if against_riposte:
            riposte = phrase("against a riposte"), self.data.ripostes.parry
            return terms((phrase("offence"), offence), riposte, flurry, injuries(fighter))
        return terms((phrase("half offence"), offence // 2), flurry, injuries(fighter))

    def movement(self, fighter: RiposteFighter) -> int:
        cells = self.numbers.move + fighter.sheet.agility // self.numbers.agility_per_cell
        laden = max(1, cells + self.data.armours[fighter.armour].movement)
        return max(0, laden + self.conditions.total(fighter, "movement"))

    def feints_allowed(self, fighter: RiposteFighter) -> int:
        return max(1, fighter.sheet.agility // self.numbers.agility_per_feint)

    def manoeuvre(self, mark: int, bonus: Terms) -> Trial:
        return Trial(self.data.open_roll, mark - total(bonus))

    def ladder(self, steps: int) -> int:
        """The mark so many steps from the ladder's first rung. Past the hardest, each step adds the same again."""
        marks = sorted(self.marks.values())
        rung = max(0, marks.index(self.marks[self.data.ladder.first]) + steps)
        return marks[rung] if rung < len(marks) else marks[-1] + (rung + 1 - len(marks)) * self.data.ladder.beyond

"""Builds a blow from two fighters, with every modifier that applies."""

from msgspec import Struct

from estoc.grid.cells import Arc
from estoc.resolver.api.cards import Terms, term, total
from estoc.resolver.rulesets.steel import ai_values, techniques
from estoc.resolver.rulesets.steel.blow import Guard, Protection, SteelBlow, Strike
from estoc.resolver.rulesets.steel.data import Condition, Effects, Spell, SteelFighter
from estoc.resolver.rulesets.steel.gear import Weapon
from estoc.resolver.rulesets.steel.gear_data import DamageType, WeaponEntry
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.state import Aim, Casting, Defences
from estoc.resolver.rulesets.steel.stats import Stats, raised
from estoc.text import phrase

PLAIN = Effects()
PARRY, WEAPON_PARRY, DODGE = "parry", "weapon-parry", "dodge"


class Attack(Struct, frozen=True):
    """What the attacker has chosen to do. `kind` is the event that it is logged as."""

    kind: str
    attacker: SteelFighter
    target: SteelFighter
    weapon: Weapon | None = None
    """None for a shield or a spell."""
    missile: bool = False
    second: bool = False
    back_stab: bool = False
    effects: Effects = PLAIN
    spell: Spell | None = None
    kick: bool = False

    @property
    def inflicts(self) -> tuple[str, ...]:
        """The conditions that it carries."""
        source = self.spell or self._weapon_entry
        own = source.inflicts if source else ()
        return tuple(dict.fromkeys(own + self.effects.inflicts)) if own else self.effects.inflicts

    @property
    def pierce(self) -> int:
        """Its pierce, before any critical."""
        source = self.spell or self._weapon_entry
        return (source.pierce if source else 0) + self.effects.pierce

    @property
    def _weapon_entry(self) -> WeaponEntry | None:
        """The weapon whose special effects count. A crossbow swung as a club has none."""
        return self.weapon.entry if self.weapon and (self.missile or not self.weapon.kind.in_melee) else None


class Situation(Struct, frozen=True):
    """What the two fighters' positions mean for a blow."""

    arc: Arc = Arc.FRONT
    cover: int = 0
    can_counter: bool = False


def to_hit(stats: Stats, attack: Attack, situation: Situation) -> Terms:
    """The target of the attack's test."""
    attacker, sheet = attack.attacker, attack.attacker.sheet
    conditions = stats.conditions.terms(attacker, "attack")
    if attack.spell:
        return [(phrase("mind"), sheet.mind), *term(phrase("spell"), attack.spell.mind), *conditions]
    if attack.weapon:
        terms = stats.handling(attacker, attack.weapon, missile=attack.missile)
    else:
        terms = [(phrase("strength"), sheet.strength), *stats.hindrances(attacker)]
    if attack.missile:
        aim = attacker.get(Aim)
        terms += term(phrase("aim"), aim.bonus if aim.target and aim.target == attack.target.name else 0)
        terms += term(phrase("cover"), situation.cover)
    elif attack.second and not (sheet.ambidextrous and attack.weapon and attack.weapon.kind.second == "paired"):
        terms.append((phrase("second attack"), stats.numbers.second_attack))
    return terms + term(phrase("technique"), attack.effects.handling) + conditions


def strike_of(stats: Stats, attack: Attack, situation: Situation) -> Strike:
    """The attacker's side of the blow."""
    attacker, weapon, spell, numbers = attack.attacker, attack.weapon, attack.spell, stats.numbers
    target, inflicts = total(to_hit(stats, attack, situation)), attack.inflicts
    burden = sum([_worth(stats, condition) for condition in inflicts if condition not in attack.target.statuses])
    bonus = stats.conditions.total(attacker, "damage")
    if spell:
        return Strike(
            target=target,
            dice=raised(spell.dice, bonus),
            damage_type=spell.damage_type if spell.kind == "magical" else DamageType.PLAIN,
            pierce=attack.pierce,
            kind="psychic" if spell.kind == "psychic" else "melee",
            least_degree=least_degree(attacker),
            burden=burden,
        )
    if weapon:
        dice = stats.attack_dice(attacker, weapon, missile=attack.missile)
    else:
        dice = stats.with_level(stats.gear.shields[attacker.shield].attack, attacker.sheet)
    skill = attacker.sheet.assassination if attack.back_stab else 0
    light = weapon and weapon.kind.any_parry_cancels
    return Strike(
        target=target,
        dice=raised(dice, bonus + attack.effects.damage + (numbers.back_stab_damage if attack.back_stab else 0)),
        damage_type=weapon.damage_type if weapon else DamageType.BLUNT,
        pierce=attack.pierce,
        kind="melee" if not attack.missile else "light-missile" if light else "missile",
        unrolled=attack.back_stab,
        surprise=attack.back_stab,
        stealth=total(stats.stealth(attacker)) + skill * numbers.assassination_per_level if skill else None,
        burden=burden,
    )


def _worth(stats: Stats, condition: str) -> int:
    listed = stats.data.conditions.get(condition)
    return listed.worth if listed else ai_values.CONDITIONS_IN_HIT_POINTS.get(condition, 1)


def least_degree(caster: SteelFighter) -> int:
    """The degree that a spell needs: none, unless its caster is silenced."""
    return caster.get(Casting).silence if Condition.SILENCED in caster.statuses else 0


def protection_of(stats: Stats, fighter: SteelFighter) -> Protection:
    """What a fighter soaks with."""
    constitution = total(stats.constitution(fighter))
    test, die = constitution + total(stats.hindrances(fighter)), stats.soak_die(constitution)
    if armour := stats.gear.armour(fighter):
        return Protection(test, die, armour.soak, armour.kind.pierce, armour.kind.blunt)
    return Protection(test, die)


def may_parry(stats: Stats, defender: SteelFighter, attacker: SteelFighter) -> bool:
    """A fighter can follow only so many different attackers between two of its turns."""
    if Condition.GUARD_BROKEN in defender.statuses:
        return False
    return attacker.name in defender.get(Defences).parried or parries_left(stats, defender) > 0


def parries_left(stats: Stats, defender: SteelFighter) -> int:
    """How many more attackers it can parry before its turn."""
    most = stats.numbers.attackers_parried + max(defender.sheet.vigilance, defender.sheet.combat_art)
    return most - len(defender.get(Defences).parried)


def guards_of(stats: Stats, attack: Attack, situation: Situation) -> list[tuple[Guard, Terms]]:
    """The active defences open to the target, each with the sum of its test."""
    defender = attack.target
    if Condition.STUNNED in defender.statuses or attack.kind == Kind.COUNTER:
        return []
    guards = _parries(stats, attack, situation) if may_parry(stats, defender, attack.attacker) else []
    if Condition.UNBALANCED not in defender.statuses:
        terms = stats.dodge(defender)
        guards.append((Guard(DODGE, total(terms)), terms))
    for key, technique in techniques.ready(stats, defender, "defensive"):
        for guard, terms in [each for each in guards if each[0].verb == technique.defence]:
            terms = terms + term(phrase("technique"), technique.parry if guard.dice else technique.dodge)
            dice = guard.dice and raised(guard.dice, technique.damage)
            guards.append((Guard(key, total(terms), dice, guard.shield, technique.counter), terms))
    return guards


def _parries(stats: Stats, attack: Attack, situation: Situation) -> list[tuple[Guard, Terms]]:
    defender, sheet, parries = attack.target, attack.target.sheet, []
    posture = stats.posture(defender)
    bonus = term(phrase("posture"), posture.parry if posture else 0) + stats.conditions.terms(defender, "defence")
    if shield := stats.gear.shield(defender):
        front = term(phrase("large shield"), shield.kind.front_parry if situation.arc is Arc.FRONT else 0)
        terms = [stats.either_hand(sheet), *front, *bonus, *stats.hindrances(defender)]
        parries.append((Guard(PARRY, total(terms), stats.with_level(shield.defence, sheet), shield=True), terms))
    weapon = stats.gear.weapon(defender)
    if weapon.defence:
        missile = term(phrase("against a missile"), stats.numbers.missile_parry if attack.missile else 0)
        terms = [*stats.handling(defender, weapon, parry=True), *missile, *bonus]
        verb = WEAPON_PARRY if shield else PARRY
        parries.append((Guard(verb, total(terms), stats.with_level(weapon.defence, sheet)), terms))
    return parries


def measure(stats: Stats, attack: Attack, situation: Situation) -> SteelBlow:
    """All the numbers of the blow."""
    defender = attack.target
    return SteelBlow(
        numbers=stats.numbers,
        strike=strike_of(stats, attack, situation),
        protection=protection_of(stats, defender),
        guards=tuple([guard for guard, _ in guards_of(stats, attack, situation)]),
        perception=defender.sheet.perception if attack.back_stab else 0,
        control=defender.sheet.control if attack.spell else 0,
        can_counter=situation.can_counter,
    )

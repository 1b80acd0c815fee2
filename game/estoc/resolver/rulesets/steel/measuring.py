"""From two fighters and how they stand to the numbers of a blow."""

from typing import NamedTuple

from estoc.grid.cells import Arc
from estoc.resolver.api.cards import Terms, term, total
from estoc.resolver.rulesets.steel import techniques
from estoc.resolver.rulesets.steel.blow import Guard, Hide, SteelBlow, Strike
from estoc.resolver.rulesets.steel.data import Condition, DamageType, Edge, Spell, SteelFighter, WeaponEntry
from estoc.resolver.rulesets.steel.figures import Figures, raised
from estoc.resolver.rulesets.steel.gear import Weapon
from estoc.resolver.rulesets.steel.state import Aim, Casting, Defences
from estoc.text import phrase

PLAIN = Edge()
PARRY, WEAPON_PARRY, DODGE = "parry", "weapon-parry", "dodge"
# What the AI takes each condition to be worth, in hit points, before the chance to resist it.
_BURDENS = {Condition.BLEEDING: 3, Condition.FRACTURE: 2, Condition.PRONE: 2, Condition.STUNNED: 2}


class Attack(NamedTuple):
    """What the attacker has chosen to do. `kind` is the event that it is logged as."""

    kind: str
    attacker: SteelFighter
    target: SteelFighter
    weapon: Weapon | None = None
    """None for a shield or a spell."""
    missile: bool = False
    second: bool = False
    back_stab: bool = False
    edge: Edge = PLAIN
    spell: Spell | None = None

    @property
    def inflicts(self) -> tuple[Condition, ...]:
        """The conditions that it carries."""
        source = self.spell or self._point
        own = source.inflicts if source else ()
        return tuple(dict.fromkeys(own + self.edge.inflicts)) if own else self.edge.inflicts

    @property
    def pierce(self) -> int:
        """Its pierce, before any critical."""
        source = self.spell or self._point
        return (source.pierce if source else 0) + self.edge.pierce

    @property
    def _point(self) -> WeaponEntry | None:
        """The weapon whose special effects count. A crossbow swung as a club has none."""
        return self.weapon.entry if self.weapon and (self.missile or not self.weapon.kind.in_melee) else None


class Stance(NamedTuple):
    """How the two stand, as far as a blow cares."""

    arc: Arc = Arc.FRONT
    cover: int = 0
    can_counter: bool = False


def to_hit(figures: Figures, attack: Attack, stance: Stance) -> Terms:
    """The target of the attack's test."""
    attacker, sheet = attack.attacker, attack.attacker.sheet
    if attack.spell:
        return [(phrase("mind"), sheet.mind), *term(phrase("spell"), attack.spell.mind)]
    if attack.weapon:
        terms = figures.handling(attacker, attack.weapon, missile=attack.missile)
    else:
        terms = [(phrase("strength"), sheet.strength), *figures.hindrances(attacker)]
    if attack.missile:
        aim = attacker.get(Aim)
        terms += term(phrase("aim"), aim.bonus if aim.target and aim.target == attack.target.name else 0)
        terms += term(phrase("cover"), stance.cover)
    elif attack.second and not (sheet.ambidextrous and attack.weapon and attack.weapon.kind.second == "paired"):
        terms.append((phrase("second attack"), figures.numbers.second_attack))
    return terms + term(phrase("technique"), attack.edge.handling)


def strike_of(figures: Figures, attack: Attack, stance: Stance) -> Strike:
    """The attacker's side of the blow."""
    attacker, weapon, spell, numbers = attack.attacker, attack.weapon, attack.spell, figures.numbers
    target, inflicts = total(to_hit(figures, attack, stance)), attack.inflicts
    burden = sum(_BURDENS.get(condition, 1) for condition in inflicts if condition not in attack.target.statuses)
    if spell:
        return Strike(
            target=target,
            dice=spell.dice,
            damage_type=spell.damage_type if spell.kind == "magical" else DamageType.PLAIN,
            pierce=attack.pierce,
            kind="psychic" if spell.kind == "psychic" else "melee",
            least_degree=least_degree(attacker),
            burden=burden,
        )
    if weapon:
        dice = figures.attack_dice(attacker, weapon, missile=attack.missile)
    else:
        dice = figures.with_level(figures.gear.shields[attacker.shield].attack, attacker.sheet)
    skill = attacker.sheet.assassination if attack.back_stab else 0
    light = weapon and weapon.kind.any_parry_cancels
    return Strike(
        target=target,
        dice=raised(dice, attack.edge.damage + (numbers.back_stab_damage if attack.back_stab else 0)),
        damage_type=weapon.damage_type if weapon else DamageType.BLUNT,
        pierce=attack.pierce,
        kind="melee" if not attack.missile else "light-missile" if light else "missile",
        unrolled=attack.back_stab,
        surprise=attack.back_stab,
        stealth=total(figures.stealth(attacker)) + skill * numbers.assassination_per_level if skill else None,
        burden=burden,
    )


def least_degree(caster: SteelFighter) -> int:
    """The degree that a spell needs: none, unless its caster is silenced."""
    return caster.get(Casting).silence if Condition.SILENCED in caster.statuses else 0


def hide_of(figures: Figures, fighter: SteelFighter) -> Hide:
    """What a fighter soaks with."""
    constitution = total(figures.constitution(fighter))
    test, die = constitution + total(figures.hindrances(fighter)), figures.soak_die(constitution)
    if armour := figures.gear.armour(fighter):
        return Hide(test, die, armour.soak, armour.kind.pierce, armour.kind.blunt)
    return Hide(test, die)


def may_parry(figures: Figures, defender: SteelFighter, attacker: SteelFighter) -> bool:
    """A fighter can follow only so many different attackers between two of its turns."""
    if Condition.GUARD_BROKEN in defender.statuses:
        return False
    most = figures.numbers.attackers_parried + max(defender.sheet.vigilance, defender.sheet.combat_art)
    parried = defender.get(Defences).parried
    return attacker.name in parried or len(parried) < most


def guards_of(figures: Figures, attack: Attack, stance: Stance) -> list[tuple[Guard, Terms]]:
    """The active defences open to the target, each with the sum of its test."""
    defender = attack.target
    if Condition.STUNNED in defender.statuses or attack.kind == "counter":
        return []
    guards = _parries(figures, attack, stance) if may_parry(figures, defender, attack.attacker) else []
    if Condition.UNBALANCED not in defender.statuses:
        terms = figures.dodge(defender)
        guards.append((Guard(DODGE, total(terms)), terms))
    for key, technique in techniques.ready(figures, defender, "defensive"):
        for guard, terms in [each for each in guards if each[0].verb == technique.defence]:
            terms = terms + term(phrase("technique"), technique.parry if guard.dice else technique.dodge)
            dice = guard.dice and raised(guard.dice, technique.damage)
            guards.append((Guard(key, total(terms), dice, guard.shield, technique.counter), terms))
    return guards


def _parries(figures: Figures, attack: Attack, stance: Stance) -> list[tuple[Guard, Terms]]:
    defender, sheet, parries = attack.target, attack.target.sheet, []
    posture = figures.posture(defender)
    bonus = term(phrase("posture"), posture.parry if posture else 0)
    if shield := figures.gear.shield(defender):
        front = term(phrase("large shield"), shield.kind.front_parry if stance.arc is Arc.FRONT else 0)
        terms = [figures.either_hand(sheet), *front, *bonus, *figures.hindrances(defender)]
        parries.append((Guard(PARRY, total(terms), figures.with_level(shield.defence, sheet), shield=True), terms))
    weapon = figures.gear.weapon(defender)
    if weapon.defence:
        missile = term(phrase("against a missile"), figures.numbers.missile_parry if attack.missile else 0)
        terms = [*figures.handling(defender, weapon, parry=True), *missile, *bonus]
        verb = WEAPON_PARRY if shield else PARRY
        parries.append((Guard(verb, total(terms), figures.with_level(weapon.defence, sheet)), terms))
    return parries


def measure(figures: Figures, attack: Attack, stance: Stance) -> SteelBlow:
    """All the numbers of the blow."""
    defender = attack.target
    return SteelBlow(
        numbers=figures.numbers,
        strike=strike_of(figures, attack, stance),
        hide=hide_of(figures, defender),
        guards=tuple(guard for guard, _ in guards_of(figures, attack, stance)),
        perception=defender.sheet.perception if attack.back_stab else 0,
        control=defender.sheet.control if attack.spell else 0,
        can_counter=stance.can_counter,
    )

"""The attacks that a fighter may make on its turn: plain ones, techniques and spells."""

from functools import partial
from math import fsum

from msgspec.structs import replace

from estoc.grid.cells import distance
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.common.targeting import in_range, in_reach
from estoc.resolver.rulesets.steel import messages, techniques
from estoc.resolver.rulesets.steel.data import (
    AMMUNITION,
    KICK,
    UNLOADED,
    Condition,
    Effects,
    Spell,
    SteelField,
    SteelFighter,
    Technique,
)
from estoc.resolver.rulesets.steel.exchange import Combat
from estoc.resolver.rulesets.steel.gear import Weapon
from estoc.resolver.rulesets.steel.modifiers import Attack
from estoc.resolver.rulesets.steel.names import Kind
from estoc.resolver.rulesets.steel.state import Aim, Casting, SteelTurn
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.text import Text, phrase, say


def can_shoot(fighter: SteelFighter) -> bool:
    """Whether it has a missile ready."""
    ammunition = fighter.gauges.get(AMMUNITION)
    return bool(ammunition and ammunition.left) and UNLOADED not in fighter.statuses


def spend_missile(stats: Stats, field: SteelField, shooter: SteelFighter) -> None:
    """Use up a missile, and the load of a weapon that has one."""
    field.set_gauge(shooter, AMMUNITION, shooter.gauges[AMMUNITION].left - 1)
    field.set_status(shooter, UNLOADED, stats.gear.weapon(shooter).entry.reload, quietly=True)


def uses_left(caster: SteelFighter, key: str, spell: Spell) -> int:
    """How many more times it can cast a spell that has a limit."""
    return spell.uses - caster.get(Casting).casts.get(key, 0)


def spells_left(fighter: SteelFighter, spells: dict[str, Spell]) -> list[tuple[str, Spell]]:
    """The spells that it knows and has not used up."""
    if not fighter.sheet.spells:
        return []
    known = ((key, spells[key]) for key in fighter.sheet.spells)
    return [(key, spell) for key, spell in known if not spell.uses or uses_left(fighter, key, spell) > 0]


def spell_cost(caster: SteelFighter, key: str, spell: Spell) -> Text | None:
    """What casting a spell uses up, if it has a limit."""
    return say("Uses left after this: {left}", left=uses_left(caster, key, spell) - 1) if spell.uses else None


def use_spell(caster: SteelFighter, key: str) -> None:
    """Spend one use of a spell."""
    casts = caster.get(Casting).casts
    casts[key] = casts.get(key, 0) + 1


class Attacks:
    """One fighter's attacks on the foes that its side sees."""

    def __init__(self, combat: Combat, fighter: SteelFighter) -> None:
        self.combat, self.field, self.stats, self.fighter = combat, combat.field, combat.stats, fighter
        self.weapon = combat.stats.gear.weapon(fighter)
        self.foes = combat.field.foes(fighter)

    def first(self) -> list[Option]:
        """Those that take the turn's action."""
        near, far = self._within_reach(self.weapon.entry.reach), self.within_range()
        options = [self._strike(foe) for foe in near] + [self._shot(foe, second=False) for foe in far]
        if near and (kick := self.stats.gear.kick(self.fighter)):
            for punch, foe in zip(options, near, strict=False):
                punch.weigh = partial(self._worth_of_two_punches, foe)
            options += [self._kick(kick, foe) for foe in self._within_reach(kick.entry.reach)]
        if near or far:
            targets = {"melee": near, "missile": far, "shield": self._within_reach(1) if self.fighter.shield else []}
            options += [self._shield_strike(foe) for foe in targets["shield"]]
            for kind in ("offensive", "chain"):
                for key, technique in techniques.ready(self.stats, self.fighter, kind):
                    effects = (
                        technique.steps[techniques.chain_step(self.fighter, key)] if kind == "chain" else technique
                    )
                    options += [self._technique(key, technique, effects, foe) for foe in targets[effects.using]]
        return options + self._spells()

    def second(self) -> list[Option]:
        """Those that follow a first strike or shot for free."""
        earned = self.fighter.get(SteelTurn).second_attack
        if earned == "shot":
            return [self._shot(foe, second=True) for foe in self.within_range()]
        if not earned or not (weapon := self.stats.gear.second_weapon(self.fighter)):
            return []
        plain = (self._plain(Kind.SECOND_STRIKE, foe) for foe in self._within_reach(weapon.entry.reach))
        return [self._option(Kind.SECOND_STRIKE, replace(attack, weapon=weapon, second=True)) for attack in plain]

    def _within_reach(self, reach: int) -> list[SteelFighter]:
        return in_reach(self.field, self.fighter, self.foes, reach)

    def within_range(self) -> list[SteelFighter]:
        """The foes that it could shoot. One that it could touch is too close."""
        if not can_shoot(self.fighter):
            return []
        foes = in_range(self.field, self.fighter, self.foes, self.weapon.kind.range)
        return [foe for foe in foes if not self.combat.in_reach(self.fighter, foe, 1)]

    def _option(self, verb: str, attack: Attack) -> Option:
        return self.combat.option(verb, attack, partial(self._make, attack))

    def _plain(self, kind: str, foe: SteelFighter) -> Attack:
        return self._with_effects(kind, self.combat.posture_effects(self.fighter, "melee"), foe)

    def _strike(self, foe: SteelFighter) -> Option:
        attack = self._plain(Kind.STRIKE, foe)
        return self._option(attack.kind, attack)

    def _kick(self, kick: Weapon, foe: SteelFighter) -> Option:
        option = self._option(KICK, replace(self._plain(Kind.STRIKE, foe), weapon=kick, kick=True))
        if self.stats.gear.second_weapon(self.fighter):
            option.cost = partial(say, phrase("No second strike this turn"))
        return option

    def _worth_of_two_punches(self, foe: SteelFighter) -> float:
        """A kick gives up the second strike, so it is weighed against both."""
        attacks = [self._plain(Kind.STRIKE, foe)]
        if weapon := self.stats.gear.second_weapon(self.fighter):
            attacks.append(replace(attacks[0], weapon=weapon, second=True, back_stab=False))
        return fsum(self.combat.option(Kind.STRIKE, attack).worth() for attack in attacks)

    def _shield_strike(self, foe: SteelFighter) -> Option:
        attack = self._with_effects(Kind.STRIKE, self.combat.posture_effects(self.fighter, "shield"), foe)
        return self._option("shield-strike", replace(attack, weapon=None))

    def _shot(self, foe: SteelFighter, *, second: bool) -> Option:
        effects = self.combat.posture_effects(self.fighter, "missile")
        return self._option("shoot", Attack(Kind.SHOT, self.fighter, foe, self.weapon, True, second, effects=effects))

    def _make(self, attack: Attack) -> Exchange[None]:
        self.fighter.turn.actions += 1
        turn = self.fighter.get(SteelTurn)
        turn.second_attack = ""
        if not attack.second and attack.kind in (Kind.STRIKE, Kind.BACK_STAB, Kind.SHOT):
            if attack.missile and self.weapon.kind.second == "missile":
                turn.second_attack = "shot"
            elif attack.weapon and not attack.missile and not attack.kick:
                turn.second_attack = "strike"
        if attack.missile:
            turn.aim_spent |= self.fighter.get(Aim).target == attack.target.name
            spend_missile(self.stats, self.field, self.fighter)
        yield from self.combat.play(attack)

    def _with_effects(self, kind: str, effects: Effects, foe: SteelFighter) -> Attack:
        missile = effects.using == "missile"
        back_stab = not missile and self.field.is_back_stab(self.fighter, foe)
        weapon = None if effects.using == "shield" else self.weapon
        return Attack(
            Kind.BACK_STAB if back_stab else kind, self.fighter, foe, weapon, missile, False, back_stab, effects
        )

    def _technique(self, key: str, technique: Technique, effects: Effects, foe: SteelFighter) -> Option:
        swept = self._swept(foe) if effects.sweep else []
        kind = Kind.CHAIN if technique.kind == "chain" else Kind.TECHNIQUE
        attacks = [self._with_effects(kind, effects, each) for each in (foe, *swept)]
        option = self.combat.option(key, attacks[0], partial(self._use, key, technique, attacks))
        if swept:
            option.area = [attack.target.cell for attack in attacks]
            option.weigh = lambda: fsum(self.combat.option(key, attack).worth() for attack in attacks)
        if technique.kind == "chain":
            step = techniques.chain_step(self.fighter, key) + 1
            option.title = say(
                "{title} ({step}/{steps})", title=say(technique.title), step=step, steps=len(technique.steps)
            )
            option.detail = lambda: say(
                "{step}: {dice}", step=say(effects.title), dice=messages.attack_dice(self.combat.blow(attacks[0]))
            )
        else:
            option.cost = partial(techniques.cost, self.stats)
        return option

    def _swept(self, foe: SteelFighter) -> list[SteelFighter]:
        """The others in reach that stand next to the target."""
        near = self._within_reach(self.weapon.entry.reach)
        return [other for other in near if distance(other.cell, foe.cell) == 1]

    def _use(self, key: str, technique: Technique, attacks: list[Attack]) -> Exchange[None]:
        if technique.kind == "chain":
            techniques.advance_chain(self.fighter, key, technique)
        else:
            techniques.use(self.fighter, key)
        yield from self._make(attacks[0])
        self.fighter.get(SteelTurn).second_attack = ""
        for attack in attacks[1:]:
            if self.fighter.standing and Condition.STUNNED not in self.fighter.statuses and attack.target.standing:
                yield from self.combat.play(attack)

    def _spells(self) -> list[Option]:
        options = []
        for key, spell in spells_left(self.fighter, self.stats.data.spells):
            for foe in in_range(self.field, self.fighter, self.foes, spell.range) if spell.kind != "healing" else ():
                attack = Attack(Kind.SPELL, self.fighter, foe, spell=spell)
                options.append(self.combat.option(key, attack, partial(self._cast, key, attack)))
                options[-1].cost = partial(spell_cost, self.fighter, key, spell)
        return options

    def _cast(self, key: str, attack: Attack) -> Exchange[None]:
        self.fighter.turn.actions += 1
        use_spell(self.fighter, key)
        yield from self.combat.play(attack)

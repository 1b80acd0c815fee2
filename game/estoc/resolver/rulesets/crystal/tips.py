"""What would raise the chance that an attack wounds."""

from collections.abc import Iterator
from fractions import Fraction

from estoc.resolver.common.tips import ranked_tips
from estoc.resolver.rulesets.crystal.modifiers import Attack, odds_of
from estoc.resolver.rulesets.crystal.names import Status
from estoc.resolver.rulesets.crystal.stats import Combat, charges
from estoc.text import Text, phrase, say


def tips(combat: Combat, attack: Attack, clash: Fraction = Fraction(1)) -> list[Text]:
    """The changes that would help most, each with the chance that it would give. `clash` is the chance to attack."""

    def chance(changed: Attack) -> Fraction:
        return odds_of(combat, changed).wounded * (1 if changed.kind == "back-stab" else clash)

    return ranked_tips(chance(attack), [(chance(changed), words) for words, changed in _changes(combat, attack)])


def _changes(combat: Combat, attack: Attack) -> Iterator[tuple[Text, Attack]]:
    data, attacker = combat.stats.data, attack.attacker

    def adding(bonus: int) -> Attack:
        return attack._replace(attack_terms=(*attack.attack_terms, ("", bonus)))

    if attack.kind == "strike":
        yield say("A back-stab, which needs no clash"), attack._replace(kind="back-stab")
        if combat.field.allies(attacker):
            yield say("A coordinated attack, with an ally in the clash"), attack._replace(coordinated=True)
    if cover := dict(attack.attack_terms).get(phrase("cover")):
        yield say("A shot that meets no cover"), adding(-cover)
    if Status.PRONE in attacker.statuses and Status.PRONE in data.influences:
        yield say("Standing up first"), adding(-data.influences[Status.PRONE].amount)
    if Status.PRONE not in attack.target.statuses and Status.PRONE in data.influences:
        floored = attack._replace(defence_terms=(("", data.influences[Status.PRONE].amount),))
        yield say("Flooring the foe first"), floored
    if charges(attacker):
        yield say("A charge of the ring"), adding(data.ring.test)

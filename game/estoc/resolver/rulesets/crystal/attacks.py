"""The four attacks as options: normal, power, precise and special."""

from collections.abc import Callable
from functools import partial

from estoc.resolver.api.cards import Slot, Sum
from estoc.resolver.api.options import Ask, Exchange, Option, choose
from estoc.resolver.rulesets.crystal import exchange, messages
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Limb
from estoc.resolver.rulesets.crystal.modifiers import Attack, is_possible, loss_of, odds_of, to_hit
from estoc.resolver.rulesets.crystal.names import Question
from estoc.resolver.rulesets.crystal.stances import may_target
from estoc.resolver.rulesets.crystal.stats import Combat
from estoc.resolver.rulesets.crystal.tips import tips
from estoc.text import phrase, say

Play = Callable[[Attack], Exchange[object]]
_LIMBS: dict[Limb, tuple[str, str]] = {
    "arm": (phrase("An arm"), phrase("hinders its attacks, parries and deflections")),
    "leg": (phrase("A leg"), phrase("hinders its dodges and, once useless, its movement")),
}


def plain_attack(combat: Combat, fighter: CrystalFighter, foe: CrystalFighter) -> Attack | None:
    """The normal attack that it could make on a foe from where it stands, clash or no clash."""
    field, furthest = combat.field, combat.stats.weapon(fighter).range
    if combat.reaches(fighter, foe):
        attack = Attack("back-stab" if field.is_back_stab(fighter, foe) else "strike", fighter, foe)
    elif furthest and field.board.in_range(fighter.cell, foe.cell, furthest):
        cover = [(phrase("cover"), combat.stats.board.cover.d100)] if field.has_cover(fighter, foe) else []
        attack = Attack("shoot", fighter, foe, attack_terms=cover)
    else:
        return None
    return attack if may_target(combat, fighter, foe) else None


def forms(combat: Combat, plain: Attack) -> list[Attack]:
    """Each form that the attack could take. A precise one stands for its easiest spot."""
    stats, spots = combat.stats, combat.stats.data.spots
    attacks = [plain, plain._replace(form="power")]
    if spots:
        attacks.append(plain._replace(form="precise", spot=max(spots, key=lambda key: spots[key].test)))
    if (power := stats.weapon(plain.attacker).power) and not power.heals:
        attacks.append(plain._replace(form="special"))
    return [attack for attack in attacks if is_possible(stats, attack)]


def options(combat: Combat, plain: Attack, play: Play) -> list[Option]:
    """An option for each form of the attack."""
    return [
        _precise(combat, attack, play) if attack.spot else _option(combat, attack, play)
        for attack in forms(combat, plain)
    ]


def _option(combat: Combat, attack: Attack, play: Play) -> Option:
    verb = attack.kind if attack.form == "normal" else attack.form
    option = exchange.option_for(combat, verb, attack, partial(play, attack))
    if attack.form == "special" and (power := combat.stats.weapon(attack.attacker).power):
        option.title = say(power.title)
    return option


def _aimed(combat: Combat, attack: Attack) -> list[Attack]:
    aimed = (attack._replace(spot=key) for key in combat.stats.data.spots)
    return [each for each in aimed if is_possible(combat.stats, each)]


def _precise(combat: Combat, attack: Attack, play: Play) -> Option:
    """Until the spot is chosen, its odds are those of the best one."""

    def best() -> Attack:
        return max(_aimed(combat, attack), key=partial(loss_of, combat))

    return Option(
        "precise",
        attack.target.name,
        act=partial(_aim, combat, attack, play),
        reckon=lambda: odds_of(combat, best()),
        weigh=lambda: loss_of(combat, best()),
        detail=lambda: messages.attack_detail(combat.stats, best()),
        tips=lambda: tips(combat, best()),
        sums=lambda: [Sum(say("To hit"), to_hit(combat.stats, best()))],
    )


def _spot_option(combat: Combat, attack: Attack) -> Option:
    option, spot = exchange.option_for(combat, "spot", attack), combat.stats.data.spots[attack.spot]
    option.unit, option.word, option.title, option.detail = "", attack.spot, say(spot.title), partial(say, spot.text)
    option.act = None
    return option


def _aim(combat: Combat, attack: Attack, play: Play) -> Exchange[object]:
    attacker, target = attack.attacker, attack.target
    spots = [_spot_option(combat, each) for each in _aimed(combat, attack)]
    prompt = say("Where does {unit} aim on {other}?")
    places = [Slot("spot", say("No roll could succeed"))]
    spot = (yield from choose(Ask(attacker, Question.SPOT, prompt, spots, target, "body-part", lambda: places))).word
    attack = attack._replace(spot=spot)
    if combat.stats.data.spots[spot].on_a_limb:
        limbs = [
            Option("spot", word=limb, title=say(title), detail=partial(say, use))
            for limb, (title, use) in _LIMBS.items()
        ]
        prompt = say("Which limb of {other} does {unit} aim at?")
        chosen = yield Ask(attacker, Question.SPOT, prompt, limbs, target, "body-part")
        attack = attack._replace(limb="arm" if chosen.word == "arm" else "leg")
    return (yield from play(attack))

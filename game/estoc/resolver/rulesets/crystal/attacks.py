"""The four attacks as options: normal, power, precise and special."""

from collections.abc import Callable
from functools import partial

from estoc.resolver.api.cards import Sum
from estoc.resolver.api.options import Ask, Exchange, Option, choose
from estoc.resolver.rulesets.crystal import exchange
from estoc.resolver.rulesets.crystal.data import CrystalFighter, Limb
from estoc.resolver.rulesets.crystal.figures import Scene
from estoc.resolver.rulesets.crystal.measuring import Attack, is_possible, odds_of, to_hit, toll_of
from estoc.resolver.rulesets.crystal.stances import heeds
from estoc.text import phrase, say

Play = Callable[[Attack], Exchange[object]]
_LIMBS: dict[Limb, str] = {"arm": phrase("An arm"), "leg": phrase("A leg")}


def plain_attack(scene: Scene, fighter: CrystalFighter, foe: CrystalFighter) -> Attack | None:
    """The normal attack that it could make on a foe from where it stands, clash or no clash."""
    field, furthest = scene.field, scene.figures.weapon(fighter).range
    if scene.reaches(fighter, foe):
        attack = Attack("back-stab" if field.is_back_stab(fighter, foe) else "strike", fighter, foe)
    elif furthest and field.board.in_range(fighter.cell, foe.cell, furthest):
        cover = [(phrase("cover"), scene.figures.board.cover.d100)] if field.has_cover(fighter, foe) else []
        attack = Attack("shoot", fighter, foe, attack_terms=cover)
    else:
        return None
    return attack if heeds(scene, fighter, foe) else None


def forms(scene: Scene, plain: Attack) -> list[Attack]:
    """Each form that the attack could take. A precise one stands for its easiest spot."""
    figures, spots = scene.figures, scene.figures.data.spots
    attacks = [plain, plain._replace(form="power")]
    if spots:
        attacks.append(plain._replace(form="precise", spot=max(spots, key=lambda key: spots[key].test)))
    if (power := figures.weapon(plain.attacker).power) and not power.heals:
        attacks.append(plain._replace(form="special"))
    return [attack for attack in attacks if is_possible(figures, attack)]


def options(scene: Scene, plain: Attack, play: Play) -> list[Option]:
    """An option for each form of the attack."""
    return [
        _precise(scene, attack, play) if attack.spot else _option(scene, attack, play) for attack in forms(scene, plain)
    ]


def _option(scene: Scene, attack: Attack, play: Play) -> Option:
    verb = attack.kind if attack.form == "normal" else attack.form
    option = exchange.option_for(scene, verb, attack, partial(play, attack))
    if attack.form == "special" and (power := scene.figures.weapon(attack.attacker).power):
        option.title = say(power.title)
    return option


def _aimed(scene: Scene, attack: Attack) -> list[Attack]:
    aimed = (attack._replace(spot=key) for key in scene.figures.data.spots)
    return [each for each in aimed if is_possible(scene.figures, each)]


def _precise(scene: Scene, attack: Attack, play: Play) -> Option:
    """Until the spot is chosen, its odds are those of the best one."""

    def best() -> Attack:
        return max(_aimed(scene, attack), key=partial(toll_of, scene))

    return Option(
        "precise",
        attack.target.name,
        act=partial(_aim, scene, attack, play),
        reckon=lambda: odds_of(scene, best()),
        weigh=lambda: toll_of(scene, best()),
        detail=lambda: say("best spot: {spot}", spot=say(scene.figures.data.spots[best().spot].title)),
        sums=lambda: [Sum(say("To hit"), to_hit(scene.figures, best()))],
    )


def _spot_option(scene: Scene, attack: Attack) -> Option:
    option, spot = exchange.option_for(scene, "spot", attack), scene.figures.data.spots[attack.spot]
    option.unit, option.word, option.title, option.detail = "", attack.spot, say(spot.title), partial(say, spot.text)
    option.act = None
    return option


def _aim(scene: Scene, attack: Attack, play: Play) -> Exchange[object]:
    attacker, target = attack.attacker, attack.target
    spots = [_spot_option(scene, each) for each in _aimed(scene, attack)]
    prompt = say("Where does {unit} aim on {other}?")
    spot = (yield from choose(Ask(attacker, "spot", prompt, spots, target, "body-part"))).word
    attack = attack._replace(spot=spot)
    if scene.figures.data.spots[spot].on_a_limb:
        limbs = [Option("spot", word=limb, title=say(title)) for limb, title in _LIMBS.items()]
        chosen = yield Ask(
            attacker, "spot", say("Which limb of {other} does {unit} aim at?"), limbs, target, "body-part"
        )
        attack = attack._replace(limb="arm" if chosen.word == "arm" else "leg")
    return (yield from play(attack))

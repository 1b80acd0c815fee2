"""Coins: the smallest ruleset that plays. The guide to adding a ruleset walks through it."""

from functools import partial

from estoc.resolver.api.cards import Line
from estoc.resolver.api.fighters import HEALTH, Gauge, Kit, Sheet
from estoc.resolver.api.odds import Stake, Wound
from estoc.resolver.api.options import Ask, attack_option, choose, defence_options
from estoc.resolver.api.ruleset import Case, Ruleset, RulesetData
from estoc.resolver.api.schema import Data, Positive, Small, convert
from estoc.text import phrase, say


class CoinsSheet(Sheet, frozen=True, kw_only=True):
    health: Positive = 4
    damage: Positive = 2
    speed: Small = 4


class CoinsData(RulesetData, frozen=True, kw_only=True):
    braced: Small


def heads(dice, label):
    return dice.roll(2, label) == 2


class Toss(Data, frozen=True):
    """A blow: heads hits. The defender ducks it on heads, or braces to take a little less."""

    damage: int
    braced: int

    def swing(self, dice):
        return heads(dice, phrase("to hit"))

    def defences(self, swing):
        return ("duck", "brace") if swing else ()

    def meet(self, dice, swing, defence):
        if defence == "brace":
            return Wound(max(0, self.damage - self.braced))
        return Wound(averted=True) if heads(dice, phrase("duck")) else Wound(self.damage)


class Coins(Ruleset):
    sheet_type = CoinsSheet
    mechanics = ("strike", "duck", "brace")
    event_kinds = (*mechanics, "free-attack")

    def __init__(self, tables, board):
        super().__init__(convert(tables, CoinsData), board)

    def outfit(self, sheet):
        return Kit({HEALTH: Gauge(sheet.health, sheet.health)})

    def look(self, fighter):
        return fighter.sheet.look

    def card(self, fighter):
        return [Line(say("Damage"), str(fighter.sheet.damage), gear=True)]

    def blow(self, attacker):
        return Toss(attacker.sheet.damage, self.data.braced)

    def case_blow(self, case, attacker, defender):
        return self.blow(attacker), convert(case, Case).defence

    def attack(self, verb, field, attacker, target):
        play = partial(self.exchange, verb, field, attacker, target)
        return attack_option(verb, target, partial(self.blow, attacker), play)

    def exchange(self, verb, field, attacker, target):
        attacker.turn.actions += verb == "strike"
        field.attack(attacker, target, melee=True)
        blow = self.blow(attacker)
        hit = blow.swing(field.dice)
        field.tell(verb, say("{unit} swings at {other}"), attacker, target, motion="blow")
        if hit:
            options = defence_options(blow, hit, Stake.of(target))
            defence = yield from choose(Ask(target, "defence", say("Duck or brace?"), options, attacker))
            wound = blow.meet(field.dice, hit, defence.verb)
            field.tell(defence.verb, say("{unit} meets the blow"), target)
            field.hurt(target, wound.damage, attacker)
        return hit

    def actions(self, field, fighter):
        foes = [foe for foe in field.foes(fighter) if field.board.reaches(fighter.cell, foe.cell, 1)]
        return [] if fighter.turn.actions else [self.attack("strike", field, fighter, foe) for foe in foes]

    def free_attack(self, field, holder, mover):
        return self.attack("free-attack", field, holder, mover)

    def initiative(self, fighter):
        return (fighter.sheet.speed,)

    def pace(self, fighter):
        return fighter.sheet.speed + self.ride(fighter)

    def reach(self, fighter):
        return 1

    def attack_range(self, fighter):
        return 1

    def cone_ranks(self, fighter):
        return fighter.sheet.speed

    def sneak(self, dice, fighter):
        return int(heads(dice, phrase("sneak")))

    def spots(self, dice, watcher, sneak):
        return heads(dice, phrase("spot"))

    def notices(self, watcher, sneak):
        return not sneak

    def shove(self, dice, shover, target):
        return heads(dice, phrase("shove"))

    def fall(self, field, fighter, storeys):
        field.hurt(fighter, storeys)

    def explosion(self, field, fighter, damage):
        field.hurt(fighter, damage)

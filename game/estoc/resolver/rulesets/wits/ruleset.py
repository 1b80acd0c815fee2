"""The wits ruleset: the hooks that the board calls."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Slot, Term, total
from estoc.resolver.api.odds import Stake, attack_loss
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import Fault, convert, warnings_in
from estoc.resolver.common.forwarding import with_stats
from estoc.resolver.common.items import PotionsAndGear
from estoc.resolver.common.percentile import note_sneak
from estoc.resolver.common.state import TurnOrder
from estoc.resolver.common.statuses import PRONE, STAND_UP, stand_up
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.wits import advancement, ai_values, modifiers, odds_cases, slots, unit_card, validation
from estoc.resolver.rulesets.wits.attacks import Attacks
from estoc.resolver.rulesets.wits.data import WORDS, WitsData, WitsField, WitsFighter, WitsSheet
from estoc.resolver.rulesets.wits.exchange import Combat
from estoc.resolver.rulesets.wits.healing import Healing
from estoc.resolver.rulesets.wits.items import Items
from estoc.resolver.rulesets.wits.modifiers import Attack
from estoc.resolver.rulesets.wits.names import COUNTED, SPOT, Kind
from estoc.resolver.rulesets.wits.rulebook import armoury, rulebook_pages
from estoc.resolver.rulesets.wits.state import COMPONENTS
from estoc.resolver.rulesets.wits.stats import BODY, Stats
from estoc.resolver.rulesets.wits.statuses import Injuries
from estoc.text import say


class Wits(PotionsAndGear[WitsSheet], Ruleset[WitsSheet, WitsData]):
    """The hooks are described on `Ruleset`."""

    sheet_type = WitsSheet
    components = COMPONENTS
    event_kinds, mechanics = tuple(Kind), COUNTED
    question_topics = (SPOT,)

    outfit = with_stats(validation.outfit)
    look = with_stats(unit_card.look)
    card = with_stats(unit_card.card)
    rulebook = with_stats(rulebook_pages)
    armoury = with_stats(armoury)
    case_blow = with_stats(odds_cases.case_blow)

    def __init__(self, tables: Mapping[str, Any], board: BoardRules) -> None:
        self.stats = Stats(validation.checked(convert(tables, WitsData)), board)
        self._items = Items(self.stats)
        super().__init__(self.stats.data, board)
        self.statuses |= self.data.conditions

    def warnings(self) -> Iterator[Fault]:
        yield from super().warnings()
        yield from warnings_in(self.stats.gear.weapons.listed, "weapons")

    def start_with(self, field: WitsField, fighter: WitsFighter, status: str, level: int = 0) -> None:
        Injuries(self.stats, field, fighter).start_with(status, level)

    @property
    def words(self) -> Mapping[str, Sequence[str]]:
        return {"spot": (*self.data.spots, BODY)}

    def enter(self, field: WitsField, fighter: WitsFighter) -> None:
        levels = fighter.get(TurnOrder).roll = self.stats.check(fighter, "agility").roll(field.dice).margin
        field.tell(Kind.ORDER, say("{unit} rolls for turn order: level {levels}", levels=levels), fighter)

    def initiative(self, fighter: WitsFighter) -> tuple[int, ...]:
        return fighter.get(TurnOrder).roll, fighter.sheet.agility

    def begin_turn(self, field: WitsField, fighter: WitsFighter) -> None:
        self.stats.conditions.begin_turn(field, fighter)

    def end_turn(self, field: WitsField, fighter: WitsFighter) -> None:
        self.stats.conditions.end_turn(field, fighter)

    def pace(self, fighter: WitsFighter) -> int:
        return 0 if PRONE in fighter.statuses else self.stats.movement(fighter) + self.ride(fighter)

    def actions(self, field: WitsField, fighter: WitsFighter) -> list[Option]:
        attacks = Attacks(Combat(self.stats, field), fighter)
        if fighter.turn.actions:
            options = attacks.second()
        else:
            options = attacks.first(self.pace(fighter)) + Healing(self.stats, field, fighter).options()
        if PRONE in fighter.statuses and not fighter.turn.walked:
            options.append(Option(STAND_UP, act=partial(self._stand_up, field, fighter), weigh=ai_values.STANDING))
        return options

    def action_slots(self, field: WitsField, fighter: WitsFighter) -> Sequence[Slot]:
        return slots.action_slots(self.stats, field, fighter, self.stand_in(fighter.sheet))

    def _stand_up(self, field: WitsField, fighter: WitsFighter) -> None:
        stand_up(field, fighter)
        self.walk(fighter, self.pace(fighter))

    def reach(self, fighter: WitsFighter) -> int:
        return 0 if PRONE in fighter.statuses else self.stats.gear.melee_weapon(fighter).reach

    def can_hold_gear(self, fighter: WitsFighter) -> bool:
        return advancement.can_hold_gear(self.stats, fighter)

    def attack_range(self, fighter: WitsFighter) -> int:
        furthest = self.stats.gear.melee_weapon(fighter).reach
        for weapon in self.stats.gear.held(fighter):
            if weapon.attack != "melee":
                furthest = max(furthest, self.data.numbers.voice if weapon.attack in WORDS else weapon.range)
        return furthest

    def barrel_range(self, fighter: WitsFighter) -> int:
        held = self.stats.gear.held(fighter)
        return max((weapon.range for weapon in held if weapon.attack in ("ranged", "spell")), default=0)

    def free_attack(self, field: WitsField, holder: WitsFighter, mover: WitsFighter) -> Option:
        attack = Attack(Kind.FREE_ATTACK, holder, mover, "melee", self.stats.gear.melee_weapon(holder))
        return Combat(self.stats, field).option(attack.kind, attack)

    def cone_ranks(self, fighter: WitsFighter) -> int:
        return max(0, total(self.stats.attribute(fighter, "perception")) // self.data.numbers.perception_per_rank)

    def sneak(self, dice: Dice, fighter: WitsFighter) -> int:
        margin = self.stats.check(fighter, "guile").roll(dice).margin
        note_sneak(dice, passed=margin >= 0)
        return margin

    def spots(self, dice: Dice, watcher: WitsFighter, sneak: int) -> bool:
        result = self.stats.check(watcher, "perception").roll(dice)
        if result.outcome.passed and not result.beats(sneak):
            dice.remark(say("but levels {levels} do not beat the other's {rival}", levels=result.levels, rival=sneak))
        return result.beats(sneak)

    def notices(self, watcher: WitsFighter, sneak: int) -> bool:
        return sneak < 0

    def shove(self, dice: Dice, shover: WitsFighter, target: WitsFighter) -> bool:
        push = self.stats.check(shover, "strength").roll(dice)
        return push.beats(self.stats.check(target, "constitution").roll(dice).margin)

    def fall(self, field: WitsField, fighter: WitsFighter, storeys: int) -> None:
        Combat(self.stats, field).fall(fighter, storeys)

    def fall_loss(self, fighter: WitsFighter, storeys: int) -> float:
        return attack_loss(modifiers.fall(self.stats, fighter, storeys), Stake.of(fighter))

    def explosion(self, field: WitsField, fighter: WitsFighter, damage: int) -> Exchange[None]:
        return Combat(self.stats, field).explosion(fighter, damage)

    def gear_items(self) -> Sequence[str]:
        return self._items.pieces.listed

    def gear_term(self, item: str) -> Term:
        return self._items.term(item)

    def gear_worth(self, fighter: WitsFighter, item: str) -> float | None:
        return self._items.worth(fighter, item)

    def take_gear(self, field: WitsField, fighter: WitsFighter, item: str) -> None:
        self._items.take(field, fighter, item)

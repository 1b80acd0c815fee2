"""The steel ruleset: the hooks that the board calls."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from estoc.grid.cells import Cell, distance
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Slot, Term, total
from estoc.resolver.api.options import Option
from estoc.resolver.api.outlook import Outlook
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import Fault, convert
from estoc.resolver.common.forwarding import with_stats
from estoc.resolver.common.items import PotionsAndGear
from estoc.resolver.common.percentile import note_sneak
from estoc.resolver.common.state import TurnOrder
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.steel import ai_values, odds_cases, slots, statuses, unit_card, validation
from estoc.resolver.rulesets.steel.actions import Preparations
from estoc.resolver.rulesets.steel.attacks import Attacks, can_shoot, spells_left, spend_missile, use_spell
from estoc.resolver.rulesets.steel.data import UNLOADED, Condition, SteelData, SteelField, SteelFighter, SteelSheet
from estoc.resolver.rulesets.steel.exchange import Combat
from estoc.resolver.rulesets.steel.healing import Healing
from estoc.resolver.rulesets.steel.items import Items
from estoc.resolver.rulesets.steel.names import COUNTED, Kind
from estoc.resolver.rulesets.steel.rolls import outdoes, roll_against, roll_contested
from estoc.resolver.rulesets.steel.rulebook import armoury, rulebook_pages
from estoc.resolver.rulesets.steel.state import COMPONENTS, Aim, SteelTurn
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.resolver.rulesets.steel.validation import checked
from estoc.text import phrase, say


class Steel(PotionsAndGear[SteelSheet], Ruleset[SteelSheet, SteelData]):
    """The hooks are described on `Ruleset`."""

    sheet_type = SteelSheet
    components = COMPONENTS
    event_kinds, mechanics = tuple(Kind), COUNTED
    earned_statuses = (statuses.AIMING,)
    potion_worth = ai_values.POTION

    outfit = with_stats(validation.outfit)
    look = with_stats(unit_card.look)
    card = with_stats(unit_card.card)
    rulebook = with_stats(rulebook_pages)
    armoury = with_stats(armoury)
    case_blow = with_stats(odds_cases.case_blow)
    sheet_warnings = with_stats(validation.sheet_warnings)
    start_with = with_stats(statuses.start_with)

    def __init__(self, tables: Mapping[str, Any], board: BoardRules) -> None:
        data = checked(convert(tables, SteelData), board)
        self.stats = Stats(data, board)
        self._items = Items(self.stats)
        super().__init__(data, board)
        self.statuses |= data.conditions
        for table in (data.techniques, data.spells):
            self.verbs |= {key: Term(each.title, each.text, each.icon) for key, each in table.items()}
        self.statuses |= {key: self.verbs[key] for key, each in data.techniques.items() if each.kind == "posture"}

    def warnings(self) -> Iterator[Fault]:
        yield from super().warnings()
        for key, weapon in self.stats.gear.weapons.listed.items():
            yield from validation.weapon_warnings(weapon, "weapons", key)

    def enter(self, field: SteelField, fighter: SteelFighter) -> None:
        fighter.get(TurnOrder).roll = field.dice.roll(100, phrase("tie-break"))
        field.tell(
            Kind.ORDER,
            say("{unit} joins the order of play with agility {agility}", agility=self.initiative(fighter)[0]),
            fighter,
        )

    def initiative(self, fighter: SteelFighter) -> tuple[int, ...]:
        return total(self.stats.agility(fighter)), -fighter.get(TurnOrder).roll

    def begin_round(self, field: SteelField) -> None:
        statuses.begin_round(field)

    def begin_turn(self, field: SteelField, fighter: SteelFighter) -> None:
        statuses.begin_turn(self.stats, field, fighter)

    def end_turn(self, field: SteelField, fighter: SteelFighter) -> None:
        statuses.end_turn(self.stats, field, fighter)

    def pace(self, fighter: SteelFighter) -> int:
        if not fighter.statuses:
            return self.stats.movement(fighter)
        return 0 if Condition.PRONE in fighter.statuses else self.stats.movement(fighter) + self.ride(fighter)

    def movement_left(self, fighter: SteelFighter) -> int:
        turn = fighter.turn
        if fighter.get(SteelTurn).sprinting:
            return self.pace(fighter) * self.data.numbers.sprint - turn.walked
        return 0 if turn.actions or not self.alert(fighter) else self.pace(fighter) - turn.walked

    def attack_rate(self, fighter: SteelFighter, verb: str) -> float:
        weapon = self.stats.gear.weapon(fighter)
        if verb == "shoot":
            return 2 if weapon.kind.second == "missile" else 1 / (1 + weapon.entry.reload)
        twice = verb in (Kind.STRIKE, Kind.BACK_STAB) and self.stats.gear.second_weapon(fighter)
        return 1 + ai_values.SECOND_STRIKE if twice else 1

    def after_step(self, field: SteelField, fighter: SteelFighter) -> None:
        if fighter.get(Aim).aimed_at or statuses.AIMING in fighter.statuses:
            statuses.lose_aims_out_of_sight(field)

    def outlook(self, fighter: SteelFighter) -> Outlook:
        unready = Condition.PRONE in fighter.statuses or UNLOADED in fighter.statuses
        postures = tuple(status for status in fighter.statuses if status in fighter.sheet.techniques)
        return Outlook(
            readiness=0 if unready else 1, wear=ai_values.WEAR, dash=self.data.numbers.sprint, lasting=postures
        )

    def actions(self, field: SteelField, fighter: SteelFighter) -> list[Option]:
        if not self.alert(fighter) or fighter.get(SteelTurn).sprinting:
            return []
        combat = Combat(self.stats, field)
        attacks = Attacks(combat, fighter)
        if fighter.turn.actions:
            return attacks.second()
        preparations = Preparations(combat, fighter).options(attacks, self.pace(fighter))
        return [*attacks.first(), *Healing(combat, fighter).options(), *preparations]

    def action_slots(self, field: SteelField, fighter: SteelFighter) -> Sequence[Slot]:
        return slots.action_slots(self.stats, field, fighter, self.stand_in(fighter.sheet))

    def may(self, fighter: SteelFighter, manoeuvre: str) -> bool:
        return self.alert(fighter) and super().may(fighter, manoeuvre)

    def reach(self, fighter: SteelFighter) -> int:
        statuses = fighter.statuses
        if statuses and (Condition.STUNNED in statuses or Condition.PRONE in statuses):
            return 0
        return self.stats.gear.weapon(fighter).entry.reach

    def attack_range(self, fighter: SteelFighter) -> int:
        return max(self.stats.gear.weapon(fighter).entry.reach, self.barrel_range(fighter))

    def barrel_range(self, fighter: SteelFighter) -> int:
        furthest = self._shooting_range(fighter)
        for _, spell in spells_left(fighter, self.data.spells):
            if spell.kind == "magical":
                furthest = max(furthest, spell.range)
        return furthest

    def _shooting_range(self, fighter: SteelFighter) -> int:
        return self.stats.gear.weapon(fighter).kind.range if can_shoot(fighter) else 0

    def shoot_barrel(self, field: SteelField, fighter: SteelFighter, cell: Cell) -> None:
        """Spend a missile if one reaches; else a spell, preferring one with unlimited uses."""
        gap = distance(fighter.cell, cell)
        if gap <= self._shooting_range(fighter):
            spend_missile(self.stats, field, fighter)
            return
        spells = spells_left(fighter, self.data.spells)
        limits = {key: spell.uses for key, spell in spells if spell.kind == "magical" and gap <= spell.range}
        if all(limits.values()):
            use_spell(fighter, next(iter(limits)))

    def alert(self, fighter: SteelFighter) -> bool:
        return not (fighter.statuses and Condition.STUNNED in fighter.statuses)

    def free_attack(self, field: SteelField, holder: SteelFighter, mover: SteelFighter) -> Option:
        combat = Combat(self.stats, field)
        return combat.option(Kind.FREE_ATTACK, combat.plain(Kind.FREE_ATTACK, holder, mover))

    def cone_ranks(self, fighter: SteelFighter) -> int:
        return fighter.sheet.perception // self.data.numbers.perception_per_rank

    def sneak(self, dice: Dice, fighter: SteelFighter) -> int:
        degree = roll_contested(dice, self.data.numbers, total(self.stats.stealth(fighter)), phrase("stealth"))
        note_sneak(dice, passed=degree >= 0)
        return degree

    def spots(self, dice: Dice, watcher: SteelFighter, sneak: int) -> bool:
        return roll_against(dice, self.data.numbers, watcher.sheet.perception, phrase("perception"), sneak)

    def notices(self, watcher: SteelFighter, sneak: int) -> bool:
        return sneak < 0

    def shove(self, dice: Dice, shover: SteelFighter, target: SteelFighter) -> bool:
        stats, numbers = self.stats, self.data.numbers
        push = roll_contested(
            dice, numbers, shover.sheet.strength + total(stats.hindrances(shover)), phrase("strength")
        )
        footing = total(stats.constitution(target) + stats.hindrances(target))
        return outdoes(push, roll_contested(dice, numbers, footing, phrase("constitution")))

    def fall(self, field: SteelField, fighter: SteelFighter, storeys: int) -> None:
        Combat(self.stats, field).soak_only(fighter, self.data.numbers.fall.repeated(storeys))

    def explosion(self, field: SteelField, fighter: SteelFighter, damage: int) -> None:
        Combat(self.stats, field).soak_only(fighter, Throw(bonus=damage))

    def gear_items(self) -> Sequence[str]:
        return self._items.pieces.listed

    def gear_term(self, item: str) -> Term:
        return self._items.term(item)

    def gear_worth(self, fighter: SteelFighter, item: str) -> float | None:
        return self._items.worth(fighter, item)

    def take_gear(self, field: SteelField, fighter: SteelFighter, item: str) -> None:
        self._items.take(field, fighter, item)

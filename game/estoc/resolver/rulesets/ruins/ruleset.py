"""The ruins ruleset: the hooks that the board calls."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from estoc.grid.cells import Cell
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Slot, total
from estoc.resolver.api.odds import Stake, attack_loss
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.api.outlook import Outlook
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import Fault, convert
from estoc.resolver.common.forwarding import with_stats
from estoc.resolver.common.state import TurnOrder
from estoc.resolver.common.statuses import PRONE
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins import (
    actions,
    ai_values,
    attacks,
    duel,
    half_actions,
    items,
    odds_cases,
    slots,
    statuses,
    unit_card,
    validation,
)
from estoc.resolver.rulesets.ruins.boons import Boons
from estoc.resolver.rulesets.ruins.data import (
    ADVANTAGE,
    CONJURED,
    DUELLING,
    RuinsData,
    RuinsField,
    RuinsFighter,
    RuinsSheet,
)
from estoc.resolver.rulesets.ruins.exchange import Combat
from estoc.resolver.rulesets.ruins.modifiers import sure_blow
from estoc.resolver.rulesets.ruins.names import COUNTED, QUESTIONS, Kind
from estoc.resolver.rulesets.ruins.rulebook import armoury, rulebook_pages
from estoc.resolver.rulesets.ruins.spells import castable, spell_options
from estoc.resolver.rulesets.ruins.state import COMPONENTS
from estoc.resolver.rulesets.ruins.stats import Stats
from estoc.text import phrase, say

_MOST_GLAIVE_NUMBERED = 100


class Ruins(Ruleset[RuinsSheet, RuinsData]):
    """The hooks are described on `Ruleset`."""

    sheet_type = RuinsSheet
    components = COMPONENTS
    event_kinds, mechanics = tuple(Kind), COUNTED
    question_topics = QUESTIONS
    earned_statuses = (DUELLING, ADVANTAGE, CONJURED)

    outfit = with_stats(validation.outfit)
    look = with_stats(unit_card.look)
    card = with_stats(unit_card.card)
    rulebook = with_stats(rulebook_pages)
    armoury = with_stats(armoury)
    case_blow = with_stats(odds_cases.case_blow)
    sheet_warnings = with_stats(validation.sheet_warnings)
    start_with = with_stats(statuses.start_with)
    item = with_stats(items.term)
    item_worth = with_stats(items.worth)
    take = with_stats(items.take)

    def __init__(self, tables: Mapping[str, Any], board: BoardRules) -> None:
        self.stats = Stats(convert(tables, RuinsData), board)
        validation.check(self.stats)
        super().__init__(self.stats.data, board)
        self.verbs |= validation.named_verbs(self.stats)
        self.statuses |= self.data.conditions

    @property
    def words(self) -> Mapping[str, Sequence[str]]:
        points = [str(points) for points in range(1, _MOST_GLAIVE_NUMBERED + 1)]
        return {"boost": points, "absorb": points, "draw": ("weapon", *self.stats.gear.weapons.listed)}

    @property
    def cell_verbs(self) -> Sequence[str]:
        return (*(key for key, spell in self.stats.spells.listed.items() if spell.kind == "area"), "cast")

    @property
    def conjured_units(self) -> Sequence[str]:
        return list(dict.fromkeys(spell.conjures for spell in self.stats.spells.listed.values() if spell.conjures))

    def warnings(self) -> Iterator[Fault]:
        yield from super().warnings()
        yield from validation.warnings(self.stats)

    def harm(self, field: RuinsField, fighter: RuinsFighter, amount: int) -> None:
        field.hurt(fighter, amount)
        statuses.clear_up_after_downs(field)

    def enter(self, field: RuinsField, fighter: RuinsFighter) -> None:
        throw = Throw(1, self.data.numbers.die, total(self.stats.trait(fighter, "mobility")))
        fighter.get(TurnOrder).roll = field.dice.throw(throw, phrase("mobility"))
        field.tell(Kind.ORDER, say("{unit} rolls for turn order"), fighter)

    def initiative(self, fighter: RuinsFighter) -> tuple[int, ...]:
        return (fighter.get(TurnOrder).roll,)

    def begin_turn(self, field: RuinsField, fighter: RuinsFighter) -> Exchange[None]:
        return statuses.begin_turn(Combat(self.stats, field), fighter)

    def end_turn(self, field: RuinsField, fighter: RuinsFighter) -> Exchange[None]:
        return statuses.end_turn(Combat(self.stats, field), fighter)

    def after_action(self, field: RuinsField, fighter: RuinsFighter, action: Option) -> None:
        statuses.clear_up_after_downs(field)

    def pace(self, fighter: RuinsFighter) -> int:
        return self.stats.move(fighter)

    def movement_left(self, fighter: RuinsFighter) -> int:
        return half_actions.movement_left(self.stats, fighter)

    def actions_left(self, fighter: RuinsFighter) -> int:
        return half_actions.left(self.stats, fighter)

    def attack_rate(self, fighter: RuinsFighter, verb: str) -> float:
        return 0.5 if verb == "shoot" and self.stats.gear.held(fighter).reload else 1

    def walk(self, fighter: RuinsFighter, cost: int) -> None:
        half_actions.walk(self.stats, fighter, cost)

    def outlook(self, fighter: RuinsFighter) -> Outlook:
        return ai_values.outlook(self.stats, fighter)

    def actions(self, field: RuinsField, fighter: RuinsFighter) -> list[Option]:
        combat = Combat(self.stats, field)
        if DUELLING in fighter.statuses:
            due = duel.exchange_due(combat, fighter)
            return [due.exchange()] if due else []
        time = half_actions.left(self.stats, fighter)
        options = self._timed_actions(combat, fighter, time) if time else []
        return [*options, actions.drop_option(combat, fighter)] if fighter.weapon else options

    def _timed_actions(self, combat: Combat, fighter: RuinsFighter, time: int) -> list[Option]:
        foes = combat.targets(fighter)
        plain = attacks.plain_attacks(combat, fighter, foes)
        quick = [*(attacks.plain_option(combat, attack) for attack in plain), *spell_options(combat, fighter, foes)]
        return [
            *quick,
            *(attacks.mastery_options(combat, fighter, plain) if time >= self.data.numbers.full_action else ()),
            *duel.challenges(combat, fighter, foes),
            *Boons(combat, fighter, quick).options(time),
            *actions.options(combat, fighter, foes),
        ]

    def action_slots(self, field: RuinsField, fighter: RuinsFighter) -> Sequence[Slot]:
        return slots.action_slots(self.stats, field, fighter, self.stand_in(fighter.sheet))

    def may(self, fighter: RuinsFighter, manoeuvre: str) -> bool:
        unable = DUELLING in fighter.statuses or (manoeuvre == "mount" and PRONE in fighter.statuses)
        return not unable and half_actions.left(self.stats, fighter) > 0

    def spend(self, field: RuinsField, fighter: RuinsFighter, manoeuvre: str) -> None:
        half_actions.spend(fighter)

    def reach(self, fighter: RuinsFighter) -> int:
        unable = PRONE in fighter.statuses or DUELLING in fighter.statuses or self.stats.gear.unloaded(fighter)
        return 0 if unable else self.stats.gear.held(fighter).entry.reach

    def attack_range(self, fighter: RuinsFighter) -> int:
        """A weapon counts even when unloaded, since one turn is enough to reload and shoot."""
        weapon, spells = self.stats.gear.held(fighter), castable(self.stats, fighter).values()
        return max(weapon.entry.reach, weapon.range, *(spell.range for spell in spells))

    def barrel_range(self, fighter: RuinsFighter) -> int:
        return attacks.shooting_range(self.stats, fighter)

    def shoot_barrel(self, field: RuinsField, fighter: RuinsFighter, cell: Cell) -> None:
        attacks.unload(Combat(self.stats, field), fighter)

    def alert(self, fighter: RuinsFighter) -> bool:
        return DUELLING not in fighter.statuses

    def untouchable(self, fighter: RuinsFighter) -> bool:
        return DUELLING in fighter.statuses

    def free_attack(self, field: RuinsField, holder: RuinsFighter, mover: RuinsFighter) -> Option | None:
        return attacks.free_attack(Combat(self.stats, field), holder, mover)

    def cone_ranks(self, fighter: RuinsFighter) -> int:
        return fighter.sheet.observation

    def sneak(self, dice: Dice, fighter: RuinsFighter) -> int:
        sneak = dice.throw(self.stats.trait_throw(fighter, "mobility"), phrase("sneak"))
        dice.remark(say("enough for observation {most} or less", most=sneak - self.data.numbers.passive_observation))
        return sneak

    def spots(self, dice: Dice, watcher: RuinsFighter, sneak: int) -> bool:
        observed = dice.throw(self.stats.trait_throw(watcher, "observation"), phrase("observation"))
        dice.remark(say("must beat the sneak's {sneak}", sneak=sneak))
        return observed > sneak

    def notices(self, watcher: RuinsFighter, sneak: int) -> bool:
        return sneak < watcher.sheet.observation + self.data.numbers.passive_observation

    def shove(self, dice: Dice, shover: RuinsFighter, target: RuinsFighter) -> bool:
        push = dice.throw(self.stats.trait_throw(shover, "physique"), phrase("shove"))
        return push > dice.throw(self.stats.trait_throw(target, "physique"), phrase("footing"))

    def fall(self, field: RuinsField, fighter: RuinsFighter, storeys: int) -> Exchange[None]:
        dice, text = self.data.numbers.fall.repeated(storeys), say("{unit} hits the ground")
        return Combat(self.stats, field).suffer(fighter, dice, Kind.LANDING, text, past_armour=True)

    def fall_loss(self, fighter: RuinsFighter, storeys: int) -> float:
        blow = sure_blow(self.stats, fighter, self.data.numbers.fall.repeated(storeys), past_armour=True)
        return attack_loss(blow, Stake.of(fighter))

    def explosion(self, field: RuinsField, fighter: RuinsFighter, damage: int) -> Exchange[None]:
        text = say("{unit} is caught in a blast of {damage}", damage=damage)
        return Combat(self.stats, field).suffer(fighter, Throw(bonus=damage), Kind.BLASTED, text, past_armour=False)

    def items(self) -> Sequence[str]:
        return self.stats.gear.pieces.listed

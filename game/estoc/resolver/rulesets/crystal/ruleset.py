"""Crystal's answers to the hooks of `Ruleset`."""

from collections.abc import Mapping, Sequence
from typing import Any

from estoc.resolver.api.advancement import Recovery
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Slot
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.api.outlook import Outlook
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import convert
from estoc.resolver.api.topics import FREE_ATTACK
from estoc.resolver.common.conditions import LASTING_HARM
from estoc.resolver.common.falls import loss_from_fall, take_fall
from estoc.resolver.common.forwarding import with_stats
from estoc.resolver.common.percentile import note_sneak
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.rulesets.crystal import (
    actions,
    advancement,
    exchange,
    gear,
    odds_cases,
    rewind,
    rulebook,
    skill_tests,
    slots,
    stances,
    statuses,
    unit_card,
)
from estoc.resolver.rulesets.crystal.data import (
    CrystalData,
    CrystalField,
    CrystalFighter,
    CrystalSheet,
    Limb,
    Stance,
    Test,
)
from estoc.resolver.rulesets.crystal.items import Items
from estoc.resolver.rulesets.crystal.modifiers import Attack, is_possible
from estoc.resolver.rulesets.crystal.names import Kind, Question, Status
from estoc.resolver.rulesets.crystal.rolls import Grade
from estoc.resolver.rulesets.crystal.state import Bleeding, CrystalTurn, Timing
from estoc.resolver.rulesets.crystal.stats import Combat, Stats, stance_of, usable
from estoc.text import say

_TESTED_MANOEUVRES: dict[str, Test] = {"shove": "shove", "hide": "sneak"}
_LIMB_NEEDED: dict[str, Limb] = {"detonate": "arm", "mount": "leg"}


class Crystal(Items, Ruleset[CrystalSheet, CrystalData]):
    """The hooks are described on `Ruleset`."""

    sheet_type = CrystalSheet
    components = (Bleeding, Timing, CrystalTurn)
    mechanics = (
        *("clash", "coordinated", "shielded", "sweep", "strike", "shot", "power", "precise", "special", "counter"),
        *("dodge", "deflect", "parry", "take", "disarm", "floor", "bleed", "boost", "lend", "rewind", "discharge"),
        *("stance", "forced-stance", "harry", "protect", "bank", "banked-turn", "rally", "mend", "drink", "stand-up"),
    )
    event_kinds = (*mechanics, *Kind, "back-stab", FREE_ATTACK, LASTING_HARM)
    question_topics = tuple(Question)
    earned_statuses = tuple(stance.status for stance in Stance)

    outfit, look = with_stats(gear.outfit), with_stats(gear.look)
    card, case_blow = with_stats(unit_card.card), with_stats(odds_cases.case_blow)
    armoury, rulebook = with_stats(rulebook.armoury), with_stats(rulebook.rulebook)

    def __init__(self, tables: Mapping[str, Any], board: BoardRules) -> None:
        self.stats = Stats(convert(tables, CrystalData), board)
        super().__init__(self.stats.data, board)
        self.statuses |= self.data.conditions

    @property
    def words(self) -> Mapping[str, Sequence[str]]:
        return {
            "stance": tuple(Stance),
            "boost": ("test", "damage", "critical"),
            "spot": (*self.data.spots, "arm", "leg"),
        }

    def enter(self, field: CrystalField, fighter: CrystalFighter) -> Exchange[None]:
        return stances.pick(Combat(self.stats, field), fighter)

    def initiative(self, fighter: CrystalFighter) -> tuple[int, ...]:
        return -list(Stance).index(stance_of(fighter)), fighter.sheet.dexterity

    def begin_round(self, field: CrystalField) -> None:
        for fighter in field.fighters():
            field.set_status(fighter, Status.CLASHED, 0)

    def begin_turn(self, field: CrystalField, fighter: CrystalFighter) -> None:
        stances.begin_turn(Combat(self.stats, field), fighter)
        statuses.begin_turn(Combat(self.stats, field), fighter)

    def end_turn(self, field: CrystalField, fighter: CrystalFighter) -> None:
        stances.end_turn(Combat(self.stats, field), fighter)
        statuses.end_turn(Combat(self.stats, field), fighter)

    def pace(self, fighter: CrystalFighter) -> int:
        return self.stats.pace(fighter)

    def outlook(self, fighter: CrystalFighter) -> Outlook:
        return Outlook(contests=True, contested=Status.CLASHED in fighter.statuses)

    def actions(self, field: CrystalField, fighter: CrystalFighter) -> list[Option]:
        return actions.options(Combat(self.stats, field), fighter)

    def action_slots(self, field: CrystalField, fighter: CrystalFighter) -> Sequence[Slot]:
        return slots.actions(Combat(self.stats, field), fighter)

    def start_with(self, field: CrystalField, fighter: CrystalFighter, status: str, level: int = 0) -> None:
        statuses.start_with(Combat(self.stats, field), fighter, status, level)

    def restore(self, field: CrystalField, fighter: CrystalFighter, amount: int) -> None:
        field.heal(fighter, amount)
        field.set_status(fighter, Status.BLEEDING, 0)

    def may(self, fighter: CrystalFighter, manoeuvre: str) -> bool:
        if manoeuvre in _LIMB_NEEDED and not usable(fighter, _LIMB_NEEDED[manoeuvre]):
            return False
        test = _TESTED_MANOEUVRES.get(manoeuvre)
        return super().may(fighter, manoeuvre) and (not test or skill_tests.is_possible(self.stats, fighter, test))

    def may_rewind(self, field: CrystalField) -> bool:
        return rewind.record_fitness(Combat(self.stats, field))

    def after_action(self, field: CrystalField, fighter: CrystalFighter, action: Option) -> Exchange[None]:
        return rewind.offer(Combat(self.stats, field), fighter, action)

    def reach(self, fighter: CrystalFighter) -> int:
        unable = Status.PRONE in fighter.statuses or not usable(fighter, "arm")
        return 0 if unable else self.stats.weapon(fighter).reach

    def lasting_gauges(self) -> Mapping[str, Recovery]:
        return advancement.lasting_gauges(self.data)

    def can_hold_gear(self, fighter: CrystalFighter) -> bool:
        return advancement.can_hold_gear(self.stats, fighter)

    def attack_range(self, fighter: CrystalFighter) -> int:
        weapon = self.stats.weapon(fighter)
        return max(weapon.reach, weapon.range)

    def free_attack(self, field: CrystalField, holder: CrystalFighter, mover: CrystalFighter) -> Option | None:
        attack, combat = Attack(FREE_ATTACK, holder, mover), Combat(self.stats, field)
        return exchange.option_for(combat, FREE_ATTACK, attack) if is_possible(self.stats, attack) else None

    def cone_ranks(self, fighter: CrystalFighter) -> int:
        return fighter.sheet.wisdom // self.data.numbers.wisdom_per_rank

    def sneak(self, dice: Dice, fighter: CrystalFighter) -> int:
        passed = skill_tests.roll(dice, self.stats, self.stats.terms(fighter, "sneak")).passed
        note_sneak(dice, passed=passed)
        return int(passed)

    def spots(self, dice: Dice, watcher: CrystalFighter, sneak: int) -> bool:
        grade = skill_tests.roll(dice, self.stats, self.stats.terms(watcher, "spot"))
        if grade is Grade.SUCCESS:
            dice.remark(say("but spotting takes a good success, at half of that or less"))
        return grade >= Grade.GOOD

    def notices(self, watcher: CrystalFighter, sneak: int) -> bool:
        return not sneak

    def shove(self, dice: Dice, shover: CrystalFighter, target: CrystalFighter) -> bool:
        return skill_tests.shove(dice, self.stats, shover, target)

    def play_shove(
        self, field: CrystalField, shover: CrystalFighter, target: CrystalFighter, stake: float
    ) -> Exchange[bool]:
        return skill_tests.play_shove(Combat(self.stats, field), shover, target, stake)

    def fall(self, field: CrystalField, fighter: CrystalFighter, storeys: int) -> None:
        take_fall(field, fighter, self.data.numbers.fall.repeated(storeys))

    def fall_loss(self, fighter: CrystalFighter, storeys: int) -> float:
        return loss_from_fall(fighter, self.data.numbers.fall.repeated(storeys))

    def explosion(self, field: CrystalField, fighter: CrystalFighter, damage: int) -> None:
        field.hurt(fighter, damage)

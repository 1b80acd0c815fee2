"""Ruins as the board meets it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from estoc.grid.cells import Cell
from estoc.resolver.api.board_rules import BoardRules
from estoc.resolver.api.cards import Gear, Line, Look, Table, Term, total
from estoc.resolver.api.fighters import Kit
from estoc.resolver.api.odds import Stake, attack_loss
from estoc.resolver.api.options import Exchange, Option
from estoc.resolver.api.ruleset import Ruleset
from estoc.resolver.api.schema import convert
from estoc.resolver.common.state import TurnOrder
from estoc.resolver.dice.rolling import Dice
from estoc.resolver.dice.throws import Throw
from estoc.resolver.rulesets.ruins import attacks, cases, duel, figures, halves, handling, rulebook, sheets, upkeep
from estoc.resolver.rulesets.ruins.blow import NO_DEFENCE, RuinsBlow
from estoc.resolver.rulesets.ruins.boons import Boons
from estoc.resolver.rulesets.ruins.data import DUELLING, PRONE, RuinsData, RuinsField, RuinsFighter, RuinsSheet
from estoc.resolver.rulesets.ruins.fight import Fight
from estoc.resolver.rulesets.ruins.lore import Lore
from estoc.resolver.rulesets.ruins.measuring import Attack, sure_blow
from estoc.resolver.rulesets.ruins.spells import castable, spell_options
from estoc.resolver.rulesets.ruins.state import COMPONENTS
from estoc.text import phrase, say

_WORTH_OF_A_SPARE = 0.06


class Ruins(Ruleset[RuinsSheet, RuinsData]):
    """The hooks are described on `Ruleset`."""

    sheet_type = RuinsSheet
    components = COMPONENTS
    mechanics = (
        *("strike", "shot", "armour", "armour-broken", "boost", "absorb", "mastery", "talent", "drug"),
        *("mental-spell", "physical-spell", "illusion-spell", "area-spell", "creation-spell", "utility-spell"),
        *("conjure", "lasting-harm", "challenge", "duel", "duel-refused", "exchange", "disarm", "duel-won"),
        *("reload", "draw", "stand-up"),
    )

    def __init__(self, tables: Mapping[str, Any], board: BoardRules) -> None:
        self.lore = Lore(convert(tables, RuinsData), board)
        super().__init__(self.lore.data, board)
        self.verbs |= self.lore.verbs
        self.statuses |= self.data.conditions

    def outfit(self, sheet: RuinsSheet) -> Kit:
        return sheets.outfit(self.lore, sheet)

    def look(self, fighter: RuinsFighter) -> Look:
        return sheets.look(self.lore, fighter)

    def card(self, fighter: RuinsFighter) -> Sequence[Line]:
        return sheets.card(self.lore, fighter)

    def rulebook(self) -> Sequence[Table]:
        return rulebook.rulebook(self.lore)

    def armoury(self) -> Mapping[str, Sequence[Gear]]:
        return rulebook.armoury(self.lore)

    def case_blow(
        self, case: Mapping[str, Any], attacker: RuinsFighter, defender: RuinsFighter
    ) -> tuple[RuinsBlow, str]:
        return cases.case_blow(self.lore, case, attacker, defender), NO_DEFENCE

    def enter(self, field: RuinsField, fighter: RuinsFighter) -> None:
        throw = Throw(1, self.data.numbers.die, total(figures.trait(self.lore, fighter, "mobility")))
        fighter.get(TurnOrder).roll = field.dice.throw(throw, phrase("mobility"))
        field.tell("order", say("{unit} rolls for turn order"), fighter)

    def initiative(self, fighter: RuinsFighter) -> tuple[int, ...]:
        return (fighter.get(TurnOrder).roll,)

    def begin_turn(self, field: RuinsField, fighter: RuinsFighter) -> Exchange[None]:
        return upkeep.begin_turn(Fight(self.lore, field), fighter)

    def end_turn(self, field: RuinsField, fighter: RuinsFighter) -> Exchange[None]:
        return upkeep.end_turn(Fight(self.lore, field), fighter)

    def after_action(self, field: RuinsField, fighter: RuinsFighter, action: Option) -> None:
        upkeep.mind_the_fallen(field)

    def pace(self, fighter: RuinsFighter) -> int:
        return figures.move(self.lore, fighter)

    def movement_left(self, fighter: RuinsFighter) -> int:
        return halves.movement_left(self.lore, fighter)

    def actions_left(self, fighter: RuinsFighter) -> int:
        return halves.left(self.lore, fighter)

    def walk(self, fighter: RuinsFighter, cost: int) -> None:
        halves.walk(self.lore, fighter, cost)

    def actions(self, field: RuinsField, fighter: RuinsFighter) -> list[Option]:
        fight = Fight(self.lore, field)
        if DUELLING in fighter.statuses:
            due = duel.exchange_due(fight, fighter)
            return [due.exchange()] if due else []
        time = halves.left(self.lore, fighter)
        options = self._timed_actions(fight, fighter, time) if time else []
        return [*options, handling.drop_option(fight, fighter)] if fighter.weapon else options

    def _timed_actions(self, fight: Fight, fighter: RuinsFighter, time: int) -> list[Option]:
        foes = fight.targets(fighter)
        plain = attacks.plain_attacks(fight, fighter, foes)
        quick = [*(attacks.plain_option(fight, attack) for attack in plain), *spell_options(fight, fighter, foes)]
        return [
            *quick,
            *(attacks.mastery_options(fight, fighter, plain) if time >= self.data.numbers.full_action else ()),
            *duel.challenges(fight, fighter, foes),
            *Boons(fight, fighter, quick).options(time),
            *handling.handling_options(fight, fighter, foes),
        ]

    def may(self, fighter: RuinsFighter, manoeuvre: str) -> bool:
        unable = DUELLING in fighter.statuses or (manoeuvre == "mount" and PRONE in fighter.statuses)
        return not unable and halves.left(self.lore, fighter) > 0

    def spend(self, field: RuinsField, fighter: RuinsFighter, manoeuvre: str) -> None:
        halves.spend(fighter)

    def reach(self, fighter: RuinsFighter) -> int:
        return 0 if PRONE in fighter.statuses or DUELLING in fighter.statuses else self.lore.held(fighter).entry.reach

    def attack_range(self, fighter: RuinsFighter) -> int:
        """A weapon counts even when unloaded, since one turn is enough to reload and shoot."""
        weapon, spells = self.lore.held(fighter), castable(self.lore, fighter).values()
        return max(weapon.entry.reach, weapon.range, *(spell.range for spell in spells))

    def barrel_range(self, fighter: RuinsFighter) -> int:
        return attacks.shooting_range(self.lore, fighter)

    def shoot_barrel(self, field: RuinsField, fighter: RuinsFighter, cell: Cell) -> None:
        attacks.loose(Fight(self.lore, field), fighter)

    def alert(self, fighter: RuinsFighter) -> bool:
        return DUELLING not in fighter.statuses

    def untouchable(self, fighter: RuinsFighter) -> bool:
        return DUELLING in fighter.statuses

    def free_attack(self, field: RuinsField, holder: RuinsFighter, mover: RuinsFighter) -> Option:
        fight, attack = Fight(self.lore, field), Attack("free-attack", holder, mover)
        return fight.option(attack.kind, attack, partial(fight.play, attack), phrase("free · {dice}"))

    def cone_ranks(self, fighter: RuinsFighter) -> int:
        return fighter.sheet.observation

    def sneak(self, dice: Dice, fighter: RuinsFighter) -> int:
        return dice.throw(figures.trait_throw(self.lore, fighter, "mobility"), phrase("sneak"))

    def spots(self, dice: Dice, watcher: RuinsFighter, sneak: int) -> bool:
        return dice.throw(figures.trait_throw(self.lore, watcher, "observation"), phrase("observation")) > sneak

    def notices(self, watcher: RuinsFighter, sneak: int) -> bool:
        return sneak < watcher.sheet.observation + self.data.numbers.passive_observation

    def shove(self, dice: Dice, shover: RuinsFighter, target: RuinsFighter) -> bool:
        push = dice.throw(figures.trait_throw(self.lore, shover, "physique"), phrase("shove"))
        return push > dice.throw(figures.trait_throw(self.lore, target, "physique"), phrase("footing"))

    def fall(self, field: RuinsField, fighter: RuinsFighter, storeys: int) -> Exchange[None]:
        dice, text = self.data.numbers.fall.repeated(storeys), say("{unit} hits the ground")
        return Fight(self.lore, field).suffer(fighter, dice, "landing", text, past_armour=True)

    def fall_loss(self, fighter: RuinsFighter, storeys: int) -> float:
        blow = sure_blow(self.lore, fighter, self.data.numbers.fall.repeated(storeys), past_armour=True)
        return attack_loss(blow, Stake.of(fighter))

    def explosion(self, field: RuinsField, fighter: RuinsFighter, damage: int) -> Exchange[None]:
        text = say("{unit} is caught in the blast")
        return Fight(self.lore, field).suffer(fighter, Throw(bonus=damage), "blasted", text, past_armour=False)

    def items(self) -> Sequence[str]:
        return (*self.data.drugs, *(key for key, weapon in self.lore.weapons.listed.items() if weapon.entry.cost))

    def item(self, item: str) -> Term:
        if drug := self.data.drugs.get(item):
            return Term(drug.title, drug.text, "potion")
        weapon = self.lore.weapons[item]
        return Term(weapon.title, weapon.entry.text, weapon.look or "sack")

    def item_worth(self, fighter: RuinsFighter, item: str) -> float:
        if item in self.data.drugs:
            return _WORTH_OF_A_SPARE
        gain = handling.gain(self.lore, fighter, self.lore.weapons[item], engaged=False)
        return min(gain, _WORTH_OF_A_SPARE) if fighter.weapon else gain

    def take(self, field: RuinsField, fighter: RuinsFighter, item: str) -> None:
        if item in self.data.drugs or fighter.weapon:
            fighter.inventory.add(item)
        else:
            field.equip(fighter, weapon=item)

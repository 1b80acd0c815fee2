"""What a finished battle leaves a company with: experience, wounds, loot, newcomers and losses."""

from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from estoc.campaign.advances import gain
from estoc.campaign.company import Company, Fate, Member
from estoc.campaign.gear import entry_of, wear
from estoc.campaign.sheets import enlist, sheet_fault, values_of
from estoc.content.rules.campaign_settings import Experience
from estoc.content.user.armies import armoury
from estoc.content.user.posts import has_own_name
from estoc.resolver.api.fighters import Fighter
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.resolver.common.items import without_wear
from estoc.resolver.common.potions import POTION
from estoc.text import folded
from estoc.world.battle import Battle
from estoc.world.ecs.items import item_name
from estoc.world.events import kinds
from estoc.world.views.unit_view import UnitView

_SLOTS = ("weapon", "off_hand", "armour", "shield")


class Aftermath:
    """Brings one team's company out of one finished battle."""

    def __init__(self, battle: Battle, team: str, company: Company, ruleset: AnyRuleset, scale: Experience) -> None:
        self._battle, self._team, self._company, self._ruleset, self._scale = battle, team, company, ruleset, scale
        self._downed = _foes_downed(battle)
        self._won = bool(battle.result and team in battle.result.winners)

    def settle(self, *, deadly: bool, new_name: Callable[[], str], guests: Collection[str] = ()) -> list[Fate]:
        """Change the company, and say what befell each who fought. A newcomer without a name gets a `new_name`."""
        placed, kept = self._battle.setup.placements, {folded(name) for name in guests}
        units = [
            unit for unit in self._battle.units if unit.name in placed and unit.state not in ("waiting", "captive")
        ]
        fought = [(member, unit) for unit in units for member in self._company.members if member.name == unit.name]
        newcomers = [
            unit
            for unit in units
            if unit.team == self._team and not self._company.member(unit.name) and folded(unit.name) not in kept
        ]
        fought += [(self._welcome(unit, new_name), unit) for unit in newcomers if unit.state != "down" or not deadly]
        self._share_loot(fought)
        fates = [self._settle(member, unit, joined=unit in newcomers, deadly=deadly) for member, unit in fought]
        if self._won and self._company.members:
            for dead in (member for member, _ in fought if member in self._company.dead):
                self._company.members[0].items += dead.items
                dead.items = []
        return fates

    def _welcome(self, unit: UnitView, new_name: Callable[[], str]) -> Member:
        setup = self._battle.setup
        post = setup.placements[unit.name]
        name = unit.name if has_own_name(post) else new_name()
        member = enlist(self._ruleset, name, unit.kind, post.sheets.get(setup.ruleset_name))
        self._company.add(member)
        return member

    def _settle(self, member: Member, unit: UnitView, *, joined: bool, deadly: bool) -> Fate:
        company, fell = self._company, unit.state == "down"
        changed_team = self._battle.setup.placements[unit.name].team != unit.team
        # One who began as the foe's captive and was never freed is on the other side too, but did not desert.
        if changed_team and unit.side != self._battle.setup.sides[self._team]:
            company.members.remove(member)
            return Fate(name=member.name, deserted=True)
        member.battles += 1
        member.foes_downed += self._downed[unit.name]
        if fell and deadly and not member.hero:
            company.members.remove(member)
            company.dead.append(member)
            return Fate(name=member.name, fell=True, died=True)
        self._carry_wounds(member, unit)
        experience = self._experience(unit)
        levels = gain(self._ruleset, self._scale, member, experience)
        return Fate(name=member.name, experience=experience, levels=levels, fell=fell, joined=joined)

    def _experience(self, unit: UnitView) -> int:
        scale = self._scale
        earned = scale.took_part + scale.stayed_up * (unit.state != "down") + scale.won * self._won
        return earned + scale.downed_foe * self._downed[unit.name]

    def _carry_wounds(self, member: Member, unit: UnitView) -> None:
        lasting, advancement = self._ruleset.lasting_gauges(), self._ruleset.data.advancement
        gauges = {key: gauge for key, gauge in unit.gauges.items() if key in lasting and gauge.left < gauge.full}
        member.gauges = {key: max(gauge.left, lasting[key].least) for key, gauge in gauges.items()}
        statuses = unit.statuses if unit.standing else _last_statuses(self._battle, unit.name)
        for key, level in advancement.fallen.items() if unit.state == "down" else ():
            statuses[key] = max(level, statuses.get(key, 0))
        member.wounds = {key: level for key, level in statuses.items() if level > 0 and key in advancement.wounds}

    def _share_loot(self, fought: list[tuple[Member, UnitView]]) -> None:
        """Each keeps what it picked up. What a comrade dropped goes back to that comrade."""
        changes = [(member, unit, *self._gained_and_lost(unit)) for member, unit in fought]
        dropped: Counter[str] = sum((lost for *_, lost in changes), Counter())
        for member, unit, gained, _ in changes:
            fighter = self._battle.fighter(unit.name)
            gained, dropped = gained - dropped, dropped - gained
            if "potions" in values_of(self._ruleset, member):
                self._keep(member, "potions", fighter.inventory.count(POTION))
            for slot in _SLOTS:
                if gained[key := getattr(fighter, slot)] and self._take_up(member, slot, key):
                    gained[key] -= 1
            carried = [item_name(key) for key in (gained & Counter(fighter.inventory.items)).elements()]
            member.items = list(map(without_wear, carried))
        self._return_items(fought)

    def _return_items(self, fought: list[tuple[Member, UnitView]]) -> None:
        """The fallen get what lies where they fell, after a win, and what they brought, unless a comrade has it."""
        props = self._battle.view(self._team).props if self._won else ()
        piles = {prop.cell: prop.quest_items for prop in props if prop.quest_items}
        for member, unit in fought:
            if unit.state == "down":
                member.items += piles.pop(unit.cell, ())
        held = {folded(item) for member, _ in fought for item in member.items}
        for member, unit in fought:
            if unit.state == "down":
                carries = self._battle.setup.placements[unit.name].carries
                member.items += [item for item in carries if folded(item) not in (*held, POTION)]

    def _gained_and_lost(self, unit: UnitView) -> tuple[Counter[str], Counter[str]]:
        fighter = self._battle.fighter(unit.name)
        before, after = _belongings(self._battle.setup.ruleset.stand_in(fighter.sheet)), _belongings(fighter)
        return after - before, before - after

    def _keep(self, member: Member, key: str, value: int) -> None:
        if values_of(self._ruleset, member)[key] != value and not sheet_fault(self._ruleset, member, {key: value}):
            member.sheet[key] = value

    def _take_up(self, member: Member, slot: str, key: str) -> bool:
        if slot not in armoury(self._ruleset) or sheet_fault(self._ruleset, member, {slot: entry_of(key)}):
            return False
        wear(self._ruleset, self._company, member, slot, entry_of(key))
        return True


def _belongings(fighter: Fighter[Any]) -> Counter[str]:
    """All that it holds, wears and carries, but potions."""
    found = Counter(fighter.inventory.items) + Counter(filter(None, (getattr(fighter, slot) for slot in _SLOTS)))
    del found[POTION]
    return found


def _foes_downed(battle: Battle) -> Counter[str]:
    """For each unit, how many of the foes that are out of the fight it was the last to hurt."""
    last_hurt_by = {event.unit: event.other for event in battle.events if event.kind == kinds.HURT and event.other}
    units = {unit.name: unit for unit in battle.units}
    return Counter(
        dealer
        for victim, dealer in last_hurt_by.items()
        if victim in battle.setup.placements and not units[victim].standing and units[victim].side != units[dealer].side
    )


def _last_statuses(battle: Battle, name: str) -> dict[str, int]:
    """A unit's statuses just before it left the fight, which cleared them."""
    statuses = dict(battle.setup.placements[name].statuses)
    for event in battle.events:
        if event.unit == name and event.change and event.change.state not in ("down", "gone"):
            statuses |= event.change.statuses or {}
    return statuses

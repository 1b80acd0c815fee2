"""A feud: two named players draft warbands in turn, and fight the best of three or five."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path

from estoc.ai.seats import HUMAN, player_key
from estoc.campaign import save_file
from estoc.campaign.aftermath import Aftermath
from estoc.campaign.camp import Camp, Offer
from estoc.campaign.company import Fate
from estoc.campaign.feud_fields import GENERATED, load_feud_field, with_warbands
from estoc.campaign.feud_state import PLAYERS, BattleReport, FeudState, PlayerNumber, first_state, other
from estoc.campaign.rest import rest
from estoc.campaign.scores import FeudScore, record_score
from estoc.campaign.seeds import seed_from
from estoc.campaign.series import Series, checked_names, fielding_faults, preferences_in, with_saved_rules
from estoc.content.maps.scenario import Scenario
from estoc.content.rules.loading import Rules, load_rules
from estoc.content.user.armies import Soldier, price
from estoc.errors import EstocError, FileError, IllegalOption, UsageError
from estoc.text import Context, Text, say, tr
from estoc.world.battle import Battle
from estoc.world.saves.save_file import blaming
from estoc.world.setup import Setup


class Feud(Series):
    """While there is a `drafter`, they pick. Then, before each battle, both camp and one picks the field."""

    kind = save_file.FEUD
    state: FeudState

    def __init__(self, rules: Rules, state: FeudState) -> None:
        super().__init__(rules, state.ruleset, state.seed)
        self.state = state

    @classmethod
    def begin(
        cls,
        names: Sequence[str],
        ruleset: str | None = None,
        seed: int | None = None,
        *,
        best_of: int = 3,
        deadly: bool = False,
        rules: Sequence[Path] = (),
        options: Mapping[str, str] | None = None,
    ) -> "Feud":
        """A feud at its first pick. Raises `FileError` or `UsageError`."""
        if best_of not in (3, 5):
            raise UsageError(tr("A feud is the best of 3 or of 5."))
        one, two = checked_names(names)
        in_force = load_rules(*rules)
        ruleset = in_force.ruleset_name(ruleset or in_force.board.default_ruleset)
        in_force = in_force.with_options(ruleset, options or {})
        return cls(in_force, first_state(in_force, (one, two), ruleset, seed, 3 if best_of == 3 else 5, deadly))

    def again(self) -> "Feud":
        """A new feud between the same players, on the same terms."""
        old = self.state
        state = first_state(self.rules, old.names, old.ruleset, None, old.best_of, old.deadly)
        state.extra = dict(old.extra)
        return Feud(self.rules, state)

    @classmethod
    def restore(cls, path: str | PathLike[str]) -> "Feud":
        """Go on from a save, under the rules that it holds. Raises `FileError`."""
        saved = save_file.Saved(Path(path), cls.kind)
        state = saved.state(FeudState)
        with blaming(Path(path)):
            rules = with_saved_rules(load_rules(), saved.rules(), Path(path))
            members = [member for company in state.companies for member in company.members]
            if faults := fielding_faults(rules, state.ruleset, members):
                raise FileError(*(f"{path}: {fault}" for fault in faults))
            feud = cls(rules, state)
        feud._resume(saved)
        return feud

    @property
    def title(self) -> str:
        return " – ".join(self.state.names)

    @property
    def context(self) -> Context:
        return Context(self.ruleset_name)

    @property
    def battles_fought(self) -> int:
        return len(self.state.reports)

    @property
    def wins(self) -> tuple[int, int]:
        """The battles that each player has won."""
        return self.state.wins

    @property
    def needed(self) -> int:
        """The battles that win the feud."""
        return self.state.best_of // 2 + 1

    @property
    def winner(self) -> PlayerNumber | None:
        """Who has won the feud; None until it is over."""
        return next((player for player in PLAYERS if self.wins[player] >= self.needed), None)

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def drafter(self) -> PlayerNumber | None:
        """Who picks now: one pick for the first, and then two each in turn. None once the draft is over."""
        drafting, picks = self.state.drafting, sum(len(company.members) for company in self.state.companies)
        return drafting[(picks + 1) // 2 % len(drafting)] if drafting else None

    def camp(self, player: PlayerNumber) -> Camp:
        """What one player's warband can do before the next battle."""
        rival = self.state.companies[other(player)]

        def taken() -> list[str]:
            return [*self.state.names, *(member.name for member in (*rival.members, *rival.dead))]

        seed = seed_from(self.seed, "camp", player)
        return Camp(self.state.companies[player], self.ruleset, self.settings, seed, taken=taken, barred=self._drafted)

    def camp_due(self) -> PlayerNumber | None:
        """Who has yet to make camp before the next battle. A camp with nothing on offer is passed over."""
        return next(
            (player for player in PLAYERS if player not in self.state.camped and self.camp(player).has_offers()), None
        )

    def picks(self, player: PlayerNumber) -> list[Offer]:
        """Every unit of the draft."""
        return self.camp(player).recruits()

    def _drafted(self) -> dict[str, Text]:
        """A unit that is in either warband can be neither drafted nor hired again."""
        warbands = zip(self.state.names, self.state.companies, strict=True)
        return {each.unit: say("Drafted by {name}.", name=name) for name, band in warbands for each in band.members}

    def pick(self, offer: Offer) -> None:
        """Draft one of the drafter's `picks`. A player who can then afford none has finished."""
        assert self.drafter is not None
        self.camp(self.drafter).take(offer)
        self.state.drafting = list(filter(self._can_pick, self.state.drafting))

    def _can_pick(self, player: PlayerNumber) -> bool:
        return not all(map(self.camp(player).refusal, self.picks(player)))

    def stop_drafting(self) -> None:
        """End the drafter's draft, and keep their points for the camp. Raises `IllegalOption`."""
        assert self.drafter is not None
        if not self.state.companies[self.drafter].members:
            raise IllegalOption(tr("Hire at least one unit."))
        self.state.drafting.remove(self.drafter)

    @property
    def fields(self) -> tuple[str, ...]:
        """The names of the fields on offer. The last is generated, and differs from one battle to the next."""
        return *self.settings.feud.fields, f"{GENERATED}{seed_from(self.seed, 'field', self.battles_fought)}"

    def field(self, name: str) -> Scenario:
        """A map that a feud can be fought on. Raises `FileError` or `UsageError`."""
        return load_feud_field(name, self.rules)

    def team_names(self) -> set[str]:
        names = set[str]()
        for field in self.settings.feud.fields:
            with suppress(EstocError):
                names |= {team.name for team in self.field(field).teams}
        return names

    def pick_field(self, name: str) -> None:
        """Settle the next battle's map, by its name or path. Raises `FileError` or `UsageError`."""
        self.field(name)
        self.state.map = str(Path(name).resolve()) if Path(name).is_file() else name

    def battle(self) -> Battle | None:
        """The battle under way, or else the next, on the field that was picked. Raises `EstocError`."""
        if self.under_way or self.over:
            return self.under_way
        state = self.state
        if state.drafting or not state.map:
            raise UsageError(tr("The draft must be over, and a field picked."))
        scenario, extra = self.field(state.map), dict(state.extra)
        for team, name, company in zip(scenario.teams, state.names, state.companies, strict=True):
            if not company.members:
                raise UsageError(tr("{name} has nobody left. Hire a fighter in camp.", name=name))
            extra |= {f"name.{team.name}": name, player_key(team.name): HUMAN}
        scenario = with_warbands(scenario, self.rules, state)
        return self._begin(Setup(scenario, self.rules, self.ruleset_name, state.map), extra)

    def finish(self, battle: Battle) -> None:
        """Take in the battle once it is over. After a draw, the other player picks the field."""
        self._check_ended(battle)
        state, result = self.state, battle.result
        assert result
        winner = next((player for player in PLAYERS if battle.teams[player] in result.winners), None)
        before = [company.points for company in state.companies]
        fates = self._come_back(battle, 0), self._come_back(battle, 1)
        if winner is not None:
            behind = self.wins[winner] + 1 - self.wins[other(winner)]
            catch_up = self.settings.feud.catch_up_under(self.ruleset_name)
            state.companies[other(winner)].points += catch_up * max(1, behind)
        points = state.companies[0].points - before[0], state.companies[1].points - before[1]
        state.reports.append(BattleReport(place=battle.setup.scenario.title, winner=winner, points=points, fates=fates))
        state.picker, state.map, state.camped = other(state.picker if winner is None else winner), "", []
        state.extra |= preferences_in(battle)
        self.under_way = None

    def autosave(self) -> Path:
        """Also store the running score. If that fails there is a notice, and the next autosave tries again."""
        path = super().autosave()
        if self.state.reports and not self.under_way:
            try:
                record_score(self.state.tag, FeudScore(self.state.names, self.wins, self.needed))
            except FileError as error:
                self.notices[:] = [say("The running score could not be stored. {cause}", cause=str(error))]
        return path

    def _come_back(self, battle: Battle, player: PlayerNumber) -> tuple[Fate, ...]:
        """Bring one warband out of a battle. The price of its dead comes back, to hire raw fighters with."""
        company, terms = self.state.companies[player], self.settings.feud
        buried = len(company.dead)
        aftermath = Aftermath(battle, battle.teams[player], company, self.ruleset, self.settings.experience)
        fates = aftermath.settle(deadly=self.state.deadly, new_name=self.camp(player).new_name)
        company.points += terms.reward + price(self.ruleset, *(Soldier(each.unit) for each in company.dead[buried:]))
        for member in company.members:
            rest(self.ruleset, member, terms.hours)
        return tuple(fates)

"""`--ai` and `--pace`, for one battle or for each battle of a campaign or a feud."""

from collections.abc import Collection, Mapping, Sequence

from estoc.ai.players import make_player
from estoc.ai.seats import HUMAN, Seats, check_pace, seat
from estoc.errors import UsageError, did_you_mean
from estoc.text import matching_name, tr
from estoc.world.battle import Battle


class Seating:
    """Who plays each team, and at what pace. Raises `UsageError` for an unknown player or pace."""

    def __init__(self, players: Mapping[str, str], paces: Sequence[str]) -> None:
        self._players = players
        self._paces = [(team, pace.strip().casefold()) for team, _, pace in (each.rpartition("=") for each in paces)]
        self.teams = [*players, *(team for team, _ in self._paces if team)]
        """The teams that the flags name."""
        for player in players.values():
            if player.casefold() != HUMAN:
                make_player(player)
        for _, pace in self._paces:
            check_pace(pace)

    def check_teams(self, known: Collection[str]) -> None:
        """Raise `UsageError` if the flags name a team that is not among these."""
        for team in self.teams:
            if not matching_name(team, known):
                raise UsageError(tr('There is no team "{name}". {advice}', name=team, advice=did_you_mean(team, known)))

    def apply(self, battle: Battle) -> None:
        """Set the players and paces of those teams that this battle has."""
        for team in battle.teams:
            if named := matching_name(team, self._players):
                seat(battle, team, self._players[named])
            for named, pace in self._paces:
                if not named or matching_name(team, [named]):
                    Seats(battle).set_pace(team, pace)

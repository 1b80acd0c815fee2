"""Helpers for testing the computer's players."""

import pytest

THINKERS = pytest.mark.parametrize("player", ["greedy", "tactician", "master"])


class Idle:
    """Ends every turn at once, and declines or soaks."""

    def choose(self, view, decision):
        return "end" if decision.topic == "turn" else decision.options[-1]


def take_turn(battle, player):
    """The notation of what the player does until the turn ends, other teams passing or soaking."""
    team, played = battle.decision.team, []
    while battle.decision and "end" not in played:
        decision = battle.decision
        option = player.choose(battle.view(team), decision) if decision.team == team else decision.options[-1]
        played += [str(option)] * (decision.team == team)
        battle.play(option)
    return played

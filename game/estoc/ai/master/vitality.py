"""What is left of a unit after blows whose dice have not been rolled."""

from math import prod

from estoc.ai.weights import WEIGHTS

_WEIGHTS = WEIGHTS.master

HIT = 0.5
"""The mean of a hit, which is taken to be any share of a full gauge, each as likely as the next."""


class Vitality:
    """The chance that a unit still stands and, if it does, the share that it has left of each gauge at stake."""

    __slots__ = ("priority", "shares", "standing", "worth")

    def __init__(self, priority: float, shares: dict[str, float], standing: float = 1.0) -> None:
        self.priority, self.shares, self.standing = priority, shares, standing
        self.worth = priority * standing * (_WEIGHTS.standing + prod(shares.values()))

    def after(self, gauge: str, hits: float) -> "Vitality":
        """What is left after so many hits. A part of a hit is the chance of one."""
        share, standing = self.shares.get(gauge, 1.0), self.standing
        while hits > 0:
            chance, hits = min(1.0, hits), hits - 1
            if share >= 1:
                share -= chance * HIT
            else:
                survives = 1 - chance * (1 - share)
                share, standing = share * (1 - chance + chance * share * HIT) / survives, standing * survives
        return Vitality(self.priority, self.shares | {gauge: share}, standing)

    def loss_from(self, gauge: str, hits: float) -> float:
        """The worth that so many hits would take."""
        if hits > 1:
            return self.worth - self.after(gauge, hits).worth
        share = self.shares.get(gauge, 1.0)
        others = prod(self.shares.values()) / share
        lost = HIT * others if share >= 1 else (1 - share) * _WEIGHTS.standing + share * (1 - share * HIT) * others
        return self.priority * self.standing * hits * lost

"""When a technique may be used. Turns are counted for each fighter in its notes."""

from estoc.resolver.api.fighters import forget
from estoc.resolver.rulesets.steel.data import SteelFighter, Technique
from estoc.resolver.rulesets.steel.figures import Figures

_LONG_AGO = -1000


def wait(figures: Figures, fighter: SteelFighter, key: str) -> int:
    """How many more of its turns must begin before it can use this technique. A chain never waits."""
    if figures.data.techniques[key].kind == "chain":
        return 0
    notes, numbers = fighter.notes, figures.numbers
    any_from = notes.get("technique", _LONG_AGO) + numbers.technique_wait
    same_from = notes.get(f"used:{key}", _LONG_AGO) + numbers.same_technique_wait
    return max(0, max(any_from, same_from) - notes.get("turn", 0))


def ready(figures: Figures, fighter: SteelFighter, kind: str) -> list[tuple[str, Technique]]:
    """The techniques of one kind that it can use now."""
    known = figures.data.techniques
    return [
        (key, known[key])
        for key in fighter.sheet.techniques
        if known[key].kind == kind and not wait(figures, fighter, key)
    ]


def use(fighter: SteelFighter, key: str) -> None:
    """Start the waiting times. Between turns, that counts from its last one."""
    fighter.notes["technique"] = fighter.notes[f"used:{key}"] = fighter.notes.get("turn", 0)


def chain_step(fighter: SteelFighter, key: str) -> int:
    """The step of a chain that comes next: the first again, unless it took one on its last turn."""
    notes = fighter.notes
    return notes.get(f"chain:{key}", 0) if notes.get("chain-turn") == notes.get("turn", 0) - 1 else 0


def advance_chain(fighter: SteelFighter, key: str, chain: Technique) -> None:
    """Take the next step of a chain."""
    step = chain_step(fighter, key)
    break_chain(fighter)
    fighter.notes[f"chain:{key}"], fighter.notes["chain-turn"] = (step + 1) % len(chain.steps), fighter.notes["turn"]


def break_chain(fighter: SteelFighter) -> None:
    """Send any chain back to its first step."""
    forget(fighter.notes, "chain")

"""When a technique may be used."""

from estoc.resolver.rulesets.steel.data import SteelFighter, Technique
from estoc.resolver.rulesets.steel.state import Cooldowns
from estoc.resolver.rulesets.steel.stats import Stats
from estoc.text import Text, plural


def wait(stats: Stats, fighter: SteelFighter, key: str) -> int:
    """How many more of its turns must begin before it can use this technique. A chain never waits."""
    cooldowns, numbers = fighter.get(Cooldowns), stats.numbers
    if not cooldowns.used_on or stats.data.techniques[key].kind == "chain":
        return 0
    any_from = max(cooldowns.used_on.values()) + numbers.technique_wait
    same_from = cooldowns.used_on[key] + numbers.same_technique_wait if key in cooldowns.used_on else 0
    return max(0, max(any_from, same_from) - cooldowns.turn)


def ready(stats: Stats, fighter: SteelFighter, kind: str) -> list[tuple[str, Technique]]:
    """The techniques of one kind that it can use now."""
    known = stats.data.techniques
    return [
        (key, known[key])
        for key in fighter.sheet.techniques
        if known[key].kind == kind and not wait(stats, fighter, key)
    ]


def cost(stats: Stats) -> Text:
    """What using a technique gives up."""
    numbers = stats.numbers
    return plural(
        "Other techniques come back in {count} turn, and this one in {same}",
        "Other techniques come back in {count} turns, and this one in {same}",
        numbers.technique_wait,
        same=numbers.same_technique_wait,
    )


def use(fighter: SteelFighter, key: str) -> None:
    """Start the waiting times. Between turns, that counts from its last one."""
    fighter.get(Cooldowns).used_on[key] = fighter.get(Cooldowns).turn


def chain_step(fighter: SteelFighter, key: str) -> int:
    """The step of a chain that comes next: the first again, unless it took one on its last turn."""
    cooldowns = fighter.get(Cooldowns)
    return cooldowns.next_step if cooldowns.chain == key and cooldowns.chained_on == cooldowns.turn - 1 else 0


def advance_chain(fighter: SteelFighter, key: str, chain: Technique) -> None:
    """Take the next step of a chain."""
    cooldowns = fighter.get(Cooldowns)
    cooldowns.next_step = (chain_step(fighter, key) + 1) % len(chain.steps)
    cooldowns.chain, cooldowns.chained_on = key, cooldowns.turn


def break_chain(fighter: SteelFighter) -> None:
    """Send any chain back to its first step."""
    fighter.get(Cooldowns).chain = ""

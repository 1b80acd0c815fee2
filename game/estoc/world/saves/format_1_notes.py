"""Where each of format 1's notes goes among the rulesets' components in format 2."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from estoc.resolver.dice.throws import Throw

Notes = dict[str, int]
Fields = dict[str, Any]

# A note is `key` or `key:name`, with a number. Each of these gives the fields that it sets in one component.
_NOTES: dict[str, dict[str, tuple[str, Callable[[str, int], Fields]]]] = {
    "steel": {
        "tie-break": ("turn-order", lambda _, n: {"roll": n}),
        "turn": ("steel.cooldowns", lambda _, n: {"turn": n}),
        "used": ("steel.cooldowns", lambda key, n: {"used_on": {key: n}}),
        "technique": ("steel.cooldowns", lambda _, n: {}),  # The latest of the `used`.
        "chain": ("steel.cooldowns", lambda key, n: {"chain": key, "next_step": n}),
        "chain-turn": ("steel.cooldowns", lambda _, n: {"chained_on": n}),
        "cast": ("steel.casting", lambda key, n: {"casts": {key: n}}),
        "silence": ("steel.casting", lambda _, n: {"silence": n}),
        "aim": ("steel.aim", lambda name, n: {"target": name, "bonus": n}),
        "aimed-at": ("steel.aim", lambda _, n: {"aimed_at": True}),
        "parried": ("steel.defences", lambda name, n: {"parried": [name]}),
        "dodges": ("steel.defences", lambda _, n: {"dodges": n}),
        "dodged-in": ("steel.defences", lambda _, n: {"dodged_in_round": n}),
        "turn.sprint": ("steel.turn", lambda _, n: {"sprinting": True}),
        "turn.second-strike": ("steel.turn", lambda _, n: {"second_attack": "strike"}),
        "turn.second-shot": ("steel.turn", lambda _, n: {"second_attack": "shot"}),
        "turn.aimed-shot": ("steel.turn", lambda _, n: {"aim_spent": True}),
    },
    "wits": {
        "order": ("turn-order", lambda _, n: {"roll": n}),
        "part": ("wits.wounds", lambda spot, n: {"damage": {spot: n}}),
        "second-shield-lost": ("wits.wounds", lambda _, n: {"second_shield_lost": True}),
        "turn.second-attack": ("wits.turn", lambda _, n: {"second_attack": True}),
    },
    "ruins": {
        "order": ("turn-order", lambda _, n: {"roll": n}),
        "used": ("ruins.uses", lambda key, n: {"spent": {key: n}}),
        "rival": ("ruins.duels", lambda name, n: {"rival": name}),
        "refused": ("ruins.duels", lambda name, n: {"refused_by": [name]}),
        "maker": ("ruins.summoned", lambda name, n: {"maker": name}),
        "makers-magic": ("ruins.summoned", lambda _, n: {"magic": n}),
        "turn.stride": ("ruins.turn", lambda _, n: {"cells_paid_for": n}),
        "turn.granted": ("ruins.turn", lambda _, n: {"extra_halves": n}),
        "turn.exchanged": ("ruins.turn", lambda _, n: {"exchanged": True}),
    },
    "crystal": {
        "changed-stance-in": ("crystal.timing", lambda _, n: {"changed_stance_in": n}),
        "played-in": ("crystal.timing", lambda _, n: {"played_in": n}),
        "stepped-in": ("crystal.timing", lambda _, n: {"stepped_in": n}),
        "banked-turn": ("crystal.timing", lambda _, n: {"next_turn_is_banked": True}),
        "turn.banked-turn": ("crystal.turn", lambda _, n: {"banked": True}),
        "turn.before": ("crystal.turn", lambda name, n: {"fitness_before": {name: n}}),
        "turn.actions-before": ("crystal.turn", lambda _, n: {"actions_before": n}),
        "turn.bent": ("crystal.turn", lambda verb, n: {"undone": [verb]}),
    },
    "riposte": {
        "next-turn": ("riposte.effort", lambda status, n: {status: bool(n) if status == "winded" else n}),
        "ripostes": ("riposte.effort", lambda _, n: {"ripostes": n}),
        "feints": ("riposte.effort", lambda _, n: {"feints": n}),
        "stepped-in": ("riposte.effort", lambda _, n: {"stepped_in": True}),
        "turn.extra-attacks": ("riposte.turn", lambda _, n: {"next_flurry": n + 1}),
        "turn.walked-before": ("riposte.turn", lambda _, n: {"walked_before_attack": n}),
        "turn.shooting": ("riposte.turn", lambda _, n: {"shooting": bool(n)}),
        "turn.stood-up": ("riposte.turn", lambda _, n: {"stood_up": True}),
        "turn.turn-lost": ("riposte.turn", lambda _, n: {"began_stunned": True}),
    },
}


def components_from_notes(ruleset: str, notes: Notes, turn_notes: Notes) -> dict[str, Fields]:
    """A unit's components, by tag. An unknown note raises `KeyError`."""
    components: dict[str, Fields] = defaultdict(dict)
    if "bleeds-count" in notes:
        dice = Throw(*(notes.pop(f"bleeds-{part}") for part in ("count", "sides", "bonus")))
        components["crystal.bleeding"]["dice"] = str(dice)
    if "facing" in turn_notes:
        components["crystal.turn"]["start"] = (turn_notes.pop("x"), turn_notes.pop("y")), turn_notes.pop("facing")
    for note, number in (notes | {f"turn.{note}": number for note, number in turn_notes.items()}).items():
        key, _, name = note.partition(":")
        tag, read = _NOTES[ruleset][key]
        _merge(components[tag], read(name, number))
    return components


def _merge(component: Fields, fields: Fields) -> None:
    for name, value in fields.items():
        if isinstance(value, dict):
            component.setdefault(name, {}).update(value)
        elif isinstance(value, list):
            component.setdefault(name, []).extend(value)
        else:
            component[name] = value

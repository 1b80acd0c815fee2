"""Ruins: a d20 against evasion, two half actions a turn, armour that wears away, and Glaive to spend."""

from estoc.resolver.rulesets.ruins.ruleset import Ruins

RULESET = Ruins
